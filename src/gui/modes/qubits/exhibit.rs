//! Qubit Nim at an exhibit: the end of a visitor's minute, and a game that plays itself.

use super::commands::MODE;
use super::saved::{Games, QubitGameEnded};
use super::session::{Purpose, QubitSession};
use crate::gui::model::{Action, Dispatch, Handle, LeaveMode, Pending};
use crate::gui::prelude::*;
use crate::qubits::{Match, Table};

/// Best play at this table links two lamps, and then a look decides the game.
const SHOWN_TABLE: u8 = 38;
const FIRST_GAME: Purpose = Purpose::Minute { is_second: false };
const PAUSE_AFTER_SHOW: f32 = 4.0;

pub fn plugin(app: &mut App) {
    let leave = leave_minute.run_if(in_state(MODE));
    app.add_observer(start_show)
        .add_observer(note_minute)
        .add_systems(Dispatch, leave.in_set(Handle::Wrap))
        .add_systems(
            Update,
            (note_first_move, end_show)
                .run_if(in_state(MODE))
                .in_set(Step::Advance),
        );
}

/// Starts a game that the machine plays alone. It sends no events but those of its lamps.
#[derive(Event)]
pub struct StartQubitShow;

/// That game has ended, and its result has been on screen long enough.
#[derive(Event)]
pub struct QubitShowOver;

/// A visitor has made the first move of their minute.
#[derive(Event)]
pub struct QubitMinuteBegun;

/// A visitor has played the first game of their minute to its end.
#[derive(Event)]
pub struct QubitMinuteDone {
    pub won: bool,
    pub seconds: u32,
}

fn start_show(_: On<StartQubitShow>, mut games: Games) {
    if let Some(table) = Table::numbered(SHOWN_TABLE) {
        let game = Match::at_table(table, games.rng.next_game());
        games.begin_for(game, Purpose::Show);
    }
}

fn end_show(session: Res<QubitSession>, mut was_over: Local<bool>, mut commands: Commands) {
    let has_rested = session.winner().is_some() && session.age > PAUSE_AFTER_SHOW;
    let is_over = session.purpose == Purpose::Show && has_rested;
    if !std::mem::replace(&mut *was_over, is_over) && is_over {
        commands.trigger(QubitShowOver);
    }
}

fn note_first_move(session: Res<QubitSession>, mut had_begun: Local<bool>, mut commands: Commands) {
    let has_begun = session.purpose == FIRST_GAME && !session.moves().is_empty();
    if !std::mem::replace(&mut *had_begun, has_begun) && has_begun {
        commands.trigger(QubitMinuteBegun);
    }
}

fn note_minute(end: On<QubitGameEnded>, session: Res<QubitSession>, mut commands: Commands) {
    if session.purpose == FIRST_GAME {
        let (won, seconds) = (end.won, session.seconds as u32);
        commands.trigger(QubitMinuteDone { won, seconds });
    }
}

/// With five buttons, holding the wide one down is the way out.
fn leave_minute(mut pending: ResMut<Pending>, session: Res<QubitSession>, mut commands: Commands) {
    let is_way_out = |action: &mut Action| matches!(action, Action::Back | Action::RelightAll);
    if session.purpose != Purpose::Play && pending.0.take_if(is_way_out).is_some() {
        commands.trigger(LeaveMode);
    }
}
