//! Working through a task one press at a time, as a teacher does in front of a class.

use super::{Attempt, Phase};
use crate::lab::{Ask, CheatSheet, FRIENDS, Lamp, Track};
use crate::quantum::Generator;

/// So many rounds are dealt one by one, and then a hundred at once.
const SINGLE_ROUNDS: u32 = 4;

impl Attempt {
    /// Does the next thing that a right answer would. Returns false once the task is over.
    pub fn show_next(&mut self, generator: &mut Generator) -> bool {
        let tiles = self.bench.track().tiles().len();
        match self.phase {
            // A class votes by hand, so the gauges may be empty.
            Phase::Guessing if self.can_reveal() => self.reveal(),
            Phase::Guessing => self.uncover(),
            _ if self.awaits_replay() => self.replay_unsealed(),
            _ if self.bench.is_moving() => self.bench.finish_tile(),
            _ if self.bench.target() < tiles => _ = self.bench.seek(self.bench.target() + 1),
            _ if self.can_retry() => self.retry(),
            _ if self.has_more() => self.go_on(generator),
            Phase::Passed => return false,
            _ => self.show_answer(generator),
        }
        true
    }

    fn show_answer(&mut self, generator: &mut Generator) {
        let Some(task) = self.task.clone() else {
            return match self.bench.collapse() {
                Some(_) => self.bench.prepare(),
                None => self.run_once(generator),
            };
        };
        match (&task.steps[self.step].ask, &self.booths) {
            (Ask::Move, _) => {
                let first = self.first_move.iter();
                let winning = first.flat_map(|it| it.position.winning_moves()).next();
                winning.inspect(|&played| self.play_by_hand(played));
            }
            (Ask::Sheet, Some(booths)) => {
                let (sheet, best) = (booths.sheet(), CheatSheet::best().wins());
                let mut switches = Lamp::all(FRIENDS).flat_map(|it| [(it, false), (it, true)]);
                let good = switches.find(|&(it, star)| sheet.switched(it, star).wins() == best);
                good.inspect(|&(friend, has_star)| self.switch(friend, has_star));
            }
            (Ask::Rounds, Some(booths)) => {
                let is_early = booths.score().rounds < SINGLE_ROUNDS;
                self.deal(if is_early { 1 } else { 100 }, generator);
            }
            _ => {
                let right = match &self.duel {
                    Some(duel) => duel.good_track(),
                    None => task.example(self.step, self.secret),
                };
                self.build_toward(&right, generator);
            }
        }
    }

    /// Adds the next tile of `right`, in place of any that stray from it. At its end, runs it.
    fn build_toward(&mut self, right: &Track, generator: &mut Generator) {
        let pairs = self.bench.track().tiles().iter().zip(right.tiles());
        let same = pairs.take_while(|(own, right)| own == right).count();
        let tiles = right.tiles().iter().copied().take(same + 1);
        if !self.edit(Track::fitting(right.lamps(), tiles), generator) {
            self.run_once(generator);
        }
    }
}
