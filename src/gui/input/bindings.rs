//! What each key and gamepad button means.

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};

use super::arcade::Switch;
use crate::gui::cabinet::DeskButton;
use crate::gui::flow::{Action, Direction};
use crate::gui::kiosk::Visit;
use crate::store::KioskConfig;

pub fn key(key: &KeyboardInput, shift: bool) -> Option<Action> {
    // Digits go by their place, so that they need no Shift on any layout; letters by their name.
    let name = format!("{:?}", key.key_code);
    if let Some(digit) = name
        .strip_prefix("Digit")
        .or(name.strip_prefix("Numpad"))
        .and_then(|digit| digit.parse().ok())
    {
        return Some(Action::Digit(digit));
    }
    Some(match key.key_code {
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Confirm,
        KeyCode::Backspace => Action::Erase,
        KeyCode::Space => Action::Skip,
        KeyCode::Escape => Action::Back,
        KeyCode::F11 => Action::ToggleFullscreen,
        KeyCode::ArrowUp => Action::Navigate(Direction::Up),
        KeyCode::ArrowDown => Action::Navigate(Direction::Down),
        KeyCode::ArrowLeft => Action::Navigate(Direction::Left),
        KeyCode::ArrowRight => Action::Navigate(Direction::Right),
        KeyCode::Tab => Action::Navigate(if shift {
            Direction::Previous
        } else {
            Direction::Next
        }),
        _ => match &key.logical_key {
            Key::Character(letter) if letter.is_ascii() => return by_letter(letter),
            _ => return by_letter(name.strip_prefix("Key")?),
        },
    })
}

fn by_letter(letter: &str) -> Option<Action> {
    Some(match letter.to_ascii_uppercase().as_str() {
        "U" => Action::Undo,
        "R" => Action::Redo,
        "H" => Action::Hint,
        "N" => Action::NewGame,
        "W" => Action::Why,
        _ => return None,
    })
}

pub fn gamepad(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::South => Action::Choose,
        GamepadButton::East => Action::Erase,
        GamepadButton::West => Action::Desk(DeskButton::Wide),
        GamepadButton::North => Action::Hint,
        GamepadButton::LeftTrigger => Action::Undo,
        GamepadButton::RightTrigger => Action::Redo,
        GamepadButton::Start => Action::Back,
        GamepadButton::Select => Action::Why,
        GamepadButton::DPadUp => Action::Navigate(Direction::Up),
        GamepadButton::DPadDown => Action::Navigate(Direction::Down),
        GamepadButton::DPadLeft => Action::Navigate(Direction::Left),
        GamepadButton::DPadRight => Action::Navigate(Direction::Right),
        _ => return None,
    })
}

/// Where a stick points. It must come well back before it counts as let go.
pub fn stick(lean: bevy::math::Vec2, was_leaning: bool) -> Option<Direction> {
    (lean.length() > if was_leaning { 0.3 } else { 0.65 }).then(|| {
        match (lean.x.abs() > lean.y.abs(), lean.x > 0.0, lean.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        }
    })
}

/// The name that the kiosk's file knows `switch` by, and the arcade button that it works.
fn arcade_button(config: &KioskConfig, switch: Switch) -> (String, Option<DeskButton>) {
    let (name, bindings) = match switch {
        Switch::Key(key) => (format!("{key:?}"), &config.keys),
        Switch::Pad(button) => (format!("{button:?}"), &config.gamepad),
    };
    let row = bindings
        .rows
        .iter()
        .position(|names| names.contains(&name))
        .map(DeskButton::Round);
    let button = row.or(bindings
        .end_turn
        .contains(&name)
        .then_some(DeskButton::Wide));
    (name, button)
}

pub fn exhibit(config: &KioskConfig, switch: Switch) -> Action {
    match (arcade_button(config, switch), switch) {
        ((_, Some(button)), _) => Action::Desk(button),
        (_, Switch::Key(KeyCode::F12)) => Action::Visit(Visit::CallStaff),
        (_, Switch::Key(KeyCode::Backspace)) => Action::Erase,
        (_, Switch::Key(KeyCode::Space)) => Action::Skip,
        ((name, _), _) => name
            .strip_prefix("Key")
            .and_then(by_letter)
            .unwrap_or(Action::Presence),
    }
}

/// A line for the input test, in the words of the kiosk's file.
pub fn describe(config: &KioskConfig, switch: Switch) -> String {
    match arcade_button(config, switch) {
        (name, Some(DeskButton::Round(row))) => format!("{name} → row{}", row + 1),
        (name, Some(DeskButton::Wide)) => format!("{name} → end_turn"),
        (name, None) => name,
    }
}
