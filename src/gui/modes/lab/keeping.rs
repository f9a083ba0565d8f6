//! The lab's places on their way to the store and back.

use super::commands::MODE;
use super::minute::is_full_lab;
use super::state::Lab;
use crate::gui::model::{ProgressReplaced, Resume, Storage};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let keep = |mut lab: ResMut<Lab>, storage: Res<Storage>| lab.keep(&storage);
    let replace = |_: On<ProgressReplaced>, mut lab: ResMut<Lab>, storage: Res<Storage>| {
        lab.load(&storage);
    };
    app.resumable(MODE)
        .add_observer(replace)
        .add_systems(Update, keep.run_if(is_full_lab).in_set(Step::Report));
}

impl Lab {
    /// Drops what is in hand, and opens where the store says that the lab was left.
    pub fn load(&mut self, storage: &Storage) {
        if let Some(store) = storage.personal() {
            self.progress = store.lab_progress();
            self.places = store.lab_places();
            self.kept = self.places.clone();
        }
        let left = storage.personal().and_then(|store| store.open_task());
        self.open = left.map_or(self.first_unsolved(), |left| left.task);
        if self.errand.is_none() {
            self.reopen(self.open);
        }
    }

    /// Takes in what other copies of the program have kept meanwhile.
    pub fn catch_up(&mut self, storage: &Storage) {
        self.note_place();
        self.keep(storage);
        let Some(store) = storage.personal() else {
            return;
        };
        self.progress.take_in(&store.lab_progress());
        let latest = store.lab_places();
        if latest != self.places {
            self.places = latest;
            self.kept = self.places.clone();
            self.errand = None;
            self.reopen(self.open);
        }
    }

    fn keep(&mut self, storage: &Storage) {
        let Some(store) = storage.personal() else {
            return;
        };
        store.keep_open_task(self.open);
        if self.places != self.kept {
            store.keep_lab_places(&self.places, &self.kept);
            self.kept = self.places.clone();
        }
    }
}
