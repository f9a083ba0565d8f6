//! All that is kept between runs: settings, games, the record, and the kiosk's file and totals.
//!
//! Saving never waits for the disk and never fails. Trouble comes back later as a [`Notice`].

mod backend;
mod class;
mod counts_wait;
mod fields;
mod folder;
mod format;
mod games;
mod kiosk;
mod lab;
mod notice;
mod place_file;
mod places;
mod preference_change;
mod preferences;
mod progress;
mod progress_file;
mod puzzles;
mod qubits;
mod record;
mod seen;
mod shelf;
#[cfg(test)]
mod tests;
mod totals;
mod values;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

#[cfg(feature = "gui")]
pub use self::kiosk::{ArcadeButton, PadButton};
pub use self::{
    counts_wait::{CountsWait, WaitingPage},
    kiosk::{ConfigError, Hours, KioskConfig},
    lab::{LabPlaces, LabProgress},
    notice::Notice,
    places::Place,
    preferences::{Pace, Preferences},
    progress_file::{PROGRESS_FILE, ProgressError, ProgressFile},
    puzzles::KeptPuzzles,
    record::Record,
    shelf::Shelf,
    totals::{
        By, CountedGame, Counts, Occasion, Occurrence, Tables, Totals, VISIT_LENGTHS, read_totals,
    },
};

use self::folder::Folder;
use self::format::{Format, Sum};
use self::kiosk::LastGood;
use self::preference_change::PreferenceChange;
use self::totals::SpareTotals;
use self::writer::Changes;
use crate::game::Match;
use crate::worker::{Worker, lock};

/// How long a flush waits for a disk that has stopped answering.
const PATIENCE: Duration = Duration::from_secs(10);

/// The data folder, and the worker that writes to it. Dropping the last clone flushes.
#[derive(Debug, Clone)]
pub struct Store {
    folder: Arc<Folder>,
    writer: Arc<Worker<Changes>>,
}

impl Store {
    /// Uses `data_dir`, or the platform's folder. Nothing is created until something is saved.
    pub fn open(data_dir: Option<&Path>) -> Store {
        let folder = Arc::new(Folder::new(data_dir));
        let writer = Arc::new(Worker::spawn(
            PATIENCE,
            writer::saving_to(Arc::clone(&folder)),
        ));
        Store { folder, writer }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where drop-in language files go.
    pub fn languages_folder(&self) -> PathBuf {
        self.folder().join("languages")
    }

    pub fn preferences(&self) -> Preferences {
        let preferences: Preferences = self.load().unwrap_or_default();
        *lock(&self.folder.known_preferences) = preferences.clone();
        preferences
    }

    pub fn record(&self) -> Record {
        self.load().unwrap_or_default()
    }

    /// Whichever of the two copies is missing or damaged is made again from the other.
    pub fn totals(&self) -> Totals {
        let found = self.load().or_else(|| SpareTotals::found_in(self.folder()));
        if found.is_some() {
            self.writer
                .post(|changes| _ = changes.tallies.get_or_insert_default());
        }
        found.unwrap_or_default()
    }

    /// The kiosk's file when no other is named.
    pub fn own_kiosk_file(&self) -> PathBuf {
        self.folder().join("kiosk.toml")
    }

    /// The kiosk's file at `path`, or the folder's own `kiosk.toml` if there is one. A bad file
    /// gives its error, with the last good settings or the defaults.
    pub fn kiosk_config(&self, path: Option<&Path>) -> (KioskConfig, Option<ConfigError>) {
        let own = self.own_kiosk_file();
        if path.is_none() && !backend::exists(&own) {
            return (KioskConfig::default(), None);
        }
        let path = path.unwrap_or(&own);
        match self.read_kiosk_file(path) {
            Ok((config, copy)) => {
                self.writer.post(|changes| changes.last_good = Some(copy));
                (config, None)
            }
            Err(error) => {
                let last_good = self.load().map(|copy: LastGood| copy.config(path));
                (last_good.unwrap_or_default(), Some(error))
            }
        }
    }

    /// Judges the file as the exhibit would, and changes nothing.
    pub fn check_kiosk_file(&self, path: &Path) -> Result<KioskConfig, ConfigError> {
        self.read_kiosk_file(path).map(|(config, _)| config)
    }

    fn read_kiosk_file(&self, path: &Path) -> Result<(KioskConfig, LastGood), ConfigError> {
        let (config, copy) = kiosk::read_with_copy(path)?;
        self.writer.drain();
        if let Ok(Some(last_good)) = LastGood::read_in(self.folder()) {
            last_good.admit(&copy, path, &self.folder().join(LastGood::FILE))?;
        }
        Ok((config, copy))
    }

    /// Saves the settings that differ from those that this copy last read or saved.
    pub fn save_preferences(&self, preferences: &Preferences) {
        let after = preferences.clone();
        let before = std::mem::replace(&mut *lock(&self.folder.known_preferences), after.clone());
        self.writer
            .post(|changes| changes.add_preferences(PreferenceChange { before, after }));
    }

    /// Adds a finished game against a machine to `record` and to the file. Others are ignored.
    pub fn note_result(&self, record: &mut Record, game: &Match) {
        if let Some(result) = Record::of(game) {
            record.absorb(&result);
            self.writer
                .post(|changes| changes.results.get_or_insert_default().absorb(&result));
        }
    }

    pub fn count(&self, occasion: &Occasion, occurrence: Occurrence) {
        self.writer.post(|changes| {
            changes
                .tallies
                .get_or_insert_default()
                .add(occasion, occurrence)
        });
    }

    /// What has gone wrong since the last call.
    pub fn notices(&self) -> Vec<Notice> {
        self.folder.take_notices()
    }

    /// Whether the latest attempt to save failed.
    pub fn is_failing(&self) -> bool {
        self.folder.is_failing.load(Ordering::SeqCst)
    }

    /// Tries again any save that failed, without waiting.
    pub fn retry(&self) {
        self.writer.post(|_| ());
    }

    /// Waits for every save so far, and tries again any that failed.
    pub fn flush(&self) {
        self.retry();
        self.writer.drain();
    }

    /// Reads the disk, so this is for start-up and not for every frame.
    fn load<T: Format>(&self) -> Option<T> {
        self.writer.drain();
        self.folder.load()
    }
}
