//! Going from one game to another, keeping each in its place, and telling the world about them.

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::commands::MODE;
use super::session::{Explaining, News, Purpose, QubitSession};
use crate::events::Event;
use crate::fair::{HintStep, Progress, Token};
use crate::game::{SetupError, Side};
use crate::gui::model::{
    EnterMode, EventOutput, GameReported, GameRng, LeaveMode, Menu, Mode, Opening,
    ProgressReplaced, Storage,
};
use crate::gui::modes::play::SavedGames;
use crate::gui::prelude::*;
use crate::qubits::{Match, Setup, Table};
use crate::store::Place;

/// The tables whose games an exhibit's visitor plays: the gamble, and then its undoing.
const MINUTE_TABLES: [u8; 2] = [31, 33];
const SET_ASIDE: &str = "aside";

pub fn plugin(app: &mut App) {
    let open_table = |open: On<OpenQubitTable>, mut games: Games| games.start_table(open.0);
    let reload = |_: On<ProgressReplaced>, mut session: ResMut<QubitSession>| {
        session.is_loaded = false;
    };
    let is_unloaded = |session: Res<QubitSession>| !session.is_loaded;
    let load = (|mut games: Games| games.resume()).run_if(is_unloaded);
    app.init_resource::<SetAside>()
        .add_observer(open_table)
        .add_observer(reload)
        .add_systems(OnExit(MODE), (leave, report).chain())
        .add_systems(Update, load.run_if(in_state(MODE)).in_set(Step::Input))
        .add_systems(
            Update,
            (keep, keep_help, report.after(GameReported))
                .chain()
                .in_set(Step::Report),
        );
}

/// Starts a fresh game at a table, from whichever mode is on.
#[derive(Event)]
pub struct OpenQubitTable(pub Table);

/// A game has been shown to its end. It comes again if the player goes back and finishes again.
#[derive(Event)]
pub struct QubitGameEnded {
    pub table: Option<u8>,
    pub won: bool,
    /// The player made only best moves. Luck has no part in this, as it has in `won`.
    pub perfect: bool,
}

/// The way in from the command line or an address.
pub enum QubitsOpening {
    /// The game that was left, or else the next table.
    AsLeft,
    Table(Table),
    Free(Box<Match>),
}

impl Opening for QubitsOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn resume(&mut self) {
        *self = Self::AsLeft;
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        let open = |In(opening): In<Self>, mut games: Games| match opening {
            Self::AsLeft => games.load(),
            Self::Table(table) => games.go_to(table),
            // A reloaded page has the address of its free game, and must not lose the moves.
            Self::Free(fresh) => match games.unfinished(None) {
                Some(left) if left.setup() == fresh.setup() && !games.rng.is_chosen() => {
                    games.begin(left)
                }
                _ => games.start(fresh.setup().clone()),
            },
        };
        _ = app.world_mut().run_system_cached_with(open, *self);
        Ok(())
    }
}

/// The number of the table that was on screen last, or none for free play.
#[derive(Serialize, Deserialize)]
struct LastGame(Option<u8>);

impl Place for LastGame {
    const KIND: &'static str = "qubits-last";
    const IS_PER_TAB: bool = true;
}

/// The hint or the warning that was on screen in that game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LastHelp {
    Nothing,
    /// With its step, from 1.
    Hint(usize),
    Slip,
}

impl Place for LastHelp {
    const KIND: &'static str = "qubits-help";
    const IS_PER_TAB: bool = true;
}

/// The last game under way that a fresh one took the place of.
#[derive(Resource, Default)]
pub struct SetAside(pub Option<Match>);

pub fn place_name(table: Option<Table>) -> String {
    table.map_or("free".into(), |table| table.number().to_string())
}

pub fn token_at(saved: Option<&SavedGames>, table: Table) -> Option<Token> {
    saved?.shelf.progress().token_at(table.number())
}

/// The game in hand, and the ways to another.
#[derive(SystemParam)]
pub struct Games<'w, 's> {
    pub session: ResMut<'w, QubitSession>,
    pub rng: ResMut<'w, GameRng>,
    pub menu: ResMut<'w, Menu>,
    set_aside: ResMut<'w, SetAside>,
    storage: Res<'w, Storage>,
    saved: Option<Res<'w, SavedGames>>,
    commands: Commands<'w, 's>,
}

impl Games<'_, '_> {
    fn begin(&mut self, game: Match) {
        self.begin_for(game, Purpose::Play);
    }

    pub fn begin_for(&mut self, game: Match, purpose: Purpose) {
        self.session.begin(game, purpose);
        self.set_aside.0 = self.storage.recall(SET_ASIDE).filter(Match::is_under_way);
        self.menu.close();
        self.commands.trigger(EnterMode(MODE));
    }

    /// Begins `game` in the place of another, which is set aside if it was under way.
    fn replace_with(&mut self, game: Match) {
        let in_hand = Some(&self.session.game)
            .filter(|it| self.session.is_loaded && it.table() == game.table());
        let left = in_hand.cloned().or_else(|| self.unfinished(game.table()));
        if let Some(left) = left.filter(Match::is_under_way) {
            self.storage.keep(SET_ASIDE, &left);
        }
        self.begin(game);
    }

    pub fn resume_set_aside(&mut self) {
        if let Some(game) = self.set_aside.0.take() {
            self.storage.keep(SET_ASIDE, &game.again(0));
            self.replace_with(game);
        }
    }

