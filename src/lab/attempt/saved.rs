//! An attempt as it is kept, and the way back to it.

use serde::{Deserialize, Serialize};

use super::{Answers, Attempt, Phase};
use crate::game::Side;
use crate::lab::{Ask, Bench, Booths, CheatSheet, Duel, Patterns, Score, Track};
use crate::quantum::Generator;

/// All of an attempt but what is only on show: the cursor, a tally and the edits to undo.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedAttempt {
    pub answers: Answers,
    step: usize,
    tiles: String,
    /// The last track that passed this step.
    passed: Option<String>,
    guesses: Vec<Option<f64>>,
    luck: u32,
    secret: usize,
    /// What the run with sealed bars gave.
    found: Option<usize>,
    has_run: bool,
    was_hinted: bool,
    /// The duel's moves, each as its row's number and its amount.
    moves: Vec<(usize, u8)>,
    sheet: Option<CheatSheet>,
    score: Score,
}

impl SavedAttempt {
    /// More for a later step, for one that is passed, and for a longer track.
    pub fn work_done(&self) -> u64 {
        let steps = (self.step as u64).saturating_add(self.passed.is_some().into());
        let pieces = self.tiles.split_whitespace().count() + self.moves.len();
        steps.saturating_mul(100).saturating_add(pieces as u64)
    }
}

impl Attempt {
    pub fn saved(&self) -> SavedAttempt {
        SavedAttempt {
            answers: self.answers.clone(),
            step: self.step,
            tiles: self.bench.track().written(" "),
            passed: self.passed.as_ref().map(|track| track.written(" ")),
            guesses: self.guesses.iter().map(|guess| guess.chance).collect(),
            luck: self.luck,
            secret: self.secret.iter().next().unwrap_or(0),
            found: self.found,
            has_run: self.has_run,
            was_hinted: self.was_hinted,
            moves: self.duel.as_ref().map(Duel::moves).unwrap_or_default(),
            sheet: self.booths.as_ref().map(Booths::sheet),
            score: self.booths.as_ref().map(Booths::score).unwrap_or_default(),
        }
    }

    /// Takes this task up where `saved` left it. What does not fit the task is left out.
    pub fn resume(&mut self, saved: &SavedAttempt, generator: &mut Generator) {
        let Some(task) = self.task.clone().filter(|it| saved.step < it.steps.len()) else {
            return;
        };
        let step = &task.steps[saved.step];
        self.answers = saved.answers.clone();
        self.begin_step(saved.step, generator);
        self.luck = saved.luck;
        self.was_hinted = saved.was_hinted;
        self.is_reported = saved.answers.solved;
        let patterns = 0..1 << task.lamps;
        if patterns.contains(&saved.secret) {
            self.secret = Patterns::only(saved.secret);
        }
        let read = |tiles: &str| {
            let track = Track::parse_sealed(task.lamps, tiles).ok()?;
            task.can_hold(saved.step, &track).then_some(track)
        };
        let track = read(&saved.tiles).unwrap_or_else(|| self.bench.track().clone());
        let passed = saved.passed.as_deref().and_then(|tiles| match step.goal() {
            Some(goal) => read(tiles).filter(|track| goal.is_met_by(track)),
            None => Some(track.clone()),
        });
        self.bench = Bench::new(track.sealing(self.secret));
        self.bench.hold_at(f32::INFINITY);
        match step.ask {
            Ask::Build { .. } => {
                self.has_run = saved.has_run;
                self.is_unsealed = saved.has_run;
                self.found = saved.found.filter(|found| patterns.contains(found));
            }
            Ask::Predict { .. } => {
                self.cover(step);
                for (question, chance) in saved.guesses.iter().enumerate() {
                    chance.inspect(|&chance| self.guess(question, chance));
                }
                if saved.has_run {
                    self.uncover();
                }
            }
            Ask::Move => {
                if let Some(first) = self.first_move.as_mut().filter(|_| passed.is_some()) {
                    first.played = first.position.winning_moves().first().copied();
                }
            }
            Ask::Duel => self.resume_duel(Duel::after(&saved.moves)),
            Ask::Sheet | Ask::Rounds => {
                let booths = saved.sheet.map(|sheet| Booths::new(sheet, saved.score));
                self.booths = booths.or(self.booths.take());
            }
        }
        self.passed = passed;
        self.tried = self.has_run.then(|| self.bench.track().clone());
        self.advance(f32::INFINITY);
        self.wait(0.0, generator);
    }

    fn resume_duel(&mut self, mut duel: Duel) {
        duel.answer();
        let game = duel.game();
        let is_won = game.winner() == Some(Side::Player);
        self.relay_move = game.history().last().map(|entry| entry.played);
        self.duel = Some(duel);
        match is_won {
            true => {
                self.phase = Phase::Passed;
                self.has_run = true;
                self.is_unsealed = true;
            }
            false => self.begin_turn(),
        }
    }

    /// Puts a link's track on the bench, in the step in hand or else the first that takes it.
    pub fn take_track(&mut self, track: Track, generator: &mut Generator) {
        let is_taken = self.step().is_some_and(|step| step.takes(&track));
        if let Some(index) = self.task().and_then(|task| task.step_taking(&track))
            && !is_taken
        {
            self.passed = None;
            self.begin_step(index, generator);
        }
        self.edit(track, generator);
    }
}
