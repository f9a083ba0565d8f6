//! A game at the cabinet, against a machine or another person.

mod apply;
mod commands;
mod compose;
mod dock;
mod pages;
mod result;
mod saved;
mod setup;

pub use commands::{MODE, PlayCommand, StartGame};
pub use compose::Advice;
pub use dock::{helper_button, hint_button};
#[cfg(test)]
pub use pages::PlayPage;
pub use saved::PlayOpening;

use super::home::ListMode;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.list_mode(MODE, "desk-play", PlayCommand::Enter)
        .add_plugins((
            apply::plugin,
            compose::plugin,
            dock::plugin,
            pages::plugin,
            saved::plugin,
        ));
}
