//! The embedded typefaces, and the extra ones that languages may name.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use crate::gui::prelude::*;

const LIMELIGHT: &[u8] = include_bytes!("../../../assets/fonts/Limelight_400Regular.ttf");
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
    /// Each file that was asked for, and its font if it is one.
    extras: Vec<(PathBuf, Option<Arc<FontData>>)>,
}

impl Default for Typefaces {
    fn default() -> Self {
        Self {
            definitions: definitions([]),
            extras: Vec::new(),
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

fn definitions(extras: impl IntoIterator<Item = (String, Arc<FontData>)>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut fallbacks = Vec::new();
    let symbols = ("symbols".into(), Arc::new(FontData::from_static(DEJAVU)));
    for (name, data) in extras.into_iter().chain([symbols]) {
        fonts.font_data.insert(name.clone(), data);
        fallbacks.push(name);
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
    // A file that was cut short still has its list of tables, but not all the tables.
    let font = skrifa::FontRef::from_index(&bytes, 0).ok()?;
    let mut tables = font.table_directory.table_records().iter();
    let is_whole =
        tables.all(|table| table.length() == 0 || font.table_data(table.tag()).is_some());
    let has_letters = font.table_data(skrifa::Tag::new(b"cmap")).is_some();
    (is_whole && has_letters).then(|| FontData::from_owned(bytes))
}

/// Whether there is more than the three faces and their fallback.
pub fn has_extra(fonts: &FontDefinitions) -> bool {
    fonts.font_data.len() > 4
}

pub fn is_font(path: &Path) -> bool {
    read_font(path).is_some()
}

impl Typefaces {
    pub fn extras(&self) -> impl Iterator<Item = &PathBuf> {
        self.extras.iter().map(|(file, _)| file)
    }

    /// Puts the fonts in `files` behind the embedded faces, in this order. Each file is read once;
    /// returns those that then turn out to be no font.
    pub fn set_extras(&mut self, files: Vec<PathBuf>) -> Vec<PathBuf> {
        let (known, mut bad) = (std::mem::take(&mut self.extras), Vec::new());
        for file in files {
            let font = match known.iter().find(|(known, _)| *known == file) {
                Some((_, font)) => font.clone(),
                None => read_font(&file).map(Arc::new).or_else(|| {
                    bad.push(file.clone());
                    None
                }),
            };
            self.extras.push((file, font));
        }
        let named =
            |(file, font): &(PathBuf, Option<_>)| Some((file.display().to_string(), font.clone()?));
        self.definitions = definitions(self.extras.iter().filter_map(named));
        bad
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
