//! Everything that can be wrong with a board, a hand or a tile.

use super::{MAX_IN_A_HAND, MAX_IN_A_ROW, MAX_LAMPS, MAX_PLAYED, MAX_ROWS, MAX_SPREADS};
use crate::rules::Board;

/// A board, hand or tile that Qubit Nim refuses. The message says what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QubitsError {
    #[error(
        "the board {0} is too large for Qubit Nim, which has up to {MAX_ROWS} rows of {MAX_IN_A_ROW} lamps, and {MAX_LAMPS} lamps in all"
    )]
    BoardTooLarge(Board),
    #[error("the board {0} has no lamp lit; a game needs at least 1")]
    EmptyBoard(Board),
    #[error(
        "{0:?} is not a tile for a hand; the tiles are h, z and cx, or spread, sign and link, as in h,z"
    )]
    NotForAHand(String),
    #[error("the hand {0:?} has too many tiles; a hand holds up to {MAX_IN_A_HAND}")]
    HandTooLarge(String),
    #[error(
        "there are {0} Spreads in the two hands and at work on the board; up to {MAX_SPREADS} are allowed"
    )]
    TooManySpreads(usize),
    #[error(
        "{0:?} is not a tile of Qubit Nim; write hN for Spread and zN for Sign on row N, and cxNM for Link from row N to another row M, with rows from 1 to {MAX_ROWS}"
    )]
    NotATile(String),
    #[error("there are too many tiles on the board; up to {MAX_PLAYED} are allowed")]
    TooManyTiles,
    #[error("the tile {tile} needs a lamp in row {row}, and the board {board} has none there")]
    NoLamp {
        tile: String,
        /// From 1.
        row: usize,
        board: Board,
    },
    #[error(
        "the tile {tile} needs a cyan lamp in row {row}; Sign and Link go on a lamp that a Spread has made cyan, as in \"h{row} {tile}\""
    )]
    NotCyan {
        tile: String,
        /// From 1.
        row: usize,
    },
    #[error("the tiles put out every lamp; a game needs at least 1")]
    NothingLeft,
}
