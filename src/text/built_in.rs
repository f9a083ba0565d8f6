//! The languages that are compiled in, and how a tag and its files become a Fluent bundle.

use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use super::numbers;

pub type Bundle = FluentBundle<Arc<FluentResource>>;

pub struct BuiltIn {
    pub tag: &'static str,
    pub name: &'static str,
    /// Each file's name and contents.
    pub files: [(&'static str, &'static str); 14],
    parsed: OnceLock<Vec<Arc<FluentResource>>>,
}

macro_rules! built_in {
    ($tag:literal, $name:literal) => {
        built_in!($tag, $name, [
            "game", "terminal", "window", "door", "fair", "progress", "tour", "kiosk", "lab",
            "qubits", "class", "teachers", "hardware", "browser"
        ])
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
    pub fn find(tag: &LanguageIdentifier) -> Option<&'static Self> {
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

pub fn without_region(tag: &LanguageIdentifier) -> LanguageIdentifier {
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
