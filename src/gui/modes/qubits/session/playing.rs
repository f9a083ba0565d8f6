//! Time passing for the game: each step is shown, the machine answers, and the events go out.

use std::sync::Arc;

use super::{News, QubitSession};
use crate::events::QubitEvent;
use crate::gui::prelude::*;
use crate::gui::views::qubits::{Acting, Aim};
use crate::qubits::{Effect, Entry, Lamps, Match, Step};

/// The machine waits this long before it moves, and longer after a look, which needs reading.
const THINKING_SECONDS: [f32; 2] = [0.9, 2.2];
const FLIGHT_SECONDS: f32 = 0.7;
const REFUSAL_SECONDS: f32 = 3.5;

impl QubitSession {
    /// The seconds of a tile's flight, and of the step itself. A person's own take needs none.
    fn timing(entry: &Entry) -> [f32; 2] {
        let is_machine = !entry.side.is_person();
        let acting = match (entry.effect(), entry.step) {
            (Some(Effect::Cancelled { .. } | Effect::Thinned), _) => 4.0,
            (Some(Effect::Found { .. }), _) => 2.6,
            (Some(_), _) if is_machine => 2.4,
            (Some(_), _) => 1.4,
            (None, Step::Take { .. }) if is_machine => 1.1,
            (None, _) => 0.0,
        };
        let flies = is_machine && entry.step.tile().is_some();
        [FLIGHT_SECONDS * f32::from(flies), acting]
    }

    /// The step that is being shown or, at rest, the last one before `shown` that did anything.
    pub fn acting(&self, is_still: bool) -> Option<Acting> {
        match self.running() {
            Some(&entry) if !is_still => {
                let [flight, acting] = Self::timing(&entry);
                Some(Acting {
                    entry,
                    flight: span(self.clock + f32::EPSILON, 0.0, flight),
                    progress: span(self.clock + f32::EPSILON, flight, flight + acting),
                })
            }
            Some(_) => self.finished_before(self.shown + 1),
            None => self.finished_before(self.shown),
        }
    }

    pub fn finished_before(&self, index: usize) -> Option<Acting> {
        let mut earlier = self.game.history().iter().take(index).rev();
        earlier
            .find(|entry| entry.step != Step::End)
            .map(|&entry| Acting {
                entry,
                flight: 1.0,
                progress: 1.0,
            })
    }

    /// Takes a step for the side to move. It is shown from now on.
    pub fn play(&mut self, step: Step) {
        self.finish_showing();
        if self.game.play(step) {
            self.aim = Aim::Nothing;
            self.explaining = None;
            self.refusal = None;
            self.restart_clock();
            self.pass_time(0.0);
        }
    }

    /// Changes the game's history, and shows the result at once.
    pub fn travel(&mut self, change: impl FnOnce(&mut Match)) {
        self.finish_showing();
        let steps = self.game.history().len();
        change(&mut self.game);
        self.shown = self.game.history().len();
        self.aim = Aim::Nothing;
        self.explaining = None;
        self.tallies = None;
        self.refusal = None;
        if self.shown != steps {
            self.is_ending_known = false;
            self.restart_clock();
            self.announce_turn();
        }
    }

    fn restart_clock(&mut self) {
        self.clock = 0.0;
        self.age = 0.0;
    }

    pub fn finish_showing(&mut self) {
        while self.running().is_some() {
            self.finish_step();
        }
    }

    /// Ends the step that is being shown, or else the machine's wait.
    pub fn skip(&mut self) {
        match self.running() {
            Some(_) => {
                self.finish_step();
                self.pass_time(0.0);
            }
            None => self.let_machine_move(),
        }
    }

    fn let_machine_move(&mut self) {
        if let Some(solution) = self.solution.clone().filter(|_| self.machine_is_moving()) {
            let position = self.game.position();
            for step in solution.machine_move(position, &mut self.game.fresh_generator()) {
                self.game.play(step);
            }
            self.restart_clock();
        }
    }

    /// `seconds` are real ones, and `paced` those of the chosen pace.
    pub fn advance(&mut self, seconds: f32, paced: f32) {
        if let Some(result) = self.search.as_mut().and_then(|job| job.poll(false)) {
            self.search = None;
            self.solution = result.ok().map(Arc::new);
        }
        if !std::mem::replace(&mut self.is_announced, true) {
            self.news
                .push(News::Event(QubitEvent::start(self.lamps_at(self.shown))));
            self.announce_turn();
        }
        self.age += seconds;
        self.seconds += f64::from(seconds);
        self.refusal = self.refusal.map(|(refusal, age)| (refusal, age + seconds));
        self.refusal.take_if(|&mut (_, age)| age > REFUSAL_SECONDS);
        if let Some(tallies) = &mut self.tallies {
            tallies.advance(paced);
        }
        self.pass_time(paced);
        let last = self.finished_before(self.shown);
        let needs_reading = last.is_some_and(|last| last.entry.is_look());
        let has_thought = self.clock >= THINKING_SECONDS[usize::from(needs_reading)];
        if self.running().is_none() && self.is_performing() && has_thought {
            self.let_machine_move();
        }
        if self.winner().is_some() && self.solution.is_some() && !self.is_ending_known {
            self.announce_ending();
        }
    }

    fn pass_time(&mut self, paced: f32) {
        self.clock += paced;
        while let Some(entry) = self.running()
            && self.clock >= Self::timing(entry).iter().sum()
        {
            self.finish_step();
            if paced.is_infinite() {
                self.clock = paced;
            }
        }
    }

    fn lamps_at(&self, index: usize) -> Lamps {
        self.game.position_at(index).lamps
    }

    fn finish_step(&mut self) {
        let Some(&entry) = self.running() else { return };
        self.shown += 1;
        self.restart_clock();
        if let Step::Look(row) = entry.step {
            let (row, lit) = (row + 1, entry.lit);
            self.news.push(News::Event(QubitEvent::Look { row, lit }));
        } else if entry.step.ends_turn() {
            if let Some(event) = QubitEvent::moved(self.game.turn_before(self.shown)) {
                self.news.push(News::Event(event));
            }
            self.announce_turn();
        }
    }

    fn announce_turn(&mut self) {
        if !self.game.position_at(self.shown).is_over() {
            let side = self.game.to_move_at(self.shown);
            self.news.push(News::Event(QubitEvent::turn(
                side,
                self.lamps_at(self.shown),
            )));
        }
    }

    fn announce_ending(&mut self) {
        self.is_ending_known = true;
        if let Some(winner) = self.winner()
            && !std::mem::replace(&mut self.has_ended, true)
        {
            self.news
                .push(News::Event(QubitEvent::end(winner, self.game.helped())));
        }
        self.news.push(News::Ended);
    }
}
