//! What each action means at the bench, and time passing there.

use super::commands::{LabCommand, MODE};
use super::controls::main_key;
use super::errand::ErrandProgress;
use super::minute::is_full_lab;
use super::state::{Lab, bench_time};
use crate::events::Event;
use crate::gui::model::{
    Action, ActionQueue, DeskButton, Direction, Dispatch, EnterMode, EventOutput, Handle, Menu,
    Pending, Scene, Settings, Storage,
};
use crate::gui::prelude::*;
use crate::gui::views::bench::{BenchScene, Gesture, Spot};
use crate::lab::Phase;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Dispatch,
        (
            leave_dock.run_if(is_full_lab).in_set(Handle::Admit),
            (apply.run_if(is_full_lab), enter)
                .chain()
                .in_set(Handle::Mode),
        ),
    )
    .add_systems(Update, advance.run_if(is_full_lab).in_set(Step::Advance));
}

fn enter(
    mut pending: ResMut<Pending>,
    (mut lab, storage): (ResMut<Lab>, Res<Storage>),
    mut commands: Commands,
) {
    let command = pending.0.as_ref().and_then(Action::command);
    if let Some(&command @ (LabCommand::Enter | LabCommand::Task(_) | LabCommand::FreePlay)) =
        command
    {
        pending.0 = None;
        lab.catch_up(&storage);
        lab.apply(command);
        commands.trigger(EnterMode(MODE));
    }
}

/// The dock is the lowest row of the bench, so Up leads out of it. So do a press on the bench
/// and a new task.
fn leave_dock(
    mut pending: ResMut<Pending>,
    mut lab: ResMut<Lab>,
    mut menu: ResMut<Menu>,
    scene: Res<Scene>,
) {
    let Some(bench) = scene
        .own_picture::<BenchScene>()
        .filter(|_| scene.focus.is_some() && !menu.is_open())
    else {
        return;
    };
    lab.pointer.focus = None;
    if pending.take(&Action::Navigate(Direction::Up)) {
        menu.close();
        lab.focus_desk(bench);
    } else if let Some(action) = &pending.0
        && (action.command::<Gesture>().is_some() || action.command() == Some(&LabCommand::Next))
    {
        menu.close();
    }
}

fn apply(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut lab, scene): (ResMut<Lab>, Res<Scene>),
    mut commands: Commands,
) {
    let (Some(action), Some(bench)) = (pending.0.clone(), scene.own_picture::<BenchScene>()) else {
        return;
    };
    // Every press on the bench is a presence too, and must not drop the tile in hand.
    if action == Action::Presence {
        return;
    }
    // The main key may be the cabinet's, and then has no place on the desk.
    let (hand, main) = (lab.pointer, Spot::Key(bench.keys.len().saturating_sub(1)));
    lab.pointer.carried = None;
    lab.pointer.holds_cursor = false;
    lab.pointer.wants_tally = false;
    lab.refusal = None;
    let mut pressed = None;
    match action {
        Action::Back | Action::Erase if hand.held.is_some() => {
            lab.pointer.held = None;
            lab.pointer.focus = hand
                .focus
                .and(hand.held)
                .map(|held| Spot::Tray(held.kind()));
        }
        Action::Erase => lab.erase(),
        Action::Desk(DeskButton::Wide) => pressed = Some((main, true)),
        Action::Confirm | Action::Choose => match hand.focus {
            Some(Spot::Guess(_)) if !lab.attempt.can_reveal() => {
                queue.follow_with(Action::Navigate(Direction::Down))
            }
            None | Some(Spot::Guess(_)) => pressed = Some((main, true)),
            focus => pressed = focus.map(|spot| (spot, true)),
        },
        Action::Desk(DeskButton::Round(index)) => lab.type_digit(index + 1),
        Action::Digit(digit) => lab.type_digit(digit.into()),
        Action::Navigate(direction) => {
            if lab.navigate(direction, bench) {
                queue.follow_with(Action::Navigate(Direction::Next));
            }
        }
        Action::Lamp(socket) => lab.press_lamp(socket),
        Action::Export if lab.keeps_a_secret() => lab.refusal = Some("lab-refusal-secret"),
        Action::Export => {
            lab.pointer.wants_tally = hand.wants_tally;
            commands.trigger(lab.export());
        }
        Action::Skip => lab.skip(),
        Action::Undo | Action::Redo => lab.undo(action == Action::Redo),
        Action::Hint => lab.toggle_hint(),
        Action::Revisit => lab.apply(LabCommand::Prepare),
        Action::NewGame => queue.follow_with(LabCommand::Next),
        _ => match (action.command().copied(), action.command().copied()) {
            (Some(LabCommand::Minute), _) | (None, None) => return,
            // These are taken once the places that other copies have kept are read.
            (Some(LabCommand::Enter | LabCommand::Task(_) | LabCommand::FreePlay), _) => return,
            (Some(LabCommand::Next), _) if let Some(onward) = lab.way_out() => {
                queue.follow_with(onward)
            }
            (Some(command), _) => lab.apply(command),
            (_, Some(Gesture::Tap(spot))) => pressed = Some((spot, false)),
            (_, Some(gesture)) => handle(&mut lab, gesture),
        },
    }
    pending.0 = None;
    match pressed {
        Some((Spot::Key(key), _)) => press_key(&mut lab, bench, key, &mut queue),
        Some((spot, by_keys)) => lab.tap(spot, by_keys),
        None => {}
    }
}

fn handle(lab: &mut Lab, gesture: Gesture) {
    match gesture {
        Gesture::Carry(carry) => lab.carry(carry),
        Gesture::Drop(carry) => lab.drop(carry),
        Gesture::Guess(question, chance) => lab.attempt.guess(question, chance),
        Gesture::HoldCursor(cursor) => {
            lab.pointer.holds_cursor = true;
            lab.pointer.picked = None;
            lab.move_cursor(|bench| bench.hold_at(cursor));
        }
        Gesture::LetGo => lab.move_cursor(|bench| bench.collapse().is_none()),
        Gesture::Tap(_) => {}
    }
}

fn press_key(lab: &mut Lab, bench: &BenchScene, key: usize, queue: &mut ActionQueue) {
    lab.pointer.pressed = Some((key, 1.0));
    match (bench.keys.get(key)).map_or_else(|| main_key(lab).1, |key| key.action.clone()) {
        Some(action) => queue.follow_with(action),
        None if lab.attempt.phase() == Phase::Guessing => lab.refusal = Some("lab-refusal-guess"),
        None => {}
    }
}

/// The bench waits behind an open menu.
fn advance(
    (time, menu, settings): (Res<Time>, Res<Menu>, Res<Settings>),
    (mut lab, storage): (ResMut<Lab>, Res<Storage>),
    (mut output, mut commands): (ResMut<EventOutput>, Commands),
) {
    if menu.is_open() {
        return;
    }
    let seconds = time.delta_secs();
    lab.advance(seconds, bench_time(seconds, &settings));
    if let Some(task) = lab.attempt.take_solved() {
        if let Some(store) = storage.personal() {
            store.note_solved(&mut lab.progress, task);
        }
        output.send(Event::Solved { task });
    }
    if lab.note_place() && lab.errand.is_some() {
        commands.trigger(ErrandProgress(lab.attempt.saved()));
    }
}
