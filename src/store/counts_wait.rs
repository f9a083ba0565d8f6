//! A game's wait for a counts file, which can last days, and so outlives the program.

use serde::{Deserialize, Serialize};

use super::{Place, Store};
use crate::game::Match;
use crate::player::CircuitKind;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CountsWait {
    /// The game's number of moves. If it has gone on elsewhere, the wait is over.
    moves: usize,
    /// A file made the machine's last move, so its next turn waits for one too.
    pub is_opponent: bool,
    /// What the page shows, while it is open.
    pub page: Option<WaitingPage>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WaitingPage {
    pub circuit: CircuitKind,
    pub is_exported: bool,
}

impl Place for CountsWait {
    const KIND: &'static str = "counts-wait";
}

impl CountsWait {
    pub fn new(game: &Match, is_opponent: bool, page: Option<WaitingPage>) -> Option<Self> {
        let is_waiting = game.winner().is_none() && (is_opponent || page.is_some());
        is_waiting.then(|| Self {
            moves: game.history().len(),
            is_opponent,
            page,
        })
    }

    /// What tells a game from any other.
    pub fn name(game: &Match) -> String {
        format!("{:x} {}", game.seed_for(0), game.setup().board)
    }
}

impl Store {
    pub fn counts_wait(&self, game: &Match) -> Option<CountsWait> {
        let wait: CountsWait = self.place(CountsWait::name(game))?;
        (wait.moves == game.history().len()).then_some(wait)
    }

    pub fn keep_counts_wait(&self, game: &Match, wait: Option<CountsWait>) {
        match wait {
            Some(wait) => self.keep_place(CountsWait::name(game), &wait),
            None => self.forget_place::<CountsWait>(CountsWait::name(game)),
        }
    }
}
