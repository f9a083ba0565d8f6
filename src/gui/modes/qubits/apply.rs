//! What each action does to the game, and time passing for it.

use super::commands::{MODE, QubitCommand, QubitPage};
use super::lab_visit;
use super::saved::Games;
use super::session::{Explaining, Purpose, QubitSession, Refusal};
use super::setup::SetupDraft;
use super::tally::Tallies;
use crate::fair::HintStep;
use crate::gui::model::{
    Action, ActionQueue, Clicker, DeskButton, Dispatch, GLANCE_SECONDS, GameRng, Handle, Menu,
    Pending, Settings,
};
use crate::gui::prelude::*;
use crate::gui::views::qubits::{Aim, TileGesture};
use crate::qubits::{MAX_ROWS, Match};

pub fn plugin(app: &mut App) {
    let actions = (present, apply_action).chain().run_if(in_state(MODE));
    app.add_systems(
        Dispatch,
        (apply_command, actions).chain().in_set(Handle::Mode),
    )
    .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance));
}

fn apply_command(mut pending: ResMut<Pending>, mut games: Games, mut commands: Commands) {
    let Some(command) = pending.take_command() else {
        return;
    };
    let session = &mut games.session;
    match command {
        QubitCommand::Enter => games.enter(),
        QubitCommand::Table(table) => games.go_to(table),
        QubitCommand::Next => games.go_to(games.next_table()),
        QubitCommand::ResumeFree => games.resume_free(),
        QubitCommand::ResumeSetAside => games.resume_set_aside(),
        QubitCommand::Start(setup) => games.start(setup),
        QubitCommand::Minute => games.start_minute(false),
        QubitCommand::SetUp(setup) => {
            commands.insert_resource(SetupDraft(setup));
            if games.menu.page() != Some(QubitPage::Setup) {
                games.menu.open(QubitPage::Setup);
            }
        }
        QubitCommand::Review(index) => {
            session.tallies = None;
            session.explaining = Some(Explaining::Review(index));
        }
        QubitCommand::RewindTo(index) => session.travel(|game| game.rewind_to(index)),
        QubitCommand::Tally => start_tally(session, &mut games.rng),
        QubitCommand::Dismiss if session.tallies.is_some() => session.tallies = None,
        QubitCommand::Dismiss => session.explaining = None,
        QubitCommand::ShowInLab(task) => commands.trigger(lab_visit::errand(task)),
    }
}

/// From the move under review, or from the start of a finished game, or else from here.
fn start_tally(session: &mut QubitSession, rng: &mut GameRng) {
    let Some(solution) = session.solution.clone() else {
        return;
    };
    session.finish_showing();
    let start = match (session.explaining, session.game.winner()) {
        (Some(Explaining::Review(index)), _) => session.moves().get(index).map_or(0, |it| it.start),
        (_, Some(_)) => 0,
        (_, None) => session.shown,
    };
    // In the middle of a game it tells as much as the first step of a hint.
    if session.game.winner().is_none() && start > 0 {
        session.game.note_hint();
    }
    let (position, side) = (
        session.game.position_at(start),
        session.game.to_move_at(start),
    );
    session.aim = Aim::Nothing;
    session.tallies = Some(Tallies::start(
        solution,
        (start, position),
        side,
        rng.next_game(),
    ));
}

/// A clicker takes the game on or back one step at a time, with best moves for both sides.
fn present(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut session, mut menu): (ResMut<QubitSession>, ResMut<Menu>),
) {
    let Some(action) = &pending.0 else { return };
    let is_taken = session.presenter.take(action, &mut menu);
    match *action {
        _ if is_taken => {}
        Action::Clicker(Clicker::Step { forward: true }) => queue.extend(step_on(&mut session)),
        Action::Clicker(Clicker::Step { forward: false }) => match session.tallies {
            Some(_) => session.tallies = None,
            None if session.game.taking().is_some() => session.travel(Match::undo),
            None => session.travel(|game| game.rewind_to(game.last_move_start())),
        },
        _ => return,
    }
    pending.0 = None;
}

/// Shows the next thing, or returns the action that does.
fn step_on(session: &mut QubitSession) -> Option<Action> {
    if session.winner().is_some() {
        return Some(match (&session.tallies, session.game.table()) {
            (None, _) => QubitCommand::Tally.into(),
            (Some(_), Some(_)) => QubitCommand::Next.into(),
            (Some(_), None) => Action::NewGame,
        });
    }
    session.tallies = None;
    session.explaining = None;
    if session.running().is_some() || session.machine_is_moving() {
        session.skip();
    } else if session.game.taking().is_some() || matches!(session.aim, Aim::Look(_)) {
        return Some(Action::Desk(DeskButton::Wide));
    } else {
        let best = *session.advice().first()?;
        session.game.note_hint();
        session.play(best);
    }
    None
}

