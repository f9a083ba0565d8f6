//! How to make a move, in words that fit the controls in use.

use crate::game::Match;
use crate::gui::model::Device;
use crate::gui::prelude::*;
use crate::rules::Game;

/// Which controls the captions speak of. As a resource it overrides the device in use.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Desk,
    Touch,
    Gamepad,
    Arcade,
}

impl Advice {
    pub fn for_device(device: Device) -> Self {
        match device {
            Device::Gamepad => Self::Gamepad,
            Device::Touch => Self::Touch,
            Device::Keyboard | Device::Mouse => Self::Desk,
        }
    }

    /// How to start a move in `game`.
    pub fn begin(self, game: Game, text: &Text) -> String {
        match self {
            Self::Gamepad => text.get("turn-begin-gamepad"),
            Self::Arcade if game == Game::Nim => text.get("turn-begin-exhibit"),
            _ => text.get(&format!("turn-begin-{game}")),
        }
    }

    /// How to finish the move that is under way, if one is.
    pub fn finish(self, game: &Match, text: &Text) -> Option<String> {
        let key = match self {
            Self::Desk => "turn-finish-desk",
            Self::Touch => "turn-finish-touch",
            Self::Gamepad => "turn-finish-gamepad",
            Self::Arcade => "turn-finish-exhibit",
        };
        let words = text.move_words(game.setup().game, game.draft()?);
        Some(say!(text, key, words = words))
    }
}
