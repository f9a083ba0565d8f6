//! A month's totals, divided by hour, language, level, game and length of visit.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Counts, Occurrence};
use crate::choice::choice;
use crate::player::Level;
use crate::repeats;
use crate::rules::Game;

/// A month's further languages share one row, which keeps the file's size bounded.
const MOST_LANGUAGES: usize = 16;
/// The standard tag for "several languages".
const OTHER_LANGUAGES: &str = "mul";

/// The least length, in seconds, of each class of visit.
pub const VISIT_LENGTHS: [u32; 7] = [0, 30, 60, 120, 180, 300, 600];

choice! {
    /// What the rows of a table are.
    pub enum By("table") {
        Day = "day",
        Hour = "hour",
        Language = "language",
        Level = "level",
        Game = "game",
        Length = "length",
    }
}

choice! {
    /// The games that have a row each. Qubit Nim is not a [`Game`], which other programs match on.
    pub enum CountedGame("game") {
        Nim = "nim",
        Wythoff = "wythoff",
        Odds = "odds",
        Qubits = "qubits",
    }
}

impl From<Game> for CountedGame {
    fn from(game: Game) -> Self {
        match game {
            Game::Nim => Self::Nim,
            Game::Wythoff => Self::Wythoff,
            Game::Odds => Self::Odds,
        }
    }
}

/// Where something is counted. All that happens in one game shares the occasion of its first move,
/// so that every row balances.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Occasion {
    pub time: DateTime,
    pub language: String,
    pub level: Level,
    pub game: CountedGame,
}

#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Tables {
    #[serde(deserialize_with = "repeats::merged")]
    pub hours: BTreeMap<u8, Counts>,
    #[serde(deserialize_with = "repeats::merged")]
    pub languages: BTreeMap<String, Counts>,
    #[serde(deserialize_with = "repeats::merged")]
    pub levels: BTreeMap<Level, Counts>,
    #[serde(deserialize_with = "repeats::merged")]
    pub games: BTreeMap<CountedGame, Counts>,
    /// Visits, by their class in [`VISIT_LENGTHS`].
    #[serde(deserialize_with = "repeats::merged")]
    pub lengths: BTreeMap<u32, u64>,
}

impl Tables {
    /// Every hour from the earliest that was used to the latest, the empty ones too.
    pub fn open_hours(&self) -> impl Iterator<Item = (u8, Counts)> {
        let used = self.hours.keys().copied();
        let hours = used.clone().min().unwrap_or(1)..=used.max().unwrap_or(0);
        hours.map(|hour| (hour, self.hours.get(&hour).copied().unwrap_or_default()))
    }

    pub(super) fn of(occasion: &Occasion, occurrence: Occurrence) -> Tables {
        let mut counts = Counts::from(occurrence);
        let mut tables = Tables::default();
        tables.hours.insert(occasion.time.hour() as u8, counts);
        // What a visitor chooses is known only when they leave.
        match occurrence {
            Occurrence::Arrived => return tables,
            Occurrence::Left { seconds } => {
                counts.visits = 1;
                let class = VISIT_LENGTHS.into_iter().rfind(|&least| least <= seconds);
                tables.lengths.extend(class.map(|class| (class, 1)));
            }
            _ => {}
        }
        tables.languages.insert(occasion.language.clone(), counts);
        tables.levels.insert(occasion.level, counts);
        tables.games.insert(occasion.game, counts);
        tables
    }

    pub(super) fn add(&mut self, more: &Tables) {
        add_rows(&mut self.hours, &more.hours);
        add_rows(&mut self.levels, &more.levels);
        add_rows(&mut self.games, &more.games);
        for (tag, counts) in &more.languages {
            let has_room =
                self.languages.len() < MOST_LANGUAGES || self.languages.contains_key(tag);
            let tag = if has_room { tag } else { OTHER_LANGUAGES };
            self.languages.entry(tag.into()).or_default().add(counts);
        }
        for (&class, &visits) in &more.lengths {
            let sum = self.lengths.entry(class).or_default();
            *sum = sum.saturating_add(visits);
        }
    }
}

pub(super) fn add_rows<Key: Ord + Copy>(
    sums: &mut BTreeMap<Key, Counts>,
    more: &BTreeMap<Key, Counts>,
) {
    for (&key, counts) in more {
        sums.entry(key).or_default().add(counts);
    }
}
