//! Files that the user hands to the window.

use crate::gui::prelude::*;

/// Asks the platform to let the user choose a file.
#[derive(Event)]
pub struct PickFile;

/// A file that was chosen or dropped on the window.
#[derive(Event, Debug, Clone, PartialEq)]
pub struct FileGiven {
    pub name: String,
    /// Its bytes, up to one past [`Self::MOST_BYTES`], or why it could not be read.
    pub bytes: Result<Vec<u8>, String>,
}

impl FileGiven {
    /// The largest limit of any kind of file. Each reader refuses what is past its own.
    pub const MOST_BYTES: usize = crate::class::MOST_BYTES;
}
