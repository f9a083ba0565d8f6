//! Where the exhibit stands: who is there, for how long, and what they have chosen.

use std::sync::Arc;

use jiff::civil::DateTime;

use super::pin;
use crate::game::Setup;
use crate::gui::prelude::*;
use crate::player::{Level, Options};
use crate::rules::{Game, starts};
use crate::store::KioskConfig;

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum KioskState {
    /// Before the first frame, or outside the opening hours.
    Closed,
    Attract,
    Visit,
    /// The staff panel was called with no visitor there.
    Staff,
}

impl KioskState {
    pub fn is_attended(self) -> bool {
        matches!(self, Self::Visit | Self::Staff)
    }
}

#[derive(Resource)]
pub struct Kiosk {
    pub config: Arc<KioskConfig>,
    brain: Options,
    /// Seconds since the visitor last did anything.
    idle: f64,
    /// Seconds since the machine last had a move to make.
    since_move: f64,
    pub game: Game,
    pub level: Level,
    starts_given: usize,
    pub scenes_shown: usize,
    pub lock: pin::Lock,
    /// The local time. Only the opening hours read it, so a jump harms nothing else.
    pub clock: fn() -> DateTime,
}

impl Kiosk {
    pub fn new(config: KioskConfig, brain: Options) -> Self {
        Self {
            game: config.games.first().copied().unwrap_or(Game::Nim),
            level: config.level,
            config: Arc::new(config),
            brain,
            idle: 0.0,
            since_move: 0.0,
            starts_given: 0,
            scenes_shown: 0,
            lock: pin::Lock::default(),
            clock: || jiff::ZonedDateTime::now().datetime(),
        }
    }

    fn setup(&self, start: usize, brain: Options) -> Setup {
        let rule = self
            .config
            .rule
            .filter(|_| self.game != Game::Odds)
            .unwrap_or(self.game.default_rule());
        let boards = starts(self.game, rule);
        let setup = Setup {
            game: self.game,
            rule,
            board: boards[start % boards.len()].clone(),
            brain,
            ..Setup::default()
        };
        // The command line's circuit may not suit every game on offer.
        if setup.position().is_ok() {
            setup
        } else {
            Setup {
                brain: Options {
                    level: brain.level,
                    ..Options::default()
                },
                ..setup
            }
        }
    }

    /// The next of the nine starts, with the visitor to move.
    pub fn next_setup(&mut self) -> Setup {
        self.starts_given += 1;
        self.setup(
            self.starts_given - 1,
            Options {
                level: Some(self.level),
                ..self.brain
            },
        )
    }

    /// The seconds left, once the exhibit has begun to ask whether anyone is there.
    pub fn countdown(&self) -> Option<u32> {
        let overdue = self.idle - f64::from(self.config.idle_seconds);
        (overdue >= 0.0).then(|| (f64::from(self.config.warning_seconds) - overdue).ceil() as u32)
    }

    /// Lets `seconds` pass with someone there. Watching a show is not being idle.
    pub fn wait(&mut self, seconds: f64, watching: bool, machine_moves: bool) {
        self.idle += if watching { 0.0 } else { seconds };
        self.since_move = if machine_moves {
            0.0
        } else {
            self.since_move + seconds
        };
    }

    /// Presses that lead to no move for long enough are a fault, such as a switch that closes now
    /// and then by itself, and stop holding off the reset.
    pub fn note_press(&mut self) {
        if self.since_move <= (4.0 * f64::from(self.config.idle_seconds)).max(300.0) {
            self.idle = 0.0;
        }
    }

    pub fn forget_visitor(&mut self) {
        (self.idle, self.since_move, self.level) = (0.0, 0.0, self.config.level);
        self.game = self.config.games.first().copied().unwrap_or(Game::Nim);
    }

    /// One of the longer starts, without noise, for the machine to play against itself.
    pub fn self_play_setup(&self) -> Setup {
        self.setup(7 - self.scenes_shown % 4, Options::default())
    }
}
