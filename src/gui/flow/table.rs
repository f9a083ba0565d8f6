//! The game at the cabinet, and what people do to it.

use std::sync::Arc;

use bevy::prelude::Resource;

use crate::events::Event;
use crate::game::{Match, Refusal};
use crate::gui::cabinet::{Desk, Panel, Socket};
use crate::gui::job::Job;
use crate::gui::show::{Playback, Run};
use crate::rules::{Move, Source};
use crate::store::Tally;

pub const HINT_STEPS: usize = 3;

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

/// What the rest of the world should hear about.
pub enum Happening {
    Event(Event),
    Tally(Tally),
    Finished(Box<Match>),
    Failure(String),
}

#[derive(Resource)]
pub struct Table {
    pub(super) game: Match,
    pub(super) phase: Phase,
    /// Seconds in this phase, or at this step of the hint.
    pub(super) age: f32,
    /// Seconds since the game began.
    pub(super) seconds: f64,
    /// The machine's last turn, and the job that works it out again after an undo or a restart.
    pub(super) last: Option<Arc<Run>>,
    pub(super) recall: Option<Job<Arc<Run>>>,
    pub(super) explained: bool,
    /// The machine's turn is to end as soon as it can.
    pub(super) skipping: bool,
    pub(super) hint: Option<usize>,
    pub(super) refusal: Option<(Refusal, f32)>,
    /// The machine plays both sides, for the attract loop.
    pub(super) exhibition: bool,
    pub(super) happenings: Vec<Happening>,
    pub(super) unsaved: bool,
    /// The desk button under a gamepad's cursor.
    pub cursor: usize,
}

impl Table {
    pub fn new(game: Match) -> Self {
        Self {
            game,
            phase: Phase::Unopened,
            age: 0.0,
            seconds: 0.0,
            last: None,
            recall: None,
            explained: false,
            skipping: false,
            hint: None,
            refusal: None,
            exhibition: false,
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

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Thinking(..)) || self.recall.is_some()
    }

    pub fn is_hinting(&self) -> bool {
        self.hint.is_some()
    }

    pub fn machine_is_moving(&self) -> bool {
        matches!(self.phase, Phase::Thinking(..) | Phase::Showing(_))
    }

    /// How long the game has been over.
    pub fn over_for(&self) -> Option<f32> {
        matches!(self.phase, Phase::Over).then_some(self.age)
    }

    /// Whether anything on screen is still moving because of the game.
    pub fn is_lively(&self) -> bool {
        self.machine_is_moving()
            || self.age < 2.5
            || self.refusal.is_some()
            || self.recall.is_some()
    }

    /// Leaves this game for `game`.
    pub fn begin(&mut self, game: Match, exhibition: bool) {
        self.leave();
        let happenings = std::mem::take(&mut self.happenings);
        *self = Self {
            happenings,
            exhibition,
            ..Self::new(game)
        };
    }

    /// Stops the game where it is.
    pub fn leave(&mut self) {
        if !matches!(self.phase, Phase::Unopened | Phase::Over) && !self.game.has_ended() {
            self.announce(Happening::Event(Event::Abandon));
            self.announce(Happening::Tally(Tally::Abandoned {
                seconds: self.seconds as u32,
            }));
        }
        self.phase = Phase::Over;
    }

    /// An exhibition game tells of nothing but its lamps.
    pub(super) fn announce(&mut self, happening: Happening) {
        if !self.exhibition
            || matches!(
                happening,
                Happening::Event(Event::Lamps { .. }) | Happening::Failure(_)
            )
        {
            self.happenings.push(happening);
        }
    }

    pub(super) fn note_change(&mut self) {
        (self.unsaved, self.refusal) = (!self.exhibition, None);
        self.announce(Happening::Event(Event::Lamps {
            board: self.game.lit(),
        }));
    }

    /// Lets a person change this turn's lamps, or says why not.
    fn draft(&mut self, change: impl FnOnce(&mut Match) -> Result<(), Refusal>) {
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

    /// The turn that a click on `socket` asks for. A lit lamp goes out with all those after
    /// it; one put out this turn lights again with all those before it.
    fn wanted_by(&self, socket: Socket) -> Result<Move, Refusal> {
        let board = self.game.position().board();
        let lamps = board
            .rows()
            .get(socket.row)
            .filter(|_| socket.is_lit(board))
            .ok_or(Refusal::RowEmpty)?;
        let take = lamps - socket.index - u8::from(!socket.is_lit(&self.game.lit()));
        let both = self
            .game
            .draft()
            .is_some_and(|draft| draft.from == Source::Both);
        Ok(Move {
            from: if both {
                Source::Both
            } else {
                Source::Row(socket.row)
            },
            take,
        })
    }

    pub fn click(&mut self, socket: Socket) {
        let wanted = self.wanted_by(socket);
        self.draft(|game| match wanted {
            Ok(wanted) => game.select(wanted),
            // The game knows best why a dark lamp cannot go: it may be over, or not our turn.
            Err(refusal) => game
                .clone()
                .end_turn()
                .err()
                .filter(|why| *why != Refusal::EmptyTurn)
                .map_or(Err(refusal), Err),
        });
    }

    /// What a click on `socket` would put out.
    pub fn preview(&self, socket: Socket) -> Option<Move> {
        let mut trial = self.awaits_person().then(|| self.game.clone())?;
        trial
            .select(
                self.wanted_by(socket)
                    .ok()
                    .filter(|_| socket.is_lit(&self.game.lit()))?,
            )
            .ok()?;
        trial.draft()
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
            self.hint =
                Some(self.hint.map_or(0, |step| step + 1)).filter(|&step| step < HINT_STEPS);
            self.age = 0.0;
            self.game.note_hint();
            self.unsaved = true;
        }
    }
}
