//! The small pictures that a control can carry.

use crate::fair::{Token, Verdict};
use crate::rules::{Board, Game, Move};

#[derive(Debug, Clone, PartialEq)]
pub enum Art {
    Lamps(Thumbnail),
    Emblem(Emblem),
}

/// Stands for a part of the product. The main menu lists them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emblem {
    Token,
    Lamps,
    Qubit,
    OppositeBars,
    Bars,
}

/// A board as lamps.
#[derive(Debug, Clone, PartialEq)]
pub struct Thumbnail {
    pub game: Game,
    pub board: Board,
    /// The lamps that the game began with, which keep their places as they go out.
    pub start: Board,
    /// Its lamps are drawn put out.
    pub played: Option<Move>,
    /// Its lamps are ringed.
    pub better: Option<Move>,
    pub badge: Option<Badge>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Badge {
    /// A table's number, on its token if it has one.
    Table(u8, Option<Token>),
    Beaten,
    Verdict(Verdict, String),
}

impl Thumbnail {
    pub fn of(game: Game, board: &Board) -> Self {
        Self {
            game,
            board: board.clone(),
            start: board.clone(),
            played: None,
            better: None,
            badge: None,
        }
    }

    pub fn badged(self, badge: Option<Badge>) -> Self {
        Self { badge, ..self }
    }
}

impl From<Thumbnail> for Art {
    fn from(thumbnail: Thumbnail) -> Self {
        Self::Lamps(thumbnail)
    }
}

impl From<Emblem> for Art {
    fn from(emblem: Emblem) -> Self {
        Self::Emblem(emblem)
    }
}
