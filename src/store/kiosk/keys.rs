//! The keys of the kiosk's file, and the checks that involve more than one of them.

use std::path::PathBuf;

use toml::de::DeValue;

use super::KioskConfig;
use super::hours::{dated, spans};
use super::inputs::{gamepad_buttons, keyboard_keys};
use crate::player::Level;
use crate::rules::{Game, Rule};
use crate::store::Pace;
use crate::store::fields::{Key, Reader};
use crate::store::values::{language, list, number, optional, switch, text, version, volume, word};

pub(super) const KEYS: &[Key<KioskConfig>] = &[
    ("version", |_, v| version(v)),
    ("idle_seconds", |c, v| {
        seconds(v).map(|x| c.idle_seconds = x)
    }),
    ("warning_seconds", |c, v| {
        seconds(v).map(|x| c.warning_seconds = x)
    }),
    ("language", |c, v| language(v).map(|x| c.language = x)),
    ("languages", |c, v| {
        list(v, language).map(|x| c.languages = x)
    }),
    ("language_folder", |c, v| {
        optional(v, path).map(|x| c.language_folder = x)
    }),
    ("font", |c, v| optional(v, path).map(|x| c.font = x)),
    ("level", |c, v| {
        word(v, &Level::ALL, Level::NAMES).map(|x| c.level = x)
    }),
    ("visitor_levels", |c, v| {
        switch(v).map(|x| c.visitor_levels = x)
    }),
    ("games", |c, v| games(v).map(|x| c.games = x)),
    ("rule", |c, v| {
        optional(v, |v| word(v, &Rule::ALL, Rule::NAMES)).map(|x| c.rule = x)
    }),
    ("pace", |c, v| {
        word(v, &Pace::ALL, Pace::NAMES).map(|x| c.pace = x)
    }),
    ("volume", |c, v| volume(v).map(|x| c.volume = x)),
    ("attract_sound", |c, v| {
        switch(v).map(|x| c.attract_sound = x)
    }),
    ("hints", |c, v| switch(v).map(|x| c.hints = x)),
    ("lab", |c, v| switch(v).map(|x| c.lab = x)),
    ("qubits", |c, v| switch(v).map(|x| c.qubits = x)),
    ("address", |c, v| {
        optional(v, address).map(|x| c.address = x)
    }),
    ("reduced_motion", |c, v| {
        switch(v).map(|x| c.reduced_motion = x)
    }),
    ("high_contrast", |c, v| {
        switch(v).map(|x| c.high_contrast = x)
    }),
    ("cursor", |c, v| switch(v).map(|x| c.cursor = x)),
    ("cube_monitor", |c, v| {
        number(v, 1..=16).map(|x| c.cube_monitor = Some(x as usize))
    }),
    ("pin", |c, v| optional(v, pin).map(|x| c.pin = x)),
    ("hours", |c, v| spans(v).map(|x| c.hours.daily = Some(x))),
    ("hours.daily", |c, v| {
        spans(v).map(|x| c.hours.daily = Some(x))
    }),
    ("hours.monday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[0] = Some(x))
    }),
    ("hours.tuesday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[1] = Some(x))
    }),
    ("hours.wednesday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[2] = Some(x))
    }),
    ("hours.thursday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[3] = Some(x))
    }),
    ("hours.friday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[4] = Some(x))
    }),
    ("hours.saturday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[5] = Some(x))
    }),
    ("hours.sunday", |c, v| {
        spans(v).map(|x| c.hours.weekdays[6] = Some(x))
    }),
    ("keys.row1", |c, v| {
        keyboard_keys(v).map(|x| c.keys.0[0] = x)
    }),
    ("keys.row2", |c, v| {
        keyboard_keys(v).map(|x| c.keys.0[1] = x)
    }),
    ("keys.row3", |c, v| {
        keyboard_keys(v).map(|x| c.keys.0[2] = x)
    }),
    ("keys.row4", |c, v| {
        keyboard_keys(v).map(|x| c.keys.0[3] = x)
    }),
    ("keys.end_turn", |c, v| {
        keyboard_keys(v).map(|x| c.keys.0[4] = x)
    }),
    ("gamepad.row1", |c, v| {
        gamepad_buttons(v).map(|x| c.gamepad.0[0] = x)
    }),
    ("gamepad.row2", |c, v| {
        gamepad_buttons(v).map(|x| c.gamepad.0[1] = x)
    }),
    ("gamepad.row3", |c, v| {
        gamepad_buttons(v).map(|x| c.gamepad.0[2] = x)
    }),
    ("gamepad.row4", |c, v| {
        gamepad_buttons(v).map(|x| c.gamepad.0[3] = x)
    }),
    ("gamepad.end_turn", |c, v| {
        gamepad_buttons(v).map(|x| c.gamepad.0[4] = x)
    }),
];

