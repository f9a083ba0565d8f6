//! The state that actions change, gathered so that one place can change it.

use bevy::ecs::system::SystemParam;
use rand::Rng;

use super::{Dice, Notices, Settings, Storage, Table};
use crate::game::{Match, Setup};
use crate::gui::cabinet::Pushed;
use crate::gui::demo::Demo;
use crate::gui::kiosk::Kiosk;
use crate::gui::menus::Menu;
use crate::gui::prelude::*;

#[derive(SystemParam)]
pub struct Controls<'w> {
    pub table: ResMut<'w, Table>,
    pub demo: ResMut<'w, Demo>,
    pub kiosk: Option<ResMut<'w, Kiosk>>,
    pub menu: ResMut<'w, Menu>,
    pub settings: ResMut<'w, Settings>,
    pub storage: ResMut<'w, Storage>,
    pub text: ResMut<'w, Wording>,
    pub notices: ResMut<'w, Notices>,
    pub dice: ResMut<'w, Dice>,
    pub pushed: ResMut<'w, Pushed>,
    pub layout: Res<'w, Layout>,
    pub exit: MessageWriter<'w, AppExit>,
}

impl Controls<'_> {
    pub fn start(&mut self, setup: Setup, exhibition: bool) {
        match Match::new(setup, self.dice.0.next_u64()) {
            Ok(game) => {
                self.storage.shelve(self.table.game());
                self.sit_down(game, exhibition);
            }
            Err(error) => self.notices.post(error.to_string()),
        }
    }

    pub fn sit_down(&mut self, game: Match, exhibition: bool) {
        self.menu.close();
        *self.demo = Demo::default();
        self.table.begin(game, exhibition);
        self.table.open(&self.text);
    }
}

/// The game waits behind an open menu and behind the demo.
pub fn advance(time: Res<Time>, mut controls: Controls) {
    let Controls {
        table,
        demo,
        menu,
        settings,
        text,
        notices,
        ..
    } = &mut controls;
    let seconds = if menu.page.is_some() {
        0.0
    } else {
        time.delta_secs_f64()
    };
    if demo.is_on() {
        if let Err(cause) = demo.advance(seconds * settings.speed().min(4.0), text) {
            notices.post(cause);
        }
    } else if menu.page.is_none() {
        // At once is no way to draw a crowd.
        let speed = if table.exhibition {
            settings.speed().min(4.0)
        } else {
            settings.speed()
        };
        table.advance(seconds, speed, text);
    }
}
