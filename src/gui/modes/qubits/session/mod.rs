//! The game in hand, how much of it has been shown, and what is being said about it.

mod playing;

use std::sync::Arc;

use super::tally::Tallies;
use crate::events::QubitEvent;
use crate::fair::HintStep;
use crate::game::{Opponent, Side};
use crate::gui::model::Presenter;
use crate::gui::model::job::Job;
use crate::gui::prelude::*;
use crate::gui::views::qubits::Aim;
use crate::qubits::{Entry, Match, Move, Physics, Solution, Step, Table};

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
}
