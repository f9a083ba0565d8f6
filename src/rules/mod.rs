//! Positions, legal moves and theory for Nim, Wythoff's game and the game of odds.
//!
//! ```
//! use nimatron::rules::{Game, Position, Rule};
//!
//! let position = Position::new(Game::Nim, Rule::Normal, "4 9 15".parse()?)?;
//! assert!(!position.is_safe());
//! let after = position.play(position.winning_moves()[0])?;
//! assert_eq!(after.board().rows(), [4, 9, 13]);
//! # Ok::<(), nimatron::rules::RulesError>(())
//! ```

mod board;
mod error;
mod parse;
mod position;
mod starts;
mod theory;

use serde::{Deserialize, Serialize};

pub use board::Board;
pub use error::RulesError;
pub use position::Position;
pub use starts::{classic_start, default_start, random_start, starts};
pub use theory::wythoff_safe_pairs;

use crate::choice::choice;

/// The most rows on any board.
pub const MAX_ROWS: usize = 16;
/// The most rows that a window shows.
pub(crate) const WINDOW_ROWS: usize = 8;
/// The longest row that a window shows.
pub(crate) const WINDOW_LAMPS: u8 = 15;
/// The largest pile that a window shows in the game of odds.
pub(crate) const WINDOW_PEBBLES: u8 = 27;
/// The most pebbles that one turn takes in the game of odds.
pub(crate) const MAX_PEBBLES_TAKEN: u8 = 3;
/// The most pebbles that a side may be said to hold.
pub(crate) const MAX_HELD: u32 = 1_000_000;

choice! {
    /// Which game is played.
    pub enum Game("game") {
        /// Take any number of lamps from one row.
        Nim = "nim",
        /// Two rows: take any number from one, or the same number from both.
        Wythoff = "wythoff",
        /// One pile: take up to three pebbles, and win by ending with an odd number.
        Odds = "odds",
    }
}

choice! {
    /// What the last lamp decides. The game of odds ignores this.
    pub enum Rule("rule") {
        /// Whoever puts out the last lamp loses.
        Misere = "misere",
        /// Whoever puts out the last lamp wins.
        Normal = "normal",
    }
}

impl Game {
    /// The rule that applies when none is asked for.
    pub fn default_rule(self) -> Rule {
        match self {
            Game::Nim => Rule::Misere,
            Game::Wythoff | Game::Odds => Rule::Normal,
        }
    }
}

/// Where a move takes its lamps from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// One row, counted from 0. The pile in the game of odds is row 0.
    Row(usize),
    /// Both rows of Wythoff's game.
    Both,
}

impl Source {
    /// Whether a move from here puts out lamps in `row`.
    pub fn covers(self, row: usize) -> bool {
        self == Source::Both || self == Source::Row(row)
    }
}

/// One turn's move, legal or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    /// The row, or both rows.
    pub from: Source,
    /// How many lamps go out in each row that `from` covers.
    pub take: u8,
}
