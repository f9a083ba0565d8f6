//! A pupil's work on a set, and the set that a teacher is putting together, as places.

use super::Place;
use crate::class::{Set, Site, Work};

/// No amount of work on unsolved questions weighs as much as one that is solved.
const SOLVED: u64 = 1 << 32;

impl Place for Work {
    const KIND: &'static str = "set-work";

    fn headway(&self) -> u64 {
        let in_lab = (self.attempts.values()).map(|it| (it.answers.solved, it.work_done()));
        let at_tables = (self.tables.values()).map(|it| (it.solved, u64::from(it.tries)));
        let worth = |(is_solved, work): (bool, u64)| if is_solved { SOLVED } else { work };
        (in_lab.chain(at_tables).map(worth)).fold(0, u64::saturating_add)
    }
}

impl Place for Set {
    const KIND: &'static str = "set";
}

impl Place for Site {
    const KIND: &'static str = "site-address";
}
