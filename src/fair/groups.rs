//! Nim's method as a picture: the lamps of each row in groups, and which groups have a partner.

use crate::rules::{Game, Move, Position, Source};

/// Neighbouring lamps of one row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Group {
    pub row: usize,
    /// The first lamp, counted from 0.
    pub start: u8,
    pub size: u8,
    /// The row that has this group's twin.
    pub partner: Option<usize>,
}

/// How lamps are grouped. Either way, a position is safe to leave when every group has a partner,
/// except in the misère ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    /// Eights, fours, twos and ones.
    Binary,
    /// Whole rows wherever they will do, as the first two pavilions teach.
    Rows,
}

/// A hint gives away as little as it can at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    WhoWins,
    Row,
    Move,
}

impl HintStep {
    pub const ALL: [HintStep; 3] = [HintStep::WhoWins, HintStep::Row, HintStep::Move];

    pub fn next(self) -> Option<HintStep> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn numbered(number: usize) -> Option<HintStep> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

impl Grouping {
    /// The grouping that `position` gets: whole rows cannot explain three unlike ones.
    pub fn for_position(self, position: &Position) -> Grouping {
        let unmatched = pair_up(whole_rows(position), None);
        match unmatched.iter().filter(|row| row.partner.is_none()).count() {
            ..=2 => self,
            _ => Grouping::Binary,
        }
    }

    /// The winning move that goes with the picture: it leaves rows alone that are paired already.
    pub fn advice(self, position: &Position) -> Option<Move> {
        let rows = position.board().rows();
        let has_twin = |advice: &Move| match advice.from {
            Source::Row(row) if position.game() == Game::Nim => {
                rows.iter().filter(|&&lamps| lamps == rows[row]).count() % 2 == 0
            }
            _ => false,
        };
        position.winning_moves().into_iter().min_by_key(has_twin)
    }

    /// Every lit lamp of a Nim position, in one group each. The other games have none.
    pub fn groups(self, position: &Position) -> Vec<Group> {
        if position.game() != Game::Nim {
            return Vec::new();
        }
        let advice = self.advice(position);
        let mut rows = 0..position.board().rows().len();
        let advised_row = advice.and_then(|advice| rows.find(|&row| advice.from.covers(row)));
        let whole = pair_up(whole_rows(position), advised_row);
        if position.is_misere_ending() {
            return whole;
        }
        let (mut groups, left): (Vec<_>, Vec<_>) = match self {
            Grouping::Rows => whole.iter().partition(|row| row.partner.is_some()),
            Grouping::Binary => (Vec::new(), whole),
        };
        let pieces = match (self, &left[..]) {
            (Grouping::Rows, [_]) => left,
            (Grouping::Rows, [one, other]) => {
                let shared = one.size.min(other.size);
                let cut = |&row: &Group| split(row, [shared, row.size - shared]);
                left.iter().flat_map(cut).collect()
            }
            _ => {
                let cut = |&row: &Group| {
                    split(
                        row,
                        (0..u8::BITS).rev().map(move |bit| row.size & (1 << bit)),
                    )
                };
                left.iter().flat_map(cut).collect()
            }
        };
        groups.extend(pair_up(pieces, advised_row));
        groups
    }
}

fn whole_rows(position: &Position) -> Vec<Group> {
    let rows = position.board().rows().iter().enumerate();
    let whole = |(row, &size)| Group {
        row,
        start: 0,
        size,
        partner: None,
    };
    rows.map(whole).filter(|row| row.size > 0).collect()
}

/// `row` cut into groups of these sizes, from the left.
fn split(row: Group, sizes: impl IntoIterator<Item = u8>) -> impl Iterator<Item = Group> {
    let sizes = sizes.into_iter().filter(|&size| size > 0);
    sizes.scan(0, move |end, size| {
        let start = std::mem::replace(end, *end + size);
        Some(Group { start, size, ..row })
    })
}

/// Joins groups of one size two by two. Where one is left over, it is `advised_row`'s if it can
/// be, so that the picture and the advice point at the same row.
fn pair_up(mut groups: Vec<Group>, advised_row: Option<usize>) -> Vec<Group> {
    groups.sort_by_key(|group| (Some(group.row) == advised_row, group.row, group.start));
    for first in 0..groups.len() {
        let one = groups[first];
        let is_twin = |other: &Group| {
            other.partner.is_none() && other.size == one.size && other.row != one.row
        };
        let twin = (first + 1..groups.len()).find(|&later| is_twin(&groups[later]));
        if let (None, Some(twin)) = (one.partner, twin) {
            groups[first].partner = Some(groups[twin].row);
            groups[twin].partner = Some(one.row);
        }
    }
    groups
}
