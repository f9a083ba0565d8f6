//! What the player has been shown, so that it is not shown unasked again.

use serde::{Deserialize, Serialize};

use super::Store;
use super::format::json_format;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seen {
    /// The machine's turn, explained in full.
    explanation: bool,
}
json_format!(Seen, "seen.json");

impl Store {
    pub fn has_explained(&self) -> bool {
        self.load().is_some_and(|seen: Seen| seen.explanation)
    }

    pub fn note_explained(&self) {
        self.writer
            .post(|changes| changes.seen = Some(Seen { explanation: true }));
    }
}
