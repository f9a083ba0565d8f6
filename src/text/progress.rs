//! What is said when progress is saved to a file, or loaded from one.

use super::{Text, say};
use crate::store::{ProgressError, ProgressFile};

impl Text {
    pub fn progress_summary(&self, file: &ProgressFile) -> String {
        let (tokens, tasks) = (file.fair().tokens_won(), file.tasks_solved());
        let played = file.record().played();
        say!(
            self,
            "progress-summary",
            tokens = tokens,
            tasks = tasks,
            played = played
        )
    }

    pub fn progress_saved(&self, file: &ProgressFile) -> String {
        say!(
            self,
            "progress-saved",
            summary = self.progress_summary(file)
        )
    }

    /// `now` is all that the player has after the loading.
    pub fn progress_loaded(&self, is_news: bool, now: &ProgressFile) -> String {
        match is_news {
            true => say!(
                self,
                "progress-loaded",
                summary = self.progress_summary(now)
            ),
            false => self.get("progress-nothing-new"),
        }
    }

    pub fn progress_refused(&self, file: &str, error: &ProgressError) -> String {
        let key = match error {
            ProgressError::OtherFile => "progress-other-file",
            ProgressError::Newer => "progress-newer",
            ProgressError::Damaged(_) => "progress-damaged",
        };
        say!(self, key, file = crate::choice::excerpt(file))
    }
}
