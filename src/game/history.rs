//! The moves made so far, and going back and forth through them.

use super::{First, Match, Side, Token};
use crate::rules::{Move, Position};

/// One move in a game's history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// Who moved.
    pub side: Side,
    /// The position that they faced.
    pub before: Position,
    /// What they did.
    pub played: Move,
}

impl Entry {
    /// Whether the mover could have forced a win before this move, and no longer could after it.
    pub fn gave_win_away(&self) -> bool {
        !self.before.is_safe()
            && self
                .before
                .play(self.played)
                .is_ok_and(|after| !after.is_safe())
    }
}

impl Match {
    /// The moves that led to this position, oldest first.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// Whether [`Match::undo`] would change anything.
    pub fn can_undo(&self) -> bool {
        self.draft.is_some() || self.undo_target().is_some() || self.has_passed()
    }

    /// Relights this turn's lamps or, with none out, goes back to a person's previous turn.
    /// Returns whether anything changed.
    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        match (self.draft.take(), self.undo_target()) {
            (None, Some(ply)) => self.rewind_to(ply),
            (None, None) if self.has_passed() => self.choose_again(),
            _ => {}
        }
        can_undo
    }

    /// Goes back to before the player chose who starts.
    pub(crate) fn choose_again(&mut self) {
        *self = self.clone().with_first(First::Player);
    }

    /// Whether this has all the moves of `other`, in their order. Moves that can be redone count.
    pub(crate) fn has_moves_of(&self, other: &Match) -> bool {
        let line = |game: &Match| {
            let entries = game.history.iter().chain(game.undone.iter().rev());
            Vec::from_iter(entries.map(|entry| (entry.side, entry.played)))
        };
        line(self).starts_with(&line(other))
    }

    /// Whether [`Match::redo`] would change anything.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays again the last move taken back, and the machine's reply if it had made one.
    /// Returns whether anything changed.
    pub fn redo(&mut self) -> bool {
        let redone = self.redo_one();
        if !self.to_move().is_person() {
            self.redo_one();
        }
        redone
    }

    /// Goes back to just before the move at this index in the history. Later moves can be redone.
    pub fn rewind_to(&mut self, ply: usize) {
        if ply > self.history.len() {
            return;
        }
        let goes_back = self.resigned || ply < self.history.len();
        if goes_back {
            self.token_held = self.token_held.max(Token::earned_by(self));
        }
        self.helped |= goes_back;
        self.retried |= goes_back && self.winner().is_some();
        self.resigned = false;
        self.draft = None;
        for entry in self.history.drain(ply..).rev() {
            self.position = entry.before.clone();
            self.undone.push(entry);
        }
    }

    /// The index of the move with which `side` last gave a won game away.
    pub fn turning_point(&self, side: Side) -> Option<usize> {
        self.history
            .iter()
            .rposition(|entry| entry.side == side && entry.gave_win_away())
    }

    /// In a finished game, the move with which a person who lost gave the win away.
    pub(crate) fn losing_move(&self) -> Option<usize> {
        self.turning_point(self.loser().filter(|loser| loser.is_person())?)
    }

    fn undo_target(&self) -> Option<usize> {
        if self.resigned && self.to_move().is_person() {
            return Some(self.history.len());
        }
        self.history
            .iter()
            .rposition(|entry| entry.side.is_person())
    }

    fn redo_one(&mut self) -> bool {
        let Some(Entry { before, played, .. }) = self.undone.pop() else {
            return false;
        };
        before
            .play(played)
            .map(|after| self.advance(played, after))
            .is_ok()
    }
}
