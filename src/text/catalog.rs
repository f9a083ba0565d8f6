//! Which languages exist, built in or dropped in, and the order in which their lines are tried.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use super::drop_in::{self, DropIn};
use super::{Language, numbers};

pub type Bundle = FluentBundle<Arc<FluentResource>>;

pub struct BuiltIn {
    pub tag: &'static str,
    name: &'static str,
    /// Each file's name and contents.
    pub files: [(&'static str, &'static str); 8],
    parsed: OnceLock<Vec<Arc<FluentResource>>>,
}

macro_rules! built_in {
    ($tag:literal, $name:literal) => {
        built_in!($tag, $name, ["game", "terminal", "window", "fair", "tour", "kiosk", "lab", "hardware"])
    };
    ($tag:literal, $name:literal, [$($file:literal),*]) => {
        BuiltIn {
            tag: $tag,
            name: $name,
            files: [$((
                $file,
                include_str!(concat!("../../assets/text/", $tag, "/", $file, ".ftl")),
            )),*],
            parsed: OnceLock::new(),
        }
    };
}

/// English is the original and comes first; a model translated the rest from it.
pub static BUILT_IN: [BuiltIn; 4] = [
    built_in!("en", "English"),
    built_in!("es", "Español"),
    built_in!("fr", "Français"),
    built_in!("de", "Deutsch"),
];

impl BuiltIn {
    fn find(tag: &LanguageIdentifier) -> Option<&'static Self> {
        BUILT_IN.iter().find(|known| *tag == known.tag)
    }

    pub fn resources(&self) -> &[Arc<FluentResource>] {
        self.parsed.get_or_init(|| {
            let parse = |&(_, source): &(&str, &str)| {
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest)
            };
            self.files.iter().map(parse).map(Arc::new).collect()
        })
    }
}

pub fn english() -> LanguageIdentifier {
    parse_tag(BUILT_IN[0].tag).unwrap_or_default()
}

pub fn source(tag: &str) -> String {
    let built_in = parse_tag(tag).and_then(|tag| BuiltIn::find(&without_region(&tag)));
    let files = built_in.unwrap_or(&BUILT_IN[0]).files;
    files.map(|(_, source)| source).join("\n")
}

/// Reads `fr`, `FR`, `fr-CA` and `fr_CA.UTF-8` alike.
pub fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = tag.trim().split(['.', '@']).next()?.parse().ok()?;
    // The parser also takes long reserved codes, which would make "readme" a language.
    (tag.language.as_str().len() <= 3).then_some(tag)
}

fn without_region(tag: &LanguageIdentifier) -> LanguageIdentifier {
    LanguageIdentifier::from_parts(tag.language, None, None, &[])
}

pub fn bundle<'a>(
    tag: &LanguageIdentifier,
    resources: impl IntoIterator<Item = &'a Arc<FluentResource>>,
) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.clone()]);
    // Terminals and the window's fonts would draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(numbers::format_value));
    // Only a second function of the same name is refused.
    let _ = bundle.add_function(numbers::FUNCTION, numbers::number);
    for resource in resources {
        bundle.add_resource_overriding(Arc::clone(resource));
    }
    bundle
}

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
