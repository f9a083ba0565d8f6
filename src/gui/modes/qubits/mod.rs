//! Qubit Nim: ten tables, free play, and a visit of one minute for an exhibit.

mod apply;
mod commands;
mod compose;
mod dock;
mod exhibit;
mod explain;
mod lab_visit;
mod pages;
mod placing;
mod saved;
mod session;
mod setup;
mod tally;
mod words;

pub use commands::{MODE, QubitCommand, QubitPage};
pub use exhibit::{QubitMinuteBegun, QubitMinuteDone};
pub use pages::table_rows;
pub use saved::{OpenQubitTable, QubitGameEnded, QubitsOpening};
pub use session::QubitSession;

use super::home::ListMode;
use crate::gui::model::{Emblem, Resume};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<session::QubitSession>()
        .list_mode(MODE, "qubits-name", QubitCommand::Enter)
        .on_card("qubits-about", Emblem::Qubit)
        .resumable(MODE)
        .add_plugins((
            apply::plugin,
            compose::plugin,
            exhibit::plugin,
            lab_visit::plugin,
            pages::plugin,
            saved::plugin,
        ));
}
