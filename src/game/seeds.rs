//! Where chance comes from, so that one seed plays the same in a window and in the terminal.

use rand::Rng;

use super::Match;
use crate::player::{Options, PlayerError, Settings};
use crate::quantum::{self, Generator};
use crate::rules::Position;

/// A seed that nobody chose is kept short enough to read off a screen and type again.
const SHORT_SEEDS: u64 = 1_000_000;

/// The seeds of one sitting's games.
pub struct Seeds {
    opening: u64,
    is_chosen: bool,
    generator: Generator,
}

impl Seeds {
    pub fn new(seed: Option<u64>) -> Seeds {
        let mut generator = quantum::generator(seed);
        let opening = seed.unwrap_or_else(|| generator.next_u64() % SHORT_SEEDS);
        Seeds {
            opening,
            is_chosen: seed.is_some(),
            generator,
        }
    }

    /// Whether a seed was given, which asks for a game that starts afresh.
    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    /// The seed of the game that the sitting opens with: the one that was given.
    pub fn opening(&self) -> u64 {
        self.opening
    }

    pub fn next_game(&mut self) -> u64 {
        self.generator.next_u64()
    }

    /// For any other choice by chance, such as a random board.
    pub fn generator(&mut self) -> &mut Generator {
        &mut self.generator
    }
}

/// All that decides one turn of the quantum machine.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct MachineTurn {
    pub position: Position,
    pub brain: Options,
    pub seed: u64,
}

impl MachineTurn {
    /// This builds the circuit, so a window asks it off the main thread.
    pub fn settings(&self) -> Result<Settings, PlayerError> {
        self.brain.resolve_in_play(&self.position)
    }
}

impl Match {
    /// The turn at this index in the history or, just past its end, the turn in hand.
    pub(crate) fn machine_turn(&self, ply: usize) -> Option<MachineTurn> {
        let earlier = self.history.iter().map(|entry| &entry.before);
        Some(MachineTurn {
            position: earlier.chain([&self.position]).nth(ply)?.clone(),
            brain: self.setup.brain,
            seed: self.seed_for(ply),
        })
    }
}
