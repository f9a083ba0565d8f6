//! Guessing and running, and what stays covered until then.

use super::{Attempt, Phase};
use crate::lab::{Ask, FirstGuess, Goal, Guess, Patterns, Shot, Tile, TileKind, Track, coins};
use crate::quantum::Generator;

impl Attempt {
    /// Whether the bars at the cursor are hidden: before a guess, or after a sealed Mark.
    pub fn is_covered(&self) -> bool {
        let tiles = self.bench.track().tiles().iter();
        let mut passed = tiles.take(self.bench.cursor().ceil() as usize);
        self.phase == Phase::Guessing
            || (!self.is_unsealed && passed.any(|tile| tile.kind() == TileKind::Sealed))
    }

    /// Whether the track has a sealed Mark whose bars have not been shown, wherever the cursor is.
    pub fn keeps_a_secret(&self) -> bool {
        !self.is_unsealed && self.bench.track().count(TileKind::Sealed) > 0
    }

    /// What the sealed Mark holds, once the learner may know.
    pub fn told_secret(&self) -> Option<Patterns> {
        let is_told = self.is_unsealed || self.found.is_some();
        (is_told && self.bench.track().count(TileKind::Sealed) > 0).then_some(self.secret)
    }

    /// The pattern that the run with sealed bars gave.
    pub fn found(&self) -> Option<usize> {
        self.found
    }

    /// Each question with the guess so far, and its answer once that has been shown.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn guess(&mut self, question: usize, chance: f64) {
        if let (Phase::Guessing, Some(guess)) = (self.phase, self.guesses.get_mut(question)) {
            guess.chance = Some(chance.clamp(0.0, 1.0));
        }
    }

    pub fn can_reveal(&self) -> bool {
        self.phase == Phase::Guessing && self.guesses.iter().all(|guess| guess.chance.is_some())
    }

    /// Uncovers the bars and plays the track, once every question has a guess.
    pub fn reveal(&mut self) {
        if self.can_reveal() {
            let first = |guess: &Guess| {
                Some(FirstGuess {
                    chance: guess.chance?,
                    answer: (guess.question).answer(self.bench.track(), self.bench.trace()),
                })
            };
            let firsts = self.guesses.iter().filter_map(first);
            self.answers.first_guesses.extend(firsts);
            self.uncover();
        }
    }

    pub(super) fn uncover(&mut self) {
        self.phase = Phase::Revealing;
        self.has_run = true;
        self.bench.hold_at(self.known_tiles() as f32);
        self.bench.play_on();
    }

    /// Whether runs of the bare track are part of this step.
    pub fn has_runs(&self) -> bool {
        let is_for_booths = matches!(self.step().and_then(|step| step.goal()), Some(Goal::Win(_)));
        !is_for_booths && self.booths.is_none() && self.first_move.is_none()
    }

    /// Whether the track may be run. The duel allows one run a turn, and a secret no tally.
    pub fn can_run(&self, many: bool) -> bool {
        match self.phase {
            _ if !self.has_runs() || (self.keeps_a_secret() && (many || self.has_run)) => false,
            Phase::Guessing | Phase::Revealing | Phase::Lost => false,
            Phase::Shot(shot) => !many && matches!(shot, Shot::NoRow | Shot::Never),
            _ => self.duel.is_none() || !(many || self.has_run),
        }
    }

    pub fn run_once(&mut self, generator: &mut Generator) {
        if !self.can_run(false) {
            return;
        }
        if self.keeps_a_secret() || self.duel.is_some() {
            self.bench.prepare();
        }
        // The duel's run is its replay too, or a game would take too long.
        if self.duel.is_some() {
            self.phase = Phase::Building;
            self.is_unsealed = true;
        }
        self.bench.run_once(generator);
        self.note_run();
    }

    pub fn run_many(&mut self, runs: u32, generator: &mut Generator) {
        if self.can_run(true) {
            let coins = self.coin_chance(Track::MAX_TILES);
            self.bench.run_many(runs, coins, generator);
            self.note_run();
        }
    }

    /// Whether a sealed run has given its result, and its bars are still to be shown.
    pub fn awaits_replay(&self) -> bool {
        self.found.is_some() && !self.is_unsealed
    }

    /// Shows what happened under the cover, tile by tile from the first sealed Mark.
    pub fn replay_unsealed(&mut self) {
        if self.awaits_replay() {
            let mut tiles = self.bench.track().tiles().iter();
            let first = tiles.position(|tile| matches!(tile, Tile::Sealed(_)));
            self.is_unsealed = true;
            self.bench.prepare();
            self.bench.hold_at(first.unwrap_or(0) as f32);
            self.bench.play_on();
        }
    }

    /// After so many tiles, the chance that the step's one coin shows heads, or that its coins
    /// agree. Beside a track of the learner's own, the coins have had the right one.
    pub fn coin_chance(&self, tiles: usize) -> Option<f64> {
        let (track, step) = (self.bench.track(), self.step()?);
        let tiles = match &step.ask {
            Ask::Build { example, .. } => &example[..],
            _ => &track.tiles()[..tiles.min(track.tiles().len())],
        };
        step.has_coins.then(|| match track.lamps() {
            1 => coins::heads(1, tiles),
            lamps => coins::agreeing(&coins::chances(lamps, tiles)),
        })
    }

    /// The chance that this track gives the sealed pattern, where the goal is to find it.
    pub fn chance_of_finding(&self) -> Option<f64> {
        let is_search = matches!(self.step()?.goal()?, Goal::Find { .. });
        is_search.then(|| self.secret.chance(&self.bench.exact().chances()))
    }

    fn note_run(&mut self) {
        self.has_run = true;
        self.is_judged = false;
    }

    pub(super) fn forget_run(&mut self) {
        self.has_run = false;
        self.is_judged = false;
        self.is_unsealed = false;
        self.found = None;
    }
}
