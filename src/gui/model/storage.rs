//! The store, as the window holds it.

use std::fmt::Display;

use bevy::prelude::Deref;
use bevy::window::WindowEvent;

use crate::gui::prelude::*;
use crate::rules::Position;
use crate::store::{Place, Store};

#[derive(Resource, Deref)]
pub struct Storage {
    #[deref]
    store: Store,
    personal: bool,
}

impl Storage {
    pub fn new(store: Store, personal: bool) -> Self {
        Self { store, personal }
    }

    /// The store, if it belongs to one person. Only then are games, progress and settings kept.
    pub fn personal(&self) -> Option<&Store> {
        self.personal.then_some(&self.store)
    }

    /// Where the person left off under `name`. This reads the disk, so it is not for every frame.
    pub fn recall<P: Place>(&self, name: impl Display) -> Option<P> {
        self.personal()?.place(name)
    }

    /// Keeps the person's place. It never waits, and writes only what has changed.
    pub fn keep<P: Place>(&self, name: impl Display, place: &P) {
        if let Some(store) = self.personal() {
            store.keep_place(name, place);
        }
    }

    pub fn forget<P: Place>(&self, name: impl Display) {
        if let Some(store) = self.personal() {
            store.forget_place::<P>(name);
        }
    }
}

/// While this window or tab was behind, another copy of the program may have stored something.
pub fn came_to_front(mut events: MessageReader<WindowEvent>) -> bool {
    let is_focus =
        |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(now) if now.focused);
    events.read().filter(is_focus).count() > 0
}

/// Files for the user to take away, as (name, contents). The platform decides where they go.
#[derive(Event)]
pub struct ExportFiles {
    pub name: String,
    pub files: Vec<(&'static str, String)>,
}

impl ExportFiles {
    pub fn about(position: &Position, files: Vec<(&'static str, String)>) -> Self {
        let name = format!("{}-{}", position.game(), position.board()).replace(',', "-");
        Self { name, files }
    }
}
