//! A game of Qubit Nim as a place.

use super::Place;
use crate::qubits::Match;

impl Place for Match {
    const KIND: &'static str = "qubits-game";

    /// A finished game has nothing left to lose, so it never displaces one that is under way.
    fn headway(&self) -> u64 {
        match self.winner() {
            Some(_) => 0,
            None => self.history().len() as u64,
        }
    }
}
