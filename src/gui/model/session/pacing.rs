//! How much of the machine's turn is shown: all of it once, then the gist, and nothing if it
//! has no choice.

use super::GameSession;
use crate::gui::model::storage::Storage;
use crate::gui::prelude::*;
use crate::gui::show::{Depth, Run};
use crate::player::Stage;
use crate::rules::{Game, Position};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, remember.in_set(Step::Report));
}

/// Carries the fact that the explanation has played from one run of the program to the next.
fn remember(
    storage: Res<Storage>,
    mut session: ResMut<GameSession>,
    mut stored: Local<Option<bool>>,
) {
    let Some(store) = storage.personal() else {
        return;
    };
    let stored = stored.get_or_insert_with(|| store.has_explained());
    session.explained |= *stored;
    if session.explained && !std::mem::replace(stored, true) {
        store.note_explained();
    }
}

impl GameSession {
    /// The full explanation waits for a turn that has a superposition to explain.
    pub(super) fn depth_for(&mut self, run: &Run, is_watched: bool) -> Depth {
        let is_due = !self.explained && is_watched && run.has(Stage::Spread);
        self.explained |= is_due;
        if is_due { Depth::Full } else { Depth::Brief }
    }
}

/// Whether every legal move comes to the same thing.
pub(super) fn is_forced(position: &Position) -> bool {
    let rows = position.board().rows();
    let only_single_lamps = position.game() == Game::Nim && rows.iter().all(|&lamps| lamps <= 1);
    only_single_lamps || position.legal_moves().len() == 1
}