    /// A hint has cost its gold token already, and a slip's warning holds the machine back.
    fn begin_as_left(&mut self, game: Match) {
        let explaining = match self.storage.recall("") {
            Some(LastHelp::Hint(number)) if game.helped() => {
                HintStep::numbered(number).map(Explaining::Hint)
            }
            Some(LastHelp::Slip) if game.is_under_way() => Some(Explaining::Slip),
            _ => None,
        };
        self.begin(game);
        self.session.explaining = explaining;
    }

    fn unfinished(&self, table: Option<Table>) -> Option<Match> {
        let left = self.storage.recall::<Match>(place_name(table));
        left.filter(|game| game.winner().is_none() && game.table() == table)
    }

    fn last_game(&self) -> Option<Match> {
        let LastGame(number) = self.storage.recall("")?;
        self.storage
            .recall(place_name(number.and_then(Table::numbered)))
    }

    /// After a restart, a game that has just ended still has its result and its review.
    fn resume(&mut self) {
        match self.last_game() {
            Some(game) => self.begin_as_left(game),
            None => self.load(),
        }
    }

    fn load(&mut self) {
        match self.last_game().filter(|game| game.winner().is_none()) {
            Some(game) => self.begin_as_left(game),
            None => self.go_to(Table::least_won(None, |table| {
                token_at(self.saved.as_deref(), table)
            })),
        }
    }

    pub fn enter(&mut self) {
        match self.session.is_loaded {
            true => self.commands.trigger(EnterMode(MODE)),
            false => self.load(),
        }
    }

    pub fn next_table(&self) -> Table {
        let here = self.session.game.table();
        Table::least_won(here, |table| token_at(self.saved.as_deref(), table))
    }

    /// A chosen seed asks for the same run every time, so it always starts afresh.
    pub fn go_to(&mut self, table: Table) {
        let is_repeatable = self.rng.is_chosen() && !self.session.is_loaded;
        match self.unfinished(Some(table)).filter(|_| !is_repeatable) {
            Some(game) => self.begin(game),
            None => self.start_table(table),
        }
    }

    fn start_table(&mut self, table: Table) {
        let game = Match::at_table(table, self.rng.next_game());
        self.replace_with(game);
    }

    pub fn resume_free(&mut self) {
        if let Some(game) = self.unfinished(None) {
            self.begin(game);
        }
    }

    pub fn start(&mut self, setup: Setup) {
        if let Ok(game) = Match::new(setup, self.rng.next_game()) {
            self.replace_with(game);
        }
    }

    pub fn start_minute(&mut self, is_second: bool) {
        if let Some(table) = Table::numbered(MINUTE_TABLES[usize::from(is_second)]) {
            let game = Match::at_table(table, self.rng.next_game());
            self.begin_for(game, Purpose::Minute { is_second });
        }
    }

    pub fn restart(&mut self) {
        let game = self.session.game.again(self.rng.next_game());
        match self.session.purpose {
            Purpose::Play => self.replace_with(game),
            purpose => self.begin_for(game, purpose),
        }
    }

    /// The wide button, once the game is over.
    pub fn go_on(&mut self) {
        match self.session.purpose {
            Purpose::Minute { is_second: false } => self.start_minute(true),
            Purpose::Minute { is_second: true } => self.commands.trigger(LeaveMode),
            Purpose::Play => self.restart(),
        }
    }
}

/// An exhibit's games are not taken up again.
fn leave(mut session: ResMut<QubitSession>) {
    session.presenter.is_on = false;
    if session.purpose != Purpose::Play {
        session.leave();
        session.is_loaded = false;
    }
}

/// A token is kept as soon as it is won, since the window may close while the last look is shown.
fn keep(
    (session, storage): (Res<QubitSession>, Res<Storage>),
    saved: Option<ResMut<SavedGames>>,
    mut kept: Local<Option<Match>>,
) {
    let game = &session.game;
    if session.is_loaded && session.purpose == Purpose::Play && kept.as_ref() != Some(game) {
        storage.keep(place_name(game.table()), game);
        storage.keep("", &LastGame(game.table().map(Table::number)));
        let token = (session.solution.as_ref()).and_then(|solution| game.token(solution));
        if let (Some(mut saved), Some(table), Some(token)) = (saved, game.table(), token) {
            let won = Progress::of_token(table.number(), token);
            saved.shelf.add_progress(&won);
        }
        *kept = Some(game.clone());
    }
}

fn keep_help(session: Res<QubitSession>, storage: Res<Storage>, mut kept: Local<Option<LastHelp>>) {
    let help = match session.explaining {
        Some(Explaining::Hint(step)) => LastHelp::Hint(step.number()),
        Some(Explaining::Slip) => LastHelp::Slip,
        _ => LastHelp::Nothing,
    };
    if session.is_loaded && kept.replace(help) != Some(help) {
        storage.keep("", &help);
    }
}

fn report(
    mut session: ResMut<QubitSession>,
    mut output: ResMut<EventOutput>,
    mut commands: Commands,
) {
    for news in std::mem::take(&mut session.news) {
        match (news, &session.solution) {
            (News::Event(event), _) => output.send(Event::Qubits(event)),
            (News::Abandoned, _) => output.send(Event::Abandon),
            (News::Ended, Some(solution)) => {
                let (game, table) = (&session.game, session.game.table().map(Table::number));
                commands.trigger(QubitGameEnded {
                    table,
                    won: game.winner() == Some(Side::Player),
                    perfect: game.costliest_move(Side::Player, solution).is_none(),
                });
            }
            (News::Ended, None) => {}
        }
    }
}
