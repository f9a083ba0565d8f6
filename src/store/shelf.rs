//! The game in hand and the one put aside: which to open with, and when they change places.

use super::Store;
use crate::game::{Match, Setup};
use crate::player::Options;

/// A player's saved games, as a window or the terminal sees them.
#[derive(Debug)]
pub struct Shelf {
    store: Store,
    aside: Option<Match>,
    /// A window cannot show every game that the terminal can.
    can_show: fn(&Setup) -> bool,
}

impl Shelf {
    pub fn open(store: Store, can_show: fn(&Setup) -> bool) -> Shelf {
        Shelf {
            aside: store.shelved(),
            store,
            can_show,
        }
    }

    /// The default game, at the level that was last chosen.
    pub fn usual_setup(&self) -> Setup {
        Setup {
            brain: Options {
                level: self.store.last_level(),
                ..Options::default()
            },
            ..Setup::default()
        }
    }

    /// The game to open with: `fresh`, or else the saved one. A saved game that is not opened is
    /// put aside.
    pub fn opening_game(&mut self, fresh: Option<Match>) -> Option<Match> {
        match self.store.game() {
            Some(saved) if fresh.is_none() && (self.can_show)(saved.setup()) => Some(saved),
            Some(saved) => {
                self.put_aside(&saved);
                fresh
            }
            None => fresh,
        }
    }

    /// Saves the game in hand.
    pub fn save(&mut self, game: &Match) {
        self.store.save_game(game);
    }

    /// Keeps `game` on offer, unless it is over, or is untouched and would displace another.
    pub fn put_aside(&mut self, game: &Match) {
        let deserves_it =
            game.is_under_way() || self.aside.is_none() || !(self.can_show)(game.setup());
        if game.winner().is_none() && deserves_it {
            self.store.save_shelved(game);
            self.aside = Some(game.clone());
        }
    }

    /// The game on offer.
    pub fn waiting(&self) -> Option<&Match> {
        (self.aside.as_ref()).filter(|game| (self.can_show)(game.setup()))
    }

    /// Takes the game on offer, and leaves `displaced` in its place unless that is over.
    pub fn exchange(&mut self, displaced: &Match) -> Option<Match> {
        let game = self.aside.take_if(|game| (self.can_show)(game.setup()))?;
        self.aside = displaced.winner().is_none().then(|| displaced.clone());
        self.store.resume(&game, self.aside.as_ref());
        Some(game)
    }
}
