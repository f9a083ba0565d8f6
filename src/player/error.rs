//! Why the machine could not be set up, or could not move.

use super::{CircuitKind, CountsError, Recipe, unaided};
use crate::quantum::QuantumError;
use crate::rules::{Board, Game};

/// Why the machine could not be set up, or could not move.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    #[error("the game on {0} is over, so there is no move to make; at least one lamp must be lit")]
    GameOver(Board),
    #[error("{0} rounds are too many: from 0 to {limit} are allowed", limit = Recipe::MAX_ROUNDS)]
    TooManyRounds(u8),
    #[error(
        "rounds ({rounds}) can be set only for the unaided circuit; {circuit} works out its own"
    )]
    RoundsNotWanted { rounds: u8, circuit: CircuitKind },
    #[error(
        "the unaided circuit cannot play {0}, because its oracle knows only nim; \
         choose textbook or lean"
    )]
    UnaidedGame(Game),
    #[error(
        "the board {0} does not fit the unaided circuit, whose qubits hold up to {rows} rows of \
         {lamps} lamps; choose textbook or lean",
        rows = unaided::ROWS,
        lamps = unaided::MAX_LAMPS
    )]
    UnaidedBoard(Board),
    #[error(
        "the unaided circuit is too wide and deep to simulate with noise {noise} and readout \
         {readout}; leave both at 0, or choose textbook or lean"
    )]
    UnaidedNoise { noise: f64, readout: f64 },
    #[error(transparent)]
    Counts(#[from] CountsError),
    #[error(transparent)]
    Quantum(#[from] QuantumError),
}

impl PlayerError {
    /// Whether the run was stopped through its [`Watch`](super::Watch), and nothing is wrong.
    pub fn is_cancelled(&self) -> bool {
        *self == Self::Quantum(QuantumError::Cancelled)
    }
}
