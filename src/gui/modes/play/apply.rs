//! What each action does to the game, and time passing for it.

use std::time::Duration;

use super::commands::{MODE, PlayCommand, PlayPage, StartGame};
use super::compose::{has_won_table, slip};
use super::saved::SavedGames;
use super::setup::SetupDraft;
use crate::fair::Table;
use crate::game::{Match, Setup};
use crate::gui::model::{
    Action, ActionQueue, Desk, DeskButton, Direction, Dispatch, EnterMode, Explaining,
    GLANCE_SECONDS, GameRng, GameSession, Handle, Menu, Notices, Pending, Settings, Wording,
};
use crate::gui::modes::tour::{Audience, StartTour};
use crate::gui::prelude::*;

/// At the normal pace, the machine waits this long for a slip to be taken back.
const SLIP_SECONDS: f64 = 12.0;

/// When Retry or Take it back was pressed. Other buttons then take its place under the pointer.
#[derive(Resource, Default)]
struct WentBack(Option<Duration>);

/// The game to leave the one in hand for.
enum NextGame {
    Free(Setup),
    /// The game that was left at this table, or else a fresh one.
    At(Table),
    FreshAt(Table),
    Waiting(usize),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SetupDraft>()
        .init_resource::<WentBack>()
        .add_observer(start_game)
        .add_systems(
            Dispatch,
            (apply_command, apply_action.run_if(in_state(MODE)))
                .chain()
                .in_set(Handle::Mode),
        )
        .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance));
}

fn start_game(start: On<StartGame>, mut commands: Commands) {
    commands.run_system_cached_with(begin, NextGame::Free(start.0.clone()));
}

fn begin(
    In(next): In<NextGame>,
    (mut session, mut menu, mut rng): (ResMut<GameSession>, ResMut<Menu>, ResMut<GameRng>),
    mut saved: Option<ResMut<SavedGames>>,
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    let left = session.game().clone();
    let mut shelf = saved.as_mut().map(|saved| &mut saved.shelf);
    // A press in this same frame has not been saved yet.
    if let Some(shelf) = shelf.as_mut().filter(|_| session.is_open()) {
        shelf.save(&left);
    }
    let is_fresh = matches!(next, NextGame::Free(_) | NextGame::FreshAt(_));
    let game = match (next, shelf.as_mut()) {
        (NextGame::Free(setup), _) => {
            Match::new(setup, rng.next_game()).map(|game| game.following(&left))
        }
        (NextGame::At(table), Some(shelf)) => shelf.go_to(table, || rng.next_game()),
        (NextGame::FreshAt(table), Some(shelf)) => shelf.fresh_game_at(table, rng.next_game()),
        (NextGame::At(table) | NextGame::FreshAt(table), None) => table.game(rng.next_game()),
        (NextGame::Waiting(index), shelf) => match shelf.and_then(|shelf| shelf.resume(index)) {
            Some(game) => Ok(game),
            None => return,
        },
    };
    let game = match game {
        Ok(game) => game,
        Err(error) => return notices.post(error.to_string()),
    };
    if let Some(shelf) = shelf.filter(|_| is_fresh) {
        shelf.put_aside();
        // One key starts a game again, so a slip of the finger must not look like a loss.
        if left.is_under_way() && left.table() == game.table() {
            notices.post(text.get("unfinished-kept"));
        }
    }
    session.begin(game);
    session.open(&text);
    menu.close();
    commands.trigger(EnterMode(MODE));
}

fn apply_command(
    (mut pending, mut went_back, time): (ResMut<Pending>, ResMut<WentBack>, Res<Time>),
    (mut session, mut rng, mut menu): (ResMut<GameSession>, ResMut<GameRng>, ResMut<Menu>),
    (mut draft, saved): (ResMut<SetupDraft>, Option<Res<SavedGames>>),
    text: Res<Wording>,
    mut commands: Commands,
) {
    let Some(command) = pending.take_command() else {
        return;
    };
    match command {
        PlayCommand::Enter => commands.trigger(EnterMode(MODE)),
        PlayCommand::Table(table) => {
            let game = session.game();
            match Table::of(game) == Some(table) && game.winner().is_none() {
                true => commands.trigger(EnterMode(MODE)),
                false => commands.run_system_cached_with(begin, NextGame::At(table)),
            }
        }
        PlayCommand::RewindTo(ply) => {
            went_back.0 = Some(time.elapsed());
            session.travel(&text, |game| game.rewind_to(ply));
        }
        PlayCommand::ChooseAgain => {
            went_back.0 = Some(time.elapsed());
            session.travel(&text, Match::choose_again);
        }
        PlayCommand::Resume(index) => {
            commands.run_system_cached_with(begin, NextGame::Waiting(index));
        }
        PlayCommand::SetUp => {
            let usual = saved.map(|saved| saved.shelf.free_setup(session.game()));
            *draft = SetupDraft::new(usual.unwrap_or_else(|| session.game().setup().clone()));
            menu.open(PlayPage::Board);
        }
        PlayCommand::Edit(edit) => {
            *draft = SetupDraft::new(edit.applied_to(&draft.setup, rng.generator()));
        }
        PlayCommand::Start => commands.trigger(StartGame(draft.setup.clone())),
    }
}

