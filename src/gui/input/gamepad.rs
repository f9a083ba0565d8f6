//! Reads gamepads, and says what their buttons and sticks mean at a desk.

use bevy::input::gamepad::{
    Gamepad, GamepadButton, GamepadButtonStateChangedEvent, GamepadConnectionEvent,
};

use super::arcade::Switch;
use super::switchboard::Switchboard;
use crate::gui::model::{Action, DeskButton, Device, Direction};
use crate::gui::prelude::*;

pub fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    sticks: Query<&Gamepad>,
    mut board: Switchboard,
    mut leaning: Local<Option<Direction>>,
) {
    if connections.read().any(GamepadConnectionEvent::disconnected) {
        board.contacts.release_all();
    }
    for change in buttons.read() {
        *board.device = Device::Gamepad;
        let (button, down) = (change.button, change.state.is_pressed());
        board.switch(Switch::Pad(button), down, meaning(button), None);
    }
    let lean = sticks
        .iter()
        .find_map(|gamepad| stick(gamepad.left_stick(), leaning.is_some()));
    if let (None, Some(direction)) = (std::mem::replace(&mut *leaning, lean), lean)
        && !board.is_arcade()
    {
        *board.device = Device::Gamepad;
        board.actions.extend([Action::Navigate(direction)]);
    }
}

fn meaning(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::South => Action::Choose,
        GamepadButton::East => Action::Erase,
        GamepadButton::West => Action::Desk(DeskButton::Wide),
        GamepadButton::North => Action::Hint,
        GamepadButton::LeftTrigger => Action::Undo,
        GamepadButton::RightTrigger => Action::Redo,
        GamepadButton::Start => Action::Back,
        GamepadButton::Select => Action::Revisit,
        GamepadButton::DPadUp => Action::Navigate(Direction::Up),
        GamepadButton::DPadDown => Action::Navigate(Direction::Down),
        GamepadButton::DPadLeft => Action::Navigate(Direction::Left),
        GamepadButton::DPadRight => Action::Navigate(Direction::Right),
        _ => return None,
    })
}

/// Where a stick points. It must come well back before it counts as let go.
fn stick(lean: bevy::math::Vec2, was_leaning: bool) -> Option<Direction> {
    (lean.length() > if was_leaning { 0.3 } else { 0.65 }).then(|| {
        match (lean.x.abs() > lean.y.abs(), lean.x > 0.0, lean.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        }
    })
}
