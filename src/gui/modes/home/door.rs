//! The front door: the main menu as it greets someone who has asked for nothing in particular.

use super::pages::HomePage;
use crate::game::SetupError;
use crate::gui::model::{
    Action, Address, Cabinet, Compose, Control, Dispatch, GameSession, Handle, HomeMode, Menu,
    Mode, Opening, Pending, Profile, Scene, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, StoryPage};
use crate::gui::views::door::DoorPicture;
use crate::store::Store;

/// Opens the door in front of what the inner opening brings, unless that is already under way.
pub struct DoorOpening {
    inner: Box<dyn Opening>,
    is_resumed: bool,
}

impl DoorOpening {
    pub fn before(inner: Box<dyn Opening>) -> Self {
        Self {
            inner,
            is_resumed: false,
        }
    }
}

impl Opening for DoorOpening {
    fn mode(&self) -> Mode {
        self.inner.mode()
    }

    fn profile(&self, store: &Store) -> Profile {
        self.inner.profile(store)
    }

    fn resume(&mut self) {
        self.is_resumed = true;
        self.inner.resume();
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        if !self.is_resumed {
            app.add_systems(Startup, open);
        }
        self.inner.open(app)
    }
}

pub fn plugin(app: &mut App) {
    let is_behind = |menu: Res<Menu>| menu.holds(HomePage::Door);
    let is_on_top = |menu: Res<Menu>| menu.page() == Some(HomePage::Door);
    let compose = compose.after(Write::Mode).before(Write::Page);
    app.add_systems(Compose, compose.run_if(is_behind))
        .add_systems(Dispatch, let_in.run_if(is_on_top).in_set(Handle::Admit))
        .add_systems(
            Update,
            announce_game.run_if(is_on_top).in_set(Step::Advance),
        );
}

fn open(
    (now, next, home): (Res<State<Mode>>, Res<NextState<Mode>>, Res<HomeMode>),
    session: Res<GameSession>,
    mut menu: ResMut<Menu>,
) {
    let game = session.game();
    let is_home = *now.get() == home.0 && matches!(*next, NextState::Unchanged);
    // A lost game still has its Review and its Retry on offer.
    let is_lost = game.loser().is_some_and(|loser| loser.is_person());
    if is_home && !game.is_under_way() && game.draft().is_none() && !is_lost {
        menu.open_alone(HomePage::Door);
    }
}

/// A program that follows the events hears of the game at once, door or no door.
fn announce_game(mut session: ResMut<GameSession>, text: Res<Wording>) {
    session.open(&text);
}

/// A press on the cabinet is Play. A key of the game goes straight through to it.
fn let_in(mut pending: ResMut<Pending>, mut menu: ResMut<Menu>, scene: Res<Scene>) {
    match pending.0 {
        Some(Action::Digit(_) | Action::Hint) => menu.close(),
        Some(Action::Desk(_) | Action::Lamp(_)) => {
            pending.0 = scene.sheet.controls().find_map(Control::action).cloned();
        }
        _ => {}
    }
}

/// It stays behind the pages that it leads to, so that the backdrop is not baked for each.
fn compose(mut scene: ResMut<Scene>) {
    scene.show(DoorPicture, Caption::default());
    scene.cabinet = Cabinet {
        legend: None,
        wide_button: "desk-play",
        wide_button_invites: true,
        ..Cabinet::showing(&StoryPage::Fair.position(0.0))
    };
    scene.address = Address::default();
}
