//! How much of the machine's turn is shown: its three steps slowly once, then quickly, and
//! nothing if it has no choice.

use std::sync::Arc;

use super::{GameSession, Phase};
use crate::fair::Table;
use crate::gui::model::resume::ProgressReplaced;
use crate::gui::model::settings::Settings;
use crate::gui::model::storage::Storage;
use crate::gui::prelude::*;
use crate::gui::show::{Act, Cue, Depth, NewWords, Run, explain, plain_turn};
use crate::player::Stage;
use crate::rules::{Game, Position};

pub fn plugin(app: &mut App) {
    app.init_resource::<StoredExplained>()
        .add_observer(ask_again)
        .add_systems(Update, (follow_settings, remember).in_set(Step::Report));
}

fn follow_settings(settings: Res<Settings>, mut session: ResMut<GameSession>) {
    session.shows_circuit = settings.show_circuit;
}

/// Whether the store says that the explanation has played, once it has been asked.
#[derive(Resource, Default)]
struct StoredExplained(Option<bool>);

/// Carries the fact that the explanation has played from one run of the program to the next.
fn remember(
    storage: Res<Storage>,
    mut session: ResMut<GameSession>,
    mut stored: ResMut<StoredExplained>,
) {
    let Some(store) = storage.personal() else {
        return;
    };
    let stored = stored.0.get_or_insert_with(|| store.has_explained());
    session.explained |= *stored;
    if session.explained && !std::mem::replace(stored, true) {
        store.note_explained();
    }
}

/// Whoever starts afresh is a newcomer.
fn ask_again(
    _: On<ProgressReplaced>,
    mut session: ResMut<GameSession>,
    mut stored: ResMut<StoredExplained>,
) {
    session.explained = false;
    stored.0 = None;
}

impl GameSession {
    /// The new words wait for a turn that has several rings to show.
    pub(super) fn script_for(&mut self, run: &Arc<Run>, is_watched: bool, text: &Text) -> Vec<Cue> {
        if self.shows_circuit {
            return explain(run, Depth::Full, text);
        }
        let has_rings = run.has(Stage::Spread) && run.targets().len() > 1;
        let is_first_noise = Table::of(&self.game) == Some(Table::FIRST_NOISY)
            && self.last_machine_entry().is_none();
        let new_words = match !self.explained && is_watched && has_rings {
            true => NewWords::All,
            false if is_first_noise => NewWords::Noise,
            false => NewWords::None,
        };
        self.explained |= new_words == NewWords::All;
        plain_turn(run, new_words, text)
    }

    /// The machine's turn is at a step with a new word, which waits for a press or a long pause.
    pub fn is_introducing(&self) -> bool {
        let Phase::Showing(script) = &self.phase else {
            return false;
        };
        let (_, cue, _) = script.now();
        matches!(cue.act, Act::Plain(..)) && cue.depth == Depth::Full
    }

    pub fn press_on(&mut self) {
        if let Phase::Showing(script) = &mut self.phase {
            script.press_on();
        }
    }
}

/// Whether every legal move comes to the same thing.
pub(super) fn is_forced(position: &Position) -> bool {
    let rows = position.board().rows();
    let only_single_lamps = position.game() == Game::Nim && rows.iter().all(|&lamps| lamps <= 1);
    only_single_lamps || position.legal_moves().len() == 1
}
