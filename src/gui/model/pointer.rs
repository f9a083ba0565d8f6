//! What the devices leave for others, besides actions.

use crate::gui::prelude::*;

const INPUTS_REMEMBERED: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .init_resource::<Hover>()
        .init_resource::<MenuInput>()
        .init_resource::<InputLog>();
}

/// The kind of device used last.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

/// Where the pointer is, unless a menu is in the way. A finger points where it last touched.
#[derive(Resource, Default)]
pub struct Hover(pub Option<Pos2>);

/// Pointer events on their way to egui.
#[derive(Resource, Default)]
pub struct MenuInput(pub Vec<egui::Event>);

impl MenuInput {
    pub fn take_menu_events(&mut self) -> Vec<egui::Event> {
        std::mem::take(&mut self.0)
    }
}

/// The latest inputs and what each is bound to, newest first.
#[derive(Resource, Default)]
pub struct InputLog(pub Vec<String>);

impl InputLog {
    pub fn note(&mut self, description: String) {
        self.0.insert(0, description);
        self.0.truncate(INPUTS_REMEMBERED);
    }
}
