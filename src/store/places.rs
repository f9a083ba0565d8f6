//! Work in progress. Each activity keeps values of its own type under names of its own, and copies
//! of the program that run at once merge them place by place.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Store;
use super::format::Fault;
use super::place_file::{Edits, Entry, PlaceFile, SharedPlaces, TabPlaces};
use crate::worker::lock;

/// Where something was left. A value that does not deserialize is set aside, with a notice.
pub trait Place: Serialize + DeserializeOwned {
    /// Names this type in the file, and so must never change.
    const KIND: &'static str;
    /// Raised when an earlier release could not read a value. Earlier values must still deserialize.
    const VERSION: u32 = 1;
    /// It says what is on screen. Each tab of a browser has its own, and it is not exported.
    const IS_PER_TAB: bool = false;

    /// How much has been done here. Of two places with one name, loading a progress file keeps the
    /// one with more, and only between equals the later.
    fn headway(&self) -> u64 {
        0
    }
}

/// What this copy of the program knows of the places beyond what the files say.
#[derive(Debug, Default)]
pub(super) struct PlaceMemory {
    /// Reads see these too, so nothing is lost between two places while the disk is away.
    pub shared: Edits,
    pub per_tab: Edits,
    /// What was last read or kept. An idle copy must not write that over another's later work.
    pub known: BTreeMap<String, Value>,
}

impl PlaceMemory {
    fn edits_for<P: Place>(&mut self) -> &mut Edits {
        match P::IS_PER_TAB {
            true => &mut self.per_tab,
            false => &mut self.shared,
        }
    }
}

fn key<P: Place>(name: impl Display) -> String {
    format!("{}/{name}", P::KIND)
}

impl Store {
    /// What any copy last kept under `name`. This reads the disk, so it is not for every frame.
    pub fn place<P: Place>(&self, name: impl Display) -> Option<P> {
        let key = key::<P>(name);
        let entry = self.file_for::<P>().places.remove(&key);
        let known = entry.as_ref().map(|entry| entry.value.clone());
        lock(&self.folder.memory)
            .known
            .insert(key.clone(), known.unwrap_or_default());
        self.understand(&key, entry?)
    }

    /// Every place of this kind with its name, the latest first. This reads the disk too.
    pub fn places<P: Place>(&self) -> Vec<(String, P)> {
        let mut entries = Vec::from_iter(self.file_for::<P>().places);
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.saved));
        let prefix = key::<P>("");
        let named = |(key, entry): (String, Entry)| {
            let name = key.strip_prefix(&prefix)?.to_owned();
            Some((name, self.understand(&key, entry)?))
        };
        entries.into_iter().filter_map(named).collect()
    }

    /// Never waits, and does nothing if this copy last read or kept the same value.
    pub fn keep_place<P: Place>(&self, name: impl Display, place: &P) {
        let (key, Ok(value)) = (key::<P>(name), serde_json::to_value(place)) else {
            return crate::log::note(&format!("a place of kind {} is not JSON", P::KIND));
        };
        let mut memory = lock(&self.folder.memory);
        if memory.known.get(&key) != Some(&value) {
            memory.known.insert(key.clone(), value.clone());
            memory.edits_for::<P>().keep(key, Entry::of(place, value));
            drop(memory);
            self.retry();
        }
    }

    /// Keeps a place as the latest, though it may not have changed.
    pub(super) fn renew_place<P: Place>(&self, name: impl Display, place: &P) {
        lock(&self.folder.memory).known.remove(&key::<P>(&name));
        self.keep_place(name, place);
    }

    pub fn forget_place<P: Place>(&self, name: impl Display) {
        self.forget_key::<P>(key::<P>(name));
    }

    fn forget_key<P: Place>(&self, key: String) {
        let mut memory = lock(&self.folder.memory);
        memory.known.remove(&key);
        memory.edits_for::<P>().forget(key);
        drop(memory);
        self.retry();
    }

    pub(super) fn has_saved_places(&self) -> bool {
        lock(&self.folder.memory).shared.due().is_none()
    }

    fn file_for<P: Place>(&self) -> PlaceFile {
        if !P::IS_PER_TAB {
            return self.shared_places();
        }
        let unsaved = lock(&self.folder.memory).per_tab.clone();
        unsaved.applied_to(self.folder.load().map(|TabPlaces(file)| file))
    }

    /// The edits are read before the file, because the writer drops them after it has saved them.
    pub(super) fn shared_places(&self) -> PlaceFile {
        let unsaved = lock(&self.folder.memory).shared.clone();
        unsaved.applied_to(self.folder.load().map(|SharedPlaces(file)| file))
    }

    fn understand<P: Place>(&self, key: &str, entry: Entry) -> Option<P> {
        let fault = match entry.read() {
            Ok(place) => return Some(place),
            Err(fault) => fault,
        };
        let is_kept = match P::IS_PER_TAB {
            true => self.folder.keep_copy::<TabPlaces>(fault.about(key)),
            false => self.folder.keep_copy::<SharedPlaces>(fault.about(key)),
        };
        if is_kept {
            self.forget_key::<P>(key.to_owned());
        }
        None
    }
}

impl Entry {
    fn of<P: Place>(place: &P, value: Value) -> Entry {
        Entry {
            version: P::VERSION,
            saved: jiff::Timestamp::now().as_millisecond(),
            headway: place.headway(),
            value,
        }
    }

    pub(super) fn read<P: Place>(self) -> Result<P, Fault<P>> {
        match self.version > P::VERSION {
            true => Err(Fault::Newer),
            false => serde_json::from_value(self.value).map_err(Fault::damaged),
        }
    }
}
