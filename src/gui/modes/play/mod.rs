//! A game at the cabinet, against a machine or another person.

mod advice;
mod apply;
mod commands;
mod compose;
mod dock;
pub mod explain;
mod explanation_place;
mod onward;
mod pages;
mod result;
mod review;
mod saved;
mod setup;
mod tables;
mod unfinished;

pub use advice::Advice;
pub use apply::work_lamps;
#[cfg(test)]
pub use commands::PlayPage;
pub use commands::{MODE, PlayCommand, StartGame};
pub use compose::cabinet;
pub use dock::{helper_button, hint_button};
pub use pages::lead;
pub use saved::{LastGameOpening, PlayOpening, SavedGames, TableOpening};

use super::home::ListMode;
use crate::gui::model::Emblem;
use crate::gui::model::HomeMode;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.insert_resource(HomeMode(MODE));
    app.list_mode(MODE, "lectern-leave", PlayCommand::Enter)
        .list_page("fair-free-play", PlayCommand::SetUp)
        .on_card("fair-about-free-play", Emblem::Lamps)
        .add_plugins((
            apply::plugin,
            compose::plugin,
            dock::plugin,
            explanation_place::plugin,
            onward::plugin,
            pages::plugin,
            saved::plugin,
        ));
}
