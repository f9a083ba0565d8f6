//! The lamps lit in each row, and the ways that people write them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{MAX_ROWS, Move, RulesError};
use crate::choice::excerpt;

/// How many lamps are lit in each of 1 to [`MAX_ROWS`] rows.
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
    /// A board with these rows. Rows may be empty, but there must be at least one.
    pub fn new(rows: Vec<u8>) -> Result<Board, RulesError> {
        match rows.len() {
            0 => Err(RulesError::NoRows),
            1..=MAX_ROWS => Ok(Board(rows)),
            count => Err(RulesError::TooManyRows(count)),
        }
    }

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

impl TryFrom<Vec<u8>> for Board {
    type Error = RulesError;

    fn try_from(rows: Vec<u8>) -> Result<Board, RulesError> {
        Board::new(rows)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = self.0.iter().map(u8::to_string).collect();
        f.pad(&rows.join(","))
    }
}

impl FromStr for Board {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Board, RulesError> {
        let rows = fields(unwrap(text))
            .into_iter()
            .zip(1..)
            .map(|(field, row)| {
                if field.is_empty() {
                    return Err(RulesError::MissingRow(row));
                }
                field.parse().map_err(|_| RulesError::BadRow {
                    row,
                    given: excerpt(field),
                })
            });
        Board::new(rows.collect::<Result<_, _>>()?)
    }
}

const COMMAS: [char; 3] = [',', ';', '，'];
const DASHES: [char; 2] = ['-', '–'];

/// Strips the spaces, matching brackets, quotes and trailing commas around a list.
fn unwrap(text: &str) -> &str {
    const PAIRS: [(char, char); 6] = [
        ('[', ']'),
        ('(', ')'),
        ('{', '}'),
        ('"', '"'),
        ('\'', '\''),
        ('“', '”'),
    ];
    let mut text = text.trim_start_matches('\u{FEFF}');
    loop {
        text = text
            .trim_start()
            .trim_end_matches(|c: char| c.is_whitespace() || COMMAS.contains(&c));
        let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
        match PAIRS.iter().find_map(inside) {
            Some(inner) => text = inner,
            None => return text,
        }
    }
}

fn fields(list: &str) -> Vec<&str> {
    if list.is_empty() {
        return Vec::new();
    }
    if is_dashed(list) {
        return list.split(DASHES).map(str::trim).collect();
    }
    let mut fields = Vec::new();
    for piece in list.split(COMMAS) {
        if piece.trim().is_empty() {
            fields.push("");
        }
        fields.extend(piece.split_whitespace());
    }
    fields
}

/// A dash separates rows in `1-3-4` and `1 - 3`, but is a minus sign in `1,-3` and `1 -3`.
fn is_dashed(list: &str) -> bool {
    let is_number = |piece: &str| !piece.is_empty() && piece.bytes().all(|b| b.is_ascii_digit());
    let pieces: Vec<&str> = list.split(DASHES).collect();
    pieces.iter().all(|piece| is_number(piece.trim()))
        && pieces
            .windows(2)
            .all(|pair| pair[0].ends_with(' ') == pair[1].starts_with(' '))
}
