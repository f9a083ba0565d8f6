//! The language that the window speaks at the moment.

use std::path::PathBuf;

use bevy::prelude::{Deref, Resource};

use crate::text::Text;

#[derive(Resource, Deref)]
pub struct Wording {
    #[deref]
    text: Text,
    /// Where drop-in language files are kept.
    folder: Option<PathBuf>,
    /// A font for every language, for those whose file names none.
    font: Option<PathBuf>,
}

impl Wording {
    pub fn new(language: Option<&str>, folder: Option<PathBuf>, font: Option<PathBuf>) -> Self {
        Self {
            text: Text::new(language, folder.as_deref()),
            folder,
            font,
        }
    }

    pub fn switch(&mut self, language: &str) {
        if self.language() != language {
            self.text = Text::new(Some(language), self.folder.as_deref());
        }
    }

    pub fn extra_font(&self) -> Option<PathBuf> {
        self.text.font().or_else(|| self.font.clone())
    }
}
