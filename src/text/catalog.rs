//! Which languages exist, built in or dropped in, and the order in which their lines are tried.

use std::path::{Path, PathBuf};

use unic_langid::LanguageIdentifier;

use super::Language;
use super::built_in::{BUILT_IN, BuiltIn, Bundle, bundle, english, parse_tag, without_region};
use super::drop_in::{self, DropIn};

#[derive(Default)]
pub struct Catalog {
    drop_ins: Vec<DropIn>,
    problems: Vec<String>,
}

impl Catalog {
    pub fn read(folder: Option<&Path>) -> Self {
        let mut catalog = Self::default();
        if let Some(folder) = folder {
            catalog.drop_ins = drop_in::read_folder(folder, &mut catalog.problems);
        }
        catalog
    }

    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    fn drop_in(&self, tag: &LanguageIdentifier) -> Option<&DropIn> {
        self.drop_ins.iter().find(|file| file.tag == *tag)
    }

    fn tags(&self) -> impl Iterator<Item = LanguageIdentifier> {
        let added = self.drop_ins.iter().map(|file| file.tag.clone());
        (BUILT_IN.iter().filter_map(|known| parse_tag(known.tag)))
            .chain(added.filter(|tag| BuiltIn::find(tag).is_none()))
    }

    /// The very language asked for, or else the same language of no region or of another.
    pub fn closest(&self, wanted: &str) -> Option<LanguageIdentifier> {
        let wanted = parse_tag(wanted)?;
        self.tags()
            .filter(|tag| tag.language == wanted.language)
            .min_by_key(|tag| (*tag != wanted, *tag != without_region(&wanted)))
    }

    pub fn languages(&self) -> Vec<Language> {
        let describe = |tag: LanguageIdentifier| {
            let (built_in, file) = (BuiltIn::find(&tag), self.drop_in(&tag));
            let leans_on_a_model = tag.language != english().language
                && BuiltIn::find(&without_region(&tag)).is_some();
            Language {
                name: (file.and_then(|file| file.name.clone()))
                    .or(built_in.map(|known| known.name.to_owned()))
                    .unwrap_or_else(|| tag.to_string()),
                model_translated: (file.and_then(|file| file.model_translated))
                    .unwrap_or(leans_on_a_model),
                tag: tag.to_string(),
            }
        };
        self.tags().map(describe).collect()
    }

    pub fn font(&self, tag: &str) -> Option<PathBuf> {
        let chain = fallback_chain(&parse_tag(tag)?);
        chain.iter().find_map(|tag| self.drop_in(tag)?.font.clone())
    }

    /// The bundles to try for a line. Each drop-in is followed by the lines that it replaces,
    /// so that a faulty rewrite falls back on its own language before English.
    pub fn layers(&self, chosen: &LanguageIdentifier) -> Vec<Bundle> {
        let mut layers = Vec::new();
        for tag in fallback_chain(chosen) {
            let built_in = BuiltIn::find(&tag).map_or(&[][..], BuiltIn::resources);
            if let Some(file) = self.drop_in(&tag) {
                layers.push(bundle(&tag, built_in.iter().chain([&file.resource])));
            }
            layers.push(bundle(&tag, built_in));
        }
        layers
    }
}

fn fallback_chain(tag: &LanguageIdentifier) -> Vec<LanguageIdentifier> {
    let mut chain = vec![tag.clone(), without_region(tag), english()];
    chain.dedup();
    chain
}
