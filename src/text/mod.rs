//! Loads the Fluent files, and fills in their lines for the window and the terminal.

mod built_in;
mod catalog;
mod chance;
mod class;
mod drop_in;
mod fair;
mod hints;
mod joining;
mod lab;
mod numbers;
mod outline;
mod progress;
mod qubits;
mod totals;
mod words;

#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

#[cfg(test)]
pub use built_in::BUILT_IN;
pub use totals::{ChartRow, minutes};

use built_in::Bundle;
use catalog::Catalog;

/// A line with its variables filled in: `say!(text, "move-row", row = 2, take = 3)`.
///
/// Integers choose plural forms and get the language's thousands separator, so pass a seed or
/// a year as a string.
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.fill($key, [$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

/// A language on offer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Language {
    pub tag: String,
    /// What the language calls itself.
    pub name: String,
    pub model_translated: bool,
}

/// The lines of one language, with English behind them. Cheap to clone.
#[derive(Clone)]
pub struct Text(Arc<Loaded>);

struct Loaded {
    language: String,
    catalog: Catalog,
    /// Where a line is looked for, best first.
    layers: Vec<Bundle>,
}

impl Text {
    /// Loads `language` (the system's if `None`, English if unknown), with the drop-in
    /// `TAG.ftl` files of `folder` laid over the built-in lines.
    pub fn new(language: Option<&str>, folder: Option<&Path>) -> Self {
        let catalog = Catalog::read(folder);
        let chosen = match language {
            Some(tag) => catalog.closest(tag),
            None => sys_locale::get_locales().find_map(|tag| catalog.closest(&tag)),
        }
        .unwrap_or_else(built_in::english);
        Self(Arc::new(Loaded {
            language: chosen.to_string(),
            layers: catalog.layers(&chosen),
            catalog,
        }))
    }

    /// The tag of the language in use.
    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// The built-in languages, then the dropped-in ones.
    pub fn available(&self) -> Vec<Language> {
        self.0.catalog.languages()
    }

    /// The languages that `tags` give, each once and in that order. No tags mean all.
    pub fn offered(&self, tags: &[String]) -> Vec<Language> {
        let mut available = self.available();
        if tags.is_empty() {
            return available;
        }
        let take = |tag: &String| {
            let tag = self.0.catalog.closest(tag)?.to_string();
            Some(available.remove(available.iter().position(|language| language.tag == tag)?))
        };
        tags.iter().filter_map(take).collect()
    }

    /// Whether asking for `tag` gives that language rather than the English fallback.
    pub fn speaks(&self, tag: &str) -> bool {
        self.0.catalog.closest(tag).is_some()
    }

    /// What is wrong with the drop-in files, one sentence a fault.
    pub fn problems(&self) -> &[String] {
        self.0.catalog.problems()
    }

    /// The font that the drop-in file of the language `tag` names.
    pub fn font_of(&self, tag: &str) -> Option<PathBuf> {
        self.0.catalog.font(tag)
    }

    /// Every built-in line of this language (or else of English) as one Fluent file, for a
    /// translator to start from.
    pub fn source(&self) -> String {
        built_in::source(self.language())
    }

    /// A line that has no variables. An unknown key comes back as itself.
    pub fn get(&self, key: &str) -> String {
        self.fill(key, [])
    }

    /// The work behind [`say!`].
    pub fn fill<'a, const N: usize>(
        &self,
        key: &str,
        values: [(&'a str, FluentValue<'a>); N],
    ) -> String {
        self.punctuate(self.resolve(key, &FluentArgs::from_iter(values)))
    }

    /// The first layer's line that formats without a fault, or else the last faulty one.
    fn resolve(&self, key: &str, values: &FluentArgs) -> String {
        let mut faulty = None;
        for bundle in &self.0.layers {
            let Some(pattern) = bundle.get_message(key).and_then(|line| line.value()) else {
                continue;
            };
            let mut faults = Vec::new();
            let line = bundle.format_pattern(pattern, Some(values), &mut faults);
            if faults.is_empty() {
                return line.into_owned();
            }
            faulty = Some(line.into_owned());
        }
        faulty.unwrap_or_else(|| key.to_owned())
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Text").field(&self.language()).finish()
    }
}
