//! Games as places, and the files in which earlier releases kept the one put aside.

use std::io;

use serde::{Deserialize, Serialize};

use super::format::{CurrentGame, Format, json_format};
use super::{Place, Store};
use crate::game::Match;

/// A game, and a number that stays with it from its start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptGame {
    pub id: u32,
    pub game: Match,
}

impl Place for KeptGame {
    const KIND: &'static str = "game";
}

impl KeptGame {
    /// A game from a file that gives it no number. Every copy that reads it gives it the same one.
    pub fn unnumbered(game: Match) -> KeptGame {
        let id = checksum(&game);
        KeptGame { id, game }
    }

    /// Each state of a game has a name of its own. Two copies that play on from one state thus
    /// write to two places, and neither loses its moves.
    pub fn name(&self) -> String {
        format!("{:08x}-{:08x}", self.id, checksum(&self.game))
    }

    /// Whether another copy has played this game further, with the same moves.
    pub fn is_behind(&self, other: &KeptGame) -> bool {
        self.is_part_of(other) && !other.is_part_of(self)
    }

    /// Whether `other` is the same game, with every move that this has.
    pub fn is_part_of(&self, other: &KeptGame) -> bool {
        self.id == other.id && other.game.has_moves_of(&self.game)
    }
}

fn checksum(game: &Match) -> u32 {
    crc32fast::hash(&serde_json::to_vec(game).unwrap_or_default())
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ShelvedGame(pub Match);
json_format!(ShelvedGame, "shelved.json");

/// A spare copy of the shelved game, left by a run that was killed as it resumed that game.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ResumedGame(pub Match);
json_format!(ResumedGame, "resumed.json");

impl Store {
    /// The game that was on screen last, finished or not. Each tab of a browser has its own.
    pub(super) fn last_game(&self) -> Option<Match> {
        self.load().map(|CurrentGame(game)| game)
    }

    pub(super) fn save_game(&self, game: &Match) {
        self.writer
            .post(|changes| changes.game = Some(CurrentGame(game.clone())));
    }

    /// Gives the games of earlier releases places of their own.
    pub(super) fn migrate_games(&self) {
        // A file that cannot be removed is only migrated again, to the same place.
        let _ = self.migrate(|ShelvedGame(game)| game);
        let _ = self.migrate(|ResumedGame(game)| game);
    }

    /// The old file goes only when its game has reached the new one.
    fn migrate<Old: Format>(&self, game_in: fn(Old) -> Match) -> io::Result<()> {
        let Some(kept) = self.load().map(game_in).map(KeptGame::unnumbered) else {
            return Ok(());
        };
        self.keep_place(kept.name(), &kept);
        self.flush();
        match self.has_saved_places() {
            true => self.folder.update::<Old, Old>(|_| None),
            false => Ok(()),
        }
    }
}
