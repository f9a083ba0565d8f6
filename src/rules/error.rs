//! Everything that can be wrong with a board, a position or a move.

use super::{Board, MAX_HELD, MAX_ROWS, Move, Source, WINDOW_LAMPS, WINDOW_PEBBLES, WINDOW_ROWS};

/// A board, position or move that the rules refuse. The message says what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No rows were given.
    #[error("the board has no rows; give each row's lamps, such as 1,3,4,7")]
    NoRows,
    /// More rows than [`MAX_ROWS`].
    #[error("the board has {0} rows; the limit is {MAX_ROWS}")]
    TooManyRows(usize),
    /// Two separators with nothing between them. Rows count from 1.
    #[error("row {0} of the board is missing; write 0 for a row with no lamps")]
    MissingRow(usize),
    /// A row that is not a number of lamps.
    #[error(
        "row {row} is {given:?}; a row is a whole number of lamps from 0 to 255, and a board looks like 1,3,4,7"
    )]
    BadRow {
        /// The row, from 1.
        row: usize,
        /// What was written there.
        given: String,
    },
    /// Wythoff's game on anything but two rows.
    #[error("the board {0} does not fit Wythoff's game, which has exactly 2 rows, such as 7,10")]
    NotTwoRows(Board),
    /// The game of odds on several rows.
    #[error("the board {0} does not fit the game of odds, which has exactly 1 pile, such as 15")]
    NotOnePile(Board),
    /// Held pebbles outside the game of odds.
    #[error("{0} cannot be held here; only the game of odds has held pebbles")]
    NothingIsHeld(u32),
    /// An absurd number of held pebbles.
    #[error("{0} held pebbles are too many; the limit is {MAX_HELD}")]
    TooManyHeld(u32),
    /// A start with nothing to take.
    #[error("the board {0} has no lamp lit; a game needs at least 1")]
    EmptyStart(Board),
    /// A game of odds that could not have one winner.
    #[error(
        "a pile of {0} is even; the game of odds starts from an odd number of pebbles, such as 15, so that one side wins"
    )]
    EvenPile(u8),
    /// More rows or lamps than a window shows.
    #[error(
        "the board {0} is too large for a window, which shows up to {WINDOW_ROWS} rows of {WINDOW_LAMPS} lamps"
    )]
    BoardTooLargeForWindow(Board),
    /// More pebbles than a window shows.
    #[error("a pile of {0} is too large for a window, which shows up to {WINDOW_PEBBLES} pebbles")]
    PileTooLargeForWindow(u8),
    /// A move that the position does not allow.
    #[error("cannot take {} from {} on {board}; {}", .attempt.take, place(.attempt.from), allowance(*.most))]
    IllegalMove {
        /// The move that was tried.
        attempt: Move,
        /// The board that it was tried on.
        board: Board,
        /// The most that may be taken from there.
        most: u8,
    },
    /// A move after the game has been decided.
    #[error("the game is over, so no move is allowed")]
    GameOver,
}

fn place(source: Source) -> String {
    match source {
        Source::Row(row) => format!("row {}", row.saturating_add(1)),
        Source::Both => "both rows".to_owned(),
    }
}

fn allowance(most: u8) -> String {
    match most {
        0 => "nothing can be taken from there".to_owned(),
        1 => "only 1 can be taken".to_owned(),
        _ => format!("take 1 to {most}"),
    }
}
