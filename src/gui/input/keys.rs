//! What each key means at a desk.

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};

use crate::gui::model::{Action, Clicker, Direction, Typing};

const DIGITS: [[KeyCode; 2]; 10] = {
    use KeyCode::*;
    [
        [Digit0, Numpad0],
        [Digit1, Numpad1],
        [Digit2, Numpad2],
        [Digit3, Numpad3],
        [Digit4, Numpad4],
        [Digit5, Numpad5],
        [Digit6, Numpad6],
        [Digit7, Numpad7],
        [Digit8, Numpad8],
        [Digit9, Numpad9],
    ]
};

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Shift,
    Alt,
    /// Ctrl, or Cmd on a Mac.
    Command,
    /// The one of those two that is not the command key.
    Other,
}

impl Modifier {
    fn of(key: KeyCode) -> Option<Self> {
        use KeyCode::*;
        // A browser may be on either kind of computer.
        let (apple, browser) = (cfg!(target_vendor = "apple"), cfg!(target_family = "wasm"));
        Some(match key {
            ShiftLeft | ShiftRight => Self::Shift,
            AltLeft | AltRight => Self::Alt,
            ControlLeft | ControlRight if !apple => Self::Command,
            SuperLeft | SuperRight if apple || browser => Self::Command,
            ControlLeft | ControlRight | SuperLeft | SuperRight => Self::Other,
            _ => return None,
        })
    }
}

/// The modifier keys that are down, followed event by event so that a chord within one frame counts.
#[derive(Default)]
pub struct Keyboard(Vec<KeyCode>);

impl Keyboard {
    pub fn note(&mut self, key: &KeyboardInput) {
        self.0.retain(|&held| held != key.key_code);
        if key.state.is_pressed() && Modifier::of(key.key_code).is_some() {
            self.0.push(key.key_code);
        }
    }

    pub fn release_all(&mut self) {
        self.0.clear();
    }

    fn holds(&self, modifier: Modifier) -> bool {
        self.0
            .iter()
            .any(|&key| Modifier::of(key) == Some(modifier))
    }

    /// What `key` does to a text that is being typed, if it is not left its usual meaning.
    pub fn typing(&self, key: &KeyboardInput) -> Option<Typing> {
        // Windows reports AltGr, which types, as Ctrl and Alt together.
        let is_chord = self.holds(Modifier::Command) && !self.holds(Modifier::Alt);
        match key.text.as_deref() {
            _ if key.key_code == KeyCode::Backspace => Some(Typing::Erase),
            Some(text) if !is_chord && !text.contains(char::is_control) => {
                Some(Typing::Add(text.to_owned()))
            }
            _ => None,
        }
    }

    /// What `key` asks for, with the modifiers that are down.
    pub fn meaning(&self, key: &KeyboardInput) -> Option<Action> {
        use Modifier::*;
        let shift = self.holds(Shift);
        match [Command, Alt, Other].map(|modifier| self.holds(modifier)) {
            [false, false, false] => alone(key, shift),
            [true, false, false] => match (letter(key)?, shift) {
                ('z', false) => Some(Action::Undo),
                ('z', true) | ('y', false) => Some(Action::Redo),
                ('v', false) => Some(Typing::Paste.into()),
                ('q', false) => Some(Action::Quit),
                _ => None,
            },
            [false, true, false] if alone(key, shift) == Some(Action::Confirm) && !shift => {
                Some(Action::ToggleFullscreen)
            }
            _ => None,
        }
    }
}

/// What `key` asks for when it is no part of a chord.
pub fn alone(key: &KeyboardInput, shift: bool) -> Option<Action> {
    let navigate = |direction| Some(Action::Navigate(direction));
    // With NumLock off, the keypad's digits are arrows and such.
    let digit = (0..).zip(DIGITS).find(|(_, [main, keypad])| {
        let types = matches!(key.logical_key, Key::Character(_));
        key.key_code == *main || (key.key_code == *keypad && types)
    });
    match (key.key_code, &key.logical_key) {
        // Digits are read by the key's position, so that no keyboard layout needs Shift.
        _ if digit.is_some() => digit.map(|(digit, _)| Action::Digit(digit)),
        (KeyCode::Enter | KeyCode::NumpadEnter, _) => Some(Action::Confirm),
        (KeyCode::Backspace, _) => Some(Action::Erase),
        (KeyCode::Space, _) => Some(Action::Skip),
        (KeyCode::Escape, _) => Some(Action::Back),
        (KeyCode::F11, _) => Some(Action::ToggleFullscreen),
        (KeyCode::F5, _) => Some(Action::Clicker(Clicker::Present)),
        (KeyCode::PageUp, _) => Some(Action::Clicker(Clicker::Step { forward: false })),
        (KeyCode::PageDown, _) => Some(Action::Clicker(Clicker::Step { forward: true })),
        (KeyCode::Period, _) => by_letter('.'),
        (KeyCode::ArrowUp, _) | (_, Key::ArrowUp) => navigate(Direction::Up),
        (KeyCode::ArrowDown, _) | (_, Key::ArrowDown) => navigate(Direction::Down),
        (KeyCode::ArrowLeft, _) | (_, Key::ArrowLeft) => navigate(Direction::Left),
        (KeyCode::ArrowRight, _) | (_, Key::ArrowRight) => navigate(Direction::Right),
        (KeyCode::Tab, _) if shift => navigate(Direction::Previous),
        (KeyCode::Tab, _) => navigate(Direction::Next),
        _ => by_letter(letter(key)?),
    }
}

/// Letters go by their name, and by their place on a layout that is not Latin.
fn letter(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(name) if name.is_ascii() => name.to_ascii_lowercase().chars().next(),
        _ => letter_at(key.key_code),
    }
}

pub fn letter_at(place: KeyCode) -> Option<char> {
    let found = ('a'..).zip(LETTERS).find(|&(_, key)| key == place);
    found.map(|(letter, _)| letter)
}

pub fn by_letter(letter: char) -> Option<Action> {
    Some(match letter {
        'u' => Action::Undo,
        'r' => Action::Redo,
        'h' => Action::Hint,
        'n' => Action::NewGame,
        'w' => Action::Revisit,
        'b' | '.' => Action::Clicker(Clicker::Blank),
        _ => return None,
    })
}