/// Makes every check that needs only the text.
pub(super) fn read(text: &str) -> Reader<KioskConfig> {
    let mut reader = Reader::new(KEYS)
        .with(|config, name, value, written| dated(&mut config.hours, name, value, written));
    reader.read(text, 1);
    check_language(&mut reader);
    check_bindings(&mut reader);
    reader
}

pub(super) fn check_paths(reader: &mut Reader<KioskConfig>) {
    let font = reader.value.font.clone().filter(|font| !font.is_file());
    let folder = reader
        .value
        .language_folder
        .clone()
        .filter(|folder| !folder.is_dir());
    for (key, missing, kind) in [
        ("font", font, "file"),
        ("language_folder", folder, "folder"),
    ] {
        if let (Some(path), Some(line)) = (missing, reader.line_of(key)) {
            let path = path.display();
            reader.refuse(
                line,
                format!("{key} is {path}; it must be a {kind} that exists"),
            );
        }
    }
}

/// The opening language is one of those on offer: the first, unless the file says which.
fn check_language(reader: &mut Reader<KioskConfig>) {
    let KioskConfig {
        language,
        languages,
        ..
    } = &reader.value;
    if languages.is_empty() || languages.contains(language) {
        return;
    }
    match reader.line_of("language") {
        Some(line) => {
            let offered = languages.join(", ");
            reader.refuse(
                line,
                format!("language is \"{language}\"; it must be one of languages: {offered}"),
            );
        }
        None => reader.value.language = languages[0].clone(),
    }
}

fn check_bindings(reader: &mut Reader<KioskConfig>) {
    let clashes = [
        ("keys", reader.value.keys.clash()),
        ("gamepad", reader.value.gamepad.clash()),
    ];
    for (section, clash) in clashes {
        let Some((input, buttons)) = clash else {
            continue;
        };
        let [first, second] = buttons.map(|button| format!("{section}.{button}"));
        let line = reader
            .line_of(&first)
            .max(reader.line_of(&second))
            .unwrap_or(1);
        reader.refuse(
            line,
            format!(
                "{input} is given to both {first} and {second}; set each to something of its own"
            ),
        );
    }
}

fn seconds(value: &DeValue) -> Result<u32, String> {
    let allowed = |_| format!("a whole number of seconds from 1 to {}", u32::MAX);
    number(value, 1..=u32::MAX).map_err(allowed)
}

fn games(value: &DeValue) -> Result<Vec<Game>, String> {
    let games = list(value, |game| word(game, &Game::ALL, Game::NAMES))?;
    if games.is_empty() {
        return Err(r#"a list of at least one game, such as ["nim"]"#.to_owned());
    }
    Ok(games)
}

fn path(value: &DeValue) -> Result<PathBuf, String> {
    let allowed = || "a path in quotes (single quotes if it has backslashes)".to_owned();
    text(value).map(PathBuf::from).ok_or_else(allowed)
}

/// A longer address gives a QR code too fine to scan from where a visitor stands.
const LONGEST_ADDRESS: usize = 200;

fn address(value: &DeValue) -> Result<String, String> {
    let is_on_web = |address: &str| {
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        ["http", "https"].contains(&&*scheme.to_lowercase()) && !rest.is_empty()
    };
    let allowed = || {
        format!(
            "a web address in quotes that begins with https:// or http://, \
             with no spaces and at most {LONGEST_ADDRESS} characters"
        )
    };
    text(value)
        .filter(|address| is_on_web(address) && address.len() <= LONGEST_ADDRESS)
        .filter(|address| !address.contains(|it: char| it.is_whitespace() || it.is_control()))
        .map(str::to_owned)
        .ok_or_else(allowed)
}

fn pin(value: &DeValue) -> Result<String, String> {
    let decimal = value.as_integer().filter(|number| number.radix() == 10);
    text(value)
        .or(decimal.map(|number| number.as_str()))
        .filter(|pin| (4..=12).contains(&pin.len()) && pin.bytes().all(|b| b.is_ascii_digit()))
        .map(str::to_owned)
        .ok_or_else(|| "4 to 12 digits, in quotes".to_owned())
}
