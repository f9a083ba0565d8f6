//! One match: whose turn it is, the lamps put out so far, history, undo and the result.
//!
//! ```
//! use nimatron::game::{Match, Setup, Side};
//! use nimatron::rules::Source;
//!
//! let mut game = Match::new(Setup { board: "1,3".parse()?, ..Setup::default() }, 7)?;
//! game.press(Source::Row(1), 3)?;
//! game.end_turn()?;
//!
//! // The machine must put out the last lamp, which loses under the misère rule.
//! game.play(game.position().candidates()[0])?;
//! assert_eq!(game.winner(), Some(Side::Player));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod edit;
mod history;
mod result;
mod saved;
mod seeds;
mod setup;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use draft::Refusal;
pub(crate) use edit::SetupEdit;
pub use history::Entry;
pub(crate) use result::Token;
pub(crate) use seeds::Seeds;
pub use setup::{Choices, First, Opponent, Setup, SetupError};

use crate::rules::{Game, Move, Position, RulesError};

/// One of the two sides of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The person at the cabinet, or the first of two.
    Player,
    /// The quantum or the relay machine.
    Machine,
    /// The second person.
    Second,
}

impl Side {
    /// Whether a person makes this side's moves.
    pub fn is_person(self) -> bool {
        self != Side::Machine
    }
}

/// A game in progress or finished. It can only hold legal positions, even when deserialized.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved", into = "saved::Saved")]
pub struct Match {
    setup: Setup,
    seed: u64,
    position: Position,
    history: Vec<Entry>,
    /// Moves taken back, the next one to redo last.
    undone: Vec<Entry>,
    draft: Option<Move>,
    resigned: bool,
    helped: bool,
    ended: bool,
    /// The game was played on from before its ending.
    retried: bool,
    /// Its number, if this is a table of the fair.
    table: Option<u8>,
    /// What an earlier ending of this game, or an earlier game at its table, has won.
    token_held: Option<Token>,
    /// The score of two people before this game.
    earlier_wins: [u32; 2],
}

impl Match {
    /// Starts a game. `seed` fixes all of the machine's chance results.
    pub fn new(setup: Setup, seed: u64) -> Result<Match, SetupError> {
        Ok(Match::opening_at(setup.position()?, setup, seed))
    }

    fn opening_at(position: Position, setup: Setup, seed: u64) -> Match {
        Match {
            setup: Setup {
                rule: position.rule(),
                ..setup
            },
            seed,
            position,
            history: Vec::new(),
            undone: Vec::new(),
            draft: None,
            resigned: false,
            helped: false,
            ended: false,
            retried: false,
            table: None,
            token_held: None,
            earlier_wins: [0; 2],
        }
    }

    pub(crate) fn at_table(self, number: u8) -> Match {
        Match {
            table: Some(number),
            ..self
        }
    }

    pub(crate) fn table(&self) -> Option<u8> {
        self.table
    }

    /// This game from its start, with `first` to move first.
    pub(crate) fn with_first(mut self, first: First) -> Match {
        self.rewind_to(0);
        self.undone.clear();
        self.setup.first = first;
        self
    }

    /// Whether the player has left the first move to the machine, as only some tables allow.
    pub(crate) fn has_passed(&self) -> bool {
        self.table.is_some() && self.setup.first == First::Machine
    }

    /// Whether `other` may be this game at another moment.
    pub(crate) fn began_as(&self, other: &Match) -> bool {
        (self.seed, self.table, &self.setup.board) == (other.seed, other.table, &other.setup.board)
            && (self.table.is_some() || self.setup == other.setup)
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position at the start of this turn.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Side {
        if self.history.len().is_multiple_of(2) == (self.setup.first == First::Player) {
            Side::Player
        } else {
            self.other_side()
        }
    }

    /// The side that [`Side::Player`] plays against.
    pub fn other_side(&self) -> Side {
        match self.setup.opponent {
            Opponent::Human => Side::Second,
            Opponent::Quantum | Opponent::Relay => Side::Machine,
        }
    }

    /// Who has won, if the game is over.
    pub fn winner(&self) -> Option<Side> {
        (self.resigned || self.position.is_over()).then(|| self.winner_with_best_play())
    }

    /// Who has won, or else will if neither side slips.
    pub(crate) fn winner_with_best_play(&self) -> Side {
        let mover_lost = self.resigned || self.position.is_safe();
        let player_lost = mover_lost == (self.to_move() == Side::Player);
        if player_lost {
            self.other_side()
        } else {
            Side::Player
        }
    }

    /// Whether a person has moved in this game, if only in a move now undone, and it is not over.
    pub(crate) fn is_under_way(&self) -> bool {
        let begun = self.can_redo() || self.history().iter().any(|entry| entry.side.is_person());
        begun && self.winner().is_none()
    }

    /// Who has lost, if the game is over.
    pub fn loser(&self) -> Option<Side> {
        self.winner().map(|winner| {
            if winner == Side::Player {
                self.other_side()
            } else {
                Side::Player
            }
        })
    }

    /// The pebbles that a side holds in the game of odds, this turn's included.
    pub fn held_by(&self, side: Side) -> u32 {
        if self.position.game() != Game::Odds {
            0
        } else if side == self.to_move() {
            self.position.held() + self.draft.map_or(0, |draft| draft.take.into())
        } else {
            self.position.other_held()
        }
    }

    /// Makes a whole move for the side to move, in place of any lamps put out so far.
    pub fn play(&mut self, played: Move) -> Result<(), RulesError> {
        if self.winner().is_some() {
            return Err(RulesError::GameOver);
        }
        let after = self.position.play(played)?;
        self.advance(played, after);
        self.undone.clear();
        Ok(())
    }

    fn advance(&mut self, played: Move, after: Position) {
        let before = std::mem::replace(&mut self.position, after);
        self.history.push(Entry {
            side: self.to_move(),
            before,
            played,
        });
        self.draft = None;
    }

    /// The side to move gives up. Nothing happens if the game is over.
    pub fn resign(&mut self) {
        if self.winner().is_none() {
            self.resigned = true;
            self.draft = None;
            self.undone.clear();
        }
    }

    /// Whether the game ended because the side to move gave up.
    pub fn resigned(&self) -> bool {
        self.resigned
    }

    /// The seed of the machine's turn at this index in the history, so that any turn can be
    /// computed again, and taking a move back does not roll new dice.
    pub fn seed_for(&self, ply: usize) -> u64 {
        // An odd multiplier keeps the plies of neighbouring seeds from ever meeting in a game.
        self.seed
            .wrapping_add((ply as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    /// Records that a hint was shown.
    pub fn note_hint(&mut self) {
        self.helped = true;
    }

    /// Whether a hint was shown or a move was taken back.
    pub fn helped(&self) -> bool {
        self.helped
    }

    /// Whether moves were taken back after the game had ended.
    pub(crate) fn retried(&self) -> bool {
        self.retried
    }

    /// The winner, the first time that this is asked of a finished game and never again, so that
    /// undoing and winning once more earns no second token.
    pub fn take_ending(&mut self) -> Option<Side> {
        let winner = self.winner().filter(|_| !self.ended)?;
        self.ended = true;
        Some(winner)
    }

    /// Whether [`Match::take_ending`] has given its answer.
    pub fn has_ended(&self) -> bool {
        self.ended
    }
}
