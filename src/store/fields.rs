//! Reads hand-edited TOML against a table of keys, and says exactly what is wrong with it.

use std::fmt;

use toml::de::{DeTable, DeValue};

use crate::choice::{excerpt, one_of};

/// A key's name, with its section as in `hours.monday`, and how to take its value.
/// A refusal says what is allowed, as the end of "it must be …".
pub(super) type Key<T> = (&'static str, fn(&mut T, &DeValue) -> Result<(), String>);

/// Takes a key that no table could list, such as a date. `None` means that it is not one.
/// A refusal is the whole message.
pub(super) type OpenKey<T> = fn(&mut T, &str, &DeValue, &str) -> Option<Result<(), String>>;

/// One mistake in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Problem {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// Fills in a value from TOML text, taking every good key and noting every bad one.
pub(super) struct Reader<T: 'static> {
    pub value: T,
    keys: &'static [Key<T>],
    open_key: OpenKey<T>,
    /// The keys that were set, with their lines.
    set: Vec<(&'static str, usize)>,
    problems: Vec<Problem>,
}

/// After this many, the file is surely not what it should be, and reading stops.
const MOST_PROBLEMS: usize = 50;
/// How many problems one message lists.
const MOST_LISTED: usize = 5;

impl<T: Default> Reader<T> {
    pub fn new(keys: &'static [Key<T>]) -> Reader<T> {
        Reader {
            value: T::default(),
            keys,
            open_key: |_, _, _, _| None,
            set: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub fn with(self, open_key: OpenKey<T>) -> Reader<T> {
        Reader { open_key, ..self }
    }

    /// Reads a TOML document that begins on `first_line` of its file.
    pub fn read(&mut self, text: &str, first_line: usize) {
        let source = Source { text, first_line };
        match DeTable::parse(text) {
            Ok(table) => self.read_table(&source, "", table.get_ref()),
            // Text pasted from a web page has no-break spaces, which nobody could see to remove.
            Err(_) if text.contains('\u{A0}') => {
                self.read(&text.replace('\u{A0}', " "), first_line)
            }
            Err(error) => self.refuse_syntax(&source, &error),
        }
    }

    /// The line that set a key.
    pub fn line_of(&self, name: &str) -> Option<usize> {
        self.set
            .iter()
            .find(|(key, _)| *key == name)
            .map(|&(_, line)| line)
    }

    /// How many of the table's keys were set.
    pub fn keys_set(&self) -> usize {
        self.set.len()
    }

    pub fn refuse(&mut self, line: usize, message: String) {
        self.problems.push(Problem { line, message });
    }

    /// The problems in the order of their lines, if there are any.
    pub fn complaint(&mut self, separator: &str) -> Option<String> {
        self.problems.sort_by_key(|problem| problem.line);
        let mut listed: Vec<_> = self
            .problems
            .iter()
            .take(MOST_LISTED)
            .map(Problem::to_string)
            .collect();
        if let Some(next) = self.problems.get(MOST_LISTED) {
            listed.push(format!(
                "there are more problems, from line {} on",
                next.line
            ));
        }
        (!listed.is_empty()).then(|| listed.join(separator))
    }

    fn read_table(&mut self, source: &Source, prefix: &str, table: &DeTable) {
        for (key, value) in table {
            if self.problems.len() >= MOST_PROBLEMS {
                return;
            }
            let name = format!("{prefix}{}", plain(key.get_ref()));
            let line = source.line_at(key.span().start);
            let section = format!("{name}.");
            let is_section = self.names().any(|known| known.starts_with(&section));
            match value.get_ref() {
                DeValue::Table(inner) if is_section => self.read_table(source, &section, inner),
                content => {
                    let written = source.text.get(value.span()).unwrap_or_default();
                    if let Err(message) = self.take(&name, line, content, written) {
                        self.refuse(line, message);
                    }
                }
            }
        }
    }

    fn take(
        &mut self,
        name: &str,
        line: usize,
        value: &DeValue,
        written: &str,
    ) -> Result<(), String> {
        let Some(&(name, set)) = self.keys.iter().find(|(known, _)| *known == name) else {
            let taken = (self.open_key)(&mut self.value, name, value, written);
            return taken.unwrap_or_else(|| Err(self.unknown(name)));
        };
        if let Some(other) = self.line_of(name) {
            return Err(format!(
                "{name} is also set on line {other}; keep one of the two"
            ));
        }
        set(&mut self.value, value).map_err(|allowed| match name {
            // These messages can appear on the exhibit's screen.
            "pin" => format!("pin must be {allowed}"),
            _ => refusal(name, written, &allowed),
        })?;
        self.set.push((name, line));
        Ok(())
    }

    fn refuse_syntax(&mut self, source: &Source, error: &toml::de::Error) {
        if self.problems.len() >= MOST_PROBLEMS {
            return;
        }
        let line = source.line_at(error.span().map_or(0, |span| span.start));
        let content = source
            .text
            .lines()
            .nth(line - source.first_line)
            .unwrap_or_default();
        let word = plain(
            content
                .trim()
                .split(['=', ':', ' ', '\t'])
                .next()
                .unwrap_or_default(),
        );
        let cause = error.message();
        let message = match self.keys.iter().find(|(name, _)| last_part(name) == word) {
            Some(_) if cause.contains("duplicate") => {
                format!("{word} is set twice; keep one of the two")
            }
            Some((_, set)) => {
                // No key takes a table, so offering one makes the key say what it does take.
                let allowed = set(&mut T::default(), &DeValue::Table(DeTable::new())).err();
                let allowed = allowed.unwrap_or_default();
                format!("{word} is not valid TOML ({cause}); write {word} = and then {allowed}")
            }
            None => format!(
                "this is not valid TOML ({cause}); write key = value, with text in straight quotes"
            ),
        };
        self.refuse(line, message);
    }

    fn unknown(&self, name: &str) -> String {
        let shown = excerpt(name).escape_debug().to_string();
        let section = name.rsplit_once('.').map(|(section, _)| section);
        let mut siblings: Vec<&str> = match section {
            Some(section) => self
                .names()
                .filter_map(|key| key.strip_prefix(section)?.strip_prefix('.'))
                .collect(),
            None => self
                .names()
                .filter_map(|key| key.split('.').next())
                .collect(),
        };
        siblings.dedup();
        let word = last_part(name);
        let advice = match self
            .names()
            .find(|key| last_part(key) == word)
            .map(|key| key.split_once('.'))
        {
            _ if siblings.contains(&word) => {
                return format!(
                    "{word} is a section; write [{word}] on a line of its own, with its keys below"
                );
            }
            Some(Some((home, _))) => format!("{word} belongs under [{home}]"),
            Some(None) => format!("{word} belongs above the first [section]"),
            None => match nearest(word, &siblings) {
                Some(meant) => format!("did you mean {meant}?"),
                None => format!("use {}", one_of(&siblings)),
            },
        };
        format!("{shown} is not a known key; {advice}")
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + use<T> {
        self.keys.iter().map(|(name, _)| *name)
    }
}

struct Source<'a> {
    text: &'a str,
    first_line: usize,
}

impl Source<'_> {
    fn line_at(&self, offset: usize) -> usize {
        self.first_line
            + self
                .text
                .bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count()
    }
}

/// Says that the value `written` for a key is not among those `allowed`.
pub(super) fn refusal(name: &str, written: &str, allowed: &str) -> String {
    let written = excerpt(&written.split_whitespace().collect::<Vec<_>>().join(" "));
    format!("{name} is {written}; it must be {allowed}")
}

/// A key in any case, with dashes or spaces for its underscores.
fn plain(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// The word that `given` is most likely a misspelling or a shortening of.
pub(super) fn nearest<'a>(given: &str, words: &[&'a str]) -> Option<&'a str> {
    let given = excerpt(given).to_lowercase();
    let distance = |word: &str| strsim::osa_distance(&given, &word.to_lowercase());
    let closest = words.iter().copied().min_by_key(|word| distance(word));
    let completion = words
        .iter()
        .copied()
        .find(|word| given.len() >= 3 && word.starts_with(&given));
    completion.or(closest.filter(|word| distance(word) <= given.len().div_ceil(3)))
}
