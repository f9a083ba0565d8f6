//! The preferences in force. Command-line options change them for one run and are never saved.

use bevy::prelude::{Deref, Resource};

use crate::store::{Pace, Preferences};

#[derive(Debug, Clone, PartialEq)]
pub enum Preference {
    Volume(u8),
    Muted(bool),
    Language(String),
    Pace(Pace),
    Hints(bool),
    ReducedMotion(bool),
    HighContrast(bool),
    Fullscreen(bool),
}

#[derive(Resource, Deref)]
pub struct Settings {
    #[deref]
    now: Preferences,
    stored: Preferences,
}

impl Settings {
    pub fn new(stored: Preferences, overrides: impl FnOnce(&mut Preferences)) -> Self {
        let mut now = stored.clone();
        overrides(&mut now);
        Self { now, stored }
    }

    pub fn stored(&self) -> &Preferences {
        &self.stored
    }

    pub fn set(&mut self, preference: &Preference) {
        for preferences in [&mut self.now, &mut self.stored] {
            match preference.clone() {
                Preference::Volume(volume) => preferences.volume = volume,
                Preference::Muted(muted) => preferences.muted = muted,
                Preference::Language(tag) => preferences.language = Some(tag),
                Preference::Pace(pace) => preferences.pace = pace,
                Preference::Hints(hints) => preferences.hints = hints,
                Preference::ReducedMotion(reduced) => preferences.reduced_motion = reduced,
                Preference::HighContrast(high) => preferences.high_contrast = high,
                Preference::Fullscreen(fullscreen) => preferences.fullscreen = fullscreen,
            }
        }
    }

    /// How fast a script plays.
    pub fn speed(&self) -> f64 {
        match self.pace {
            Pace::Slow => 0.6,
            Pace::Normal => 1.0,
            Pace::Fast => 2.5,
            Pace::Instant => f64::INFINITY,
        }
    }
}
