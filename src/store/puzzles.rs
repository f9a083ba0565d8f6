//! Where a streak and the day's five were left.

use serde::{Deserialize, Serialize};

use super::Place;
use crate::fair::{DAILY_PUZZLES, Puzzles};
use crate::rules::Move;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct KeptPuzzles {
    pub puzzles: Puzzles,
    /// The lamps put out so far.
    pub draft: Option<Move>,
}

impl Place for KeptPuzzles {
    const KIND: &'static str = "puzzles";

    /// Any later day's five count for more than all of an earlier day's.
    fn headway(&self) -> u64 {
        let day = self.puzzles.day().map_or(0, crate::fair::day_number);
        day * (DAILY_PUZZLES as u64 + 1) + u64::from(self.puzzles.solved())
    }
}
