//! One move wins, as a mode: the puzzle on the cabinet, and what each action does to it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::fair::{Puzzle, Puzzles};
use crate::game::{Entry, Match, Opponent, Setup, SetupError, Side};
use crate::gui::model::{
    Action, ActionQueue, DeskButton, Dispatch, EnterMode, GameRng, GameSession, Handle, LeaveMode,
    Menu, Mode, ModeCommand, Notices, Pending, ProgressReplaced, Resume, Storage, Wording,
};
use crate::gui::modes::play::{SavedGames, work_lamps};
use crate::gui::prelude::*;
use crate::rules::Move;
use crate::store::{KeptPuzzles, Place};

pub const MODE: Mode = Mode("puzzles");
/// A second press of the wide button must not sweep the answer away.
const GLANCE_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    let is_missing = not(resource_exists::<PuzzleRun>);
    app.resumable(MODE)
        .add_observer(leave_replaced_run)
        .add_systems(OnEnter(MODE), resume.run_if(is_missing))
        .add_systems(
            Dispatch,
            (start, (apply, keep).chain().run_if(in_state(MODE)))
                .chain()
                .in_set(Handle::Mode),
        )
        .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance));
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FairCommand {
    Streak,
    Daily,
}

impl ModeCommand for FairCommand {}

/// Which of the two runs is on screen.
impl Place for FairCommand {
    const KIND: &'static str = "puzzles-open";
    const IS_PER_TAB: bool = true;
}

impl FairCommand {
    fn of(puzzles: &Puzzles) -> Self {
        puzzles.day().map_or(Self::Streak, |_| Self::Daily)
    }

    fn place_name(self) -> &'static str {
        match self {
            Self::Streak => "streak",
            Self::Daily => "daily",
        }
    }

    /// This kind of run as it was left, unless it is another day's.
    fn recall(self, storage: &Storage) -> Option<KeptPuzzles> {
        let day = (self == Self::Daily).then(today);
        let kept = storage.recall::<KeptPuzzles>(self.place_name());
        kept.filter(|kept| kept.puzzles.day() == day)
    }

    fn fresh(self, rng: &mut GameRng) -> KeptPuzzles {
        untouched(match self {
            Self::Streak => Puzzles::streak(rng.next_game()),
            Self::Daily => Puzzles::daily(today()),
        })
    }
}

fn untouched(puzzles: Puzzles) -> KeptPuzzles {
    KeptPuzzles {
        puzzles,
        draft: None,
    }
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

#[derive(Resource)]
pub struct PuzzleRun {
    pub puzzles: Puzzles,
    /// The puzzle as a game of its own, which takes the lamps' presses and is never played out.
    pub session: GameSession,
    /// The move that was tried, and the seconds since.
    pub answered: Option<(Entry, f32)>,
}

impl PuzzleRun {
    fn at(KeptPuzzles { puzzles, draft }: KeptPuzzles, text: &Text) -> Result<Self, SetupError> {
        let Puzzle { position, .. } = puzzles.current();
        let setup = Setup {
            rule: position.rule(),
            board: position.board().clone(),
            opponent: Opponent::Relay,
            ..Setup::default()
        };
        let mut game = Match::new(setup, 0)?;
        // Lamps that a damaged file could not have put out stay lit.
        let _ = draft.map(|draft| game.select(draft));
        let answered = puzzles.tried().map(|played| (entry(&game, played), 0.0));
        let mut session = GameSession::new(game);
        session.open(text);
        Ok(Self {
            puzzles,
            session,
            answered,
        })
    }
}

fn entry(game: &Match, played: Move) -> Entry {
    Entry {
        side: Side::Player,
        before: game.position().clone(),
        played,
    }
}

fn begin_run(
    In(kept): In<KeptPuzzles>,
    text: Res<Wording>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match PuzzleRun::at(kept, &text) {
        Ok(run) => {
            commands.insert_resource(run);
            commands.run_system_cached(keep);
            commands.trigger(EnterMode(MODE));
        }
        Err(error) => notices.post(error.to_string()),
    }
}

fn keep(run: If<Res<PuzzleRun>>, storage: Res<Storage>) {
    let kind = FairCommand::of(&run.puzzles);
    let kept = KeptPuzzles {
        puzzles: run.puzzles.clone(),
        draft: run.session.game().draft(),
    };
    storage.keep(kind.place_name(), &kept);
    storage.keep("", &kind);
}

/// The program has opened in this mode.
fn resume(storage: Res<Storage>, mut rng: ResMut<GameRng>, mut commands: Commands) {
    let kind = storage.recall("").unwrap_or(FairCommand::Streak);
    let kept = kind.recall(&storage);
    commands.run_system_cached_with(begin_run, kept.unwrap_or_else(|| kind.fresh(&mut rng)));
}

fn leave_replaced_run(_: On<ProgressReplaced>, mode: Res<State<Mode>>, mut commands: Commands) {
    commands.remove_resource::<PuzzleRun>();
    if *mode.get() == MODE {
        commands.trigger(LeaveMode);
    }
}

fn start(
    (mut pending, mut rng): (ResMut<Pending>, ResMut<GameRng>),
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Some(kind) = pending.take_command::<FairCommand>() else {
        return;
    };
    let kept = kind.recall(&storage);
    let kept = match kept.filter(|kept| !kept.puzzles.day_is_solved()) {
        // An answer that has been shown is not asked for again.
        Some(KeptPuzzles { mut puzzles, .. }) if puzzles.tried().is_some() => {
            puzzles.advance();
            untouched(puzzles)
        }
        Some(kept) => kept,
        None => kind.fresh(&mut rng),
    };
    commands.run_system_cached_with(begin_run, kept);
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
            commands.run_system_cached_with(begin_run, untouched(run.puzzles.clone()));
        }
        (Action::Desk(DeskButton::Wide), None, Some(played)) => {
            run.answered = Some((entry(game, played), 0.0));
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
