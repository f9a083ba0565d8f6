//! The machine's move: position → circuit → shots → move, returned as plain data.
//!
//! ```
//! use nimatron::player::{Options, Watch, think};
//! use nimatron::quantum::generator;
//! use nimatron::rules::{Game, Position, Rule};
//!
//! let position = Position::new(Game::Nim, Rule::Misere, "1,3,4,5".parse()?)?;
//! let settings = Options::default().resolve(&position)?;
//! let turn = think(&position, settings, &mut generator(Some(7)), &Watch::default())?;
//!
//! let (outcome, played) = turn.played().expect("every shot is legal on this board");
//! assert_eq!(turn.plan().registers().label(outcome), "010 110");
//! assert_eq!(position.play(played)?.board().rows(), [1, 0, 4, 5]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod counts;
mod counts_error;
mod error;
mod export;
mod lean;
mod level;
mod options;
mod plan;
mod registers;
mod settings;
mod snapshot;
mod textbook;
mod trace;
mod turn;
mod unaided;

use crate::rules::{Move, Position};

pub use crate::quantum::{QasmVersion, Watch};
pub use builder::{Block, Stage};
#[cfg(feature = "gui")]
pub(crate) use counts::Doubt;
pub(crate) use counts::{BitOrder, Imported, Reading, Spelling};
pub use counts_error::{CountsError, FileKind};
pub use error::PlayerError;
pub use level::Level;
pub use options::Options;
pub use plan::{Plan, Verdict};
pub use registers::{Outcome, Registers, Role};
pub use settings::{CircuitKind, Recipe, Settings};
pub use snapshot::Snapshot;
pub use trace::Trace;
#[cfg(feature = "gui")]
pub(crate) use turn::think_in_steps;
pub use turn::{Turn, think};

/// The classical machine's move: the first that wins, or else the smallest that it can make.
pub fn relay_move(position: &Position) -> Option<Move> {
    position.candidates().first().copied()
}
