//! The lamps of a board, some of which may be cyan.

use super::bars::{Bars, Physics};
use super::{Kind, MAX_IN_A_ROW, MAX_LAMPS, MAX_ROWS, QubitsError, Tile};
use crate::rules::Board;

/// What a look will find of several cyan lamps together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tie {
    pub rows: Vec<usize>,
    /// An odd number of their end lamps will be lit. Two lamps are then opposite, or else the same.
    pub is_odd: bool,
}

/// Every lamp before a row's end lamp is lit, and no end lamp is certainly dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lamps {
    /// How many rows the board has.
    height: u8,
    /// The lamps of each row that are lit or may be.
    pub(super) rows: [u8; MAX_ROWS],
    /// An empty row stands here as a lit lamp that nothing touches.
    pub(super) bars: Bars,
}

impl Lamps {
    pub fn new(board: &Board) -> Result<Self, QubitsError> {
        let height = board.rows().len();
        if height > MAX_ROWS || board.longest() > MAX_IN_A_ROW || board.lamps() > MAX_LAMPS {
            return Err(QubitsError::BoardTooLarge(board.clone()));
        }
        if board.lamps() == 0 {
            return Err(QubitsError::EmptyBoard(board.clone()));
        }
        let mut rows = [0; MAX_ROWS];
        rows[..height].copy_from_slice(board.rows());
        Ok(Self {
            height: height as u8,
            rows,
            bars: Bars::ALL_LIT,
        })
    }

    /// The lamps of `row` that are lit or may be.
    pub fn in_row(self, row: usize) -> u8 {
        self.rows.get(row).copied().unwrap_or(0)
    }

    pub fn is_empty(self) -> bool {
        self.rows == [0; MAX_ROWS]
    }

    /// The board, with cyan lamps counted as lit.
    pub fn board(self) -> Board {
        self.board_of(usize::MAX)
    }

    fn board_of(self, pattern: usize) -> Board {
        let lit = |row: usize| self.rows[row] - u8::from(pattern >> row & 1 == 0);
        Board::new((0..self.height.into()).map(lit).collect()).expect("it came from a board")
    }

    /// Each board that a look at every row might find, in order, with its amplitude.
    pub fn boards(self) -> Vec<(Board, f64)> {
        let possible = |pattern| (self.board_of(pattern), self.bars.amplitude(pattern));
        let mut boards: Vec<_> = self.bars.patterns().map(possible).collect();
        boards.sort_by(|one, other| one.0.cmp(&other.0));
        boards
    }

    pub fn is_cyan(self, row: usize) -> bool {
        row < MAX_ROWS && self.bars.can_be(row, false)
    }

    pub fn has_cyan(self) -> bool {
        self.cyan_rows().next().is_some()
    }

    pub fn cyan_rows(self) -> impl Iterator<Item = usize> {
        (0..MAX_ROWS).filter(move |&row| self.is_cyan(row))
    }

    /// The chance that each row's end lamp is lit. An empty row has 0.
    pub fn chances(self) -> Vec<f64> {
        let chance = |row: usize| match self.rows[row] {
            0 => 0.0,
            _ => f64::from(self.bars.found(row, true).count()) / f64::from(self.bars.count()),
        };
        (0..self.height.into()).map(chance).collect()
    }

    /// Whether the mover would lose with no tiles in the game. With a cyan lamp, Nim cannot say.
    pub fn is_lost_in_nim(self) -> Option<bool> {
        let unpaired = self.rows.iter().fold(0, |sum, lamps| sum ^ lamps);
        (self.bars.count() == 1).then_some(unpaired == 0)
    }

    /// How many Spreads it takes to make so many possible boards.
    pub(super) fn spreads_at_work(self) -> usize {
        self.bars.count().ilog2() as usize
    }

    /// The fewest and smallest ties that say all there is to say of the cyan lamps.
    pub fn ties(self) -> Vec<Tie> {
        let cyan: usize = self.cyan_rows().map(|row| 1 << row).sum();
        let mut sets: Vec<usize> = (1..=cyan).filter(|set| set & !cyan == 0).collect();
        // Neighbours come first, so that the joins drawn between rows are short.
        sets.sort_by_key(|set| (set.count_ones(), set >> set.trailing_zeros()));
        let mut said = vec![0];
        let mut ties = Vec::new();
        for set in sets {
            let is_odd = |pattern: usize| (pattern & set).count_ones() % 2 == 1;
            let odd = self.bars.patterns().filter(|&each| is_odd(each)).count() as u32;
            if !said.contains(&set) && odd.is_multiple_of(self.bars.count()) {
                said = said.iter().flat_map(|&old| [old, old ^ set]).collect();
                ties.push(Tie {
                    rows: (0..MAX_ROWS).filter(|row| set >> row & 1 == 1).collect(),
                    is_odd: odd > 0,
                });
            }
        }
        ties
    }

    pub fn allows(self, tile: Tile) -> bool {
        let has_lamps = self.in_row(tile.row()) > 0 && self.in_row(tile.target()) > 0;
        has_lamps && (tile.kind() == Kind::Spread || self.is_cyan(tile.row()))
    }

    /// The lamps after `tile`, or why it cannot go there.
    pub fn with(self, tile: Tile) -> Result<Self, QubitsError> {
        if self.allows(tile) {
            return Ok(self.holding(self.bars.after(tile, Physics::Qubits)));
        }
        let rows = [tile.row(), tile.target()];
        Err(match rows.into_iter().find(|&row| self.in_row(row) == 0) {
            Some(row) => QubitsError::NoLamp {
                tile: tile.to_string(),
                row: row + 1,
                board: self.board(),
            },
            None => QubitsError::NotCyan {
                tile: tile.to_string(),
                row: tile.row() + 1,
            },
        })
    }

    /// The lamps once a look at the cyan lamp of `row` has found it `lit`, or dark.
    pub(super) fn found(self, row: usize, lit: bool) -> Self {
        self.holding(self.bars.found(row, lit))
    }

    /// These rows with other bars. An end lamp that is now certainly dark leaves its row.
    pub(super) fn holding(mut self, bars: Bars) -> Self {
        self.bars = bars;
        for row in 0..MAX_ROWS {
            if !self.bars.can_be(row, true) {
                self.rows[row] -= 1;
                self.bars = self.bars.relit(row);
            }
        }
        self
    }
}
