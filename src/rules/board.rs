//! The lamps lit in each row.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Move;

/// How many lamps are lit in each of 1 to [`MAX_ROWS`](super::MAX_ROWS) rows.
///
/// ```
/// use nimatron::rules::Board;
///
/// for spelling in ["1,3,4,7", "1 3 4 7", "1-3-4-7", "1;3;4;7", "[1, 3, 4, 7]"] {
///     assert_eq!(spelling.parse::<Board>()?.rows(), [1, 3, 4, 7]);
/// }
/// # Ok::<(), nimatron::rules::RulesError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct Board(pub(super) Vec<u8>);

impl Board {
    /// The lamps lit in each row.
    pub fn rows(&self) -> &[u8] {
        &self.0
    }

    /// The lamps lit in all.
    pub fn lamps(&self) -> u32 {
        self.0.iter().map(|&row| u32::from(row)).sum()
    }

    /// The lamps lit in the longest row.
    pub fn longest(&self) -> u8 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// The board with a move's lamps put out. Legality is the caller's business.
    pub(crate) fn without(&self, taken: Move) -> Board {
        let mut rows = self.0.clone();
        for (row, lamps) in rows.iter_mut().enumerate() {
            if taken.from.covers(row) {
                *lamps = lamps.saturating_sub(taken.take);
            }
        }
        Board(rows)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = self.0.iter().map(u8::to_string).collect();
        f.pad(&rows.join(","))
    }
}
