//! Turns keys, mouse, touch and gamepads into actions, in the order they happened.

mod arcade;
mod gamepad;
mod keys;
mod pointer;
mod switchboard;
mod touch;
mod window;
mod wiring;

use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<arcade::Contacts>()
        .init_resource::<pointer::Pointer>()
        .add_systems(
            Update,
            (window::read, pointer::publish, gamepad::read)
                .chain()
                .in_set(Step::Input),
        );
}
