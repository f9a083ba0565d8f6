//! The idea that wins a game, and a small position that shows it.

use super::{Grouping, Pavilion, Table};
use crate::game::Match;
use crate::rules::{Board, Game, Position, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Idea {
    Pairs,
    EqualRows,
    Threes,
    Groups,
    LastLamp,
    Wythoff,
    Odds,
    Eights,
    WhoStarts,
}

impl Grouping {
    /// The grouping that the player of `game` has been taught.
    pub fn taught_in(game: &Match) -> Grouping {
        Idea::of(game).grouping()
    }
}

impl Idea {
    /// What the table of `game` teaches or, in free play, the whole method.
    pub fn of(game: &Match) -> Idea {
        let (table, setup) = (Table::of(game), game.setup());
        let is_about_equal_rows = matches!(game.table(), Some(6 | 8));
        match (table.map(Table::pavilion), setup.game) {
            (_, Game::Wythoff) => Idea::Wythoff,
            (_, Game::Odds) => Idea::Odds,
            (Some(Pavilion::Pairs), _) => Idea::Pairs,
            (Some(Pavilion::Threes), _) if is_about_equal_rows => Idea::EqualRows,
            (Some(Pavilion::Threes), _) => Idea::Threes,
            _ if Table::offers_pass(game) => Idea::WhoStarts,
            _ if setup.rule == Rule::Misere => Idea::LastLamp,
            _ if setup.board.longest() >= 8 => Idea::Eights,
            _ => Idea::Groups,
        }
    }

    /// Whether `game` is at the first table of a pavilion, or at one that brings a new idea.
    pub fn is_new_in(game: &Match) -> bool {
        Table::of(game).is_some_and(|table| table.opens_pavilion() || table.is_first_choice())
    }

    pub fn grouping(self) -> Grouping {
        match self {
            Idea::Pairs | Idea::EqualRows | Idea::Threes => Grouping::Rows,
            _ => Grouping::Binary,
        }
    }

    /// A position that the idea wins in one clear move.
    pub fn example(self) -> Position {
        let (game, rule, rows): (_, _, &[u8]) = match self {
            Idea::Pairs => (Game::Nim, Rule::Normal, &[6, 4]),
            Idea::EqualRows => (Game::Nim, Rule::Normal, &[4, 4, 3]),
            Idea::Threes => (Game::Nim, Rule::Normal, &[1, 2, 4]),
            Idea::Groups | Idea::WhoStarts => (Game::Nim, Rule::Normal, &[7, 4, 2]),
            Idea::LastLamp => (Game::Nim, Rule::Misere, &[1, 1, 5]),
            Idea::Wythoff => (Game::Wythoff, Rule::Normal, &[4, 5]),
            Idea::Odds => (Game::Odds, Rule::Normal, &[15]),
            Idea::Eights => (Game::Nim, Rule::Normal, &[11, 8, 2]),
        };
        (Board::new(rows.to_vec()).and_then(|board| Position::new(game, rule, board)))
            .expect("every example fits its game")
    }
}
