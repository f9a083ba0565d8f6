//! The player's saved games and record, and the game to open with.

use super::commands::MODE;
use crate::fair::Table;
use crate::game::{Match, Setup, SetupError};
use crate::gui::model::{
    Compose, GameNews, GameRng, GameSession, Mode, Notices, Opening, Resume, Storage, Wording,
    Write,
};
use crate::gui::modes::home;
use crate::gui::prelude::*;
use crate::store::{Record, Shelf};

pub fn plugin(app: &mut App) {
    let load = || load.run_if(not(resource_exists::<SavedGames>));
    // The main menu of every mode leads to the fair and to free play.
    app.add_observer(save)
        .add_systems(OnEnter(MODE), load())
        .add_systems(Compose, load().run_if(home::is_open).in_set(Write::Reset));
}

pub struct PlayOpening {
    /// A fresh game; without one, the saved game is resumed, or else the next table opens.
    pub setup: Option<Setup>,
}

impl Opening for PlayOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn resume(&mut self) {
        self.setup = None;
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        if let Some(setup) = self.setup {
            let seed = app.world().resource::<GameRng>().opening();
            app.insert_resource(FreshGame(Match::new(setup, seed)?));
        } else {
            app.resume_last_mode();
        }
        Ok(())
    }
}

/// A table of the fair; without one, as [`PlayOpening`].
pub struct TableOpening(pub Option<Table>);

impl Opening for TableOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn resume(&mut self) {
        self.0 = None;
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        if let Some(table) = self.0 {
            let seed = app.world().resource::<GameRng>().opening();
            app.insert_resource(FreshGame(table.game(seed)?));
        }
        Ok(())
    }
}

#[derive(Resource)]
struct FreshGame(Match);

/// There from the first visit to this mode or to the main menu, if the storage is personal.
#[derive(Resource)]
pub struct SavedGames {
    pub shelf: Shelf,
    pub record: Record,
}

fn load(
    (storage, rng, text): (Res<Storage>, Res<GameRng>, Res<Wording>),
    fresh: Option<Res<FreshGame>>,
    mut session: ResMut<GameSession>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(store) = storage.personal() else {
        return;
    };
    let mut shelf = Shelf::open(store.clone(), Setup::fits_window);
    let next = shelf.next_table().game(rng.opening()).ok();
    // A game that another mode has just started stays, and puts the saved one aside.
    let started = session.is_open().then(|| session.game().clone());
    let fresh = started.or(fresh.map(|fresh| fresh.0.clone()));
    if let Some(game) = shelf.opening_game(fresh).or(next)
        && !session.is_open()
    {
        session.begin(game, false);
    }
    if shelf.waiting().is_none() && store.shelved().is_some() {
        notices.post(text.get("notice-too-large"));
    }
    let record = store.record();
    commands.insert_resource(SavedGames { shelf, record });
}

fn save(
    news: On<GameNews>,
    mut saved: If<ResMut<SavedGames>>,
    session: Res<GameSession>,
    storage: Res<Storage>,
) {
    match &*news {
        GameNews::Changed => saved.shelf.save(session.game()),
        GameNews::Finished { game, .. } => storage.note_result(&mut saved.record, game),
        _ => {}
    }
}
