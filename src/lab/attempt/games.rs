//! The steps that are games: a move of Nim by hand, the duel, and the three booths.

use super::{Attempt, Phase};
use crate::lab::{Ask, Booths, Duel, FRIENDS, FirstMove, Lamp, Score};
use crate::quantum::Generator;
use crate::rules::Move;

impl Attempt {
    pub fn first_move(&self) -> Option<&FirstMove> {
        self.first_move.as_ref()
    }

    /// Tries a move by hand, in place of the last one. The winning one stays.
    pub fn play_by_hand(&mut self, played: Move) {
        if let Some(first) = self.first_move.as_mut().filter(|first| !first.is_won())
            && first.position.legal_moves().contains(&played)
        {
            first.played = Some(played);
            self.answers.tries += 1;
            self.judge();
        }
    }

    pub fn booths(&self) -> Option<&Booths> {
        self.booths.as_ref()
    }

    /// Changes one answer on the cheat sheet, which starts its score again.
    pub fn switch(&mut self, friend: Lamp, has_star: bool) {
        let is_open = self.ask() == Some(&Ask::Sheet) && (1..=FRIENDS).contains(&friend.0);
        if let Some(booths) = self.booths.as_mut().filter(|_| is_open) {
            *booths = Booths::new(booths.sheet().switched(friend, has_star), Score::default());
            self.phase = Phase::Building;
            self.judge();
        }
    }

    pub fn can_deal(&self) -> bool {
        matches!(self.ask(), Some(Ask::Sheet | Ask::Rounds))
    }

    pub fn deal(&mut self, rounds: u32, generator: &mut Generator) {
        let (can_deal, has_lamps) = (self.can_deal(), self.ask() == Some(&Ask::Rounds));
        if let Some(booths) = self.booths.as_mut().filter(|_| can_deal) {
            booths.deal(rounds, has_lamps.then(|| self.bench.track()), generator);
            self.is_judged = false;
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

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
        self.forget_run();
    }
}
