//! Unchecked rows, and the ways that people write them, become a board.

use std::str::FromStr;

use super::{Board, MAX_ROWS, RulesError};
use crate::choice::excerpt;

impl Board {
    /// A board with these rows. Rows may be empty, but there must be at least one.
    pub fn new(rows: Vec<u8>) -> Result<Board, RulesError> {
        match rows.len() {
            0 => Err(RulesError::NoRows),
            1..=MAX_ROWS => Ok(Board(rows)),
            count => Err(RulesError::TooManyRows(count)),
        }
    }
}

impl TryFrom<Vec<u8>> for Board {
    type Error = RulesError;

    fn try_from(rows: Vec<u8>) -> Result<Board, RulesError> {
        Board::new(rows)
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
                field.parse::<u8>().map_err(|_| RulesError::BadRow {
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
