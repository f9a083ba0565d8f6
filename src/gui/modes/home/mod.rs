//! What every mode shares: the front door, the main menu, the settings, and the actions that mean the same
//! everywhere. It names no mode; each lists itself here.

mod commands;
mod door;
mod entrances;
mod how_to_play;
mod keys;
mod main_menu;
mod pages;
mod progress;

pub use door::DoorOpening;
pub use entrances::{Entrances, ListMode};
pub use main_menu::{MainMenu, is_open};
pub use pages::{HomePage, volume_row};
#[cfg(test)]
pub use {commands::ProgressCommand, keys::KeysPage};

use crate::gui::model::{
    Action, ActionQueue, DeskButton, Dispatch, ExportFiles, Handle, Pending, Scene,
};
use crate::gui::prelude::*;
use crate::gui::show::Experiment;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        door::plugin,
        main_menu::plugin,
        pages::plugin,
        progress::plugin,
    ))
    .add_systems(
        Dispatch,
        (
            apply.in_set(Handle::Common),
            open_main_menu.in_set(Handle::Leftover),
        ),
    );
}

fn apply(
    mut pending: ResMut<Pending>,
    mut scene: ResMut<Scene>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    if let Some(Action::Digit(digit @ 1..)) = pending.0 {
        pending.0 = Some(Action::Desk(DeskButton::Round(usize::from(digit) - 1)));
    }
    match (&pending.0, scene.exportable()) {
        (Some(Action::Quit), _) => _ = exit.write(AppExit::Success),
        (Some(Action::Export), Some(shown)) => commands.trigger(export(&shown)),
        (&Some(Action::Desk(button)), _) => scene.pushed.push(button),
        _ => {}
    }
}

/// The circuit on screen and its counts, for a real quantum computer.
fn export(experiment: &Experiment) -> ExportFiles {
    let files = experiment.files();
    match experiment.position() {
        Some(position) => ExportFiles::about(position, files),
        None => ExportFiles {
            name: "lamps".into(),
            files,
        },
    }
}

fn open_main_menu(mut pending: ResMut<Pending>, mut queue: ResMut<ActionQueue>) {
    if pending.take(&Action::Back) {
        queue.follow_with(Action::open(HomePage::Main));
    }
}