fn apply_action(
    (pending, mut queue): (Res<Pending>, ResMut<ActionQueue>),
    (mut session, saved): (ResMut<GameSession>, Option<Res<SavedGames>>),
    (settings, text): (Res<Settings>, Res<Wording>),
    (went_back, time): (Res<WentBack>, Res<Time>),
    mut commands: Commands,
) {
    session.open(&text);
    let Some(action) = &pending.0 else { return };
    let (wide, over) = (Action::Desk(DeskButton::Wide), session.over_for().is_some());
    let (game, explaining) = (session.game(), session.explaining());
    let is_interlude = matches!(explaining, Some(Explaining::Why | Explaining::Slip));
    let is_sudden = session.age() < GLANCE_SECONDS;
    let is_second_press =
        (went_back.0).is_some_and(|then| (time.elapsed() - then).as_secs_f32() < GLANCE_SECONDS);
    match *action {
        Action::Undo | Action::Redo | Action::Hint if is_second_press => {}
        Action::Desk(DeskButton::Wide) if session.is_held() && is_sudden => {}
        Action::Desk(DeskButton::Wide) | Action::Choose if is_interlude => session.explain(None),
        Action::Desk(DeskButton::Wide) if session.has_just_ended() => {}
        Action::Desk(DeskButton::Wide) if over => match saved.filter(|_| has_won_table(game)) {
            Some(saved) => queue.follow_with(PlayCommand::Table(saved.shelf.next_table())),
            None => queue.follow_with(Action::NewGame),
        },
        Action::Desk(DeskButton::Wide) => match Table::passed(game) {
            Some(_) if game.draft().is_none() && is_sudden => {}
            Some(passed) if game.draft().is_none() => session.travel(&text, |game| *game = passed),
            _ => end_turn(&mut session, &settings, &text),
        },
        Action::Confirm => queue.follow_with(wide),
        Action::Choose if over => queue.follow_with(wide),
        Action::Choose if session.machine_is_moving() => session.skip(&text),
        Action::Skip => {
            session.explain(explaining.filter(|_| !is_interlude));
            session.skip(&text);
        }
        Action::Undo => session.travel(&text, |game| _ = game.undo()),
        Action::Redo => session.travel(&text, |game| _ = game.redo()),
        Action::Hint if over && saved.is_some() => {
            queue.follow_with(Action::open(PlayPage::Moves(
                game.losing_move().unwrap_or(0),
            )));
        }
        Action::Hint if settings.hints => session.hint(),
        Action::NewGame => match Table::of(game) {
            Some(table) => commands.run_system_cached_with(begin, NextGame::FreshAt(table)),
            None => commands.trigger(StartGame(game.setup().clone())),
        },
        Action::Revisit => queue.follow_with(Action::Why),
        Action::Why if explaining == Some(Explaining::Why) => {
            session.explain(None);
            if let Some(start) = StartTour::last_turn(Audience::Player, &session, &text) {
                commands.trigger(start);
            }
        }
        Action::Why if session.can_say_why() => {
            session.relight_all();
            session.explain(Some(Explaining::Why));
        }
        _ => work_lamps(&mut session, action, &mut queue),
    }
}

fn end_turn(session: &mut GameSession, settings: &Settings, text: &Text) {
    let ply = session.game().history().len();
    session.end_turn(text);
    if slip(session.game(), settings) == Some(ply) {
        session.explain(Some(Explaining::Slip));
    }
}

/// The actions that put lamps out and relight them, from any device.
pub fn work_lamps(session: &mut GameSession, action: &Action, queue: &mut ActionQueue) {
    match *action {
        Action::Desk(DeskButton::Round(index)) => session.press(index),
        Action::Choose => queue.follow_with(Action::Desk(DeskButton::Round(session.cursor))),
        Action::Lamp(socket) => session.click(socket),
        Action::Erase => session.relight(),
        Action::RelightAll => session.relight_all(),
        Action::Navigate(direction) => navigate(session, direction),
        _ => {}
    }
}

/// Steps through the machine's turn, or else moves a gamepad's cursor along the desk.
fn navigate(session: &mut GameSession, direction: Direction) {
    let forward = direction.is_forward();
    let buttons = Desk(session.panel()).round_buttons();
    if session.machine_is_moving() {
        session.explain(None);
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
        let speed = settings.speed();
        let has_waited = f64::from(session.age()) >= SLIP_SECONDS / speed;
        if session.is_held() && session.machine_is_moving() && has_waited {
            session.explain(None);
        }
        session.advance(time.delta_secs_f64(), speed, &text);
    }
}
