//! Files leave as downloads, and arrive from the browser's picker or by being dropped.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::page;
use crate::gui::model::{ExportFiles, FileGiven, PickFile, ProgressReplaced, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(download)
        .add_observer(|_: On<PickFile>| page::pick_file())
        .add_observer(|_: On<ProgressReplaced>| page::ask_to_persist())
        .add_systems(Update, receive.in_set(Step::Input));
}

/// An export is one download, because Safari keeps only one of several.
fn download(export: On<ExportFiles>, text: Res<Wording>) {
    let (name, bytes) = match &export.files[..] {
        [(name, contents)] => (name.to_string(), contents.clone().into_bytes()),
        files => (
            format!("{}.zip", export.name),
            archive(files).expect("writing to memory cannot fail"),
        ),
    };
    page::download(&name, &bytes, &text.get("notice-downloaded"));
}

fn archive(files: &[(&str, String)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in files {
        archive.start_file(*name, stored)?;
        archive.write_all(contents.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn receive(mut commands: Commands) {
    while let Some(file) = page::take_file() {
        commands.trigger(FileGiven {
            name: file.name(),
            bytes: Ok(file.bytes()),
        });
    }
}
