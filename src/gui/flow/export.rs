//! Writes the circuit on screen, and its counts, for a real quantum computer.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Controls;
use crate::gui::prelude::*;
use crate::gui::show::Run;
use crate::player::QasmVersion;

impl Controls<'_> {
    pub fn exportable(&self) -> Option<&Arc<Run>> {
        if self.demo.is_on() {
            self.demo.run()
        } else {
            self.table.last_turn()
        }
    }

    pub(super) fn export(&mut self) {
        let (Some(run), Some(folder)) = (self.exportable(), self.storage.folder()) else {
            return;
        };
        let parent = folder.join("exports");
        let notice = match write(run, &parent) {
            Ok(folder) => say!(
                self.text,
                "notice-exported",
                folder = folder.display().to_string()
            ),
            Err(error) => say!(
                self.text,
                "notice-export-failed",
                folder = parent.display().to_string(),
                cause = error.to_string()
            ),
        };
        self.notices.post(notice);
    }
}

/// Each export gets a folder of its own, so none is overwritten.
fn write(run: &Run, parent: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let name = format!("{}-{}", run.position().game(), run.position().board()).replace(',', "-");
    let mut number = 1;
    let folder = loop {
        let folder = parent.join(format!("{name}_{number}"));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => break made.map(|()| folder)?,
        }
    };
    fs::write(
        folder.join("circuit.qasm"),
        run.plan().qasm(QasmVersion::Two),
    )?;
    fs::write(
        folder.join("circuit-3.qasm"),
        run.plan().qasm(QasmVersion::Three),
    )?;
    fs::write(folder.join("counts.json"), run.turn.counts_json())?;
    Ok(folder)
}
