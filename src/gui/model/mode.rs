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

/// Returns to the mode from which this one was entered, if there is one.
#[derive(Event)]
pub struct LeaveMode;

/// The modes that led to this one, each at most once.
#[derive(Resource, Default)]
struct Trail(Vec<Mode>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_observer(enter)
        .add_observer(leave);
}

fn enter(
    entry: On<EnterMode>,
    now: Res<State<Mode>>,
    mut next: ResMut<NextState<Mode>>,
    mut trail: ResMut<Trail>,
) {
    let (now, wanted) = (*now.get(), entry.0);
    if now == wanted {
        return next.reset();
    }
    match trail.0.iter().position(|&mode| mode == wanted) {
        Some(place) => trail.0.truncate(place),
        None => trail.0.push(now),
    }
    next.set(wanted);
}

fn leave(_: On<LeaveMode>, trail: Res<Trail>, mut commands: Commands) {
    if let Some(&earlier) = trail.0.last() {
        commands.trigger(EnterMode(earlier));
    }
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
