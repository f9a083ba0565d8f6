//! What can be asked of Qubit Nim, beyond the actions that every mode knows.

use crate::gui::model::{Mode, ModeCommand, ModePage};
use crate::qubits::{Setup, Table};

pub const MODE: Mode = Mode("qubits");

#[derive(Debug, Clone, PartialEq)]
pub enum QubitCommand {
    /// Comes back to the game in hand, or else goes to the next table.
    Enter,
    /// Goes to a table, as it was left.
    Table(Table),
    /// Goes on from this table to the next that has no token.
    Next,
    /// Comes back to the free game that was left.
    ResumeFree,
    /// Comes back to the game that a fresh one took the place of.
    ResumeSetAside,
    /// Opens the set-up screen, or changes what it shows.
    SetUp(Setup),
    Start(Setup),
    /// Shows the move with this index, and what it was worth.
    Review(usize),
    /// Goes back to just before the step with this index.
    RewindTo(usize),
    /// Plays the position on screen a thousand times.
    Tally,
    /// Puts away a hint, a warning, the review or the tally.
    Dismiss,
    /// Visits this task of the lab, with a way back.
    ShowInLab(usize),
    /// Starts the exhibit's short visit.
    Minute,
}

impl ModeCommand for QubitCommand {
    fn keeps_page_open(&self) -> bool {
        matches!(self, Self::SetUp(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QubitPage {
    Tables,
    Setup,
    Rules,
}

impl ModePage for QubitPage {}
