//! How the turn passes: who is to move, the machine thinking and showing, and the end.

use std::sync::Arc;

use super::pacing::is_forced;
use super::{GameNews, GameSession, Happening, Phase};
use crate::events::Event;
use crate::game::{Entry, Match, Opponent, Side};
use crate::gui::model::job::Job;
use crate::gui::show::{Playback, Reasoner, Run, Stride, reason};
use crate::player::relay_move;
use crate::text::Text;

const REFUSAL_SECONDS: f32 = 3.5;
/// After this many failed runs in a row, the machine waits before it tries again.
const MOST_TRIES: u8 = 3;
const STALL_SECONDS: f32 = 5.0;

impl GameSession {
    /// Announces the game, if that has not been done.
    pub fn open(&mut self, text: &Text) {
        if self.is_open() {
            return;
        }
        // A game that comes back with its result on screen would start and never end.
        if !(self.game.has_ended() && self.game.winner().is_some()) {
            self.announce(Happening::Event(Event::Start {
                board: self.game.position().board().clone(),
                game: self.game.setup().game,
                rule: self.game.setup().rule,
            }));
            self.announce(Happening::News(GameNews::Started));
        }
        self.hand_over(text);
    }

    pub fn end_turn(&mut self, text: &Text) {
        match self.game.end_turn() {
            Ok(_) => self.moved(None, text),
            Err(refusal) => self.refusal = Some((refusal, 0.0)),
        }
    }

    /// Undoes, redoes, rewinds or passes.
    pub fn travel(&mut self, text: &Text, change: impl FnOnce(&mut Match)) {
        let before = self.game.clone();
        change(&mut self.game);
        let turn = |game: &Match| (game.history().len(), game.resigned(), game.to_move());
        if turn(&self.game) != turn(&before) {
            self.hand_over(text);
        } else if self.game != before {
            self.note_change();
        }
    }

    fn moved(&mut self, outcome: Option<String>, text: &Text) {
        if self.game.history().len() == 1 && !self.game.has_ended() {
            let (level, game) = (self.game.setup().brain.level, self.game.setup().game);
            self.announce(Happening::News(GameNews::FirstMove { level, game }));
        }
        if let Some(entry) = self.game.history().last() {
            let (board, after) = (
                entry.before.board().clone(),
                self.game.position().board().clone(),
            );
            self.announce(Happening::Event(Event::Move {
                side: entry.side,
                board,
                after,
                outcome,
            }));
        }
        self.hand_over(text);
    }

    /// Enters the phase that the position calls for. Whatever was in hand is dropped.
    fn hand_over(&mut self, text: &Text) {
        self.note_change();
        self.age = 0.0;
        self.explaining = None;
        self.skipping = false;
        self.recall_last_turn();
        let (side, position) = (self.game.to_move(), self.game.position().clone());
        if self.game.winner().is_some() {
            self.phase = Phase::Over;
            if let Some(winner) = self.game.take_ending() {
                self.announce(Happening::Event(Event::End {
                    winner,
                    helped: self.game.helped(),
                }));
                self.announce(Happening::News(GameNews::Finished {
                    game: Box::new(self.game.clone()),
                    seconds: self.seconds as u32,
                }));
            }
            return;
        }
        self.announce(Happening::Event(Event::Turn {
            side,
            board: position.board().clone(),
        }));
        self.phase = if side != Side::Machine {
            Phase::Person
        } else if let (Opponent::Relay, Some(script)) = (
            self.game.setup().opponent,
            Playback::new(reason(&position, Reasoner::Relays, text)),
        ) {
            Phase::Showing(script)
        } else {
            self.think(0)
        };
    }

    fn run_circuit(&self, ply: usize, tries: u8) -> Job<Arc<Run>> {
        let turn = self.game.machine_turn(ply);
        Job::start(|watch| async move {
            let turn = turn.ok_or("the game has no such turn")?;
            let seed = turn.seed.wrapping_add(tries.into());
            Ok(Run::new(&turn.position, turn.settings()?, seed, &watch).await?)
        })
    }

    /// The machine's latest move in the history, and its index there.
    pub fn last_machine_entry(&self) -> Option<(usize, &Entry)> {
        self.game
            .history()
            .iter()
            .enumerate()
            .rfind(|(_, entry)| entry.side == Side::Machine)
    }

