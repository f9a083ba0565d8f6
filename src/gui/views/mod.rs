//! What is seen and heard. A view reads the scene, and draws with the canvas, the layout and
//! the wording.

pub mod bench;
pub mod cabinet;
pub mod class;
pub mod door;
mod instruments;
pub mod menus;
mod notices;
mod own_picture;
pub mod pieces;
pub mod placard;
pub mod qubits;
pub mod sound;

use crate::gui::prelude::*;

/// The views that need no device. The platform adds the menus and the sound.
pub fn plugin(app: &mut App) {
    app.add_plugins((cabinet::plugin, instruments::plugin, notices::plugin));
    app.add_plugins(own_picture::plugin);
}
