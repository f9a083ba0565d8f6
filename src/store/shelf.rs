//! The player's games: the one in hand, the one at each table, and those that were put aside.

use super::Store;
use super::games::KeptGame;
use crate::fair::{Progress, Table};
use crate::game::{Match, Setup, SetupError};
use crate::player::Options;

/// How many games under way are kept, at one table and in free play. The oldest makes room.
const MOST_AT_A_TABLE: usize = 3;
const MOST_FREE: usize = 12;

/// A player's saved games and progress, as a window or the terminal sees them.
#[derive(Debug)]
pub struct Shelf {
    store: Store,
    /// The latest first, as they were when this copy last changed games.
    games: Vec<KeptGame>,
    in_hand: Option<KeptGame>,
    progress: Progress,
    /// Where the player last sat at the fair.
    table: Table,
    /// A window cannot show every game that the terminal can.
    can_show: fn(&Setup) -> bool,
}

/// Games compete for room only with their like, so no number of tables or of false starts can
/// cost a free game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Compartment {
    table: Option<u8>,
    fits_window: bool,
    state: GameState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum GameState {
    Untouched,
    UnderWay,
    Over,
}

impl GameState {
    fn of(game: &Match) -> GameState {
        match game.winner() {
            Some(_) => GameState::Over,
            None if game.is_under_way() || game.draft().is_some() => GameState::UnderWay,
            None => GameState::Untouched,
        }
    }
}

impl Compartment {
    fn of(game: &Match) -> Compartment {
        Compartment {
            table: game.table(),
            fits_window: game.setup().fits_window(),
            state: GameState::of(game),
        }
    }

    fn room(self) -> usize {
        match (self.state, self.table) {
            (GameState::UnderWay, Some(_)) => MOST_AT_A_TABLE,
            (GameState::UnderWay, None) => MOST_FREE,
            _ => 1,
        }
    }
}

impl Shelf {
    pub fn open(store: Store, can_show: fn(&Setup) -> bool) -> Shelf {
        store.migrate_games();
        let mut shelf = Shelf {
            games: Vec::new(),
            in_hand: None,
            progress: store.progress(),
            table: Table::FIRST,
            store,
            can_show,
        };
        let last = shelf.store.last_game();
        shelf.read_games();
        let last = last.map(|game| shelf.find_or_add(game));
        // A loaded progress file brings games, but none in hand.
        let last = last.or_else(|| shelf.games.first().cloned());
        shelf.in_hand = last.map(|kept| shelf.furthest(&kept).clone());
        let at_fair = shelf.games.iter().find_map(|kept| Table::of(&kept.game));
        shelf.table = at_fair.unwrap_or(Table::FIRST);
        if let Some(kept) = shelf.in_hand.clone() {
            shelf.take_note_of(&kept.game);
        }
        shelf
    }

    fn read_games(&mut self) {
        let places = self.store.places().into_iter();
        self.games = places.map(|(_, kept)| kept).collect();
    }

    /// The game on screen has no place if another tab has played on, or an earlier release saved it.
    fn find_or_add(&mut self, game: Match) -> KeptGame {
        let same = self.games.iter().find(|kept| kept.game == game);
        let goes_on = |later: &Match| later.began_as(&game) && later.has_moves_of(&game);
        let later = || self.games.iter().find(|kept| goes_on(&kept.game));
        if let Some(kept) = same.or_else(later) {
            return kept.clone();
        }
        let kept = KeptGame::unnumbered(game);
        self.store.keep_place(kept.name(), &kept);
        self.games.insert(0, kept.clone());
        kept
    }

    fn furthest<'a>(&'a self, kept: &'a KeptGame) -> &'a KeptGame {
        let further = self.games.iter().find(|other| kept.is_behind(other));
        further.map_or(kept, |further| self.furthest(further))
    }

    /// The game that was last saved or taken up, finished or not.
    pub fn in_hand(&self) -> Option<&Match> {
        self.in_hand.as_ref().map(|kept| &kept.game)
    }

    /// Takes in what other copies have saved. Returns the game in hand, if one has played it on.
    pub fn catch_up(&mut self) -> Option<Match> {
        self.read_games();
        self.progress.merge(&self.store.progress());
        let own = self.in_hand.as_ref()?;
        let same = self.games.iter().find(|kept| *kept == own);
        let latest = same.or_else(|| self.games.iter().find(|kept| kept.id == own.id))?;
        let latest = Some(self.furthest(latest).clone()).filter(|latest| latest != own)?;
        Some(self.in_hand.insert(latest).game.clone())
    }

