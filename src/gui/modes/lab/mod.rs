//! The lab: a bench with lamps and a track of tiles, the tasks, free play, and a visit of one
//! minute for an exhibit.

mod apply;
mod commands;
mod compose;
mod controls;
mod errand;
mod focus;
mod keeping;
mod minute;
mod opening;
mod pages;
mod places;
mod placing;
mod presenting;
mod state;
mod words;

#[cfg(test)]
pub use commands::LabPage;
pub use commands::{LabCommand, MODE};
pub use errand::{Errand, ErrandProgress, FreePlayOffer, Subject};
pub use minute::MinuteDone;
pub use opening::LabOpening;
pub use state::Lab;

use super::home::ListMode;
use crate::gui::model::Emblem;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<state::Lab>()
        .init_resource::<errand::FreePlayOffers>()
        .list_mode(MODE, "lab-name", LabCommand::Enter)
        .on_card("fair-about-lab", Emblem::OppositeBars)
        .add_plugins((
            apply::plugin,
            compose::plugin,
            keeping::plugin,
            minute::plugin,
            pages::plugin,
            places::plugin,
            presenting::plugin,
        ));
}
