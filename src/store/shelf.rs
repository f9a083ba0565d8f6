//! The game in hand and the one put aside: which to open with, and when they change places.

use super::Store;
use crate::fair::{Progress, Table};
use crate::game::{Match, Setup};
use crate::player::Options;

/// A player's saved games and progress, as a window or the terminal sees them.
#[derive(Debug)]
pub struct Shelf {
    store: Store,
    aside: Option<Match>,
    progress: Progress,
    /// Where the player last sat at the fair.
    table: Table,
    left_at_table: bool,
    /// A window cannot show every game that the terminal can.
    can_show: fn(&Setup) -> bool,
}

/// Where the unfinished game at a table is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    InHand,
    OnShelf,
}

impl Shelf {
    pub fn open(store: Store, can_show: fn(&Setup) -> bool) -> Shelf {
        let mut shelf = Shelf {
            aside: store.shelved(),
            progress: store.progress(),
            table: Table::FIRST,
            left_at_table: false,
            store,
            can_show,
        };
        if let Some(last) = shelf.store.last_game() {
            shelf.take_note_of(&last);
        }
        shelf
    }

    /// The default game, at the level that was last chosen.
    pub fn usual_setup(&self) -> Setup {
        Setup {
            brain: Options {
                level: self.progress.free_level(),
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
                self.make_way(&saved, fresh.as_ref().and_then(Table::of));
                fresh
            }
            None => fresh,
        }
    }

    /// Saves the game in hand, and the token that it may have earned.
    pub fn save(&mut self, game: &Match) {
        self.take_note_of(game);
        self.store.save_game(game);
    }

    fn take_note_of(&mut self, game: &Match) {
        self.table = Table::of(game).unwrap_or(self.table);
        self.left_at_table = game.table().is_some();
        self.add_progress(&Progress::of_game(game));
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn add_progress(&mut self, more: &Progress) {
        let before = self.progress.clone();
        self.progress.merge(more);
        if self.progress != before {
            self.store.add_progress(more);
        }
    }

    pub fn next_table(&self) -> Table {
        self.progress.next_table(self.table)
    }

    /// Whether the last game was a table of the fair.
    pub fn left_at_table(&self) -> bool {
        self.left_at_table
    }

    /// Where the game at `table` was left, if it is unfinished. `in_hand` is the game being played.
    pub fn find(&self, table: Table, in_hand: &Match) -> Option<Kept> {
        let is_there = |game: &Match| Table::of(game) == Some(table) && game.winner().is_none();
        match (is_there(in_hand), self.waiting().is_some_and(is_there)) {
            (true, _) => Some(Kept::InHand),
            (_, true) => Some(Kept::OnShelf),
            _ => None,
        }
    }

    /// Keeps `game` on offer as a new one begins, at the table `next` or else in free play. It is
    /// not kept if it is over, or is untouched and would displace another. A table is on offer at
    /// the fair anyway, so it never displaces a free game, and is not kept when it starts again.
    pub fn make_way(&mut self, game: &Match, next: Option<Table>) {
        let deserves_it = match Table::of(game) {
            Some(table) => {
                let has_room = (self.aside.iter()).all(|aside| aside.table().is_some());
                game.is_under_way() && has_room && next != Some(table)
            }
            None => game.is_under_way() || self.aside.is_none() || !(self.can_show)(game.setup()),
        };
        if game.winner().is_none() && deserves_it {
            self.store.save_shelved(game);
            self.aside = Some(game.clone());
        }
    }

    /// What a free game starts from after `game`. A table's machine is not one that was chosen.
    pub fn free_setup(&self, game: &Match) -> Setup {
        match game.table() {
            Some(_) => self.usual_setup(),
            None => game.setup().clone(),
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
