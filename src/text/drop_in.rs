//! Reads and checks the `TAG.ftl` files with which a user adds a language or rewrites lines.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use super::built_in::{self, BUILT_IN};
use super::outline::outline;
use crate::user_file;

const NAME: &str = "language-name";
const FONT: &str = "language-font";
const MODEL_TRANSLATED: &str = "language-model-translated";

/// The wrong file altogether would otherwise bury the screen in complaints.
const MOST_FAULTS_A_FILE: usize = 10;

/// Fluent's parser recurses on brackets, and has no limit of its own to protect the stack.
const DEEPEST_NESTING: usize = 100;

pub struct DropIn {
    pub tag: LanguageIdentifier,
    pub resource: Arc<FluentResource>,
    pub name: Option<String>,
    pub font: Option<PathBuf>,
    pub model_translated: Option<bool>,
}

/// Every usable file of the folder. A file with faults still gives its good lines.
pub fn read_folder(folder: &Path, problems: &mut Vec<String>) -> Vec<DropIn> {
    let mut paths: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        // A browser has no folders.
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::Unsupported
            ) =>
        {
            Vec::new()
        }
        Err(error) => {
            problems.push(format!("cannot list {}: {error}", folder.display()));
            Vec::new()
        }
    };
    paths.sort();
    let mut files: Vec<DropIn> = Vec::new();
    for path in paths {
        let Some(stem) = language_stem(&path) else {
            continue;
        };
        let shown = path.display();
        let Some(tag) = built_in::parse_tag(&stem) else {
            problems.push(format!(
                "{shown}: name the file after its language, such as it.ftl or pt-BR.ftl"
            ));
            continue;
        };
        if files.iter().any(|file| file.tag == tag) {
            problems.push(format!("{shown}: a second file for {tag}; keep only one"));
            continue;
        }
        match user_file::read(&path) {
            Ok(source) if nesting(&source) > DEEPEST_NESTING => problems.push(format!(
                "{shown}: more than {DEEPEST_NESTING} brackets are open at once; close each with }} or )"
            )),
            Ok(source) => {
                let mut faults = Vec::new();
                files.push(DropIn::parse(tag, &source, folder, &mut faults));
                let unlisted = faults.len().saturating_sub(MOST_FAULTS_A_FILE);
                faults.truncate(MOST_FAULTS_A_FILE);
                faults.extend((unlisted > 0).then(|| format!("and {unlisted} more faults")));
                problems.extend(faults.iter().map(|fault| format!("{shown}: {fault}")));
            }
            Err(error) => problems.push(error.to_string()),
        }
    }
    files
}

/// The tag in `it.ftl`, or in the `it.ftl.txt` that Notepad makes of it. Hidden files, such as
/// the `._it.ftl` that macOS leaves on a memory stick, are passed over.
fn language_stem(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let stem = name.trim_end_matches(".txt").strip_suffix(".ftl")?;
    (!stem.starts_with('.')).then(|| stem.to_owned())
}

fn nesting(source: &str) -> usize {
    let depths = source.bytes().scan(0_usize, |depth, byte| {
        match byte {
            b'{' | b'(' => *depth += 1,
            b'}' | b')' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

impl DropIn {
    fn parse(
        tag: LanguageIdentifier,
        source: &str,
        folder: &Path,
        faults: &mut Vec<String>,
    ) -> Self {
        // Fluent does not count a tab as white space, but editors indent with them.
        let source = source.replace('\t', " ");
        let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let start = error.slice.as_ref().unwrap_or(&error.pos).start;
                let before = resource.source().bytes().take(start);
                let line = before.filter(|&byte| byte == b'\n').count() + 1;
                faults.push(format!(
                    "line {line}: {error}; write `key = text` from the first column"
                ));
            }
            resource
        });
        check_against_english(&resource, faults);

        let resource = Arc::new(resource);
        let bundle = built_in::bundle(&tag, [&resource]);
        let setting = |key| {
            let pattern = bundle.get_message(key)?.value()?;
            let value = bundle.format_pattern(pattern, None, &mut Vec::new());
            Some(value.trim().trim_matches('"').to_owned())
        };
        let font = setting(FONT).map(|file| folder.join(file)).filter(|file| {
            if !file.is_file() {
                faults.push(format!("{FONT}: there is no file {}", file.display()));
            }
            file.is_file()
        });
        let model_translated = setting(MODEL_TRANSLATED).and_then(|answer| {
            match answer.to_lowercase().as_str() {
                "yes" | "true" => return Some(true),
                "no" | "false" => return Some(false),
                _ => faults.push(format!("{MODEL_TRANSLATED} is `{answer}`; write yes or no")),
            }
            None
        });
        Self {
            name: setting(NAME),
            font,
            model_translated,
            tag,
            resource,
        }
    }
}

/// A misspelt key or variable would otherwise just leave the old line on screen, unexplained.
fn check_against_english(resource: &FluentResource, faults: &mut Vec<String>) {
    let english = outline(BUILT_IN[0].resources().iter().map(Arc::as_ref));
    for (key, variables) in outline([resource]) {
        match english.get(key) {
            Some(known) => faults.extend(variables.difference(known).map(|unknown| {
                let known: Vec<String> = known.iter().map(|name| format!("${name}")).collect();
                match known.join(", ").as_str() {
                    "" => format!("`{key}` uses ${unknown}, but this line has no variables"),
                    known => format!("`{key}` uses ${unknown}, but this line has only {known}"),
                }
            })),
            None if [NAME, FONT, MODEL_TRANSLATED].contains(&key) => {}
            None => faults.push(format!(
                "`{key}` is not a line of Nimatron's; `nimatron languages --print en` lists them"
            )),
        }
    }
}
