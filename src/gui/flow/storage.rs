//! What is kept between runs: a player's games and record, or an exhibit's totals.

use bevy::prelude::Resource;

use crate::game::Match;
use crate::store::{Notice, Preferences, Record, Store, Tally, Totals};

#[derive(Resource, Default)]
pub struct Storage {
    store: Option<Store>,
    keeps_games: bool,
    /// An exhibit keeps totals and nothing else.
    pub totals: Option<Totals>,
    pub record: Record,
    /// The unfinished game that a new one displaced.
    pub shelved: Option<Match>,
}

impl Storage {
    pub fn for_player(store: Store) -> Self {
        Self {
            record: store.record(),
            shelved: store.shelved(),
            totals: None,
            keeps_games: true,
            store: Some(store),
        }
    }

    /// The demo shares the player's settings, and keeps nothing else.
    pub fn for_demo(store: Store) -> Self {
        Self {
            store: Some(store),
            ..Self::default()
        }
    }

    pub fn for_exhibit(store: Store) -> Self {
        Self {
            totals: Some(store.totals()),
            store: Some(store),
            ..Self::default()
        }
    }

    fn players_store(&self) -> Option<&Store> {
        self.store.as_ref().filter(|_| self.keeps_games)
    }

    /// The game to open with: `fresh`, or else the saved one. A saved game that is not opened,
    /// such as a terminal game too large for a window, is shelved.
    pub fn opening_game(&mut self, fresh: Option<Match>) -> Option<Match> {
        match self.players_store().and_then(Store::game) {
            Some(saved) if fresh.is_none() && fits_window(&saved) => Some(saved),
            saved => {
                saved.iter().for_each(|saved| self.shelve(saved));
                fresh
            }
        }
    }

    /// Keeps `game` on offer, unless it is over, or is untouched and would displace another.
    pub fn shelve(&mut self, game: &Match) {
        if let Some(store) = self.players_store().filter(|_| {
            game.winner().is_none()
                && (game.is_under_way() || self.shelved.is_none() || !fits_window(game))
        }) {
            store.save_shelved(game);
            self.shelved = Some(game.clone());
        }
    }

    pub fn resumable(&self) -> Option<&Match> {
        self.shelved.as_ref().filter(|game| fits_window(game))
    }

    /// Takes the shelved game, and leaves `displaced` there unless it is over.
    pub fn unshelve(&mut self, displaced: &Match) -> Option<Match> {
        let game = self.shelved.take_if(|game| fits_window(game))?;
        self.shelved = displaced.winner().is_none().then(|| displaced.clone());
        self.players_store()?.resume(&game, self.shelved.as_ref());
        Some(game)
    }

    pub fn save_game(&self, game: &Match) {
        self.players_store().inspect(|store| store.save_game(game));
    }

    pub fn save_preferences(&self, preferences: &Preferences) {
        self.store
            .as_ref()
            .filter(|_| self.totals.is_none())
            .inspect(|store| store.save_preferences(preferences));
    }

    pub fn note_result(&mut self, game: &Match) {
        if let (Some(store), true) = (&self.store, self.keeps_games) {
            store.note_result(&mut self.record, game);
        }
    }

    pub fn tally(&mut self, tally: Tally) {
        if let (Some(store), Some(totals)) = (&self.store, &mut self.totals) {
            totals.add(tally);
            store.tally(tally);
        }
    }

    pub fn folder(&self) -> Option<&std::path::Path> {
        self.store.as_ref().map(Store::folder)
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.store.as_ref().map(Store::notices).unwrap_or_default()
    }

    pub fn flush(&self) {
        self.store.as_ref().inspect(|store| store.flush());
    }
}

fn fits_window(game: &Match) -> bool {
    game.setup().fits_window()
}
