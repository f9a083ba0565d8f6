//! What each action does to the game, and time passing for it.

use super::commands::{MODE, PlayCommand, StartGame};
use super::pages::PlayPage;
use super::saved::SavedGames;
use super::setup::SetupDraft;
use crate::game::Match;
use crate::gui::model::{
    Action, ActionQueue, Desk, DeskButton, Direction, Dispatch, EnterMode, GameRng, GameSession,
    Handle, Menu, Notices, Pending, Settings, Wording,
};
use crate::gui::modes::tour::{Audience, StartTour};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<SetupDraft>()
        .add_observer(start_game)
        .add_systems(
            Dispatch,
            (apply_command, apply_action.run_if(in_state(MODE)))
                .chain()
                .in_set(Handle::Mode),
        )
        .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance));
}

fn start_game(
    start: On<StartGame>,
    (mut session, mut rng, mut menu): (ResMut<GameSession>, ResMut<GameRng>, ResMut<Menu>),
    saved: Option<ResMut<SavedGames>>,
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    match Match::new(start.setup.clone(), rng.next_game()) {
        Ok(game) => {
            if let Some(mut saved) = saved {
                saved.shelf.put_aside(session.game());
            }
            session.begin(game, start.self_play);
            session.open(&text);
            menu.close();
            commands.trigger(EnterMode(MODE));
        }
        Err(error) => notices.post(error.to_string()),
    }
}

fn apply_command(
    mut pending: ResMut<Pending>,
    (mut session, mut rng, mut menu): (ResMut<GameSession>, ResMut<GameRng>, ResMut<Menu>),
    (mut draft, saved): (ResMut<SetupDraft>, Option<ResMut<SavedGames>>),
    text: Res<Wording>,
    mut commands: Commands,
) {
    let Some(command) = pending.take_command() else {
        return;
    };
    match command {
        PlayCommand::Enter => commands.trigger(EnterMode(MODE)),
        PlayCommand::RewindTo(ply) => session.travel(&text, |game| game.rewind_to(ply)),
        PlayCommand::ResumeShelved => {
            if let Some(game) = saved.and_then(|mut saved| saved.shelf.exchange(session.game())) {
                session.begin(game, false);
                session.open(&text);
            }
        }
        PlayCommand::SetUp => {
            *draft = SetupDraft::new(session.game().setup().clone());
            menu.open(PlayPage::Board);
        }
        PlayCommand::Edit(edit) => {
            *draft = SetupDraft::new(edit.applied_to(&draft.setup, rng.generator()));
        }
        PlayCommand::Start => commands.trigger(StartGame::new(draft.setup.clone())),
    }
}

fn apply_action(
    (pending, mut queue): (Res<Pending>, ResMut<ActionQueue>),
    mut session: ResMut<GameSession>,
    (settings, text): (Res<Settings>, Res<Wording>),
    mut commands: Commands,
) {
    session.open(&text);
    let Some(action) = &pending.0 else { return };
    let (wide, over) = (Action::Desk(DeskButton::Wide), session.over_for().is_some());
    match *action {
        Action::Desk(DeskButton::Round(index)) => session.press(index),
        Action::Desk(DeskButton::Wide) if session.has_just_ended() => {}
        Action::Desk(DeskButton::Wide) if over => queue.follow_with(Action::NewGame),
        Action::Desk(DeskButton::Wide) => session.end_turn(&text),
        Action::Confirm => queue.follow_with(wide),
        Action::Choose if over => queue.follow_with(wide),
        Action::Choose if session.awaits_person() => {
            queue.follow_with(Action::Desk(DeskButton::Round(session.cursor)))
        }
        Action::Choose | Action::Skip => session.skip(&text),
        Action::Lamp(socket) => session.click(socket),
        Action::Erase => session.relight(),
        Action::RelightAll => session.relight_all(),
        Action::Navigate(direction) => navigate(&mut session, direction),
        Action::Undo => session.travel(&text, |game| _ = game.undo()),
        Action::Redo => session.travel(&text, |game| _ = game.redo()),
        Action::Hint if settings.hints => session.hint(),
        Action::NewGame => commands.trigger(StartGame::new(session.game().setup().clone())),
        Action::Why => {
            if let Some(start) = StartTour::last_turn(Audience::Player, &session, &text) {
                commands.trigger(start);
            }
        }
        _ => {}
    }
}

/// Steps through the machine's turn, or else moves a gamepad's cursor along the desk.
fn navigate(session: &mut GameSession, direction: Direction) {
    let forward = matches!(direction, Direction::Right | Direction::Down);
    let buttons = Desk(session.panel()).round_buttons();
    if session.machine_is_moving() {
        session.step(forward);
    } else {
        session.cursor = (session.cursor + if forward { 1 } else { buttons - 1 }) % buttons;
    }
}

/// The game waits behind an open menu.
fn advance(
    time: Res<Time>,
    (menu, settings, text): (Res<Menu>, Res<Settings>, Res<Wording>),
    mut session: ResMut<GameSession>,
) {
    if !menu.is_open() {
        // At once is no way to draw a crowd.
        let fastest = if session.is_self_play() {
            4.0
        } else {
            f64::INFINITY
        };
        session.advance(time.delta_secs_f64(), settings.speed().min(fastest), &text);
    }
}
