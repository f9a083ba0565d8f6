//! The two files that hold places, and the edits that have yet to reach them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::backend;
use super::format::json_format;
use crate::repeats::{self, Repeatable};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub(super) struct PlaceFile {
    /// By `kind/name`.
    #[serde(deserialize_with = "repeats::merged")]
    pub places: BTreeMap<String, Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub version: u32,
    /// Milliseconds since 1970, or later if the clock has gone back: it only puts places in order.
    pub saved: i64,
    pub headway: u64,
    pub value: Value,
}

impl PlaceFile {
    /// Lowers nothing, and changes nothing the second time.
    pub fn take_in(&mut self, other: &PlaceFile) {
        for (key, entry) in other.places.clone() {
            self.places
                .entry(key)
                .or_insert(entry.clone())
                .take_in(entry);
        }
    }
}

impl Repeatable for Entry {
    fn take_in(&mut self, other: Entry) {
        let is_ahead = (other.headway, other.saved) > (self.headway, self.saved);
        if is_ahead && other.value != self.value {
            *self = other;
        }
    }
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub(super) struct SharedPlaces(pub PlaceFile);
json_format!(SharedPlaces, "places.json");

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct TabPlaces(pub PlaceFile);
json_format!(TabPlaces, backend::TAB_FILE);

/// The last edit of each place, oldest first. No entry means that the place is forgotten.
#[derive(Debug, Clone, PartialEq, Default)]
pub(super) struct Edits {
    places: Vec<(String, Option<Entry>)>,
}

impl Edits {
    pub fn keep(&mut self, key: String, entry: Entry) {
        self.put(key, Some(entry));
    }

    pub fn forget(&mut self, key: String) {
        self.put(key, None);
    }

    fn put(&mut self, key: String, entry: Option<Entry>) {
        self.places.retain(|(earlier, _)| *earlier != key);
        self.places.push((key, entry));
    }

    /// A copy to save, unless there is nothing to save.
    pub fn due(&self) -> Option<Edits> {
        (*self != Edits::default()).then(|| self.clone())
    }

    /// Drops what has been saved, but not what was edited again meanwhile.
    pub fn settle(&mut self, saved: &Edits) {
        self.places.retain(|edit| !saved.places.contains(edit));
    }

    pub fn applied_to(&self, file: Option<PlaceFile>) -> PlaceFile {
        let mut file = file.unwrap_or_default();
        for (key, entry) in self.places.clone() {
            let latest = file.places.values().map(|entry| entry.saved).max();
            let next = latest.map_or(0, |latest| latest.saturating_add(1));
            match entry {
                Some(mut entry) => {
                    entry.saved = entry.saved.max(next);
                    file.places.insert(key, entry)
                }
                None => file.places.remove(&key),
            };
        }
        file
    }
}
