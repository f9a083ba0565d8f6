//! The rules: what the mover may do next, and what comes of it.

use std::fmt;
use std::str::FromStr;

use super::bars::{Bars, Physics};
use super::{Hand, Kind, Lamps, MAX_ROWS, MAX_SPREADS, QubitsError, Tile};
use crate::rules::Board;

/// One decision. A turn is tiles and then `End`, or a take, which a look may have to come before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Tile(Tile),
    End,
    Look(usize),
    Take { row: usize, count: u8 },
}

impl Step {
    pub fn ends_turn(self) -> bool {
        matches!(self, Self::End | Self::Take { .. })
    }

    pub fn row(self) -> Option<usize> {
        match self {
            Self::Tile(tile) => Some(tile.row()),
            Self::Look(row) | Self::Take { row, .. } => Some(row),
            Self::End => None,
        }
    }

    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) => Some(tile),
            _ => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tile(tile) => tile.fmt(f),
            Self::End => f.write_str("end"),
            Self::Look(row) => write!(f, "look{}", row + 1),
            Self::Take { row, count } => write!(f, "take{count}from{}", row + 1),
        }
    }
}

impl FromStr for Step {
    type Err = QubitsError;

    fn from_str(word: &str) -> Result<Self, QubitsError> {
        let row = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
        let look = || row(word.strip_prefix("look")?).map(Self::Look);
        let take = || {
            let (count, from) = word.strip_prefix("take")?.split_once("from")?;
            Some(Self::Take {
                row: row(from)?,
                count: count.parse().ok()?,
            })
        };
        let plain = (word == "end").then_some(Self::End).or_else(look);
        (plain.or_else(take)).map_or_else(|| word.parse().map(Self::Tile), Ok)
    }
}

/// How far the turn has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    Open,
    /// A tile has been played, so nothing can be taken.
    Tiles,
    /// This row has been looked at, and must be taken from.
    Looked(u8),
}

/// Everything that decides how a game goes on, seen from the side that is to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(crate) lamps: Lamps,
    /// The mover's, and the other side's.
    pub(crate) hands: [Hand; 2],
    pub(crate) stage: Stage,
}

impl Position {
    /// A board of lit lamps, with the mover's hand and the other side's.
    pub fn new(board: &Board, hands: [Hand; 2]) -> Result<Self, QubitsError> {
        Self::on(Lamps::new(board)?, hands)
    }

    pub(super) fn on(lamps: Lamps, hands: [Hand; 2]) -> Result<Self, QubitsError> {
        let held: usize = hands.iter().map(|hand| hand.count(Kind::Spread)).sum();
        let spreads = held + lamps.spreads_at_work();
        if spreads > MAX_SPREADS {
            return Err(QubitsError::TooManySpreads(spreads));
        }
        Ok(Self {
            lamps,
            hands,
            stage: Stage::Open,
        })
    }

    /// Whether the mover has lost, for want of a lamp to take.
    pub(crate) fn is_over(self) -> bool {
        self.lamps.is_empty() && self.stage == Stage::Open
    }

    pub(crate) fn allows(self, step: Step) -> bool {
        match (step, self.stage) {
            (Step::Tile(tile), Stage::Open | Stage::Tiles) => {
                self.hands[0].has(tile.kind()) && self.lamps.allows(tile)
            }
            (Step::End, Stage::Tiles) => true,
            (Step::Look(row), Stage::Open) => self.lamps.is_cyan(row),
            (Step::Take { row, count }, _) => (1..=self.most_from(row)).contains(&count),
            _ => false,
        }
    }

    /// The row that has been looked at, and must now be taken from.
    pub(crate) fn looked_row(self) -> Option<usize> {
        match self.stage {
            Stage::Looked(row) => Some(row.into()),
            _ => None,
        }
    }

    /// The most that can be taken from `row` now, with no look.
    pub(crate) fn most_from(self, row: usize) -> u8 {
        match self.stage {
            Stage::Open if !self.lamps.is_cyan(row) => self.lamps.in_row(row),
            Stage::Looked(looked) if usize::from(looked) == row => self.lamps.in_row(row),
            _ => 0,
        }
    }

    /// Every legal step: takes, then looks, the end of the turn, and tiles.
    pub(crate) fn steps(self) -> impl Iterator<Item = Step> {
        let takes = (0..MAX_ROWS).flat_map(move |row| {
            (1..=self.most_from(row)).map(move |count| Step::Take { row, count })
        });
        let held = (Kind::ALL.into_iter()).filter(move |&kind| self.hands[0].has(kind));
        let tiles = held.flat_map(Kind::tiles).map(Step::Tile);
        let others = (0..MAX_ROWS).map(Step::Look).chain([Step::End]);
        takes.chain(others.chain(tiles).filter(move |&step| self.allows(step)))
    }

    #[cfg(feature = "gui")]
    pub(crate) fn may_tile(self) -> bool {
        self.steps().any(|step| step.tile().is_some())
    }

    /// The position after a legal step. A look finds its lamp `lit`, or dark; other steps ignore that.
    pub(crate) fn after(self, step: Step, lit: bool) -> Self {
        self.after_using(step, lit, |bars, tile| bars.after(tile, Physics::Qubits))
    }

    /// [`after`](Self::after), with `gate` to say what a tile makes of the bars.
    pub(super) fn after_using(
        mut self,
        step: Step,
        lit: bool,
        gate: impl FnOnce(Bars, Tile) -> Bars,
    ) -> Self {
        self.stage = Stage::Open;
        match step {
            Step::Tile(tile) => {
                self.lamps = self.lamps.holding(gate(self.lamps.bars, tile));
                self.hands[0] = self.hands[0].without(tile.kind());
                self.stage = Stage::Tiles;
            }
            Step::Look(row) => {
                self.lamps = self.lamps.found(row, lit);
                if self.lamps.rows[row] > 0 {
                    self.stage = Stage::Looked(row as u8);
                }
            }
            Step::Take { row, count } => {
                self.lamps.rows[row] -= count;
                self.hands.reverse();
            }
            Step::End => self.hands.reverse(),
        }
        self
    }
}
