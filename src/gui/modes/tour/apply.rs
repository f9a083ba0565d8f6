//! What each action means in the tour, and time passing for it.

use super::commands::TourCommand;
use super::opening::{MODE, StartTour};
use super::pages::TourPage;
use super::place::players_tour;
use super::questions::CHOICES;
use super::state::Tour;
use crate::gui::model::{
    Action, ActionQueue, Clicker, DeskButton, Direction, Dispatch, Handle, LeaveMode, Menu,
    Notices, Pending, Storage, Wording,
};
use crate::gui::modes::lab::LabCommand;
use crate::gui::prelude::*;
use crate::gui::show::Stride;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Dispatch,
        (enter, apply.run_if(in_state(MODE)))
            .chain()
            .in_set(Handle::Mode),
    )
    .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance));
}

fn enter(mut pending: ResMut<Pending>, storage: Res<Storage>, mut commands: Commands) {
    if pending.0.as_ref().and_then(Action::command) == Some(&TourCommand::Enter) {
        pending.0 = None;
        commands.trigger(StartTour(players_tour(&storage)));
    }
}

fn apply(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut tour, mut menu): (ResMut<Tour>, ResMut<Menu>),
    text: Res<Wording>,
    mut commands: Commands,
) {
    let Some(action) = &pending.0 else { return };
    if tour.has_controls() && *action == Action::Clicker(Clicker::Present) {
        tour.attended = true;
        tour.view.by_gate = false;
    }
    if tour.has_controls() && tour.presenter.take(action, &mut menu) {
        pending.0 = None;
        return;
    }
    match action {
        Action::Desk(DeskButton::Wide) if tour.presenter.is_on => tour.presenter.is_on = false,
        Action::Submit if menu.page() == Some(TourPage::Seed) => {
            if let Ok(seed) = menu.digits.parse() {
                menu.close();
                tour.apply(TourCommand::Seed(seed), &text);
            }
        }
        Action::Confirm | Action::Choose if tour.has_controls() && tour.is_at_ending() => {
            queue.follow_with(LabCommand::Enter);
        }
        Action::NewGame if tour.returns_to_game() => {
            commands.trigger(LeaveMode);
            queue.follow_with(Action::NewGame);
        }
        Action::Navigate(Direction::Up | Direction::Down)
            if tour.has_controls() && !tour.presenter.is_on =>
        {
            queue.follow_with(Action::Navigate(Direction::Next));
        }
        action => match meaning(action, &tour) {
            Some(TourCommand::Leave) => commands.trigger(LeaveMode),
            Some(command) => tour.apply(command, &text),
            None => return,
        },
    }
    pending.0 = None;
}

fn meaning(action: &Action, tour: &Tour) -> Option<TourCommand> {
    // A stray press must not lose a presenter's place.
    let may_edit = tour.has_controls() && !tour.presenter.is_on;
    Some(match *action {
        Action::Back
        | Action::Erase
        | Action::Why
        | Action::Revisit
        | Action::Confirm
        | Action::Desk(DeskButton::Wide)
            if tour.returns_to_game() && !tour.presenter.is_on =>
        {
            TourCommand::Leave
        }
        Action::Desk(DeskButton::Round(choice)) if tour.question().is_some() => {
            TourCommand::Predict(Some(choice).filter(|&choice| choice < CHOICES))
        }
        // An answer given twice must not change the board.
        Action::Desk(DeskButton::Round(_)) if tour.answered.is_some() => return None,
        Action::Skip | Action::Choose | Action::Confirm | Action::Desk(DeskButton::Wide) => {
            TourCommand::PlayOrPause
        }
        Action::Navigate(direction) => {
            let stride = if tour.view.by_gate {
                Stride::Gate
            } else {
                Stride::Stage
            };
            TourCommand::Step(stride, direction.is_forward())
        }
        Action::Clicker(Clicker::Step { forward }) => TourCommand::Step(Stride::Stage, forward),
        Action::Undo if !tour.presenter.is_on => TourCommand::Step(Stride::Gate, false),
        Action::Redo if !tour.presenter.is_on => TourCommand::Step(Stride::Gate, true),
        Action::Lamp(socket) if may_edit => TourCommand::SetLamp(socket),
        Action::Desk(DeskButton::Round(row)) if may_edit => TourCommand::TakeLamp(row),
        Action::Desk(DeskButton::Round(_)) if !tour.presenter.is_on => TourCommand::Next,
        _ => *action.command()?,
    })
}

/// The tour waits behind an open menu, and while the screen is blank.
fn advance(
    time: Res<Time>,
    (menu, text): (Res<Menu>, Res<Wording>),
    mut tour: ResMut<Tour>,
    mut notices: ResMut<Notices>,
) {
    let seconds = if menu.is_open() || tour.presenter.is_blank {
        0.0
    } else {
        time.delta_secs_f64()
    };
    if let Err(cause) = tour.advance(seconds, &text) {
        notices.post(cause);
    }
    tour.take_order(&text);
}
