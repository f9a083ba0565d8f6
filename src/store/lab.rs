//! Which of the lab's tasks have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use super::format::{Sum, json_format};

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
}

impl Sum for LabProgress {
    fn absorb(&mut self, more: &Self) {
        self.solved.extend(&more.solved);
    }
}

impl Store {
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
    fn the_sample_opens() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("lab.json"), SAMPLE).unwrap();
        let progress = Store::open(Some(folder.path())).lab_progress();
        let solved = (1..=12).filter(|&task| progress.has_solved(task));
        assert_eq!(solved.collect::<Vec<_>>(), [1, 3, 12]);
    }
}
