//! The three tiles, how each is written, and the gate that it stands for.

use std::fmt;
use std::str::FromStr;

use super::{MAX_ROWS, QubitsError};
use crate::choice::excerpt;
use crate::lab::TileKind;
use crate::quantum::{Circuit, GateKind};

/// A tile in a hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Spread,
    Sign,
    Link,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Spread, Self::Sign, Self::Link];

    /// The gate's letters and the tile's name, either of which spells it in a hand.
    pub(super) fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::Spread => ["h", "spread"],
            Self::Sign => ["z", "sign"],
            Self::Link => ["cx", "link"],
        }
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        (Self::ALL.into_iter()).find(|kind| kind.spellings().contains(&&*word))
    }

    /// Every place for it on a board of four rows.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let places = match self {
            Self::Spread | Self::Sign => MAX_ROWS,
            Self::Link => MAX_ROWS * (MAX_ROWS - 1),
        };
        (0..places).map(move |place| match self {
            Self::Spread => Tile::Spread(place),
            Self::Sign => Tile::Sign(place),
            Self::Link => {
                let (from, other) = (place / (MAX_ROWS - 1), place % (MAX_ROWS - 1));
                let to = other + usize::from(other >= from);
                Tile::Link { from, to }
            }
        })
    }
}

impl From<Kind> for TileKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Spread => Self::Spread,
            Kind::Sign => Self::Sign,
            Kind::Link => Self::Link,
        }
    }
}

/// A tile on the end lamp of a row. Rows count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Spread(usize),
    Sign(usize),
    /// Flips `to` where `from` is lit.
    Link {
        from: usize,
        to: usize,
    },
}

impl Tile {
    pub fn kind(self) -> Kind {
        match self {
            Self::Spread(_) => Kind::Spread,
            Self::Sign(_) => Kind::Sign,
            Self::Link { .. } => Kind::Link,
        }
    }

    /// The row that it is put on. A Link goes on the row that it reads.
    pub fn row(self) -> usize {
        match self {
            Self::Spread(row) | Self::Sign(row) | Self::Link { from: row, .. } => row,
        }
    }

    /// The row that its gate acts on.
    pub fn target(self) -> usize {
        match self {
            Self::Spread(row) | Self::Sign(row) | Self::Link { to: row, .. } => row,
        }
    }

    /// Appends its gate, given the qubit of each row's end lamp.
    pub(super) fn add_to(self, circuit: &mut Circuit, qubit: impl Fn(usize) -> usize) {
        let (kind, controls) = match self {
            Self::Spread(_) => (GateKind::H, 0),
            Self::Sign(_) => (GateKind::Z, 0),
            Self::Link { from, .. } => (GateKind::X, 1 << qubit(from)),
        };
        circuit.add(kind, qubit(self.target()), controls);
    }
}

/// The lab's spelling, with rows for lamps.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.kind().spellings()[0], self.row() + 1)?;
        match self {
            Self::Link { to, .. } => write!(f, "{}", to + 1),
            _ => Ok(()),
        }
    }
}

impl FromStr for Tile {
    type Err = QubitsError;

    fn from_str(word: &str) -> Result<Self, QubitsError> {
        let name = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let rows = &word[name.len()..];
        let is_there = |tile: &Tile| tile.to_string()[tile.kind().spellings()[0].len()..] == *rows;
        let tile = Kind::named(name).and_then(|kind| kind.tiles().find(is_there));
        tile.ok_or_else(|| QubitsError::NotATile(excerpt(word)))
    }
}

/// The words of a list as people type it: `h,z`, `h1 cx12` or `[spread; link]`.
pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    let separates = |symbol: char| symbol.is_whitespace() || ",;+[]\"'".contains(symbol);
    list.split(separates).filter(|word| !word.is_empty())
}
