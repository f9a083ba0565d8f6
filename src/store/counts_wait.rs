//! A game's wait for a counts file, which can last days, and so outlives the program.

use serde::{Deserialize, Serialize};

use crate::game::Match;
use crate::gui::model::Storage;
use crate::player::CircuitKind;
use crate::store::Place;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    /// The game's number of moves. If it has gone on elsewhere, the wait is over.
    moves: usize,
    /// A file made the machine's last move, so its next turn waits for one too.
    pub is_opponent: bool,
    /// What the page shows, while it is open.
    pub page: Option<OpenPage>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct OpenPage {
    pub circuit: CircuitKind,
    pub is_exported: bool,
}

impl Place for Wait {
    const KIND: &'static str = "counts-wait";
}

/// What tells a game from any other.
pub fn name(game: &Match) -> String {
    format!("{:x} {}", game.seed_for(0), game.setup().board)
}

impl Wait {
    pub fn new(game: &Match, is_opponent: bool, page: Option<OpenPage>) -> Option<Self> {
        let is_waiting = game.winner().is_none() && (is_opponent || page.is_some());
        is_waiting.then(|| Self {
            moves: game.history().len(),
            is_opponent,
            page,
        })
    }

    pub fn recall(game: &Match, storage: &Storage) -> Option<Self> {
        let wait: Self = storage.recall(name(game))?;
        (wait.moves == game.history().len()).then_some(wait)
    }

    pub fn keep(wait: Option<Self>, game: &Match, storage: &Storage) {
        match (wait, storage.personal()) {
            (Some(wait), Some(store)) => store.keep_place(name(game), &wait),
            (None, Some(store)) => store.forget_place::<Self>(name(game)),
            (_, None) => {}
        }
    }
}
