//! One turn on a real quantum computer: its circuit goes out, and a counts file comes back.
//!
//! It is a page over the game or the tour, which wait behind it as they do behind any other.

mod apply;
mod compose;
mod trouble;
mod turn;

pub use apply::HardwareCommand;

use super::home::ListMode;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.list_page("hardware-menu", HardwareCommand::Open)
        .under_more()
        .add_plugins((apply::plugin, compose::plugin));
}
