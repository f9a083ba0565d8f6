//! The keys and gamepad buttons that the kiosk's file can name, and the ways people spell them.

use strum::{Display, EnumString, VariantNames};
use toml::de::DeValue;

use crate::choice::{excerpt, one_of};
use crate::store::fields::nearest;
use crate::store::values::{list, text};

/// A key, by the W3C's name for its place on the keyboard. Escape is left out, because arcade
/// encoders send it when two buttons are pressed together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
#[rustfmt::skip]
pub enum Key {
    Enter, Space, Tab, Backspace, ControlLeft, ControlRight, AltLeft, AltRight, ShiftLeft,
    ShiftRight, SuperLeft, SuperRight, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Insert,
    Delete, Home, End, PageUp, PageDown, CapsLock, Backquote, Minus, Equal, BracketLeft,
    BracketRight, Backslash, Semicolon, Quote, Comma, Period, Slash, NumpadEnter, NumpadAdd,
    NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal,
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
    KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
pub enum PadButton {
    #[strum(to_string = "South", serialize = "a")]
    South,
    #[strum(to_string = "East", serialize = "b")]
    East,
    #[strum(to_string = "North", serialize = "y")]
    North,
    #[strum(to_string = "West", serialize = "x")]
    West,
    C,
    Z,
    #[strum(to_string = "LeftTrigger", serialize = "lb")]
    LeftTrigger,
    #[strum(to_string = "LeftTrigger2", serialize = "lt")]
    LeftTrigger2,
    #[strum(to_string = "RightTrigger", serialize = "rb")]
    RightTrigger,
    #[strum(to_string = "RightTrigger2", serialize = "rt")]
    RightTrigger2,
    #[strum(to_string = "Select", serialize = "back")]
    Select,
    Start,
    Mode,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    /// A button that has no name. It stays last, because it is no name to suggest.
    #[strum(to_string = "Button{0}")]
    Numbered(u8),
}

/// Everyday words for parts of key names.
const KEY_WORDS: [(&str, &str); 5] = [
    ("ctrl", "control"),
    ("return", "enter"),
    ("spacebar", "space"),
    ("keypad", "numpad"),
    ("altgr", "altright"),
];

pub(super) fn keyboard_keys(value: &DeValue) -> Result<Vec<Key>, String> {
    let allowed =
        r#"a key's name in quotes, such as "1", "Z", "Enter", "Space", "LeftCtrl", "Up" or "F5""#;
    inputs(value, Key::VARIANTS, allowed, |word| {
        let word =
            (KEY_WORDS.iter()).fold(word.to_owned(), |word, (from, to)| word.replace(from, to));
        let spellings = key_spellings(&word);
        (spellings.iter().filter_map(|name| name.parse().ok())).collect()
    })
}

/// The names that a word may stand for. A modifier with no side means both.
fn key_spellings(word: &str) -> Vec<String> {
    if ["control", "alt", "shift", "super"].contains(&word) {
        return vec![format!("{word}left"), format!("{word}right")];
    }
    let mut spellings: Vec<_> = ["", "key", "digit", "arrow"]
        .map(|kind| format!("{kind}{word}"))
        .into();
    for side in ["left", "right", "up", "down"] {
        spellings.extend(word.strip_prefix(side).map(|rest| format!("{rest}{side}")));
    }
    spellings
}

pub(super) fn gamepad_buttons(value: &DeValue) -> Result<Vec<PadButton>, String> {
    let names = &PadButton::VARIANTS[..PadButton::VARIANTS.len() - 1];
    let allowed = format!("a number from 0 to 255, or in quotes {}", one_of(names));
    inputs(value, names, &allowed, |word| {
        let number = word
            .trim_start_matches("other")
            .trim_start_matches("button");
        let numbered = number
            .trim_matches(['(', ')'])
            .parse()
            .map(PadButton::Numbered);
        let named = (word.parse().ok()).filter(|button| !matches!(button, PadButton::Numbered(_)));
        Vec::from_iter(numbered.ok().or(named))
    })
}

/// Reads one button's inputs. `meanings` gets each word in lower case and without separators.
fn inputs<Input: Clone + PartialEq>(
    value: &DeValue,
    names: &[&str],
    allowed: &str,
    meanings: impl Fn(&str) -> Vec<Input>,
) -> Result<Vec<Input>, String> {
    let groups = list(value, |value| {
        let given = text(value)
            .or(value.as_integer().map(|number| number.as_str()))
            .ok_or(allowed)?;
        let word: String = given.split([' ', '_', '-']).collect();
        let inputs = meanings(&word.to_lowercase());
        if !inputs.is_empty() && !given.starts_with('-') {
            return Ok(inputs);
        }
        Err(match nearest(&word, names) {
            Some(meant) => format!(
                "{allowed}; did you mean {meant:?} for {:?}?",
                excerpt(given)
            ),
            None => allowed.to_owned(),
        })
    })?;
    Ok(groups.concat())
}
