//! Changing the track: which tiles are on offer, which are fixed, and undo.

use super::{Attempt, Phase, fresh_secret};
use crate::lab::{Shot, TileKind, Track};
use crate::quantum::Generator;

const MOST_UNDOS: usize = 100;

impl Attempt {
    /// The tiles that can be placed now.
    pub fn offered(&self) -> Vec<TileKind> {
        let has_pair = self.bench.track().lamps() > 1;
        let is_open = match self.phase {
            _ if self.duel.is_none() => true,
            Phase::Building => !self.has_run,
            phase => matches!(phase, Phase::Shot(Shot::NoRow | Shot::Never)),
        };
        match self.step() {
            None => (TileKind::FREE.into_iter())
                .filter(|&kind| has_pair || kind != TileKind::Link)
                .collect(),
            Some(step) if is_open => step.offered.clone(),
            Some(_) => Vec::new(),
        }
    }

    /// How many tiles at the start of the track cannot be moved.
    pub fn fixed(&self) -> usize {
        match self.offered().is_empty() {
            true => self.bench.track().tiles().len(),
            false => self.step().map_or(0, |step| step.given.len()),
        }
    }

    /// Puts the learner's track on the bench, if it keeps the fixed tiles and uses those on offer.
    pub fn edit(&mut self, track: Track, generator: &mut Generator) -> bool {
        let old = self.bench.track().clone();
        let is_allowed = self.allows(&track) && track.sealing(self.secret) != old;
        if is_allowed {
            self.undone.clear();
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(old);
            self.put(track, generator);
        }
        is_allowed
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && !self.offered().is_empty()
    }

    /// Takes back the last edit, or with `forward` makes it again.
    pub fn undo(&mut self, forward: bool, generator: &mut Generator) -> bool {
        let can_edit = !self.offered().is_empty();
        let (from, to) = match forward {
            false => (&mut self.earlier, &mut self.undone),
            true => (&mut self.undone, &mut self.earlier),
        };
        let Some(track) = from.pop_if(|_| can_edit) else {
            return false;
        };
        to.push(self.bench.track().clone());
        self.put(track, generator);
        true
    }

    fn allows(&self, track: &Track) -> bool {
        let is_open = !self.offered().is_empty() && track.lamps() == self.bench.track().lamps();
        self.step().is_none_or(|step| is_open && step.takes(track))
    }

    fn put(&mut self, track: Track, generator: &mut Generator) {
        // A run has given the secret away, so the next track has to find another.
        if self.has_run && self.duel.is_none() {
            self.secret = fresh_secret(track.lamps(), self.secret, generator);
        }
        match track.lamps() == self.bench.track().lamps() {
            true => self.bench.change(track.sealing(self.secret)),
            false => self.bench = Self::free(track).bench,
        }
        self.phase = Phase::Building;
        self.forget_run();
    }
}
