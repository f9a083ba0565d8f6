//! The desktop game's settings, in a file that people may edit.

use std::io;

use toml::de::DeTable;

use super::fields::{Key, Reader};
use super::format::{Fault, Format, VERSION};
use super::values::{self, language, optional, switch, volume, word};
use crate::choice::choice;

choice! {
    /// How long the machine takes to show its turn.
    pub enum Pace("pace") {
        /// The first turn in full, and later ones faster.
        Normal = "normal",
        /// With time to read everything.
        Slow = "slow",
        /// Briskly.
        Fast = "fast",
        /// With no animation.
        Instant = "instant",
    }
}

/// What the settings screen sets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preferences {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// A language tag; `None` follows the system.
    pub language: Option<String>,
    pub pace: Pace,
    pub hints: bool,
    /// A move that gives a win away is pointed out in every game, as at the forgiving tables.
    pub slip_warnings: bool,
    /// The machine's turn shows its amplitudes and its circuit.
    pub show_circuit: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub fullscreen: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            volume: 70,
            muted: false,
            language: None,
            pace: Pace::Normal,
            hints: true,
            slip_warnings: false,
            show_circuit: false,
            reduced_motion: false,
            high_contrast: false,
            fullscreen: false,
        }
    }
}

const KEYS: &[Key<Preferences>] = &[
    ("version", |_, v| values::version(v)),
    ("volume", |p, v| volume(v).map(|x| p.volume = x)),
    ("muted", |p, v| switch(v).map(|x| p.muted = x)),
    ("language", |p, v| {
        optional(v, language).map(|x| p.language = x)
    }),
    ("pace", |p, v| {
        word(v, &Pace::ALL, Pace::NAMES).map(|x| p.pace = x)
    }),
    ("hints", |p, v| switch(v).map(|x| p.hints = x)),
    ("slip_warnings", |p, v| {
        switch(v).map(|x| p.slip_warnings = x)
    }),
    ("show_circuit", |p, v| switch(v).map(|x| p.show_circuit = x)),
    ("reduced_motion", |p, v| {
        switch(v).map(|x| p.reduced_motion = x)
    }),
    ("high_contrast", |p, v| {
        switch(v).map(|x| p.high_contrast = x)
    }),
    ("fullscreen", |p, v| switch(v).map(|x| p.fullscreen = x)),
];

impl Format for Preferences {
    const FILE: &'static str = "settings.toml";

    fn encode(&self) -> io::Result<String> {
        let Preferences {
            muted,
            pace,
            hints,
            reduced_motion,
            high_contrast,
            fullscreen,
            ..
        } = self;
        let volume = self.volume.min(100);
        let language = toml::Value::from(self.language.as_deref().unwrap_or_default());
        // Left out unless they are on, so that earlier releases can still read the file.
        let later_switches: String = [
            (self.slip_warnings, "slip_warnings = true\n"),
            (self.show_circuit, "show_circuit = true\n"),
        ]
        .into_iter()
        .filter_map(|(is_on, line)| is_on.then_some(line))
        .collect();
        Ok(format!(
            "# Nimatron's settings. Edit them while the game is closed; any line may be left out.
version = {VERSION}
volume = {volume} # 0 to 100
muted = {muted}
language = {language} # a tag such as \"es\"; empty follows the system
pace = \"{pace}\" # normal, slow, fast or instant
hints = {hints}
{later_switches}reduced_motion = {reduced_motion}
high_contrast = {high_contrast}
fullscreen = {fullscreen}
"
        ))
    }

    fn decode(text: &str) -> Result<Preferences, Fault<Preferences>> {
        if text.lines().any(states_newer_version) {
            return Err(Fault::Newer);
        }
        // Each line is read alone, so that a slip such as an open quote costs only its own setting.
        let mut reader = Reader::new(KEYS);
        for (line, number) in text.lines().zip(1..) {
            reader.read(line, number);
        }
        match reader.complaint("; ") {
            Some(cause) => Err(Fault::Damaged {
                cause,
                salvage: Some(reader.value),
            }),
            None => Ok(reader.value),
        }
    }
}

fn states_newer_version(line: &str) -> bool {
    let newer = VERSION as u32 + 1..=u32::MAX;
    line.trim_start().starts_with("version")
        && DeTable::parse(line).is_ok_and(|table| {
            let version = table.get_ref().get("version");
            version.is_some_and(|version| values::number(version.get_ref(), newer).is_ok())
        })
}
