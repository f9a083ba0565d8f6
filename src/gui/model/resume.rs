//! Which mode was on, so that the next run can open in it.

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::storage::Storage;
use crate::gui::prelude::*;
use crate::store::Place;

pub fn plugin(app: &mut App) {
    let has_changed = state_changed::<Mode>;
    app.add_systems(Update, remember.run_if(has_changed).in_set(Step::Report));
}

/// A progress file was loaded, or the player started afresh. Each mode drops what it holds, and
/// reads its places and what it has won again.
#[derive(Event)]
pub struct ProgressReplaced;

/// The program opens as it was left. A mode that works through others takes up its own place.
#[derive(Event)]
pub struct Resumed;

#[derive(Resource, Default)]
struct ResumableModes(Vec<Mode>);

#[derive(Serialize, Deserialize)]
struct LastMode(String);

impl Place for LastMode {
    const KIND: &'static str = "mode";
    const IS_PER_TAB: bool = true;
}

pub trait Resume {
    /// The mode can be entered with no command, because it reads its own place.
    fn resumable(&mut self, mode: Mode) -> &mut Self;

    /// Opens in the mode that the last run ended in, if that is resumable.
    fn resume_last_mode(&mut self);
}

impl Resume for App {
    fn resumable(&mut self, mode: Mode) -> &mut Self {
        let mut modes = self.world_mut().get_resource_or_init::<ResumableModes>();
        modes.0.push(mode);
        self
    }

    fn resume_last_mode(&mut self) {
        let last = self.world().resource::<Storage>().recall::<LastMode>("");
        let modes = self.world_mut().get_resource_or_init::<ResumableModes>();
        let named = |LastMode(name)| modes.0.iter().copied().find(|mode| mode.0 == name);
        if let Some(mode) = last.and_then(named) {
            self.insert_state(mode);
        }
        self.world_mut().trigger(Resumed);
        self.world_mut().flush();
    }
}

fn remember(mode: Res<State<Mode>>, storage: Res<Storage>) {
    storage.keep("", &LastMode(mode.get().0.to_owned()));
}
