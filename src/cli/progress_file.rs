//! `progress`: writes all that a player has done to one file, or merges such a file in.

use std::io::ErrorKind::{IsADirectory, NotADirectory, NotFound};
use std::io::Write;
use std::path::Path;

use super::args::ProgressArgs;
use super::failure::{Failure, Result, tell};
use crate::store::{ProgressFile, Store};
use crate::text::Text;
use crate::user_file;

pub fn run(args: &ProgressArgs, out: &mut impl Write) -> Result {
    let store = Store::open(args.data.dir.as_deref());
    if store.folder().is_file() {
        let folder = store.folder().display();
        return Err(Failure::BadInput(format!(
            "{folder} is a file; give the data folder"
        )));
    }
    let text = args.language.text(&store.languages_folder())?;
    let done = match (&args.export, &args.import) {
        (Some(path), _) => export(&store, path, &text, out),
        (_, Some(path)) => import(&store, path, &text, out),
        (None, None) => Ok(()),
    };
    for notice in store.notices() {
        tell("warning", text.notice(&notice));
    }
    done
}

fn export(store: &Store, path: &Path, text: &Text, out: &mut impl Write) -> Result {
    let file = store.progress_file();
    let contents = file.text().map_err(Failure::other)?;
    if path == Path::new("-") {
        return Ok(out.write_all(contents.as_bytes())?);
    }
    std::fs::write(path, contents).map_err(|error| {
        let message = format!("cannot write {}: {error}", path.display());
        match error.kind() {
            NotFound | NotADirectory | IsADirectory => Failure::BadInput(message),
            _ => Failure::Other(message),
        }
    })?;
    Ok(writeln!(out, "{}", text.progress_saved(&file))?)
}

fn import(store: &Store, path: &Path, text: &Text, out: &mut impl Write) -> Result {
    let bytes = user_file::read_bytes(path).map_err(Failure::bad_input)?;
    let file = ProgressFile::parse(&bytes).map_err(|error| {
        Failure::BadInput(format!(
            "nothing was loaded from {}: {error}",
            path.display()
        ))
    })?;
    let is_news = store.load_progress(&file).map_err(|error| {
        Failure::Other(format!(
            "cannot save to {}: {error}",
            store.folder().display()
        ))
    })?;
    let line = text.progress_loaded(is_news, &store.progress_file());
    Ok(writeln!(out, "{line}")?)
}
