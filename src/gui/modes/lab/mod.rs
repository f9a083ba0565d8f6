//! The lab: a bench with lamps and a track of tiles, twelve tasks, free play, and a visit of one
//! minute for an exhibit.

mod apply;
mod commands;
mod compose;
mod controls;
mod focus;
mod minute;
mod opening;
mod pages;
mod placing;
mod state;
mod words;

pub use commands::{LabCommand, MODE};
pub use minute::MinuteDone;
pub use opening::LabOpening;
#[cfg(test)]
pub use {commands::LabPage, state::Lab};

use super::home::ListMode;
use crate::gui::model::Emblem;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<state::Lab>()
        .list_mode(MODE, "lab-name", LabCommand::Enter)
        .on_card("fair-about-lab", Emblem::Qubit)
        .add_plugins((
            apply::plugin,
            compose::plugin,
            minute::plugin,
            pages::plugin,
        ));
}
