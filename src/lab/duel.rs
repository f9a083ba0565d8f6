//! Be the machine: a game against the relay machine, in which one measurement picks each move.

use super::{Patterns, SLACK, Trace, Track};
use crate::game::{First, Match, Opponent, Setup, Side};
use crate::player::relay_move;
use crate::rules::{self, Game, Move, Rule, Source};

/// A track that gives the marked rows this chance is a good one, and its miss is bad luck.
const GOOD_CHANCE: f64 = 0.8;
/// Among the nine starts, 2,3,3,3 is the first whose game has turns with three marks and with one.
const START: usize = 3;

/// The game in hand. Its rule is that of 1940, under which one row or three hold a winning move.
#[derive(Debug, Clone, PartialEq)]
pub struct Duel {
    game: Match,
}

/// What came of one run.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shot {
    /// The pattern names no lit row, so the track is run again.
    NoRow,
    /// The pattern names no lit row, and this track never will.
    Never,
    /// A marked row, whose winning amount was taken.
    Hit(Move),
    /// An unmarked row, which lost one lamp. `chance` is what the track gave the marked rows.
    Miss {
        played: Move,
        chance: f64,
        was_bad_luck: bool,
    },
}

impl Default for Duel {
    fn default() -> Self {
        let setup = Setup {
            rule: Rule::Normal,
            board: rules::starts(Game::Nim, Rule::Normal)[START].clone(),
            first: First::Player,
            opponent: Opponent::Relay,
            ..Setup::default()
        };
        let game = Match::new(setup, 0).expect("the nine starts are legal");
        Self { game }
    }
}

impl Duel {
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// What the sealed Mark holds this turn: the numbers of the rows with a winning move.
    pub fn marked(&self) -> Patterns {
        let moves = self.game.position().winning_moves();
        moves.into_iter().filter_map(row_number).collect()
    }

    /// Plays the row that `pattern` names. It was measured at the end of `track`.
    pub fn play(&mut self, track: &Track, pattern: usize) -> Shot {
        let position = self.game.position();
        let chances = Trace::of(track).chances();
        let legal = position.legal_moves();
        let in_row = |each: &&Move| row_number(**each) == Some(pattern);
        let shot = match (
            position.winning_moves().iter().find(in_row),
            legal.iter().find(in_row),
        ) {
            (Some(&winning), _) => Shot::Hit(winning),
            (None, Some(&played)) => {
                let chance = self.marked().chance(&chances);
                Shot::Miss {
                    played,
                    chance,
                    was_bad_luck: chance >= GOOD_CHANCE,
                }
            }
            (None, None) => {
                let lit: Patterns = legal.iter().copied().filter_map(row_number).collect();
                match lit.chance(&chances) < SLACK {
                    true => Shot::Never,
                    false => Shot::NoRow,
                }
            }
        };
        if let Shot::Hit(played) | Shot::Miss { played, .. } = shot {
            self.make(played);
        }
        shot
    }

    /// Lets the relay machine move, if it is its turn.
    pub fn answer(&mut self) -> Option<Move> {
        let is_due = self.game.to_move() == Side::Machine;
        let played = relay_move(self.game.position()).filter(|_| is_due)?;
        self.make(played);
        Some(played)
    }

    pub fn can_retry(&self) -> bool {
        self.game.turning_point(Side::Player).is_some()
    }

    /// Goes back to the turn on which the win was missed.
    pub fn retry(&mut self) {
        if let Some(ply) = self.game.turning_point(Side::Player) {
            self.game.rewind_to(ply);
        }
    }

    fn make(&mut self, played: Move) {
        self.game.play(played).expect("the move is a legal one");
    }
}

fn row_number(played: Move) -> Option<usize> {
    match played.from {
        Source::Row(row) => Some(row + 1),
        Source::Both => None,
    }
}
