//! What is chosen before a game begins.

use serde::{Deserialize, Serialize};

use crate::choice::choice;
use crate::player::{CircuitKind, Options, PlayerError, Recipe};
use crate::rules::{self, Board, Game, Position, Rule, RulesError};

choice! {
    /// Who plays against the player.
    pub enum Opponent("opponent") {
        /// The simulated quantum computer.
        Quantum = "quantum",
        /// The classical machine of 1940.
        Relay = "relay",
        /// A second person.
        Human = "human",
    }
}

choice! {
    /// Who makes the first move.
    pub enum First("first mover") {
        /// The player.
        Player = "player",
        /// The machine, or the second person.
        Machine = "machine",
    }
}

/// Choices that no game can start from.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board does not suit the game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The machine's options are out of range, or do not suit the board.
    #[error(transparent)]
    Player(#[from] PlayerError),
}

/// Everything that defines a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Which game is played.
    pub game: Game,
    /// What the last lamp decides.
    pub rule: Rule,
    /// The lamps lit at the start.
    pub board: Board,
    /// Who moves first.
    pub first: First,
    /// Who plays against the player.
    pub opponent: Opponent,
    /// How the quantum machine thinks. Other opponents ignore it.
    pub brain: Options,
}

impl Setup {
    /// The opening position, after every check but whether it fits a window.
    pub fn position(&self) -> Result<Position, SetupError> {
        let position = self.start()?;
        if self.opponent == Opponent::Quantum {
            self.brain.resolve(&position)?;
        }
        Ok(position)
    }

    /// The opening position without the check of the machine's options, which builds a circuit.
    pub(crate) fn start(&self) -> Result<Position, SetupError> {
        let position = Position::new(self.game, self.rule, self.board.clone())?;
        position.check_start()?;
        Ok(position)
    }

    /// Whether this game can be played in a window. No circuit is built.
    pub(crate) fn fits_window(&self) -> bool {
        self.start().is_ok_and(|start| {
            let machine_can = self.opponent != Opponent::Quantum || self.brain.suits(&start);
            machine_can && start.check_fits_window().is_ok()
        })
    }

    /// Whether `circuit` can play this game on this board. No circuit is built.
    pub(crate) fn suits(&self, circuit: CircuitKind) -> bool {
        (self.start()).is_ok_and(|start| Recipe::from(circuit).check(&start).is_ok())
    }

    /// Whether [`Side::Player`](super::Side::Player) wins with best play.
    pub(crate) fn player_can_win(&self) -> bool {
        (self.start()).is_ok_and(|start| start.is_safe() != (self.first == First::Player))
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Choices::default().with_defaults()
    }
}

/// A [`Setup`] with gaps, as a command line gives it.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Choices {
    /// Nim if unset.
    pub game: Option<Game>,
    /// The game's own rule if unset.
    pub rule: Option<Rule>,
    /// The game's default start if unset.
    pub board: Option<Board>,
    /// The player if unset.
    pub first: Option<First>,
    /// The quantum machine if unset.
    pub opponent: Option<Opponent>,
    /// How the quantum machine thinks.
    pub brain: Options,
}

impl Choices {
    /// Whether anything was chosen, so that a fresh game is wanted and not a saved one.
    pub fn defines_game(&self) -> bool {
        *self != Choices::default()
    }

    /// Fills the gaps with defaults and checks the result.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let setup = self.with_defaults();
        // A bad value that someone typed is an error even if this opponent would not use it.
        self.brain.resolve(&setup.start()?)?;
        Ok(setup)
    }

    fn with_defaults(&self) -> Setup {
        let game = self.game.unwrap_or_default();
        let rule = self.rule.unwrap_or(game.default_rule());
        Setup {
            game,
            rule,
            board: self
                .board
                .clone()
                .unwrap_or_else(|| rules::default_start(game, rule)),
            first: self.first.unwrap_or_default(),
            opponent: self.opponent.unwrap_or_default(),
            brain: self.brain,
        }
    }
}
