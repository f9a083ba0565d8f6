//! What can be asked of the game, beyond the actions that every mode knows.

use crate::fair::Table;
use crate::game::{Setup, SetupEdit};
use crate::gui::model::{Mode, ModeCommand, ModePage};
use crate::gui::prelude::*;

pub const MODE: Mode = Mode("play");

#[derive(Debug, Clone, PartialEq)]
pub enum PlayCommand {
    /// Comes back to the game in hand, from another mode.
    Enter,
    /// Goes to a table of the fair, or back to the game that was left there.
    Table(Table),
    RewindTo(usize),
    /// Goes back to before the player chose who starts.
    ChooseAgain,
    /// Takes up this one of the games that were put aside.
    Resume(usize),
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayPage {
    /// The three tabs of the set-up screen.
    Board,
    Lamps,
    Opponent,
    /// The review, with this move chosen.
    Moves(usize),
    /// The games that were put aside, from this one on.
    Unfinished(usize),
}

impl ModePage for PlayPage {}

/// Leaves the game in hand for a new one, from whichever mode is on.
#[derive(Event)]
pub struct StartGame(pub Setup);
