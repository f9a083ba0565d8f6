//! Puts exported files where the user can find them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::gui::model::{ExportFiles, Notices, Storage, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(export);
}

fn export(
    export: On<ExportFiles>,
    storage: Res<Storage>,
    text: Res<Wording>,
    mut notices: ResMut<Notices>,
) {
    let parent = storage.folder().join("exports");
    notices.answer(match write(&export, &parent) {
        Ok(folder) => say!(
            text,
            "notice-exported",
            folder = folder.display().to_string()
        ),
        Err(error) => say!(
            text,
            "notice-export-failed",
            folder = parent.display().to_string(),
            cause = error.to_string()
        ),
    });
}

/// Each export gets a folder of its own, so none is overwritten.
fn write(export: &ExportFiles, parent: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let mut number = 1;
    let folder = loop {
        let folder = parent.join(format!("{}_{number}", export.name));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => break made.map(|()| folder)?,
        }
    };
    for (name, contents) in &export.files {
        fs::write(folder.join(name), contents)?;
    }
    Ok(folder)
}
