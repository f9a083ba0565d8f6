//! The turns of the duel, in which the learner's track plays against the relay machine.

use super::{Attempt, Phase};
use crate::lab::Duel;
use crate::rules::Move;

impl Attempt {
    /// The relay machine's last answer in the duel.
    pub fn relay_move(&self) -> Option<Move> {
        self.relay_move
    }

    /// Whether the duel has a missed win to go back to.
    pub fn can_retry(&self) -> bool {
        let is_measuring = self.phase == Phase::Building && self.has_run;
        !is_measuring && self.duel.as_ref().is_some_and(Duel::can_retry)
    }

    pub fn retry(&mut self) {
        if let (true, Some(duel)) = (self.can_retry(), &mut self.duel) {
            duel.retry();
            self.relay_move = None;
            self.begin_turn();
        }
    }

    pub(super) fn begin_turn(&mut self) {
        let Some(duel) = &self.duel else { return };
        if duel.game().winner().is_some() {
            self.phase = Phase::Lost;
            return;
        }
        self.secret = duel.marked();
        self.bench = Self::free(self.bench.track().sealing(self.secret)).bench;
        self.phase = Phase::Building;
        self.has_run = false;
        self.is_judged = false;
    }
}
