//! Qubit Nim: the end lamp of each row is a qubit, and a turn may play gates in place of a take.
//!
//! ```
//! use nimatron::qubits::{Position, Solution};
//!
//! // 2,2 is lost in Nim, but one Spread makes it an even gamble.
//! let position = Position::new(&"2,2".parse()?, ["spread".parse()?, "".parse()?])?;
//! assert_eq!(Solution::of(position).chance(position).share(), 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bars;
mod chance;
mod effect;
mod error;
mod game;
mod hand;
mod lamps;
mod machine;
mod position;
mod review;
mod saved;
mod search;
mod setup;
mod tables;
#[cfg(test)]
mod tests;
mod tile;

pub use chance::Chance;
pub use error::QubitsError;
pub use hand::Hand;
pub use position::Position;
pub use search::Solution;

pub(crate) use bars::Physics;
pub(crate) use effect::Effect;
pub(crate) use game::{Entry, Match};
pub(crate) use lamps::{Lamps, Tie};
pub(crate) use machine::RUNS;
pub(crate) use position::{Stage, Step};
pub(crate) use review::Move;
pub(crate) use setup::Setup;
pub(crate) use tables::Table;
pub(crate) use tile::{Kind, Tile};

pub(crate) const MAX_ROWS: usize = 4;
pub(crate) const MAX_IN_A_ROW: u8 = 7;
pub(crate) const MAX_LAMPS: u32 = 16;
pub(crate) const MAX_IN_A_HAND: usize = 3;
/// Each Spread can double the possible boards, and eight are as many as the screen shows.
pub(crate) const MAX_SPREADS: usize = 3;
/// The most tiles that can be on the board before a game begins.
const MAX_PLAYED: usize = 24;
