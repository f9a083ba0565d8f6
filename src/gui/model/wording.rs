//! The language that the window speaks at the moment.

use std::path::PathBuf;

use bevy::prelude::Deref;

use super::notices::Notices;
use crate::gui::canvas::Typefaces;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_with_font.in_set(Step::Arrange));
}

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

    /// This language's font, then the other languages', in which each writes its own name.
    fn fonts(&self) -> Vec<PathBuf> {
        let mut fonts = Vec::new();
        let others = self
            .available()
            .into_iter()
            .map(|other| self.font_of(&other.tag));
        let first = [self.font_of(self.language()), self.font.clone()];
        for font in first.into_iter().chain(others).flatten() {
            if !fonts.contains(&font) {
                fonts.push(font);
            }
        }
        fonts
    }
}

fn follow_with_font(
    wording: Res<Wording>,
    mut typefaces: ResMut<Typefaces>,
    mut notices: ResMut<Notices>,
) {
    if wording.is_changed()
        && let fonts = wording.fonts()
        && !typefaces.extras().eq(&fonts)
    {
        for bad in typefaces.set_extras(fonts) {
            let file = bad.display().to_string();
            notices.post(say!(wording, "notice-bad-font", file = file));
        }
    }
}
