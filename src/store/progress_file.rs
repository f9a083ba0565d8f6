//! One file with all that a player has won or has under way, to take to another computer.

use std::io;

use serde::{Deserialize, Serialize};

use super::format::{self, CurrentGame, Fault, Format, Sum};
use super::games::{KeptGame, ResumedGame, ShelvedGame};
use super::lab::FreeTrack;
use super::place_file::{PlaceFile, SharedPlaces, TabPlaces};
use super::places::PlaceMemory;
use super::puzzles::KeptPuzzles;
use super::seen::Seen;
use super::{CountsWait, LabProgress, Place, Record, Shelf, Store};
use crate::choice::excerpt;
use crate::fair::Progress;
use crate::lab::{SavedAttempt, TASKS};
use crate::user_file::{self, MAX_BYTES};
use crate::worker::lock;
use crate::{class, qubits};

/// The name that is offered for it.
pub const PROGRESS_FILE: &str = "nimatron-progress.json";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ProgressFile {
    nimatron: Marker,
    fair: Progress,
    lab: LabProgress,
    record: Record,
    work: PlaceFile,
}

/// Tells this file from any other JSON.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Marker {
    #[serde(rename = "progress")]
    Progress,
}

#[derive(Debug, thiserror::Error)]
pub enum ProgressError {
    #[error("it is not a progress file of Nimatron's")]
    OtherFile,
    #[error("a newer version of Nimatron wrote it")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl<T> From<Fault<T>> for ProgressError {
    fn from(fault: Fault<T>) -> Self {
        match fault {
            Fault::Newer => ProgressError::Newer,
            fault => ProgressError::Damaged(fault.to_string()),
        }
    }
}

impl ProgressFile {
    /// Whether a file is meant as one, however damaged it may be.
    pub fn is_meant_by(bytes: &[u8]) -> bool {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let after_keys = text.split("\"nimatron\"").skip(1);
        let mut values = after_keys.filter_map(|rest| rest.trim_start().strip_prefix(':'));
        values.any(|value| value.trim_start().starts_with("\"progress\""))
    }

    /// Checks all of it, so that nothing is loaded from a bad file.
    pub fn parse(bytes: &[u8]) -> Result<ProgressFile, ProgressError> {
        if !Self::is_meant_by(bytes) {
            return Err(ProgressError::OtherFile);
        }
        let text = user_file::decode(bytes);
        let text = text.map_err(|cause| ProgressError::Damaged(cause.to_string()))?;
        let file: ProgressFile = format::from_json(&text)?;
        file.check::<KeptGame>()?;
        file.check::<CountsWait>()?;
        file.check::<KeptPuzzles>()?;
        file.check::<SavedAttempt>()?;
        file.check::<FreeTrack>()?;
        file.check::<qubits::Match>()?;
        file.check::<class::Work>()?;
        file.check::<class::Set>()?;
        file.check::<class::Site>()?;
        if !file.record.adds_up() {
            let cause = "the record has more wins than games";
            return Err(ProgressError::Damaged(cause.to_owned()));
        }
        Ok(file)
    }

    fn check<P: Place>(&self) -> Result<(), ProgressError> {
        for (key, entry) in &self.work.places {
            if is_of_kind::<P>(key) {
                let place = entry.clone().read::<P>();
                place.map_err(|fault| fault.about::<P>(&excerpt(key)))?;
            }
        }
        Ok(())
    }

    pub fn text(&self) -> io::Result<String> {
        format::to_json(self)
    }

    pub fn fair(&self) -> &Progress {
        &self.fair
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn tasks_solved(&self) -> usize {
        let tasks = 1..=TASKS.len();
        tasks.filter(|&task| self.lab.has_solved(task)).count()
    }

    /// The better of the two in every part. Counts are not added, because the two may have a past
    /// in common, and loading a file twice must change nothing.
    fn merged_into(&self, own: &ProgressFile) -> ProgressFile {
        let mut merged = own.clone();
        // The level of free play is a choice and no achievement, so this computer's stands.
        merged.fair = self.fair.clone();
        merged.fair.merge(&own.fair);
        merged.lab.absorb(&self.lab);
        merged.record.raise_to(&self.record);
        merged.work.take_in(&self.work);
        merged
    }

    /// This file without the games that have been played as far, or further, in `own`.
    fn without_games_of(&self, own: &[(String, KeptGame)]) -> ProgressFile {
        let mut file = self.clone();
        file.work.places.retain(|key, entry| {
            let game = is_of_kind::<KeptGame>(key).then(|| entry.clone().read::<KeptGame>().ok());
            !(game.flatten()).is_some_and(|game| own.iter().any(|(_, own)| game.is_part_of(own)))
        });
        file
    }
}

fn is_of_kind<P: Place>(key: &str) -> bool {
    key.split('/').next() == Some(P::KIND)
}

impl Store {
    /// All that is stored now, and all that waits to be.
    pub fn progress_file(&self) -> ProgressFile {
        // Opening the shelf gives the games of earlier releases their places.
        let shelf = Shelf::open(self.clone(), |_| true);
        ProgressFile {
            nimatron: Marker::Progress,
            fair: shelf.progress().clone(),
            lab: self.lab_progress(),
            record: self.record(),
            work: self.shared_places(),
        }
    }

    /// Merges `file` into what is stored, and returns whether it held anything new.
    pub fn load_progress(&self, file: &ProgressFile) -> io::Result<bool> {
        let own = self.progress_file();
        let file = file.without_games_of(&self.places());
        let merged = file.merged_into(&own);
        if merged == own {
            return Ok(false);
        }
        if merged.text()?.len() > MAX_BYTES {
            let cause = "together with the progress that is here, it would be over 1 MB";
            return Err(io::Error::other(cause));
        }
        // On a new computer, play goes on where the file left off.
        let is_new_here = Shelf::open(self.clone(), |_| true).drop_untouched();
        self.flush();
        if is_new_here {
            self.remove::<CurrentGame>()?;
        }
        self.change(|fair: &mut Progress| fair.merge(&merged.fair))?;
        self.change(|lab: &mut LabProgress| lab.absorb(&merged.lab))?;
        self.change(|record: &mut Record| record.raise_to(&merged.record))?;
        self.change(|SharedPlaces(work): &mut SharedPlaces| work.take_in(&file.work))?;
        lock(&self.folder.memory).known.clear();
        // Whoever has finished a game has seen the machine's turn explained.
        if file.record.played() > 0 {
            self.note_explained();
        }
        Ok(true)
    }

    fn change<T: Format + Clone + Default>(&self, change: impl FnOnce(&mut T)) -> io::Result<()> {
        self.folder.update(|old: Option<&T>| {
            let mut new = old.cloned().unwrap_or_default();
            change(&mut new);
            Some(new)
        })
    }

    /// Removes all that the player has won and has under way. Settings and an exhibit's files stay.
    pub fn start_afresh(&self) -> io::Result<()> {
        self.flush();
        self.remove::<Progress>()?;
        self.remove::<LabProgress>()?;
        self.remove::<Record>()?;
        self.remove::<SharedPlaces>()?;
        self.remove::<TabPlaces>()?;
        self.remove::<CurrentGame>()?;
        self.remove::<ShelvedGame>()?;
        self.remove::<ResumedGame>()?;
        self.remove::<Seen>()?;
        *lock(&self.folder.memory) = PlaceMemory::default();
        Ok(())
    }

    fn remove<T: Format>(&self) -> io::Result<()> {
        self.folder.update::<T, T>(|_| None)
    }
}
