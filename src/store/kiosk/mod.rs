//! The exhibit's one TOML file: what it sets, and the last good copy of it.

mod bindings;
mod hours;
mod inputs;
mod keys;

use std::io;
use std::path::{Path, PathBuf};

pub use bindings::{ArcadeButton, Bindings};
pub use hours::Hours;
pub use inputs::{Key, PadButton};

use super::Pace;
use super::format::{Fault, Format};
use crate::player::Level;
use crate::rules::{Game, Rule};
use crate::user_file::{self, ReadError};

/// What staff can set. [`KioskConfig::DOCUMENTED`] explains each field.
#[derive(Debug, Clone, PartialEq)]
pub struct KioskConfig {
    pub idle_seconds: u32,
    pub warning_seconds: u32,
    pub language: String,
    /// The languages on offer; empty means all.
    pub languages: Vec<String>,
    pub language_folder: Option<PathBuf>,
    pub font: Option<PathBuf>,
    pub level: Level,
    pub visitor_levels: bool,
    /// Never empty.
    pub games: Vec<Game>,
    /// `None` gives each game its own rule.
    pub rule: Option<Rule>,
    pub pace: Pace,
    pub volume: u8,
    pub attract_sound: bool,
    pub hints: bool,
    /// Whether visitors are offered the one-minute lab, and the one-minute game of Qubit Nim.
    pub lab: bool,
    pub qubits: bool,
    /// A web address that visitors take home as a QR code.
    pub address: Option<String>,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub cursor: bool,
    /// Counted from 1.
    pub cube_monitor: Option<usize>,
    pub pin: Option<String>,
    pub hours: Hours,
    pub keys: Bindings<Key>,
    pub gamepad: Bindings<PadButton>,
}

impl Default for KioskConfig {
    fn default() -> KioskConfig {
        KioskConfig {
            idle_seconds: 60,
            warning_seconds: 20,
            language: "en".to_owned(),
            languages: Vec::new(),
            language_folder: None,
            font: None,
            level: Level::Easy,
            visitor_levels: true,
            games: vec![Game::Nim],
            rule: None,
            pace: Pace::Normal,
            volume: 70,
            attract_sound: false,
            hints: true,
            lab: true,
            qubits: true,
            address: None,
            reduced_motion: false,
            high_contrast: false,
            cursor: false,
            cube_monitor: None,
            pin: None,
            hours: Hours::default(),
            keys: Bindings::keyboard(),
            gamepad: Bindings::gamepad(),
        }
    }
}

/// A kiosk file that cannot be used. The message gives each mistake's line, key and remedy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl From<ReadError> for ConfigError {
    fn from(error: ReadError) -> ConfigError {
        ConfigError(error.to_string())
    }
}

impl KioskConfig {
    /// A file of the defaults, with every key explained.
    pub const DOCUMENTED: &str = include_str!("documented.toml");

    /// Reads and checks a file. Paths in it count from the file's own folder.
    #[cfg(test)]
    pub fn read(path: &Path) -> Result<KioskConfig, ConfigError> {
        read_with_copy(path).map(|(config, _)| config)
    }

    /// Settings that are allowed, but are more often a slip than meant.
    pub fn warnings(&self) -> Vec<String> {
        let unbound = |section, input, button| {
            let job = match button {
                ArcadeButton::EndTurn => "end a turn",
                _ => "work that row",
            };
            format!("{section}.{button} is empty, so no {input} can {job}")
        };
        let keys = (self.keys.unbound()).map(|button| unbound("keys", "key", button));
        let pad =
            (self.gamepad.unbound()).map(|button| unbound("gamepad", "gamepad button", button));
        let mut warnings: Vec<String> = keys.chain(pad).collect();
        if let Some(button) = self.keys.button(Key::F12).filter(|_| self.pin.is_some()) {
            warnings.push(format!(
                "keys.{button} is F12, so that key cannot open the staff panel"
            ));
        }
        if self.hours.never_opens() {
            warnings.push("every day is closed, so the screen stays dark until touched".to_owned());
        }
        warnings
    }

    fn anchor_paths(&mut self, file: &Path) {
        let folder = file.parent().unwrap_or(Path::new(""));
        for path in self.font.iter_mut().chain(&mut self.language_folder) {
            *path = folder.join(&path);
        }
    }
}

pub(super) fn read_with_copy(path: &Path) -> Result<(KioskConfig, LastGood), ConfigError> {
    let text = user_file::read(path)?;
    let mut reader = keys::read(&text);
    reader.value.anchor_paths(path);
    keys::check_paths(&mut reader);
    let place = format!("{}, ", path.display());
    match reader.complaint(&format!("\n{place}")) {
        Some(complaint) => Err(ConfigError(place + &complaint)),
        None => Ok((reader.value, LastGood(text))),
    }
}

/// The text of the last file that passed every check.
#[derive(Debug, PartialEq)]
pub(super) struct LastGood(String);

impl LastGood {
    /// The settings, as if read from `file`. A font that has since vanished is no reason to lose
    /// the PIN and the buttons, so paths are not checked.
    pub fn config(&self, file: &Path) -> KioskConfig {
        let mut config = keys::read(&self.0).value;
        config.anchor_paths(file);
        config.font.take_if(|font| !font.is_file());
        config.language_folder.take_if(|folder| !folder.is_dir());
        config
    }

    /// Refuses a valid file that an interrupted write may have left in place of this one.
    pub fn admit(&self, new: &LastGood, file: &Path, copy: &Path) -> Result<(), ConfigError> {
        let (before, after) = (keys::read(&self.0), keys::read(&new.0));
        let last_line = new.0.rsplit('\n').next().unwrap_or_default();
        let sign = if before.value == after.value {
            return Ok(());
        } else if after.keys_set() == 0 && after.value == KioskConfig::default() {
            "it sets nothing"
        } else if self.0.starts_with(&new.0) {
            "it is only the beginning of the last good file"
        } else if last_line.starts_with('#') && after.keys_set() < before.keys_set() {
            "it stops inside a comment, with fewer settings than the last good file"
        } else {
            return Ok(());
        };
        Err(ConfigError(format!(
            "{} looks like an interrupted copy: {sign}; copy it again, or if it is whole, delete {}",
            file.display(),
            copy.display()
        )))
    }
}

impl Format for LastGood {
    const FILE: &'static str = "kiosk.last-good.toml";
    const IS_SECRET: bool = true;

    fn encode(&self) -> io::Result<String> {
        Ok(self.0.clone())
    }

    fn decode(text: &str) -> Result<LastGood, Fault<LastGood>> {
        match keys::read(text).complaint("; ") {
            Some(complaint) => Err(Fault::damaged(complaint)),
            None => Ok(LastGood(text.to_owned())),
        }
    }
}
