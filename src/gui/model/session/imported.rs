//! A turn that a counts file decides.

use std::sync::Arc;

use super::GameSession;
use crate::gui::show::Run;
use crate::player::Verdict;
use crate::rules::Position;
use crate::text::Text;

#[derive(Debug, Clone)]
pub struct GameTurn {
    /// Its index in the game's history.
    pub ply: usize,
    pub position: Position,
}

impl GameSession {
    /// The turn that a file would play, and its index in the history: the machine's turn in hand,
    /// or else its last one, or else the person's.
    pub fn turn_to_import(&self) -> Option<GameTurn> {
        let in_hand = (self.game.history().len(), self.game.position());
        let last = (self.last_machine_entry()).filter(|_| self.game.to_move().is_person());
        let (ply, position) = last.map_or(in_hand, |(ply, entry)| (ply, &entry.before));
        let position = position.clone();
        (self.game.winner().is_none()).then_some(GameTurn { ply, position })
    }

    /// Plays the move of `run` at this index, in place of whatever came from there on.
    pub fn play_imported(&mut self, ply: usize, run: Arc<Run>, text: &Text) {
        self.game.rewind_to(ply);
        // A file can say anything, so whatever it does for the player counts as help.
        let blunders = |(outcome, _)| run.plan().verdict(outcome) == Verdict::Blunder;
        if self.game.to_move().is_person() || run.turn.played().is_some_and(blunders) {
            self.game.note_hint();
        }
        self.make_machine_move(Some(run), text);
    }
}
