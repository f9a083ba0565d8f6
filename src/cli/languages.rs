//! `languages`, and the check on every `--language`.

use std::io::Write;
use std::path::Path;

use super::args::{LanguageArgs, LanguagesArgs};
use super::failure::{Failure, Result, refuse_if_any};
use super::table::{self, Align};
use crate::choice::{excerpt, one_of};
use crate::store::Store;
use crate::text::{Text, say};

impl LanguageArgs {
    /// The language asked for, which must be built in or in `folder`; or else the system's.
    pub fn text(&self, folder: &Path) -> Result<Text> {
        load(self.tag.as_deref(), folder)
    }

    /// The same, for the commands that have no `--data-dir`.
    pub fn usual_text(&self) -> Result<Text> {
        self.text(&Store::open(None).languages_folder())
    }
}

fn load(tag: Option<&str>, folder: &Path) -> Result<Text> {
    let text = Text::new(tag, Some(folder));
    match tag.and_then(|tag| complaint_about(tag, &text, folder)) {
        Some(complaint) => Err(Failure::BadInput(complaint)),
        None => Ok(text),
    }
}

/// What to say about `tag` if it is not on offer.
pub fn complaint_about(tag: &str, text: &Text, folder: &Path) -> Option<String> {
    if text.speaks(tag) {
        return None;
    }
    let languages = text.available();
    let tags: Vec<&str> = languages.iter().map(|known| known.tag.as_str()).collect();
    Some(format!(
        "{:?} is not a known language; choose {}, or add its .ftl file to {}",
        excerpt(tag),
        one_of(&tags),
        folder.display()
    ))
}

pub fn run(args: &LanguagesArgs, out: &mut impl Write) -> Result {
    let folder = Store::open(args.data.dir.as_deref()).languages_folder();
    let text = load(args.print.as_deref(), &folder)?;
    if args.print.is_some() {
        return Ok(out.write_all(text.source().as_bytes())?);
    }
    let rows: Vec<Vec<String>> = (text.available().into_iter())
        .map(|language| {
            let mut row = vec![language.tag, language.name];
            row.extend((language.model_translated).then(|| text.get("cli-model-translated")));
            row
        })
        .collect();
    table::write(out, &[Align::Left], &rows)?;
    let folder = folder.display().to_string();
    writeln!(
        out,
        "{}",
        say!(text, "cli-languages-folder", folder = folder)
    )?;
    out.flush()?;
    refuse_if_any(text.problems())
}
