//! The set that was on screen comes back after a restart, at its question or its list.

use serde::{Deserialize, Serialize};

use super::commands::{MODE, OpenScreen, PupilCommand, Screen, show};
use super::pupil::SetRun;
use crate::class::{Item, Name, Set};
use crate::fair::Table;
use crate::gui::model::{
    Action, ActionQueue, EnterMode, Mode, ProgressReplaced, Resumed, Scene, Storage,
};
use crate::gui::modes::{play, qubits};
use crate::gui::prelude::*;
use crate::store::Place;

pub fn plugin(app: &mut App) {
    app.add_observer(reopen)
        .add_observer(show_loaded_work)
        .add_systems(Update, keep.in_set(Step::Report));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct OpenSet {
    set: Set,
    /// The name in the link.
    name: Name,
    shows_list: bool,
}

impl Place for Option<OpenSet> {
    const KIND: &'static str = "set-open";
    const IS_PER_TAB: bool = true;
}

fn recall(storage: &Storage) -> Option<OpenSet> {
    storage.recall::<Option<OpenSet>>("").flatten()
}

/// Whether the last run ended on this set, for this pupil.
pub fn was_open(set: &Set, name: &Name, storage: &Storage) -> bool {
    recall(storage).is_some_and(|open| open.set == *set && open.name == *name)
}

fn is_on_screen(run: &SetRun, scene: &Scene) -> bool {
    run.trial.is_none() && scene.address == run.address()
}

fn keep(
    (run, scene, storage): (Option<Res<SetRun>>, Res<Scene>, Res<Storage>),
    (mode, view): (Res<State<Mode>>, Res<OpenScreen>),
    mut kept: Local<Option<Option<OpenSet>>>,
) {
    let run = run.filter(|run| is_on_screen(run, &scene));
    let open = run.map(|run| OpenSet {
        set: run.set.clone(),
        name: run.given.clone(),
        shows_list: *mode.get() == MODE && view.screen == Screen::Questions,
    });
    if kept.as_ref() != Some(&open) {
        storage.keep("", &open);
        *kept = Some(open);
    }
}

fn reopen(
    _: On<Resumed>,
    storage: Res<Storage>,
    mut queue: ResMut<ActionQueue>,
    mut commands: Commands,
) {
    let Some(open) = recall(&storage) else { return };
    let run = SetRun::recalled(open.set, open.name, &storage);
    match run.item() {
        _ if open.shows_list => show(&mut commands, Screen::Questions),
        // The game is in hand already, finished or not. Only the front door could hide it.
        Some(&Item::Table(number)) => {
            let mode = Table::numbered(number).map_or(qubits::MODE, |_| play::MODE);
            commands.trigger(EnterMode(mode));
            queue.follow_with(Action::Close);
        }
        _ => {
            show(&mut commands, Screen::Questions);
            queue.follow_with(PupilCommand::Go(run.work.at));
        }
    }
    commands.insert_resource(run);
}

/// The work from a file may be at another question than the one in hand.
fn show_loaded_work(
    _: On<ProgressReplaced>,
    (run, scene): (If<Res<SetRun>>, Res<Scene>),
    mut commands: Commands,
) {
    if is_on_screen(&run, &scene) {
        show(&mut commands, Screen::Questions);
    }
}
