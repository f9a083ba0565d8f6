//! The lab: one to three lamps, a track of tiles that the simulator runs, and the tasks.
//!
//! Lamp 1 is the high bit of a pattern, so three lamps read 4-2-1.

mod attempt;
mod bench;
mod booths;
mod coins;
mod duel;
mod goal;
mod ladder;
mod parse;
mod state;
mod tasks;
#[cfg(test)]
mod tests;
mod tile;
mod trace;
mod track;

pub use attempt::{Attempt, Phase, SavedAttempt};
pub use bench::Bench;
pub use booths::{Booths, CheatSheet, Deal, FRIENDS, Round, Score};
pub use duel::{Duel, FirstMove, Flaw, Shot};
pub use goal::{FirstGuess, Goal, Guess, Question};
pub use ladder::TASKS;
pub use state::{Piece, State};
pub use tasks::{Apparatus, Ask, InArm, Sight, Step, Task};
pub use tile::{Lamp, Patterns, Tile, TileKind};
pub use trace::{Branch, Trace};
pub use track::{Track, TrackError};

/// A chance below this is what rounding leaves of bars that cancelled.
const DUST: f64 = 1e-20;
/// Two chances this close are the same chance.
const SLACK: f64 = 1e-9;
