//! The player's saved games and record, and the game to open with.

use super::commands::MODE;
use super::explanation_place;
use crate::fair::Table;
use crate::game::{Match, Setup, SetupError};
use crate::gui::model::{
    GameNews, GameRng, GameSession, Mode, Notices, Opening, ProgressReplaced, Resume, Storage,
    Wording, came_to_front,
};
use crate::gui::prelude::*;
use crate::store::{Record, Shelf};

pub fn plugin(app: &mut App) {
    let reload = |_: On<ProgressReplaced>, mut commands: Commands| commands.queue(load);
    load(app.world_mut());
    app.add_observer(save)
        .add_observer(reload)
        .add_systems(Update, catch_up.run_if(came_to_front).in_set(Step::Input));
}

pub struct PlayOpening {
    /// A fresh game; without one, the program opens as it was left.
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
        let world = app.world_mut();
        let Some(setup) = self.setup else {
            explanation_place::restore(world);
            app.resume_last_mode();
            return Ok(());
        };
        let game = Match::new(setup, world.resource::<GameRng>().opening())?;
        if let Some(mut saved) = world.get_resource_mut::<SavedGames>() {
            saved.shelf.put_aside();
        }
        world.resource_mut::<GameSession>().begin(game);
        Ok(())
    }
}

/// The game that was left, even if another mode was on last.
#[derive(Default)]
pub struct LastGameOpening {
    is_resumed: bool,
}

impl Opening for LastGameOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn resume(&mut self) {
        self.is_resumed = true;
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        explanation_place::restore(app.world_mut());
        if self.is_resumed {
            app.resume_last_mode();
        }
        Ok(())
    }
}

/// A table of the fair: as it was left, or afresh if a seed is given. Without one, as
/// [`PlayOpening`].
pub struct TableOpening(pub Option<Table>);

impl Opening for TableOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn resume(&mut self) {
        self.0 = None;
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        let Some(table) = self.0 else {
            return Box::new(PlayOpening { setup: None }).open(app);
        };
        let world = app.world_mut();
        let seeds = world.resource::<GameRng>();
        let (seed, is_fresh) = (seeds.opening(), seeds.is_chosen());
        let game = match world.get_resource_mut::<SavedGames>() {
            Some(mut saved) if is_fresh => {
                saved.shelf.put_aside();
                saved.shelf.fresh_game_at(table, seed)?
            }
            // A game that has just been lost still has its Review and its Retry.
            Some(saved)
                if saved
                    .shelf
                    .in_hand()
                    .is_some_and(|game| is_lost_at(table, game)) =>
            {
                return Ok(());
            }
            Some(mut saved) => saved.shelf.go_to(table, || seed)?,
            None => table.game(seed)?,
        };
        world.resource_mut::<GameSession>().begin(game);
        explanation_place::restore(world);
        Ok(())
    }
}

fn is_lost_at(table: Table, game: &Match) -> bool {
    Table::of(game) == Some(table) && game.loser().is_some_and(|loser| loser.is_person())
}

/// There if the storage is personal.
#[derive(Resource)]
pub struct SavedGames {
    pub shelf: Shelf,
    pub record: Record,
}

/// Takes up the game that was on screen last, or else the next table. It is announced only when
/// its mode is on.
fn load(world: &mut World) {
    let Some(store) = world.resource::<Storage>().personal().cloned() else {
        return;
    };
    let mut shelf = Shelf::open(store.clone(), Setup::fits_window);
    let seed = world.resource::<GameRng>().opening();
    let game = match shelf.in_hand() {
        Some(game) if game.setup().fits_window() => Ok(game.clone()),
        last => {
            if last.is_some_and(|game| game.winner().is_none()) {
                let notice = world.resource::<Wording>().get("notice-too-large");
                world.resource_mut::<Notices>().post(notice);
            }
            shelf.go_to(shelf.next_table(), || seed)
        }
    };
    if let Ok(game) = game {
        world.resource_mut::<GameSession>().begin(game);
    }
    let record = store.record();
    world.insert_resource(SavedGames { shelf, record });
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

/// A window or a tab that comes to the front shows what others have played meanwhile.
fn catch_up(
    mut saved: If<ResMut<SavedGames>>,
    (mut session, storage): (ResMut<GameSession>, Res<Storage>),
) {
    saved.record = storage.record();
    if let Some(game) = saved.shelf.catch_up() {
        session.begin(game);
    }
}
