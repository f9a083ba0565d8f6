//! What happens, and when: the actions, the game at the table, and what the rest of the world is told.

mod action;
mod apply;
mod compose;
mod controls;
mod export;
mod notices;
mod report;
mod settings;
mod storage;
mod table;
mod turns;

pub use action::{Action, Direction};
pub use controls::Controls;
pub use notices::Notices;
pub use report::Outlet;
pub use settings::{Preference, Settings};
pub use storage::Storage;
pub use table::Table;

use super::prelude::*;
use crate::quantum::Generator;

/// The first full frame has been drawn. Nothing starts before that.
#[derive(Resource, Default)]
pub struct Ready(pub bool);

/// The one source of chance, so that a seed fixes a whole run.
#[derive(Resource)]
pub struct Dice(pub Generator);

/// Off outside an exhibit's opening hours.
#[derive(Resource)]
pub struct HouseLights {
    pub on: bool,
}

/// Time passing for the game and the demo.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Advancing;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Ready>()
        .init_resource::<action::Queue>()
        .insert_resource(HouseLights { on: true })
        .add_systems(PreStartup, compose::compose)
        .add_systems(
            Update,
            (
                action::enqueue
                    .in_set(Step::Input)
                    .after(super::input::Reading),
                apply::apply_actions.in_set(Step::Apply),
                (controls::advance.in_set(Advancing), notices::expire).in_set(Step::Advance),
                compose::compose.in_set(Step::Compose),
                report::report.in_set(Step::Report),
                notices::draw.in_set(Step::DrawNotices),
            ),
        )
        .add_systems(Last, report::close_down.run_if(on_message::<AppExit>));
}
