//! Nim's method as a picture: boards with their lamps in groups.

use crate::fair::{Group, Grouping};
use crate::rules::{Move, Position};

/// The groups of one position.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Grouped {
    pub groups: Vec<Group>,
    /// The misère ending, where single lamps are counted and partners mean nothing.
    pub counts_singles: bool,
}

impl Grouped {
    pub fn of(position: &Position, grouping: Grouping) -> Self {
        let mut groups = grouping.groups(position);
        groups.sort_by_key(|group| (group.row, group.start));
        Self {
            groups,
            counts_singles: position.is_misere_ending(),
        }
    }

    /// Whether `group` is one that the next move must do something about.
    pub fn stands_out(&self, group: &Group) -> bool {
        match self.counts_singles {
            true => group.size > 1,
            false => group.partner.is_none(),
        }
    }

    /// Each pair once, the upper group first.
    pub fn pairs(&self) -> impl Iterator<Item = (&Group, &Group)> {
        let twin = |group: &Group| {
            let wanted = (group.partner, Some(group.row), group.size);
            (self.groups.iter()).find(|twin| (Some(twin.row), twin.partner, twin.size) == wanted)
        };
        (self.groups.iter())
            .filter(|group| !self.counts_singles && group.partner > Some(group.row))
            .filter_map(move |group| Some((group, twin(group)?)))
    }
}

/// A position and, if there is a move, what that leaves.
#[derive(Debug, Clone, PartialEq)]
pub struct GroupsChart {
    pub heading: String,
    pub position: Position,
    pub grouping: Grouping,
    pub played: Option<Move>,
    /// The words under each of the two boards.
    pub verdicts: [String; 2],
    /// A line at the foot.
    pub note: Option<String>,
}

/// How far a run of puzzles has come.
#[derive(Debug, Clone, PartialEq)]
pub struct PuzzleScore {
    pub heading: String,
    pub solved: u32,
    /// How many places to show.
    pub places: u32,
}
