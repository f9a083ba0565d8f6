//! The fair's file. Copies that run at once each merge what they have won into it.

use super::Store;
use super::format::{Sum, json_format};
use crate::fair::Progress;

json_format!(Progress, "fair.json");

impl Sum for Progress {
    fn absorb(&mut self, more: &Progress) {
        self.merge(more);
    }
}

impl Store {
    pub(super) fn progress(&self) -> Progress {
        self.load().unwrap_or_default()
    }

    pub(super) fn add_progress(&self, more: &Progress) {
        self.writer
            .post(|changes| changes.progress.get_or_insert_default().merge(more));
    }
}
