//! What the end of a game is worth: a token against a machine, and a point between two people.

use serde::{Deserialize, Serialize};

use super::{Match, Side};

/// A Nim Champ token. Gold is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Token {
    /// Won with a hint, an undo or a Retry.
    Silver,
    Gold,
}

impl Token {
    /// What the player holds for `game`, if they have beaten a machine in it. Free play counts only
    /// a game's first ending, so there a win after a loss earns nothing.
    pub(crate) fn earned_by(game: &Match) -> Option<Token> {
        if game.winner() != Some(Side::Player) || game.other_side() != Side::Machine {
            return None;
        }
        let now = match game.helped {
            true => Token::Silver,
            false => Token::Gold,
        };
        let counts = game.table.is_some() || !game.retried;
        counts.then_some(now).max(game.token_held)
    }
}

impl Match {
    /// This game, at a table where the player has won `token` before.
    pub(crate) fn holding(mut self, token: Option<Token>) -> Match {
        self.token_held = self.token_held.max(token);
        self
    }

    /// This game as the next one after `last`, whose score goes on if two people play both.
    pub(crate) fn following(mut self, last: &Match) -> Match {
        if self.other_side() == Side::Second {
            self.earlier_wins = last.score();
        }
        self
    }

    /// The games that each of two people has won. This one counts as it now stands, so taking its
    /// ending back takes its point back too.
    pub(crate) fn score(&self) -> [u32; 2] {
        let [first, second] = self.earlier_wins;
        match (self.other_side(), self.winner()) {
            (Side::Second, Some(Side::Player)) => [first.saturating_add(1), second],
            (Side::Second, Some(_)) => [first, second.saturating_add(1)],
            _ => [first, second],
        }
    }
}
