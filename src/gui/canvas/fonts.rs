//! The embedded typefaces, and the extra one that a language may name.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use crate::gui::prelude::*;

pub const LIMELIGHT: &[u8] = include_bytes!("../../../assets/fonts/Limelight_400Regular.ttf");
const JOST: &[u8] = include_bytes!("../../../assets/fonts/Jost_400Regular.ttf");
const JOST_MEDIUM: &[u8] = include_bytes!("../../../assets/fonts/Jost_500Medium.ttf");
const DEJAVU: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans.ttf");

const LARGEST_FONT_FILE: u64 = 64 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Body,
    Strong,
    Display,
}

impl Face {
    pub fn family(self) -> FontFamily {
        match self {
            Self::Body => FontFamily::Proportional,
            // The product has no fixed-width text, so that family carries the heavier weight.
            Self::Strong => FontFamily::Monospace,
            Self::Display => FontFamily::Name("display".into()),
        }
    }
}

#[derive(Resource)]
pub struct Typefaces {
    pub definitions: FontDefinitions,
    extra: Option<PathBuf>,
}

impl Default for Typefaces {
    fn default() -> Self {
        Self {
            definitions: definitions(None),
            extra: None,
        }
    }
}

#[cfg(test)]
impl Typefaces {
    /// Whether the body face or its fallback has `letter`.
    pub fn have(letter: char) -> bool {
        use skrifa::MetadataProvider;
        [JOST, DEJAVU].into_iter().any(|bytes| {
            skrifa::FontRef::new(bytes)
                .unwrap()
                .charmap()
                .map(letter)
                .is_some()
        })
    }
}

fn definitions(extra: Option<FontData>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut fallbacks = Vec::new();
    for (name, data) in [
        ("extra", extra),
        ("symbols", Some(FontData::from_static(DEJAVU))),
    ] {
        if let Some(data) = data {
            fonts.font_data.insert(name.into(), Arc::new(data));
            fallbacks.push(name.to_owned());
        }
    }
    for (face, bytes) in [
        (Face::Body, JOST),
        (Face::Strong, JOST_MEDIUM),
        (Face::Display, LIMELIGHT),
    ] {
        let name = format!("{face:?}");
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        fonts
            .families
            .insert(face.family(), [vec![name], fallbacks.clone()].concat());
    }
    fonts
}

/// egui panics on a file that is no font, so the file is parsed here first.
fn read_font(path: &Path) -> Option<FontData> {
    let file = path.metadata().ok()?;
    let bytes =
        (file.is_file() && file.len() <= LARGEST_FONT_FILE).then(|| std::fs::read(path).ok())??;
    skrifa::FontRef::from_index(&bytes, 0)
        .is_ok()
        .then(|| FontData::from_owned(bytes))
}

pub fn is_font(path: &Path) -> bool {
    read_font(path).is_some()
}

impl Typefaces {
    pub fn extra(&self) -> Option<&Path> {
        self.extra.as_deref()
    }

    /// Adds the font at `extra` to the embedded ones. Returns false if it is no font.
    pub fn set_extra(&mut self, extra: Option<PathBuf>) -> bool {
        let font = extra.as_deref().and_then(read_font);
        let usable = font.is_some() == extra.is_some();
        *self = Self {
            definitions: definitions(font),
            extra,
        };
        usable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_font_is_taken() {
        let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/fonts");
        assert!(read_font(&fonts.join("DejaVuSans.ttf")).is_some());
        for name in ["Jost-OFL.txt", "missing.ttf", "."] {
            assert!(read_font(&fonts.join(name)).is_none(), "{name}");
        }
    }
}
