//! What each switch means, as an exhibit's file wires it.

use bevy::input::keyboard::KeyCode;

use super::arcade::Switch;
use super::keys::{by_letter, letter_at};
use crate::gui::model::{Action, DeskButton};
use crate::store::KioskConfig;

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

pub fn meaning(config: &KioskConfig, switch: Switch) -> Action {
    match (arcade_button(config, switch), switch) {
        ((_, Some(button)), _) => Action::Desk(button),
        (_, Switch::Key(KeyCode::F12)) => Action::CallStaff,
        (_, Switch::Key(KeyCode::Backspace)) => Action::Erase,
        (_, Switch::Key(KeyCode::Space)) => Action::Skip,
        (_, Switch::Key(key)) => letter_at(key)
            .and_then(by_letter)
            .unwrap_or(Action::Presence),
        (_, Switch::Pad(_)) => Action::Presence,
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
