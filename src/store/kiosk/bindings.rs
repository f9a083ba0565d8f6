//! Which keys and gamepad buttons stand for the five arcade buttons.
//!
//! Names are stored as Bevy spells its `KeyCode` and `GamepadButton` variants.

use toml::de::DeValue;

use crate::choice::{excerpt, one_of};
use crate::store::fields::nearest;
use crate::store::values::{list, text};

/// The five buttons, as the file names them.
pub(super) const BUTTONS: [&str; 5] = ["row1", "row2", "row3", "row4", "end_turn"];

/// The inputs of one device that work each arcade button.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings {
    pub rows: [Vec<String>; 4],
    pub end_turn: Vec<String>,
}

impl Bindings {
    pub(super) fn keyboard() -> Bindings {
        Bindings {
            rows: [1, 2, 3, 4].map(|row| vec![format!("Digit{row}"), format!("Numpad{row}")]),
            end_turn: vec!["Enter".to_owned(), "NumpadEnter".to_owned()],
        }
    }

    pub(super) fn gamepad() -> Bindings {
        Bindings {
            rows: ["South", "East", "West", "North"].map(|name| vec![name.to_owned()]),
            end_turn: vec!["Start".to_owned(), "RightTrigger".to_owned()],
        }
    }

    /// An input that works two buttons, and their places in [`BUTTONS`].
    pub(super) fn clash(&self) -> Option<(String, [usize; 2])> {
        let buttons: Vec<_> = self.rows.iter().chain([&self.end_turn]).collect();
        buttons.iter().enumerate().find_map(|(later, inputs)| {
            inputs.iter().find_map(|input| {
                let earlier = buttons[..later]
                    .iter()
                    .position(|other| other.contains(input))?;
                Some((input.clone(), [earlier, later]))
            })
        })
    }
}

/// The keys other than letters, digits and function keys. Escape is left out, because arcade
/// encoders send it when two buttons are pressed together.
const NAMED_KEYS: &str = "Enter Space Tab Backspace ControlLeft ControlRight AltLeft AltRight \
    ShiftLeft ShiftRight SuperLeft SuperRight ArrowUp ArrowDown ArrowLeft ArrowRight Insert Delete \
    Home End PageUp PageDown CapsLock Backquote Minus Equal BracketLeft BracketRight Backslash \
    Semicolon Quote Comma Period Slash NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply \
    NumpadDivide NumpadDecimal";

const PAD_BUTTONS: &str = "South East North West C Z LeftTrigger LeftTrigger2 RightTrigger \
    RightTrigger2 Select Start Mode LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight";

/// Everyday words for parts of key names.
const KEY_WORDS: [(&str, &str); 5] = [
    ("ctrl", "control"),
    ("return", "enter"),
    ("spacebar", "space"),
    ("keypad", "numpad"),
    ("altgr", "altright"),
];

const PAD_WORDS: [(&str, &str); 9] = [
    ("a", "South"),
    ("b", "East"),
    ("x", "West"),
    ("y", "North"),
    ("lb", "LeftTrigger"),
    ("rb", "RightTrigger"),
    ("lt", "LeftTrigger2"),
    ("rt", "RightTrigger2"),
    ("back", "Select"),
];

pub(super) fn keyboard_keys(value: &DeValue) -> Result<Vec<String>, String> {
    let mut known: Vec<String> = NAMED_KEYS.split_whitespace().map(str::to_owned).collect();
    known.extend(('A'..='Z').map(|letter| format!("Key{letter}")));
    known.extend((0..=9).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]));
    known.extend((1..=12).map(|number| format!("F{number}")));
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    let allowed =
        r#"a key's name in quotes, such as "1", "Z", "Enter", "Space", "LeftCtrl", "Up" or "F5""#;
    inputs(value, &known, allowed, |word| {
        let word = KEY_WORDS
            .iter()
            .fold(word.to_owned(), |word, (from, to)| word.replace(from, to));
        let spellings = key_spellings(&word);
        let matches = |name: &&&str| spellings.contains(&name.to_lowercase());
        known
            .iter()
            .filter(matches)
            .map(|name| (*name).to_owned())
            .collect()
    })
}

/// The names, in lower case, that a word may stand for. A modifier with no side means both.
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

pub(super) fn gamepad_buttons(value: &DeValue) -> Result<Vec<String>, String> {
    let known: Vec<&str> = PAD_BUTTONS.split_whitespace().collect();
    let allowed = format!("a number from 0 to 255, or in quotes {}", one_of(&known));
    inputs(value, &known, &allowed, |word| {
        let number = word
            .trim_start_matches("other")
            .trim_start_matches("button");
        if let Ok(number) = number.trim_matches(['(', ')']).parse::<u8>() {
            return vec![format!("Other({number})")];
        }
        let alias = PAD_WORDS
            .iter()
            .find(|(alias, _)| *alias == word)
            .map(|(_, name)| name);
        let name = alias.or(known.iter().find(|name| name.eq_ignore_ascii_case(word)));
        name.map(|name| (*name).to_owned()).into_iter().collect()
    })
}

/// Reads one button's inputs. `meanings` gets each word in lower case and without separators.
fn inputs(
    value: &DeValue,
    known: &[&str],
    allowed: &str,
    meanings: impl Fn(&str) -> Vec<String>,
) -> Result<Vec<String>, String> {
    let groups = list(value, |value| {
        let given = text(value)
            .or(value.as_integer().map(|number| number.as_str()))
            .ok_or(allowed)?;
        let word: String = given.split([' ', '_', '-']).collect();
        let names = meanings(&word.to_lowercase());
        if !names.is_empty() && !given.starts_with('-') {
            return Ok(names);
        }
        Err(match nearest(&word, known) {
            Some(meant) => format!(
                "{allowed}; did you mean {meant:?} for {:?}?",
                excerpt(given)
            ),
            None => allowed.to_owned(),
        })
    })?;
    Ok(groups.concat())
}
