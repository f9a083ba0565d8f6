//! The game in hand, and what people do to it.

mod imported;
pub(super) mod pacing;
mod turns;

pub use imported::GameTurn;

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::desk::Desk;
use super::job::Job;
use super::panel::{Panel, Socket};
use crate::events::Event;
use crate::fair::HintStep;
use crate::game::{Match, Opponent, Refusal};
use crate::gui::show::{Chart, Histogram, Playback, Run, Strip};
use crate::rules::Move;

/// What the cabinet is pointing out about the game, until the turn passes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Explaining {
    Hint(HintStep),
    /// Why the machine made its last move.
    Why,
    /// The move just made gave a win away.
    Slip,
}

pub enum Phase {
    /// Nothing has been announced yet.
    Unopened,
    Person,
    /// The circuit is running, after this many failed tries.
    Thinking(Job<Arc<Run>>, u8),
    /// Every try has failed; there will be more in a while.
    Stalled,
    Showing(Playback),
    Over,
}

/// What the modes can observe of the game.
#[derive(bevy::ecs::event::Event)]
pub enum GameNews {
    /// It is worth saving.
    Changed,
    Started,
    /// The board has had its first move, in a game that has not ended yet.
    FirstMove {
        level: Option<crate::player::Level>,
        game: crate::rules::Game,
    },
    Abandoned {
        seconds: u32,
    },
    Finished {
        game: Box<Match>,
        seconds: u32,
    },
}

/// What the rest of the world should hear about.
pub enum Happening {
    Event(Event),
    News(GameNews),
    Failure(String),
}

#[derive(Resource)]
pub struct GameSession {
    game: Match,
    phase: Phase,
    age: f32,
    /// Seconds since the game began.
    seconds: f64,
    /// The machine's last turn, and the job that works it out again after an undo or a restart.
    last: Option<Arc<Run>>,
    recall: Option<Job<Arc<Run>>>,
    /// The steps of the machine's turn have been introduced.
    explained: bool,
    /// The machine's turn goes through its circuit, in place of the plain view.
    shows_circuit: bool,
    /// The machine's turn is to end as soon as it can.
    skipping: bool,
    explaining: Option<Explaining>,
    refusal: Option<(Refusal, f32)>,
    happenings: Vec<Happening>,
    unsaved: bool,
    /// The desk button under a gamepad's cursor.
    pub cursor: usize,
}

