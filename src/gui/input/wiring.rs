//! What each switch means, as an exhibit's file wires it.

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode;

use super::arcade::Switch;
use super::keys::{by_letter, letter_at};
use crate::gui::model::{Action, DeskButton};
use crate::store::{ArcadeButton, KioskConfig, PadButton};

/// The name that the kiosk's file knows `switch` by. Bevy's names are the same standard ones.
fn name(switch: Switch) -> String {
    match switch {
        Switch::Key(key) => format!("{key:?}"),
        Switch::Pad(GamepadButton::Other(number)) => PadButton::Numbered(number).to_string(),
        Switch::Pad(button) => format!("{button:?}"),
    }
}

fn arcade_button(config: &KioskConfig, switch: Switch) -> Option<ArcadeButton> {
    match switch {
        Switch::Key(_) => config.keys.button(name(switch).parse().ok()?),
        Switch::Pad(GamepadButton::Other(number)) => {
            config.gamepad.button(PadButton::Numbered(number))
        }
        Switch::Pad(_) => config.gamepad.button(name(switch).parse().ok()?),
    }
}

pub fn meaning(config: &KioskConfig, switch: Switch) -> Action {
    match (arcade_button(config, switch), switch) {
        (Some(ArcadeButton::EndTurn), _) => Action::Desk(DeskButton::Wide),
        (Some(row), _) => Action::Desk(DeskButton::Round(row as usize)),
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
        Some(button) => format!("{} → {button}", name(switch)),
        None => name(switch),
    }
}
