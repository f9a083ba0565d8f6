//! The preferences in force. Command-line options change them for one run and are never saved.

use bevy::prelude::Deref;

use super::action::{Action, ModeCommand, Pending};
use super::dispatch::{Dispatch, Handle};
use super::storage::Storage;
use super::wording::Wording;
use crate::gui::prelude::*;
use crate::store::{Pace, Preferences};

pub fn plugin(app: &mut App) {
    app.add_observer(prefer)
        .add_systems(Dispatch, handle.in_set(Handle::Common));
}

/// One setting with its new value: a control's action, or an event to trigger.
#[derive(Event, Debug, Clone, PartialEq)]
pub enum Preference {
    Volume(u8),
    Muted(bool),
    Language(String),
    Pace(Pace),
    Hints(bool),
    SlipWarnings(bool),
    ShowCircuit(bool),
    ReducedMotion(bool),
    HighContrast(bool),
    Fullscreen(bool),
}

impl ModeCommand for Preference {
    fn keeps_page_open(&self) -> bool {
        true
    }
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

    /// What is changed here is not saved.
    #[cfg(target_family = "wasm")]
    pub fn for_this_run(&mut self) -> &mut Preferences {
        &mut self.now
    }

    /// The player's own choices, without a link's options.
    #[cfg(target_family = "wasm")]
    pub fn stored(&self) -> &Preferences {
        &self.stored
    }

    fn set(&mut self, preference: &Preference) {
        for preferences in [&mut self.now, &mut self.stored] {
            match preference.clone() {
                Preference::Volume(volume) => preferences.volume = volume,
                Preference::Muted(muted) => preferences.muted = muted,
                Preference::Language(tag) => preferences.language = Some(tag),
                Preference::Pace(pace) => preferences.pace = pace,
                Preference::Hints(hints) => preferences.hints = hints,
                Preference::SlipWarnings(warns) => preferences.slip_warnings = warns,
                Preference::ShowCircuit(shows) => preferences.show_circuit = shows,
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

fn handle(mut pending: ResMut<Pending>, settings: Res<Settings>, mut commands: Commands) {
    if pending.take(&Action::ToggleFullscreen) {
        commands.trigger(Preference::Fullscreen(!settings.fullscreen));
    } else if let Some(preference) = pending.take_command::<Preference>() {
        commands.trigger(preference);
    }
}

fn prefer(
    preference: On<Preference>,
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
    mut text: ResMut<Wording>,
) {
    settings.set(&preference);
    if let Some(store) = storage.personal() {
        store.save_preferences(&settings.stored);
    }
    if let Preference::Language(tag) = &*preference {
        text.switch(tag);
    }
}
