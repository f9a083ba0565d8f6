//! Which of the lab's tasks have been solved, and where each was left.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::format::{Sum, json_format};
use super::{Place, Store};
use crate::lab::{SavedAttempt, Track, TrackError};

/// The numbers of the solved tasks.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct LabProgress {
    solved: BTreeSet<usize>,
}
json_format!(LabProgress, "lab.json");

impl LabProgress {
    pub fn has_solved(&self, task: usize) -> bool {
        self.solved.contains(&task)
    }

    pub fn take_in(&mut self, other: &Self) {
        self.solved.extend(&other.solved);
    }
}

impl Sum for LabProgress {
    fn absorb(&mut self, more: &Self) {
        self.take_in(more);
    }
}

/// The work in progress in the lab.
#[derive(Debug, Clone, PartialEq)]
pub struct LabPlaces {
    pub tasks: BTreeMap<usize, SavedAttempt>,
    pub free: Track,
}

impl Default for LabPlaces {
    fn default() -> Self {
        Self {
            tasks: BTreeMap::new(),
            free: Track::fitting(2, []),
        }
    }
}

impl Place for SavedAttempt {
    const KIND: &'static str = "lab-task";

    fn headway(&self) -> u64 {
        self.work_done()
    }
}

/// Free play's track.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "WrittenTrack", into = "WrittenTrack")]
pub(super) struct FreeTrack(Track);

#[derive(Serialize, Deserialize)]
struct WrittenTrack {
    lamps: usize,
    tiles: String,
}

impl From<FreeTrack> for WrittenTrack {
    fn from(FreeTrack(track): FreeTrack) -> Self {
        Self {
            lamps: track.lamps(),
            tiles: track.to_string(),
        }
    }
}

impl TryFrom<WrittenTrack> for FreeTrack {
    type Error = TrackError;

    fn try_from(written: WrittenTrack) -> Result<Self, TrackError> {
        Track::parse(Some(written.lamps), &written.tiles).map(Self)
    }
}

impl Place for FreeTrack {
    const KIND: &'static str = "lab-free";

    fn headway(&self) -> u64 {
        self.0.tiles().len() as u64
    }
}

/// What is on the bench: a task, or with none free play.
#[derive(Serialize, Deserialize)]
pub struct OpenTask {
    pub task: Option<usize>,
}

impl Place for OpenTask {
    const KIND: &'static str = "lab-open";
    const IS_PER_TAB: bool = true;
}

impl Store {
    pub fn lab_places(&self) -> LabPlaces {
        let numbered = |(name, saved): (String, _)| Some((name.parse().ok()?, saved));
        let mut places = LabPlaces {
            tasks: self.places().into_iter().filter_map(numbered).collect(),
            ..LabPlaces::default()
        };
        if let Some(FreeTrack(track)) = self.place("") {
            places.free = track;
        }
        places
    }

    /// Writes only the places that differ from `before`, since other copies may work at the rest.
    pub fn keep_lab_places(&self, now: &LabPlaces, before: &LabPlaces) {
        for (task, saved) in &now.tasks {
            if before.tasks.get(task) != Some(saved) {
                self.renew_place(task, saved);
            }
        }
        let dropped = before
            .tasks
            .keys()
            .filter(|task| !now.tasks.contains_key(task));
        dropped.for_each(|task| self.forget_place::<SavedAttempt>(task));
        if now.free != before.free {
            self.renew_place("", &FreeTrack(now.free.clone()));
        }
    }

    pub fn open_task(&self) -> Option<OpenTask> {
        self.place("")
    }

    pub fn keep_open_task(&self, task: Option<usize>) {
        self.keep_place("", &OpenTask { task });
    }

    pub fn lab_progress(&self) -> LabProgress {
        self.load().unwrap_or_default()
    }

    /// Adds a task to `progress` and to the file, where other running copies may have added more.
    pub fn note_solved(&self, progress: &mut LabProgress, task: usize) {
        progress.solved.insert(task);
        self.writer
            .post(|changes| changes.lab.get_or_insert_default().absorb(progress));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/samples/lab/lab.json");

    #[test]
    fn two_running_copies_add_to_one_file_as_the_sample_spells_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [(); 2].map(|()| {
            let store = Store::open(Some(folder.path()));
            (store.lab_progress(), store)
        });
        for (copy, task) in [(0, 1), (1, 12), (0, 3), (1, 1)] {
            let (progress, store) = &mut copies[copy];
            store.note_solved(progress, task);
            store.flush();
        }
        let written = std::fs::read_to_string(folder.path().join("lab.json"));
        assert_eq!(written.unwrap(), SAMPLE);
    }

    #[test]
    fn the_sample_of_places_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let sample = include_str!("../../tests/samples/lab/places.json");
        std::fs::write(folder.path().join("places.json"), sample).unwrap();
        let places = Store::open(Some(folder.path())).lab_places();
        assert_eq!(places.free, Track::parse(Some(3), "h1 cx13").unwrap());
        assert_eq!(Vec::from_iter(places.tasks.keys()), [&10, &14]);
        let generator = &mut crate::quantum::generator(Some(1));
        for (&task, saved) in &places.tasks {
            let mut attempt = crate::lab::Attempt::at_task(task, generator).unwrap();
            attempt.resume(saved, generator);
            assert_eq!(attempt.saved(), *saved);
        }
    }

    #[test]
    fn the_sample_opens() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("lab.json"), SAMPLE).unwrap();
        let progress = Store::open(Some(folder.path())).lab_progress();
        let solved = (1..=12).filter(|&task| progress.has_solved(task));
        assert_eq!(solved.collect::<Vec<_>>(), [1, 3, 12]);
    }
}
