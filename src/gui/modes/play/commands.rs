//! What can be asked of the game, beyond the actions that every mode knows.

use crate::game::{Setup, SetupEdit};
use crate::gui::model::{Mode, ModeCommand};
use crate::gui::prelude::*;

pub const MODE: Mode = Mode("play");

#[derive(Debug, Clone, PartialEq)]
pub enum PlayCommand {
    /// Comes back to the game in hand, from another mode.
    Enter,
    RewindTo(usize),
    ResumeShelved,
    /// Opens the set-up screen on the game in hand.
    SetUp,
    Edit(SetupEdit),
    /// Starts the game on the set-up screen.
    Start,
}

impl ModeCommand for PlayCommand {
    fn keeps_page_open(&self) -> bool {
        matches!(self, Self::SetUp | Self::Edit(_))
    }
}

/// Leaves the game in hand for a new one, from whichever mode is on.
#[derive(Event)]
pub struct StartGame {
    pub setup: Setup,
    /// The machine plays both sides.
    pub self_play: bool,
}

impl StartGame {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            self_play: false,
        }
    }
}
