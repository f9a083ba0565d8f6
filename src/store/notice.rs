//! Trouble with stored files, collected for the screen without repeating itself.

use std::path::PathBuf;

/// How many notices wait for a caller that never asks.
const MOST_WAITING: usize = 16;

/// Something that the user should hear about, though the game goes on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// A file could not be read, or only in part. With no `kept_as` it stays where it is, untouched.
    Damaged {
        file: PathBuf,
        kept_as: Option<PathBuf>,
        cause: String,
    },
    /// A later version of the program wrote this file.
    Newer {
        file: PathBuf,
        kept_as: Option<PathBuf>,
    },
    /// Saving has begun to fail. This comes once, until saving has worked again.
    CannotSave { file: PathBuf, cause: String },
}

#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<Notice>,
    /// Bad files that could not be moved, and so will be met again.
    stuck: Vec<PathBuf>,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if let Notice::Damaged {
            file,
            kept_as: None,
            ..
        }
        | Notice::Newer {
            file,
            kept_as: None,
        } = &notice
        {
            if self.stuck.contains(file) {
                return;
            }
            self.stuck.push(file.clone());
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.waiting)
    }
}
