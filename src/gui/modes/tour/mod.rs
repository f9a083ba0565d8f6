//! The guided tour: a script on the instruments in place of a game, with the teacher's controls.

mod apply;
mod chapters;
mod commands;
mod compose;
mod controls;
mod dock;
mod experiments;
mod opening;
mod pages;
mod place;
mod playing;
mod questions;
mod state;
mod writing;

pub use chapters::CHAPTERS;
pub use commands::TourCommand;
pub use dock::{rounds_at, rounds_slider};
pub use opening::{MODE, StartTour, TourOpening};
pub use state::{Audience, Tour};
#[cfg(test)]
pub use {chapters::Subject, pages::TourPage, state::Drawer};

use super::home::ListMode;
use crate::gui::model::Emblem;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.list_mode(MODE, "menu-tour", commands::TourCommand::Enter)
        .on_card("fair-about-tour", Emblem::Bars)
        .add_plugins((
            opening::plugin,
            apply::plugin,
            compose::plugin,
            pages::plugin,
            place::plugin,
        ));
}
