//! Tables 31 to 40 of the fair, with one idea each.

use super::Kind::{self, Link, Sign, Spread};
use super::{Hand, Setup};
use crate::fair::Token;
use crate::rules::Board;

const FIRST: u8 = 31;

const LIST: [Entry; 10] = [
    // A lost board becomes a gamble, and so does the machine's.
    table(&[2, 2], &[Spread], &[]).shown_by(2),
    table(&[2, 3], &[], &[Spread]),
    // A second Spread undoes the first, so use up the machine's answer first.
    table(&[2, 3], &[Spread], &[Spread]).shown_by(3),
    table(&[2, 2], &[Spread, Spread], &[Spread]),
    // After a Sign the pieces cancel the other way, so undo in reverse order.
    table(&[2, 2], &[Spread, Sign], &[Spread]).shown_by(4),
    table(&[2, 3], &[Spread, Sign], &[Spread, Sign]),
    // One Spread cannot undo twins, but a second Link erases the record.
    table(&[2, 2], &[Spread, Link], &[Spread]).shown_by(7),
    table(&[2, 3], &[Spread], &[Spread, Link]).shown_by(8),
    table(&[2, 3], &[Spread, Link], &[Spread, Link]).shown_by(13),
    table(&[1, 2, 4], &[Spread, Sign, Link], &[Spread, Sign, Link]),
];

struct Entry {
    rows: &'static [u8],
    hands: [Hand; 2],
    lab_task: Option<usize>,
}

const fn table(rows: &'static [u8], own: &[Kind], other: &[Kind]) -> Entry {
    Entry {
        rows,
        hands: [Hand::of(own), Hand::of(other)],
        lab_task: None,
    }
}

impl Entry {
    const fn shown_by(mut self, lab_task: usize) -> Self {
        self.lab_task = Some(lab_task);
        self
    }
}

/// Stored progress refers to a table by its number, which therefore never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table(u8);

impl Table {
    pub const FIRST: Self = Self(FIRST);
    pub const LAST: Self = Self(FIRST + LIST.len() as u8 - 1);

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|table| table.0 == number)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// The first table after `here`, and round again, of those with the least token.
    pub fn least_won(here: Option<Self>, token: impl Fn(Self) -> Option<Token>) -> Self {
        let later = Self::all().filter(|&table| Some(table) > here);
        let others = later.chain(Self::all().filter(|&table| Some(table) < here));
        others
            .min_by_key(|&table| token(table))
            .unwrap_or(Self::FIRST)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    fn entry(self) -> &'static Entry {
        &LIST[usize::from(self.0 - FIRST)]
    }

    /// The task of the lab that shows what is new here.
    pub fn lab_task(self) -> Option<usize> {
        self.entry().lab_task
    }

    pub fn setup(self) -> Setup {
        Setup {
            board: Board::new(self.entry().rows.to_vec()).expect("every table has a few rows"),
            hands: self.entry().hands,
            tiles: Vec::new(),
            two_people: false,
        }
    }
}
