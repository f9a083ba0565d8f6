//! The two schedules that modes add their systems to: one applies an action, one writes the scene.

use bevy::ecs::schedule::ScheduleLabel;

use super::action::{Action, ActionQueue, Pending};
use super::files::FileGiven;
use super::mode::Mode;
use crate::gui::prelude::*;

/// Runs once for each action, which is in [`Pending`].
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dispatch;

/// Who is offered an action, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Handle {
    /// A mode that wraps others may refuse it.
    Admit,
    Menu,
    /// What means the same in every mode.
    Common,
    /// A mode that wraps others may give it another meaning.
    Wrap,
    Mode,
    Leftover,
}

/// Writes the scene: once a frame, and between two actions of one frame.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Compose;

/// Who writes the scene, in order. Each may write over the last.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Write {
    Reset,
    /// The mode that is on: its picture and its dock.
    Mode,
    /// Whoever owns the open page.
    Page,
    /// A mode that wraps others.
    Wrap,
    Finish,
}

pub fn plugin(app: &mut App) {
    let handlers = (
        Handle::Admit,
        Handle::Menu,
        Handle::Common,
        Handle::Wrap,
        Handle::Mode,
        Handle::Leftover,
    );
    let writers = (
        Write::Reset,
        Write::Mode,
        Write::Page,
        Write::Wrap,
        Write::Finish,
    );
    let queue_file = |file: On<FileGiven>, mut queue: ResMut<ActionQueue>| {
        queue.extend([Action::File(file.clone())]);
    };
    app.add_observer(queue_file)
        .init_resource::<ActionQueue>()
        .init_resource::<Pending>()
        .configure_sets(Dispatch, handlers.chain())
        .configure_sets(Compose, writers.chain())
        .add_systems(PostStartup, compose)
        .add_systems(
            Update,
            (
                apply_actions.in_set(Step::Apply),
                compose.in_set(Step::Compose),
            ),
        );
}

/// Each action meets the mode and the menu as the one before it left them.
fn apply_actions(world: &mut World) {
    while let Some(action) = world.resource_mut::<ActionQueue>().pop() {
        world.resource_mut::<Pending>().0 = Some(action);
        world.run_schedule(Dispatch);
        if world.resource::<ActionQueue>().is_empty() {
            change_states(world);
        } else {
            compose(world);
        }
    }
}

fn compose(world: &mut World) {
    change_states(world);
    world.run_schedule(Compose);
}

/// Bevy would wait for the next frame. A change of any state may ask for a change of mode.
fn change_states(world: &mut World) {
    world.run_schedule(StateTransition);
    if !matches!(world.resource::<NextState<Mode>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
