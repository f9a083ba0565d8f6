//! Qubit Nim at an exhibit: what its totals need to hear of a visitor's minute, and the way out.

use super::commands::MODE;
use super::saved::QubitGameEnded;
use super::session::{Purpose, QubitSession};
use crate::gui::model::{Action, Dispatch, Handle, LeaveMode, Pending};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(note_end)
        .add_systems(Dispatch, leave.run_if(in_state(MODE)).in_set(Handle::Wrap))
        .add_systems(Update, note_first_move.in_set(Step::Report));
}

/// A visitor has made the first move of one of their minute's games.
#[derive(Event)]
pub struct QubitMinuteBegun;

/// A visitor has played one of their minute's games to its end.
#[derive(Event)]
pub struct QubitMinuteDone {
    pub won: bool,
    pub seconds: u32,
}

fn note_first_move(session: Res<QubitSession>, mut had_begun: Local<bool>, mut commands: Commands) {
    let has_moved =
        (session.game.history()[..session.shown].iter()).any(|entry| entry.step.ends_turn());
    let has_begun = session.purpose != Purpose::Play && has_moved;
    if !std::mem::replace(&mut *had_begun, has_begun) && has_begun {
        commands.trigger(QubitMinuteBegun);
    }
}

fn note_end(end: On<QubitGameEnded>, session: Res<QubitSession>, mut commands: Commands) {
    if session.purpose != Purpose::Play {
        let (won, seconds) = (end.won, session.seconds as u32);
        commands.trigger(QubitMinuteDone { won, seconds });
    }
}

/// With five buttons, holding the wide one down is the way out. The visit has no other controls.
fn leave(mut pending: ResMut<Pending>, session: Res<QubitSession>, mut commands: Commands) {
    if session.purpose == Purpose::Play {
        return;
    }
    match pending.0 {
        Some(Action::Back | Action::RelightAll) => commands.trigger(LeaveMode),
        Some(Action::Undo | Action::Hint | Action::Why | Action::NewGame) => {}
        _ => return,
    }
    pending.0 = None;
}
