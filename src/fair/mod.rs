//! The fair: thirty tables that teach Nim one idea at a time, and the puzzles that keep testing it.

mod groups;
mod idea;
mod progress;
mod puzzle;
mod review;
mod search;
mod tables;
#[cfg(test)]
mod tests;

pub use groups::{Group, Grouping, HintStep};
pub use idea::Idea;
pub use progress::Progress;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use puzzle::{DAILY_PUZZLES, Puzzle, Puzzles, day_number};
pub use review::{Mistake, Verdict, fresh_slip};
pub use tables::{Pavilion, TABLES, Table};

pub(crate) use crate::game::Token;
use crate::game::{First, Match, SetupError};

impl Table {
    /// The table that `game` is played at, if any.
    pub fn of(game: &Match) -> Option<Table> {
        Table::numbered(game.table()?)
    }

    /// A game at this table, with the player to move.
    pub fn game(self, seed: u64) -> Result<Match, SetupError> {
        Ok(Match::new(self.setup(First::Player), seed)?.at_table(self.number()))
    }

    /// Whether the first move of `game` can still be left to the machine.
    pub fn offers_pass(game: &Match) -> bool {
        Table::of(game).is_some_and(Table::lets_player_choose)
            && game.history().is_empty()
            && game.setup().first == First::Player
    }

    /// `game` with the machine to move first, if its table offers that. Help so far still counts.
    pub fn passed(game: &Match) -> Option<Match> {
        Table::offers_pass(game).then(|| game.clone().with_first(First::Machine))
    }
}