fn apply_action(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    mut games: Games,
    settings: Res<Settings>,
) {
    let Some(action) = &pending.0 else { return };
    let (wide, session) = (Action::Desk(DeskButton::Wide), &mut *games.session);
    let is_over = session.winner().is_some();
    let has_interlude = !session.is_live();
    let is_sudden = session.age < GLANCE_SECONDS;
    let is_looking = session.is_looking();
    match *action {
        Action::Desk(DeskButton::Wide)
            if is_sudden && (is_over || is_looking || session.is_held()) => {}
        Action::Desk(DeskButton::Wide) | Action::Choose | Action::Skip | Action::Back
            if has_interlude =>
        {
            queue.follow_with(QubitCommand::Dismiss);
        }
        Action::Desk(DeskButton::Wide) if session.has_won_table() => {
            queue.follow_with(QubitCommand::Next)
        }
        Action::Desk(DeskButton::Wide) if is_over => games.go_on(),
        Action::Desk(DeskButton::Wide) if is_looking || session.machine_is_moving() => {
            session.skip()
        }
        Action::Desk(DeskButton::Wide) => end_turn(session, &settings),
        Action::Confirm => queue.follow_with(wide),
        Action::Choose if is_over || session.machine_is_moving() => queue.follow_with(wide),
        Action::Choose => queue.follow_with(Action::Desk(DeskButton::Round(session.cursor))),
        Action::Skip => session.skip(),
        Action::Desk(DeskButton::Round(index)) => match index.checked_sub(MAX_ROWS) {
            Some(slot) => session.attempt(|session| session.toggle(slot)),
            None => session.attempt(|session| session.press(index)),
        },
        Action::Lamp(socket) => session.attempt(|session| session.click(socket)),
        Action::Erase => session.attempt(QubitSession::take_back),
        Action::Back | Action::Undo if session.aim != Aim::Nothing => session.aim = Aim::Nothing,
        Action::Undo => session.travel(Match::undo),
        Action::Navigate(direction) => {
            navigate(session, direction.is_forward());
        }
        Action::Hint if is_over => {
            queue.follow_with(QubitCommand::Review(session.first_to_review()))
        }
        Action::Hint if settings.hints => hint(session),
        Action::Why | Action::Revisit if has_interlude => queue.follow_with(QubitCommand::Dismiss),
        Action::Why | Action::Revisit if session.can_say_why() => {
            session.travel(|game| _ = game.put_out(0, 0));
            session.explaining = Some(Explaining::Why);
        }
        Action::NewGame => games.restart(),
        _ => match action.command() {
            Some(&gesture) => session.attempt(|session| handle_tile(session, gesture)),
            None => return,
        },
    }
    pending.0 = None;
}

fn handle_tile(session: &mut QubitSession, gesture: TileGesture) -> Result<(), Refusal> {
    match gesture {
        TileGesture::Tap(slot) => session.toggle(slot),
        TileGesture::Drag(slot, at) => session.pick_up(slot, Some(at)),
        TileGesture::Drop(slot, Some(row)) => session
            .pick_up(slot, None)
            .and_then(|()| session.place(row)),
        TileGesture::Drop(_, None) => {
            session.aim = Aim::Nothing;
            Ok(())
        }
    }
}

fn end_turn(session: &mut QubitSession, settings: &Settings) {
    let steps = session.game.history().len();
    session.attempt(QubitSession::commit);
    let is_forgiving = session.game.table().is_some() || settings.slip_warnings;
    let may_warn = settings.hints && is_forgiving && session.purpose == Purpose::Play;
    let just_made = session.moves().pop().filter(|made| made.end() > steps);
    // A look cannot be taken back, so it is not held up.
    if may_warn && just_made.is_some_and(|made| !made.is_best() && made.drawn.is_none()) {
        session.explaining = Some(Explaining::Slip);
    }
}

/// Shows the next step of the hint, and puts it away after the last.
fn hint(session: &mut QubitSession) {
    if session.awaits_person() && session.solution.is_some() && !session.is_held() {
        let next = match session.explaining {
            Some(Explaining::Hint(step)) => step.next(),
            _ => Some(HintStep::WhoWins),
        };
        session.travel(|game| _ = game.put_out(0, 0));
        session.game.note_hint();
        session.explaining = next.map(Explaining::Hint);
    }
}

/// Walks the review, or else moves a gamepad's cursor.
fn navigate(session: &mut QubitSession, forward: bool) {
    let last = session.moves().len().saturating_sub(1);
    match &mut session.explaining {
        Some(Explaining::Review(index)) if forward => *index = last.min(*index + 1),
        Some(Explaining::Review(index)) => *index = index.saturating_sub(1),
        _ => session.move_cursor(forward),
    }
}

/// The game waits behind an open menu, and while the screen is blank.
fn advance(
    (time, menu, settings): (Res<Time>, Res<Menu>, Res<Settings>),
    mut session: ResMut<QubitSession>,
) {
    let seconds = if menu.is_open() || session.presenter.is_blank {
        0.0
    } else {
        time.delta_secs()
    };
    let speed = settings.speed() as f32;
    session.advance(seconds, if seconds > 0.0 { seconds * speed } else { 0.0 });
}