    fn recall_last_turn(&mut self) {
        let latest = self
            .last_machine_entry()
            .map(|(ply, entry)| (ply, entry.before.clone()));
        let latest = latest.filter(|_| self.game.setup().opponent == Opponent::Quantum);
        if self.last.as_ref().map(|run| run.position()) != latest.as_ref().map(|(_, before)| before)
        {
            self.last = None;
            self.recall = latest.map(|(ply, _)| self.run_circuit(ply, 0));
        } else {
            self.recall = None;
        }
    }

    /// Lets `seconds` pass, with scripts playing at `speed`.
    pub fn advance(&mut self, seconds: f64, speed: f64, text: &Text) {
        self.open(text);
        self.age = (self.age + seconds as f32).min(3600.0);
        self.seconds += seconds;
        self.refusal = self
            .refusal
            .map(|(refusal, age)| (refusal, age + seconds as f32))
            .filter(|&(_, age)| age < REFUSAL_SECONDS);
        if let Some(recalled) = self.recall.as_mut().and_then(|job| job.poll(false)) {
            // A turn is shown again only if it comes out as it was played.
            let played = self.last_machine_entry().map(|(_, entry)| entry.played);
            self.last = recalled
                .ok()
                .filter(|run| run.turn.played().map(|(_, again)| again) == played);
            self.recall = None;
        }
        if self.is_held() {
            return;
        }
        if matches!(self.phase, Phase::Stalled) && self.age > STALL_SECONDS {
            self.phase = self.think(0);
        }
        let is_watched = speed.is_finite()
            && !self.skipping
            && self.machine_is_moving()
            && !is_forced(self.game.position());
        if let Phase::Thinking(job, tries) = &mut self.phase {
            let tries = *tries + 1;
            match job.poll(false) {
                Some(Ok(run)) => self.show(&run, is_watched, text),
                Some(Err(cause)) => self.retry(cause, tries),
                None => {}
            }
        }
        if let Phase::Showing(script) = &mut self.phase {
            script.advance(if is_watched {
                seconds * speed
            } else {
                f64::INFINITY
            });
            if script.is_over() {
                let run = script.now().1.run().cloned();
                self.make_machine_move(run, text);
            }
        }
    }

    fn show(&mut self, run: &Arc<Run>, is_watched: bool, text: &Text) {
        if let Some(script) = Playback::new(self.script_for(run, is_watched, text)) {
            self.phase = Phase::Showing(script);
        }
    }

    fn retry(&mut self, cause: String, tries: u8) {
        self.announce(Happening::Failure(cause));
        self.age = 0.0;
        self.phase = match tries < MOST_TRIES {
            true => self.think(tries),
            false => Phase::Stalled,
        };
    }

    fn think(&self, tries: u8) -> Phase {
        Phase::Thinking(self.run_circuit(self.game.history().len(), tries), tries)
    }

    pub(super) fn make_machine_move(&mut self, run: Option<Arc<Run>>, text: &Text) {
        let (played, outcome) = match &run {
            Some(run) => run
                .turn
                .played()
                .map(|(outcome, played)| (played, run.plan().registers().label(outcome)))
                .unzip(),
            None => (relay_move(self.game.position()), None),
        };
        if played.is_some_and(|played| self.game.play(played).is_ok()) {
            self.last = run;
            self.moved(outcome, text);
        } else {
            self.game.resign();
            self.hand_over(text);
        }
    }

    /// Goes to the end of the machine's turn, as soon as it has one.
    pub fn skip(&mut self, text: &Text) {
        if self.machine_is_moving() {
            self.skipping = true;
            self.advance(0.0, 1.0, text);
        }
    }

    pub fn step(&mut self, forward: bool) {
        if let Phase::Showing(script) = &mut self.phase {
            // Going back skips a stop that was passed a moment ago, or it would never get further.
            for _ in 0..if forward { 1 } else { 2 } {
                script.seek(
                    script
                        .next_stop(Stride::Stage, forward)
                        .unwrap_or(if forward { f64::INFINITY } else { 0.0 }),
                );
            }
        }
    }

    #[cfg(test)]
    pub fn sabotage(&mut self, tries: u8) {
        self.phase = Phase::Thinking(
            Job::start(|_| async { panic!("a deliberate fault") }),
            tries,
        );
    }
}
