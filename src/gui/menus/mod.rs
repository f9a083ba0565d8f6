//! Menus and controls. Each page is plain data, built from the state; egui draws it, and the
//! keyboard and gamepad walk it.

mod access;
mod docks;
mod exhibit;
mod gamma;
mod lectern;
mod model;
mod navigate;
mod pages;
mod setup;
pub mod view;
mod widgets;

pub use model::{Control, Menus, Page, Row, Sheet, Widget};
pub use navigate::Menu;
pub use setup::SetupEdit;
#[cfg(test)]
pub use widgets::Kit;

use super::flow::Controls;
use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .init_resource::<Menus>()
        .add_systems(Update, publish.in_set(Step::Compose));
}

fn publish(controls: Controls, mut menus: ResMut<Menus>) {
    let sheet = controls.sheet();
    *menus = Menus {
        focus: controls.menu.focus_in(&sheet.rows),
        sheet,
    };
}
