//! Which mode is on, how to go to another, and how one is opened from outside.

use std::path::PathBuf;

use crate::game::SetupError;
use crate::gui::prelude::*;
use crate::store::{Preferences, Store};

/// The mode that is on. Each mode declares its own value, as `MODE`.
#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mode(pub &'static str);

#[derive(Event)]
pub struct EnterMode(pub Mode);

/// Goes to the [`HomeMode`].
#[derive(Event)]
pub struct LeaveMode;

/// Where leaving any other mode leads.
#[derive(Resource)]
pub struct HomeMode(pub Mode);

pub fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(leave);
}

fn enter(entry: On<EnterMode>, now: Res<State<Mode>>, mut next: ResMut<NextState<Mode>>) {
    if *now.get() == entry.0 {
        next.reset();
    } else {
        next.set(entry.0);
    }
}

fn leave(_: On<LeaveMode>, home: Res<HomeMode>, mut commands: Commands) {
    commands.trigger(EnterMode(home.0));
}

/// Whose settings and files a run uses.
pub struct Profile {
    pub preferences: Preferences,
    /// Games, progress and changed settings are saved.
    pub personal: bool,
    /// Where drop-in language files are kept.
    pub languages: PathBuf,
    /// A font for the languages whose file names none.
    pub font: Option<PathBuf>,
}

impl Profile {
    pub fn personal(store: &Store) -> Self {
        Self {
            preferences: store.preferences(),
            personal: true,
            ..Self::anonymous(store)
        }
    }

    /// The same for everyone, and it leaves nothing behind.
    pub fn anonymous(store: &Store) -> Self {
        Self {
            preferences: Preferences::default(),
            personal: false,
            languages: store.languages_folder(),
            font: None,
        }
    }
}

/// What the command line or an address asks a mode to open with.
pub trait Opening {
    fn mode(&self) -> Mode;

    fn profile(&self, store: &Store) -> Profile {
        Profile::personal(store)
    }

    /// This process replaces one that had opened already.
    fn resume(&mut self) {}

    /// Runs once every plugin is in.
    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError>;
}
