//! One move wins, as a mode: the puzzle on the cabinet, and what each action does to it.

use jiff::civil::Date;

use crate::fair::{Puzzle, Puzzles};
use crate::game::{Entry, Match, Opponent, Setup, SetupError, Side};
use crate::gui::model::{
    Action, ActionQueue, DeskButton, Dispatch, EnterMode, GameRng, GameSession, Handle, Menu, Mode,
    ModeCommand, Notices, Pending, Wording,
};
use crate::gui::modes::play::{SavedGames, work_lamps};
use crate::gui::prelude::*;

pub const MODE: Mode = Mode("puzzles");
/// A second press of the wide button must not sweep the answer away.
const GLANCE_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_systems(
            Dispatch,
            (start, apply.run_if(in_state(MODE)))
                .chain()
                .in_set(Handle::Mode),
        )
        .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance));
}

#[derive(Debug, Clone, PartialEq)]
pub enum FairCommand {
    Streak,
    Daily,
}

impl ModeCommand for FairCommand {}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The run of the other kind, which goes on where it was left.
#[derive(Resource, Default)]
struct Waiting(Option<Puzzles>);

#[derive(Resource)]
pub struct PuzzleRun {
    pub puzzles: Puzzles,
    /// The puzzle as a game of its own, which takes the lamps' presses and is never played out.
    pub session: GameSession,
    /// The move that was tried, and the seconds since.
    pub answered: Option<(Entry, f32)>,
}

impl PuzzleRun {
    fn at(puzzles: Puzzles, text: &Text) -> Result<Self, SetupError> {
        let Puzzle { position, .. } = puzzles.current();
        let setup = Setup {
            rule: position.rule(),
            board: position.board().clone(),
            opponent: Opponent::Relay,
            ..Setup::default()
        };
        let mut session = GameSession::new(Match::new(setup, 0)?);
        session.open(text);
        Ok(Self {
            puzzles,
            session,
            answered: None,
        })
    }
}

fn begin_run(
    In(puzzles): In<Puzzles>,
    text: Res<Wording>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match PuzzleRun::at(puzzles, &text) {
        Ok(run) => {
            commands.insert_resource(run);
            commands.trigger(EnterMode(MODE));
        }
        Err(error) => notices.post(error.to_string()),
    }
}

fn start(
    (mut pending, mut rng): (ResMut<Pending>, ResMut<GameRng>),
    (run, mut waiting): (Option<Res<PuzzleRun>>, ResMut<Waiting>),
    mut commands: Commands,
) {
    let day = match pending.take_command() {
        Some(FairCommand::Streak) => None,
        Some(FairCommand::Daily) => Some(today()),
        None => return,
    };
    let goes_on = |puzzles: &Puzzles| puzzles.day() == day && !puzzles.day_is_solved();
    let in_hand = run.map(|run| run.puzzles.clone());
    if in_hand.as_ref().is_some_and(goes_on) {
        return commands.trigger(EnterMode(MODE));
    }
    let resumed = waiting.0.take_if(|puzzles| goes_on(puzzles));
    if let Some(mut left) = in_hand.filter(|left| left.day().is_some() != day.is_some()) {
        // An answer that has been shown is not asked for again.
        left.advance();
        waiting.0 = Some(left);
    }
    let fresh = || day.map_or_else(|| Puzzles::streak(rng.next_game()), Puzzles::daily);
    let puzzles = resumed.unwrap_or_else(fresh);
    commands.run_system_cached_with(begin_run, puzzles);
}

fn apply(
    (pending, mut queue): (Res<Pending>, ResMut<ActionQueue>),
    (mut run, mut saved): (If<ResMut<PuzzleRun>>, If<ResMut<SavedGames>>),
    text: Res<Wording>,
    mut commands: Commands,
) {
    let Some(action) = &pending.0 else { return };
    let (wide, game) = (Action::Desk(DeskButton::Wide), run.session.game());
    let answered = run.answered.as_ref().map(|(_, seconds)| *seconds);
    match (action, answered, game.draft()) {
        (Action::Confirm, ..) | (Action::Choose, Some(_), _) => queue.follow_with(wide),
        (_, Some(seconds), _) if *action != wide || seconds < GLANCE_SECONDS => {}
        (_, Some(_), _) if run.puzzles.day_is_solved() => queue.follow_with(FairCommand::Streak),
        (_, Some(_), _) => {
            run.puzzles.advance();
            commands.run_system_cached_with(begin_run, run.puzzles.clone());
        }
        (Action::Desk(DeskButton::Wide), None, Some(played)) => {
            let entry = Entry {
                side: Side::Player,
                before: game.position().clone(),
                played,
            };
            run.answered = Some((entry, 0.0));
            saved.shelf.add_progress(&run.puzzles.answer(played));
        }
        // With no lamp out, ending the turn only shows a message.
        (Action::Desk(DeskButton::Wide), ..) => run.session.end_turn(&text),
        (Action::Undo, ..) => run.session.relight_all(),
        _ => work_lamps(&mut run.session, action, &mut queue),
    }
}

fn advance(time: Res<Time>, menu: Res<Menu>, text: Res<Wording>, mut run: If<ResMut<PuzzleRun>>) {
    let seconds = if menu.is_open() {
        0.0
    } else {
        time.delta_secs()
    };
    run.session.advance(seconds.into(), 1.0, &text);
    // A puzzle is not a game, so it sends no events.
    run.session.take_happenings();
    if let Some((_, age)) = &mut run.answered {
        *age += seconds;
    }
}
