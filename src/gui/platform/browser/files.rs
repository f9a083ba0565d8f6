//! Files leave as downloads, and arrive from the browser's picker or by being dropped.

use super::page;
use crate::gui::model::{ExportFiles, FileGiven, Notices, PickFile, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(download)
        .add_observer(|_: On<PickFile>| page::pick_file())
        .add_systems(Update, receive.in_set(Step::Input));
}

fn download(export: On<ExportFiles>, text: Res<Wording>, mut notices: ResMut<Notices>) {
    for (name, contents) in &export.files {
        page::download(&format!("{}-{name}", export.name), contents);
    }
    notices.post(text.get("notice-downloaded"));
}

fn receive(mut commands: Commands) {
    while let Some(file) = page::take_file() {
        commands.trigger(FileGiven {
            name: file.name(),
            bytes: Ok(file.bytes()),
        });
    }
}