impl GameSession {
    pub fn new(game: Match) -> Self {
        Self {
            game,
            phase: Phase::Unopened,
            age: 0.0,
            seconds: 0.0,
            last: None,
            recall: None,
            explained: false,
            shows_circuit: false,
            skipping: false,
            explaining: None,
            refusal: None,
            happenings: Vec::new(),
            unsaved: false,
            cursor: 0,
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn panel(&self) -> Panel {
        Panel::holding(self.game.setup().game, &self.game.setup().board)
    }

    pub fn last_turn(&self) -> Option<&Arc<Run>> {
        self.last.as_ref()
    }

    pub fn awaits_person(&self) -> bool {
        matches!(self.phase, Phase::Person)
    }

    pub fn is_working(&self) -> bool {
        (matches!(self.phase, Phase::Thinking(..)) && !self.is_held()) || self.recall.is_some()
    }

    /// The machine waits while a slip is pointed out.
    pub fn is_held(&self) -> bool {
        self.explaining == Some(Explaining::Slip)
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Seconds in this phase, or at this step of the hint.
    pub fn age(&self) -> f32 {
        self.age
    }

    pub fn explaining(&self) -> Option<Explaining> {
        self.explaining
    }

    pub fn explain(&mut self, explaining: Option<Explaining>) {
        self.explaining = explaining;
    }

    pub fn can_say_why(&self) -> bool {
        self.last_machine_entry().is_some() && !self.machine_is_moving()
    }

    pub fn hint_step(&self) -> Option<HintStep> {
        match self.explaining {
            Some(Explaining::Hint(step)) => Some(step),
            _ => None,
        }
    }

    /// Why the last press did nothing, and for how many seconds that has been so.
    pub fn refusal(&self) -> Option<(Refusal, f32)> {
        self.refusal
    }

    /// Whether the game has changed, and what has happened, since the last call.
    pub fn take_happenings(&mut self) -> (bool, Vec<Happening>) {
        (
            std::mem::take(&mut self.unsaved),
            std::mem::take(&mut self.happenings),
        )
    }

    /// Sends `event` in its place among the game's own.
    pub fn send(&mut self, event: Event) {
        self.happenings.push(Happening::Event(event));
    }

    pub fn machine_is_moving(&self) -> bool {
        matches!(self.phase, Phase::Thinking(..) | Phase::Showing(_))
    }

    /// How long the game has been over.
    pub fn over_for(&self) -> Option<f32> {
        matches!(self.phase, Phase::Over).then_some(self.age)
    }

    /// A second press of End Turn must not sweep the result away.
    pub fn has_just_ended(&self) -> bool {
        self.over_for().is_some_and(|seconds| seconds < 0.4)
    }

    /// Whether the game has been announced.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Unopened)
    }

    pub fn moves(&self) -> Strip {
        Strip::Moves(self.game.history().to_vec(), self.game.setup().opponent)
    }

    /// The quantum machine's last turn, the relays' view of the lamps, or else how to play.
    pub fn resting_chart(&self) -> Chart {
        match (&self.last, self.last_machine_entry()) {
            (Some(run), _) => Chart::Histogram(Histogram::finished(run)),
            (None, Some(_)) if self.game.setup().opponent == Opponent::Relay => {
                Chart::Theory(self.game.position().clone(), 2.0)
            }
            _ => Chart::Guide,
        }
    }

    /// Whether anything on screen is still moving because of the game.
    pub fn is_lively(&self) -> bool {
        self.machine_is_moving()
            || self.age < 2.5
            || self.refusal.is_some()
            || self.recall.is_some()
    }

    /// Leaves this game for `game`.
    pub fn begin(&mut self, game: Match) {
        self.leave();
        let happenings = std::mem::take(&mut self.happenings);
        *self = Self {
            happenings,
            explained: self.explained,
            shows_circuit: self.shows_circuit,
            ..Self::new(game)
        };
    }

    /// The next game is somebody else's, who has not seen the machine's turn explained.
    pub fn forget_player(&mut self) {
        self.leave();
        self.explained = false;
    }

    /// Stops the game where it is.
    pub fn leave(&mut self) {
        if !matches!(self.phase, Phase::Unopened | Phase::Over) && !self.game.has_ended() {
            self.announce(Happening::Event(Event::Abandon));
            self.announce(Happening::News(GameNews::Abandoned {
                seconds: self.seconds as u32,
            }));
        }
        self.phase = Phase::Over;
    }

    fn announce(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    fn note_change(&mut self) {
        self.unsaved = true;
        self.refusal = None;
        self.announce(Happening::Event(Event::Lamps {
            board: self.game.lit(),
        }));
    }

    /// Lets a person change this turn's lamps, or says why not.
    fn draft(&mut self, change: impl FnOnce(&mut Match) -> Result<(), Refusal>) {
        self.explaining = self.hint_step().map(Explaining::Hint);
        match change(&mut self.game) {
            Ok(()) => self.note_change(),
            Err(refusal) => self.refusal = Some((refusal, 0.0)),
        }
    }

    pub fn press(&mut self, button: usize) {
        if let Some((from, lamps)) = Desk(self.panel()).effect(button) {
            self.cursor = button;
            self.draft(|game| game.press(from, lamps));
        }
    }

    pub fn click(&mut self, socket: Socket) {
        self.draft(|game| game.click(socket.row, socket.index));
    }

    /// What a click on `socket` would put out.
    pub fn preview(&self, socket: Socket) -> Option<Move> {
        let is_lit = self.awaits_person() && socket.is_lit(&self.game.lit());
        let draft = self.game.draft_after_click(socket.row, socket.index);
        draft.ok()?.filter(|_| is_lit)
    }

    pub fn relight(&mut self) {
        self.draft(Match::relight);
    }

    pub fn relight_all(&mut self) {
        self.game.relight_all();
        self.note_change();
    }

    /// Shows the next step of the hint, and puts it away after the last.
    pub fn hint(&mut self) {
        if self.awaits_person() {
            let next = self
                .hint_step()
                .map_or(Some(HintStep::WhoWins), HintStep::next);
            self.explaining = next.map(Explaining::Hint);
            // The hint is about the lamps as the turn found them.
            self.relight_all();
            self.age = 0.0;
            self.game.note_hint();
            self.unsaved = true;
        }
    }
}
