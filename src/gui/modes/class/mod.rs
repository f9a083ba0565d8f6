//! A class. A pupil works through a set in the lab and at the fair's tables, and hands in a code.
//! A teacher puts a set together, and reads the codes.

mod commands;
mod maker;
mod moving;
mod opening;
mod picker;
mod place;
mod pupil;
mod results;
mod screens;
mod tables;
mod teacher;

pub use opening::{SetOpening, TeacherOpening};
#[cfg(test)]
pub use {commands::*, pupil::SetRun, teacher::Draft};

use super::home::ListMode;
use crate::gui::model::Action;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.list_page(
        "class-teachers",
        Action::open(commands::ClassPage::Teachers),
    )
    .add_plugins((
        moving::plugin,
        screens::plugin,
        maker::plugin,
        picker::plugin,
        place::plugin,
        pupil::plugin,
        results::plugin,
        tables::plugin,
        teacher::plugin,
    ));
}
