//! The exhibit. It wraps the other modes: it decides when each is on, refuses some actions,
//! gives others another meaning, and writes over their scene. Only its opening adds its plugin.

mod apply;
mod attract;
mod clock;
mod commands;
mod compose;
mod farewell;
mod invitation;
mod pages;
mod pin;
mod staff;
mod staff_totals;
mod state;
mod totals;
mod visit;

#[cfg(test)]
pub use {
    attract::{AttractLoop, Beat},
    commands::{KioskCommand, VisitorPage},
    staff::StaffPage,
    state::{Kiosk, KioskState},
    totals::KioskTotals,
};

use super::play::{self, Advice};
use crate::game::SetupError;
use crate::gui::model::{Mode, Notices, Opening, Profile, Storage, Wording};
use crate::gui::prelude::*;
use crate::player::Options;
use crate::store::{KioskConfig, Preferences, Store};

fn plugin(app: &mut App) {
    app.insert_state(state::KioskState::Closed)
        .insert_resource(Advice::Arcade)
        .add_plugins((
            apply::plugin,
            attract::plugin,
            clock::plugin,
            compose::plugin,
            farewell::plugin,
            invitation::plugin,
            pages::plugin,
            staff::plugin,
            totals::plugin,
        ));
}

pub struct KioskOpening {
    pub config: KioskConfig,
    /// What is wrong with the kiosk's file, for the staff.
    pub problem: Option<String>,
    pub brain: Options,
}

impl Opening for KioskOpening {
    fn mode(&self) -> Mode {
        play::MODE
    }

    fn profile(&self, store: &Store) -> Profile {
        let config = &self.config;
        Profile {
            preferences: Preferences {
                volume: config.volume,
                muted: false,
                language: Some(config.language.clone()),
                pace: config.pace,
                hints: config.hints,
                slip_warnings: false,
                show_circuit: false,
                reduced_motion: config.reduced_motion,
                high_contrast: config.high_contrast,
                fullscreen: true,
            },
            personal: false,
            languages: (config.language_folder.clone()).unwrap_or_else(|| store.languages_folder()),
            font: config.font.clone(),
        }
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        let mut notices = app.world_mut().resource_mut::<Notices>();
        notices.keep_for_staff(self.problem.clone());
        let folder = self.profile(app.world().resource::<Storage>()).languages;
        let text = app.world().resource::<Wording>();
        let invitations = invitation::Invitations::new(&self.config, text, &folder);
        app.insert_resource(invitations)
            .insert_resource(state::Kiosk::new(self.config, self.brain))
            .add_plugins(plugin);
        Ok(())
    }
}
