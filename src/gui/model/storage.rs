//! The store, as the window holds it.

use bevy::prelude::Deref;

use crate::gui::prelude::*;
use crate::rules::Position;
use crate::store::Store;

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
