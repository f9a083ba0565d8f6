//! The fair: the case of tokens, from which its tables are played, and One move wins.

mod case;
mod compose;
mod puzzles;

#[cfg(test)]
pub use {
    case::FairPage,
    puzzles::{FairCommand, MODE, PuzzleRun},
};

use super::home::ListMode;
use crate::gui::model::{Action, Emblem};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.list_page("fair-name", Action::open(case::FairPage::Case))
        .on_card("fair-about", Emblem::Token)
        .add_plugins((case::plugin, compose::plugin, puzzles::plugin));
}
