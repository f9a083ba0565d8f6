//! The player's record against the machines.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::format::{Sum, json_format};
use crate::game::{Match, Side};
use crate::rules::{Board, Game, Rule};

/// Keeps the file under its size limit even if every start has 16 long rows.
const MOST_STARTS: usize = 5000;

/// Games finished against a machine, and the starts that were won.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Record {
    played: u32,
    wins: u32,
    unaided_wins: u32,
    beaten: BTreeSet<Start>,
}
json_format!(Record, "record.json");

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Start {
    game: Game,
    rule: Rule,
    board: Board,
}

impl Start {
    fn new(game: Game, rule: Rule, board: &Board) -> Start {
        let rule = if game == Game::Odds {
            game.default_rule()
        } else {
            rule
        };
        Start {
            game,
            rule,
            board: board.clone(),
        }
    }
}

impl Record {
    pub fn played(&self) -> u32 {
        self.played
    }

    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Wins with no hint and no move taken back.
    pub fn unaided_wins(&self) -> u32 {
        self.unaided_wins
    }

    pub fn has_beaten(&self, game: Game, rule: Rule, board: &Board) -> bool {
        self.beaten.contains(&Start::new(game, rule, board))
    }

    pub(super) fn adds_up(&self) -> bool {
        self.unaided_wins <= self.wins && self.wins <= self.played
    }

    /// Takes the higher of each count, and the starts of both.
    pub(super) fn raise_to(&mut self, other: &Record) {
        self.played = self.played.max(other.played);
        self.wins = self.wins.max(other.wins);
        self.unaided_wins = self.unaided_wins.max(other.unaided_wins);
        self.add_starts(other);
    }

    fn add_starts(&mut self, other: &Record) {
        let room = MOST_STARTS.saturating_sub(self.beaten.len());
        let new = Vec::from_iter(other.beaten.difference(&self.beaten).take(room).cloned());
        self.beaten.extend(new);
    }

    /// The record of one game, if it is finished and was against a machine.
    pub(super) fn of(game: &Match) -> Option<Record> {
        let won = game
            .winner()
            .filter(|_| game.other_side() == Side::Machine)?
            == Side::Player;
        let setup = game.setup();
        Some(Record {
            played: 1,
            wins: won.into(),
            unaided_wins: (won && !game.helped()).into(),
            beaten: won
                .then(|| Start::new(setup.game, setup.rule, &setup.board))
                .into_iter()
                .collect(),
        })
    }
}

impl Sum for Record {
    fn absorb(&mut self, more: &Record) {
        self.played = self.played.saturating_add(more.played);
        self.wins = self.wins.saturating_add(more.wins);
        self.unaided_wins = self.unaided_wins.saturating_add(more.unaided_wins);
        self.add_starts(more);
    }
}
