//! What the lab can be asked to do.

use crate::gui::model::{Mode, ModeCommand, ModePage};

pub const MODE: Mode = Mode("lab");

/// What the four round buttons guess: the key of the words, and the chance.
pub const GUESSES: [(&str, f64); 4] = [
    ("lab-never", 0.0),
    ("lab-minute-quarter", 0.25),
    ("lab-half", 0.5),
    ("lab-always", 1.0),
];

/// The first four work from any mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LabCommand {
    /// Goes on where the lab was left, or with the first task that is not solved.
    Enter,
    Task(usize),
    FreePlay,
    Minute,
    RunOnce,
    Run(u32),
    Prepare,
    Reveal,
    /// Goes to what comes next: in this task, or else the next one.
    Next,
    Retry,
    Restart,
    /// Shows the experiment that the task stands for, or puts it away.
    World,
    /// Deals so many rounds of the three booths.
    Deal(u32),
    Clear,
    Lamps(usize),
}

impl ModeCommand for LabCommand {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LabPage {
    Tasks,
    Lamps,
}

impl ModePage for LabPage {}
