//! What a player has won at the fair.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::game::{Match, Token};
use crate::player::Level;
use crate::repeats::{self, Repeatable};

impl Repeatable for Token {
    fn take_in(&mut self, repeat: Token) {
        *self = repeat.max(*self);
    }
}

/// Only ever grows, so two running copies can merge theirs in any order and lose nothing.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Progress {
    /// By table number.
    #[serde(deserialize_with = "repeats::merged")]
    tokens: BTreeMap<u8, Token>,
    best_streak: u32,
    days_solved: BTreeSet<Date>,
    /// The level last chosen in free play, which a table's own level must not replace.
    free_level: Option<Level>,
}

impl Progress {
    /// What `game` adds: a table's token, or the level of a free game.
    pub fn of_game(game: &Match) -> Progress {
        let token = game.table().zip(Token::earned_by(game));
        Progress {
            free_level: game.setup().brain.level.filter(|_| game.table().is_none()),
            ..token.map_or_else(Progress::default, |(table, token)| {
                Progress::of_token(table, token)
            })
        }
    }

    pub fn of_token(table: u8, token: Token) -> Progress {
        Progress {
            tokens: [(table, token)].into(),
            ..Progress::default()
        }
    }

    pub(super) fn of_puzzles(best_streak: u32, day_solved: Option<Date>) -> Progress {
        Progress {
            best_streak,
            days_solved: day_solved.into_iter().collect(),
            ..Progress::default()
        }
    }

    pub fn merge(&mut self, later: &Progress) {
        for (&table, &token) in &later.tokens {
            self.tokens.entry(table).or_insert(token).take_in(token);
        }
        self.best_streak = self.best_streak.max(later.best_streak);
        self.days_solved.extend(&later.days_solved);
        self.free_level = later.free_level.or(self.free_level);
    }

    pub fn token(&self, table: Table) -> Option<Token> {
        self.token_at(table.number())
    }

    pub fn token_at(&self, table: u8) -> Option<Token> {
        self.tokens.get(&table).copied()
    }

    /// At all the tables, whatever their game.
    pub fn tokens_won(&self) -> usize {
        self.tokens.len()
    }

    /// How many tables have earned `token` or better.
    pub fn count(&self, token: Token) -> usize {
        let reaches = |table: &Table| self.token(*table) >= Some(token);
        Table::all().filter(reaches).count()
    }

    /// The first table from `here` on, and round again, that has no token. With the case full it
    /// is the next silver one, and with all of them gold simply the next.
    pub fn next_table(&self, here: Table) -> Table {
        let onward = |skip: u8| {
            let twice = Table::all().chain(Table::all());
            twice.skip(usize::from(here.number() - 1 + skip))
        };
        (onward(0).find(|&table| self.token(table).is_none()))
            .or_else(|| onward(1).min_by_key(|&table| self.token(table)))
            .unwrap_or(here)
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    pub fn days_solved(&self) -> usize {
        self.days_solved.len()
    }

    pub fn has_solved(&self, day: Date) -> bool {
        self.days_solved.contains(&day)
    }

    pub fn free_level(&self) -> Option<Level> {
        self.free_level
    }
}