    /// Saves the game in hand, and the token that it may have earned.
    pub fn save(&mut self, game: &Match) {
        self.take_note_of(game);
        if self.in_hand() != Some(game) {
            let before = self.in_hand.take();
            let kept = KeptGame {
                id: before.as_ref().map_or_else(rand::random, |kept| kept.id),
                game: game.clone(),
            };
            self.store.keep_place(kept.name(), &kept);
            before.iter().for_each(|before| self.forget(before));
            self.games.insert(0, kept.clone());
            self.in_hand = Some(kept);
        }
        self.store.save_game(game);
    }

    fn forget(&mut self, kept: &KeptGame) {
        self.store.forget_place::<KeptGame>(kept.name());
        self.games.retain(|other| other != kept);
    }

    fn take_note_of(&mut self, game: &Match) {
        self.table = Table::of(game).unwrap_or(self.table);
        self.add_progress(&Progress::of_game(game));
    }

    /// Leaves the game in hand in its place. Whatever is saved next is another game.
    pub fn put_aside(&mut self) {
        let left = self.in_hand.take();
        self.read_games();
        let Some(compartment) = left.map(|kept| Compartment::of(&kept.game)) else {
            return;
        };
        let alike = (self.games.iter()).filter(|kept| Compartment::of(&kept.game) == compartment);
        for kept in Vec::from_iter(alike.skip(compartment.room()).cloned()) {
            self.forget(&kept);
        }
    }

    /// Forgets the game in hand if nothing has been done in it, and says whether it did.
    pub(super) fn drop_untouched(&mut self) -> bool {
        let is_untouched = |kept: &mut KeptGame| GameState::of(&kept.game) == GameState::Untouched;
        let dropped = self.in_hand.take_if(is_untouched);
        dropped.inspect(|kept| self.forget(kept)).is_some()
    }

    /// Puts the game in hand aside for the one at `table`: as it was left, or else a fresh one.
    pub fn go_to(&mut self, table: Table, seed: impl FnOnce() -> u64) -> Result<Match, SetupError> {
        self.put_aside();
        match self.unfinished_at(table).cloned() {
            Some(kept) => Ok(self.take_up(kept)),
            None => self.fresh_game_at(table, seed()),
        }
    }

    pub fn fresh_game_at(&self, table: Table, seed: u64) -> Result<Match, SetupError> {
        Ok(table.game(seed)?.holding(self.progress.token(table)))
    }

    /// The game that waits at `table`.
    pub fn game_at(&self, table: Table) -> Option<&Match> {
        self.unfinished_at(table).map(|kept| &kept.game)
    }

    fn unfinished_at(&self, table: Table) -> Option<&KeptGame> {
        let is_there = |kept: &&KeptGame| Table::of(&kept.game) == Some(table);
        let latest = self.furthest(self.games.iter().find(is_there)?);
        Some(latest).filter(|kept| kept.game.winner().is_none())
    }

    /// Puts the game in hand aside for this one of [`Shelf::waiting`].
    pub fn resume(&mut self, index: usize) -> Option<Match> {
        let kept = (*self.on_offer().get(index)?).clone();
        let kept = self.furthest(&kept).clone();
        self.put_aside();
        Some(self.take_up(kept))
    }

    fn take_up(&mut self, kept: KeptGame) -> Match {
        self.store.renew_place(kept.name(), &kept);
        self.games.retain(|other| *other != kept);
        self.games.insert(0, kept.clone());
        self.in_hand.insert(kept).game.clone()
    }

    /// The unfinished games that were put aside. Those that their tables lead back to come last.
    pub fn waiting(&self) -> Vec<&Match> {
        self.on_offer().into_iter().map(|kept| &kept.game).collect()
    }

    fn on_offer(&self) -> Vec<&KeptGame> {
        let others = self
            .others()
            .filter(|kept| (self.can_show)(kept.game.setup()));
        let in_state = |state| {
            others
                .clone()
                .filter(move |kept| GameState::of(&kept.game) == state)
        };
        let mut offered = Vec::from_iter(in_state(GameState::UnderWay));
        let is_free = |kept: &&KeptGame| kept.game.table().is_none();
        if !offered.iter().any(is_free) {
            offered.extend(in_state(GameState::Untouched).filter(is_free).take(1));
        }
        let waits_at_table = |kept: &&KeptGame| {
            Table::of(&kept.game).and_then(|table| self.unfinished_at(table)) == Some(kept)
        };
        offered.sort_by_key(waits_at_table);
        offered
    }

    /// Every game but the one in hand, each as far as it has been played.
    fn others(&self) -> impl Iterator<Item = &KeptGame> + Clone {
        let is_other = |kept: &&KeptGame| Some(*kept) != self.in_hand.as_ref();
        (self.games.iter().filter(is_other)).filter(|kept| self.furthest(kept) == *kept)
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

    /// What a free game starts from after `game`. A table's machine is not one that was chosen.
    pub fn free_setup(&self, game: &Match) -> Setup {
        match game.table() {
            Some(_) => self.usual_setup(),
            None => game.setup().clone(),
        }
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
}
