//! The game in hand, how much of it has been shown, and time passing for it.

use std::sync::Arc;

use super::tally::Tallies;
use crate::events::QubitEvent;
use crate::fair::HintStep;
use crate::game::{Opponent, Side};
use crate::gui::model::Presenter;
use crate::gui::model::job::Job;
use crate::gui::prelude::*;
use crate::gui::views::qubits::{Acting, Aim};
use crate::qubits::{Effect, Entry, Lamps, Match, Move, Physics, Solution, Step, Table};

/// The machine waits this long before it moves, and longer after a look, which needs reading.
const THINKING_SECONDS: [f32; 2] = [0.9, 2.2];
const FLIGHT_SECONDS: f32 = 0.7;
const REFUSAL_SECONDS: f32 = 3.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// One of the two games of an exhibit's visit.
    Minute {
        is_second: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Explaining {
    Hint(HintStep),
    /// Why the machine made its last move.
    Why,
    /// The move just made gave some chance away.
    Slip,
    /// The move with this index.
    Review(usize),
}

/// Why a press did nothing: the key of a line, and the row that it names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refusal(pub &'static str, pub usize);

/// What the rest of the world should hear about.
pub enum News {
    Event(QubitEvent),
    Abandoned,
    Ended,
}

#[derive(Resource)]
pub struct QubitSession {
    pub game: Match,
    pub purpose: Purpose,
    /// A game has been chosen, so `game` is no longer a stand-in.
    pub is_loaded: bool,
    search: Option<Job<Solution>>,
    pub solution: Option<Arc<Solution>>,
    /// How many steps of the history have been shown to their end.
    pub shown: usize,
    /// Seconds at the chosen pace: into the step that is being shown, or since the last one.
    clock: f32,
    /// Real seconds since the last step began or ended.
    pub age: f32,
    /// Real seconds since the game was taken up.
    pub seconds: f64,
    pub aim: Aim,
    pub explaining: Option<Explaining>,
    pub tallies: Option<Tallies>,
    pub refusal: Option<(Refusal, f32)>,
    /// A gamepad's cursor: a row's button, or past them a tile.
    pub cursor: usize,
    pub presenter: Presenter,
    is_announced: bool,
    /// The ending on screen has been reported.
    is_ending_known: bool,
    /// An `end` event has gone out. Undoing and winning again must not pay a second token.
    has_ended: bool,
    pub news: Vec<News>,
}

impl Default for QubitSession {
    fn default() -> Self {
        Self::new(Match::at_table(Table::FIRST, 0), Purpose::Play)
    }
}

impl QubitSession {
    fn new(game: Match, purpose: Purpose) -> Self {
        let is_over = game.winner().is_some();
        Self {
            shown: game.history().len(),
            game,
            purpose,
            is_loaded: false,
            search: None,
            solution: None,
            clock: 0.0,
            age: 0.0,
            seconds: 0.0,
            aim: Aim::Nothing,
            explaining: None,
            tallies: None,
            refusal: None,
            cursor: 0,
            presenter: Presenter::default(),
            is_announced: is_over,
            is_ending_known: is_over,
            has_ended: is_over,
            news: Vec::new(),
        }
    }

    /// Leaves this game for `game`.
    pub fn begin(&mut self, game: Match, purpose: Purpose) {
        self.leave();
        let start = game.position_at(0);
        let solution = (self.solution.take()).filter(|_| self.game.position_at(0) == start);
        let search =
            || Job::start(|_| async move { Ok(Solution::search(start, Physics::Qubits).await) });
        *self = Self {
            is_loaded: true,
            search: solution.is_none().then(search),
            solution,
            presenter: Presenter {
                is_on: self.presenter.is_on && purpose == Purpose::Play,
                is_blank: false,
            },
            news: std::mem::take(&mut self.news),
            ..Self::new(game, purpose)
        };
    }

    /// Stops announcing the game. It is announced afresh if it goes on.
    pub fn leave(&mut self) {
        if !self.has_ended && std::mem::take(&mut self.is_announced) {
            self.news.push(News::Abandoned);
        }
    }

    pub fn opponent(&self) -> Opponent {
        match self.game.setup().two_people {
            true => Opponent::Human,
            false => Opponent::Quantum,
        }
    }

    pub fn name(&self, side: Side, text: &Text) -> String {
        text.side_name(side, self.opponent())
    }

    /// The step that is being shown.
    pub fn running(&self) -> Option<&Entry> {
        self.game.history().get(self.shown)
    }

    /// Who has won, once that has been shown.
    pub fn winner(&self) -> Option<Side> {
        self.game.winner().filter(|_| self.running().is_none())
    }

    pub fn has_won_table(&self) -> bool {
        let is_at_table = self.purpose == Purpose::Play && self.game.table().is_some();
        is_at_table && self.winner() == Some(Side::Player)
    }

    pub fn machine_is_moving(&self) -> bool {
        self.winner().is_none() && !self.game.to_move_at(self.shown).is_person()
    }

    pub fn awaits_person(&self) -> bool {
        self.game.winner().is_none() && !self.machine_is_moving()
    }

    pub fn is_held(&self) -> bool {
        self.explaining == Some(Explaining::Slip) || self.tallies.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.search.is_some() || self.tallies.as_ref().is_some_and(Tallies::is_working)
    }

    /// Whether a step is being shown, or the machine is about to take one.
    pub fn is_performing(&self) -> bool {
        let waits = self.is_held() || self.presenter.is_on;
        self.running().is_some() || (self.machine_is_moving() && !waits)
    }

    pub fn is_lively(&self) -> bool {
        let is_counting = self.tallies.as_ref().is_some_and(Tallies::is_counting);
        self.is_performing() || self.age < 2.5 || is_counting || self.refusal.is_some()
    }

    /// The finished moves, once the search has ended.
    pub fn moves(&self) -> Vec<Move> {
        (self.solution.as_ref()).map_or_else(Vec::new, |solution| self.game.moves(solution))
    }

    /// The move that a warning, Why or the review is about, and its index.
    pub fn discussed(&self) -> Option<(usize, Move)> {
        let explaining = self.explaining?;
        (self.moves().into_iter().enumerate()).rfind(|(index, made)| match explaining {
            Explaining::Hint(_) => false,
            Explaining::Why => !made.side.is_person(),
            Explaining::Slip => true,
            Explaining::Review(chosen) => *index == chosen,
        })
    }

    /// The plainest best move from here.
    pub fn advice(&self) -> Vec<Step> {
        let best = |solution: &Arc<Solution>| solution.plainest_move(self.game.position());
        self.solution.as_ref().map(best).unwrap_or_default()
    }

    /// The first step of that, once a hint has come far enough to point at it.
    pub fn hinted(&self) -> Option<Step> {
        let points =
            matches!(self.explaining, Some(Explaining::Hint(step)) if step >= HintStep::Row);
        points.then(|| self.advice().first().copied())?
    }

    /// Whether the cabinet shows the game as it stands, and not an earlier moment.
    pub fn is_live(&self) -> bool {
        self.tallies.is_none() && matches!(self.explaining, None | Some(Explaining::Hint(_)))
    }

    pub fn is_looking(&self) -> bool {
        self.running().is_some_and(Entry::is_look)
    }

    pub fn can_say_why(&self) -> bool {
        let has_moved = self
            .game
            .history()
            .iter()
            .any(|entry| !entry.side.is_person());
        has_moved && self.solution.is_some() && !self.machine_is_moving()
    }

    /// The move with which a person who lost gave away the most.
    pub fn losing_move(&self) -> Option<Move> {
        let loser = self.game.opponent_of(self.winner()?);
        self.game.costliest_move(loser, self.solution.as_ref()?)
    }

    /// The index of the losing move, or else of the first.
    pub fn first_to_review(&self) -> usize {
        let losing = self.losing_move();
        (self
            .moves()
            .into_iter()
            .position(|made| Some(made) == losing))
        .unwrap_or(0)
    }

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
