//! What visitors may do at an exhibit, and what their five buttons mean.

use super::commands::{KioskCommand, VisitorPage};
use super::staff::{StaffPage, TestInputs};
use super::state::{Kiosk, KioskState};
use crate::gui::model::{
    Action, ActionQueue, DeskButton, Dispatch, GameSession, Handle, LeaveMode, Menu, Pending,
    Preference, Settings, Wording,
};
use crate::gui::modes::lab::LabCommand;
use crate::gui::modes::play::{self, PlayCommand, StartGame};
use crate::gui::modes::qubits::{self, QubitCommand};
use crate::gui::modes::story::StoryCommand;
use crate::gui::modes::tour::{Audience, StartTour, TourCommand};
use crate::gui::prelude::*;
use crate::gui::views::bench::Gesture;
use crate::gui::views::qubits::TileGesture;
use crate::player::Level;
use crate::store::KioskConfig;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(KioskState::Visit), start_game)
        .add_systems(
            OnExit(qubits::MODE),
            start_game.run_if(in_state(KioskState::Visit)),
        )
        .add_systems(
            Dispatch,
            (
                admit.in_set(Handle::Admit),
                (apply_command, wrap_game.run_if(in_state(play::MODE)))
                    .chain()
                    .in_set(Handle::Wrap),
            ),
        );
}

/// The item after `now`, going round.
fn following<T: Copy + PartialEq>(items: &[T], now: T) -> T {
    items
        .iter()
        .skip_while(|&&item| item != now)
        .nth(1)
        .or(items.first())
        .copied()
        .unwrap_or(now)
}

fn start_game(mut kiosk: ResMut<Kiosk>, mut commands: Commands) {
    commands.trigger(StartGame(kiosk.next_setup()));
}

/// Lets through what may happen at an exhibit now. A press that wakes it makes no move.
fn admit(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut kiosk, menu): (ResMut<Kiosk>, Res<Menu>),
    (state, mut next): (Res<State<KioskState>>, ResMut<NextState<KioskState>>),
) {
    // A palm can rest on the marquee, so the call alone never holds off the reset.
    let Some(action) = pending.0.take_if(|action| *action != Action::CallStaff) else {
        return;
    };
    // A dropped file is no sign of a visitor.
    if matches!(action, Action::File(_)) {
        return;
    }
    let was_asking = kiosk.countdown().is_some();
    kiosk.note_press();
    if !state.is_attended() {
        next.set(KioskState::Visit);
        if let Some(choice) = language_choice(action) {
            queue.follow_with(choice);
        }
    } else if !was_asking {
        let unlocked = menu.page().is_some_and(StaffPage::is_unlocked);
        pending.0 = Some(action).filter(|action| is_allowed(action, unlocked, &kiosk.config));
    }
}

/// What a waking press says about the language. With five buttons, holding End Turn asks for the list.
fn language_choice(action: Action) -> Option<Action> {
    let list = Action::open(VisitorPage::Languages(0));
    match action.command() {
        Some(KioskCommand::Speak(_)) => Some(action),
        _ => (action == list || action == Action::RelightAll).then_some(list),
    }
}

/// Whatever is not named here is refused, so a new action or mode is closed to visitors.
fn is_allowed(action: &Action, unlocked: bool, config: &KioskConfig) -> bool {
    let may_undo = config.hints;
    match action {
        Action::Desk(_)
        | Action::Lamp(_)
        | Action::Digit(_)
        | Action::Confirm
        | Action::Choose
        | Action::Navigate(_)
        | Action::Back
        | Action::Erase
        | Action::RelightAll
        | Action::Skip
        | Action::Hint
        | Action::NewGame
        | Action::Why
        | Action::Close
        | Action::Submit
        | Action::SwapInstruments
        | Action::Presence => true,
        Action::Undo | Action::Redo => may_undo,
        Action::Quit => unlocked,
        Action::Open(page) | Action::Switch(page) => {
            page.get::<VisitorPage>().is_some() || (unlocked && page.get::<StaffPage>().is_some())
        }
        _ if action.command::<KioskCommand>().is_some() => true,
        _ if action.command::<StoryCommand>().is_some() => true,
        _ if action.command::<TileGesture>().is_some() => config.qubits,
        _ if let Some(QubitCommand::Minute | QubitCommand::Dismiss) = action.command() => {
            config.qubits
        }
        _ if action.command::<Preference>().is_some() => unlocked,
        _ if action.command::<TestInputs>().is_some() => unlocked,
        _ if action.command::<Gesture>().is_some() => config.lab,
        _ if let Some(&command) = action.command() => config.lab && LabCommand::Minute == command,
        _ if let Some(PlayCommand::RewindTo(_)) = action.command() => may_undo,
        _ if let Some(TourCommand::Next | TourCommand::Leave) = action.command() => true,
        _ => false,
    }
}

fn apply_command(mut pending: ResMut<Pending>, mut kiosk: ResMut<Kiosk>, mut commands: Commands) {
    match pending.take_command() {
        Some(KioskCommand::NextLevel) if kiosk.config.visitor_levels => {
            kiosk.level = following(&[Level::Easy, Level::Medium, Level::Perfect], kiosk.level)
        }
        Some(KioskCommand::NextGame) => kiosk.game = following(&kiosk.config.games, kiosk.game),
        Some(KioskCommand::FaceRelay) => commands.trigger(StartGame(kiosk.next_relay_setup())),
        Some(KioskCommand::BackToGame) => commands.trigger(LeaveMode),
        Some(KioskCommand::Speak(language)) => commands.trigger(Preference::Language(language)),
        Some(KioskCommand::NextLevel) | None => {}
    }
}

/// End Turn also skips and opens the short menu, and a new game is the next of the starts.
fn wrap_game(
    mut pending: ResMut<Pending>,
    (mut session, mut menu): (ResMut<GameSession>, ResMut<Menu>),
    (settings, text): (Res<Settings>, Res<Wording>),
    mut commands: Commands,
) {
    // One game is under way at a time, so that the events and the totals stay in order.
    if pending.0 == Some(QubitCommand::Minute.into()) {
        return session.leave();
    }
    match pending.0 {
        Some(Action::NewGame) => commands.run_system_cached(start_game),
        Some(Action::Why) => {
            if let Some(start) = StartTour::last_turn(Audience::Visitor, &session, &text) {
                commands.trigger(start.at(settings.pace));
            }
        }
        Some(Action::Desk(DeskButton::Wide)) if session.has_just_ended() => {}
        Some(Action::Desk(DeskButton::Wide)) if session.machine_is_moving() => session.skip(&text),
        Some(Action::Desk(DeskButton::Wide)) if session.over_for().is_some() => {
            menu.open(VisitorPage::Farewell)
        }
        Some(Action::Desk(DeskButton::Wide)) if session.game().draft().is_none() => {
            menu.open(VisitorPage::Short)
        }
        _ => return,
    }
    pending.0 = None;
}
