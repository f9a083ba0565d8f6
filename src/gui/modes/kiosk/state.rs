//! Where the exhibit stands: who is there, for how long, and what they have chosen.

use std::sync::Arc;

use jiff::civil::DateTime;

use super::pin;
use super::visit::Visit;
use crate::game::{Opponent, Setup};
use crate::gui::prelude::*;
use crate::player::{Level, Options};
use crate::rules::{Game, Rule, starts};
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
    pub visit: Visit,
    pub game: Game,
    pub level: Level,
    starts_given: usize,
    pub lock: pin::Lock,
    /// The local time. Only the opening hours and the totals read it, so a jump harms nothing else.
    pub clock: fn() -> DateTime,
}

impl Kiosk {
    pub fn new(config: KioskConfig, brain: Options) -> Self {
        Self {
            game: config.games.first().copied().unwrap_or(Game::Nim),
            level: config.level,
            config: Arc::new(config),
            brain,
            visit: Visit::default(),
            starts_given: 0,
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

    pub fn countdown(&self) -> Option<u32> {
        self.visit.countdown(&self.config)
    }

    pub fn note_press(&mut self) {
        self.visit.note_press(&self.config);
    }

    pub fn forget_visitor(&mut self) {
        self.visit = Visit::default();
        self.level = self.config.level;
        self.game = self.config.games.first().copied().unwrap_or(Game::Nim);
    }

    /// The next start against the 1940 machine, which played Nim so that the last lamp wins.
    pub fn next_relay_setup(&mut self) -> Setup {
        let boards = starts(Game::Nim, Rule::Normal);
        self.starts_given += 1;
        Setup {
            rule: Rule::Normal,
            board: boards[(self.starts_given - 1) % boards.len()].clone(),
            opponent: Opponent::Relay,
            ..Setup::default()
        }
    }
}
