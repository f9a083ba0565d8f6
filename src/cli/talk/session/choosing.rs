//! Which game a sitting opens with, and going from one game to another.

use std::io::Write;

use super::Session;
use crate::choice::excerpt;
use crate::cli::failure::{Failure, Result};
use crate::cli::talk::request::Vocabulary;
use crate::fair::Table;
use crate::game::{First, Match, Seeds, Setup};
use crate::rules;
use crate::store::{Preferences, Shelf, Store};
use crate::text::{Text, say};

impl Session {
    /// Starts `setup`, or goes to `table`; or else resumes the saved game, or starts the next.
    pub fn open(
        text: Text,
        store: Store,
        preferences: Preferences,
        setup: Option<Setup>,
        table: Option<Table>,
        seed: Option<u64>,
        out: &mut impl Write,
    ) -> Result<Self> {
        let seeds = Seeds::new(seed);
        let mut shelf = Shelf::open(store.clone(), |_| true);
        let seed = seeds.opening();
        let left_at_table = shelf.in_hand().is_some_and(|game| game.table().is_some());
        let saved = shelf
            .in_hand()
            .filter(|game| game.winner().is_none())
            .cloned();
        let is_asked = setup.is_some() || table.is_some();
        if is_asked || saved.is_none() {
            shelf.put_aside();
        }
        let game = match (setup, table, &saved) {
            (Some(setup), ..) => Match::new(setup, seed)?,
            (_, Some(table), _) if seeds.is_chosen() => shelf.fresh_game_at(table, seed)?,
            (_, Some(table), _) => shelf.go_to(table, || seed)?,
            (.., Some(saved)) => saved.clone(),
            _ if left_at_table => shelf.go_to(shelf.next_table(), || seed)?,
            // Scripts count on the default game, so here the fair has to be asked for once.
            _ => Match::new(shelf.usual_setup(), seed)?,
        };
        shelf.save(&game);
        let greeting = match saved {
            Some(_) if !is_asked => Some("talk-resumed"),
            _ if game.is_under_way() => Some("talk-resumed"),
            Some(saved) if is_next_to_resume(&saved, &shelf) => Some("talk-shelved"),
            None if !is_asked && !left_at_table => Some("talk-fair-invitation"),
            _ => None,
        };
        let mut session = Self {
            vocabulary: Vocabulary::new(&text),
            record: store.record(),
            game,
            text,
            store,
            shelf,
            seeds,
            preferences,
            hints_given: 0,
        };
        for key in ["talk-welcome"].into_iter().chain(greeting) {
            session.say(key, out)?;
        }
        session.introduce(out)?;
        Ok(session)
    }

    pub(super) fn numbered_start(&self, number: &str) -> Result<Setup> {
        let setup = self.shelf.free_setup(&self.game);
        let starts = rules::starts(setup.game, setup.rule);
        let index = number
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        match index.and_then(|index| starts.get(index).cloned()) {
            Some(board) => Ok(Setup {
                board,
                first: First::Player,
                ..setup
            }),
            None => Err(Failure::BadInput(say!(
                self.text,
                "talk-no-such-start",
                number = excerpt(number),
                starts = starts.len()
            ))),
        }
    }

    pub(super) fn begin(&mut self, setup: Setup, out: &mut impl Write) -> Result {
        let game = Match::new(setup, self.seeds.next_game())?;
        self.start(game, out)
    }

    /// Goes back to the game at `table` if it is unfinished, or else starts it.
    pub(super) fn go_to(&mut self, table: Table, out: &mut impl Write) -> Result {
        let game = self.shelf.go_to(table, || self.seeds.next_game())?;
        self.switch_to(game, out)
    }

    pub(super) fn sit_at(&mut self, table: Table, out: &mut impl Write) -> Result {
        let game = self.shelf.fresh_game_at(table, self.seeds.next_game())?;
        self.start(game, out)
    }

    fn start(&mut self, game: Match, out: &mut impl Write) -> Result {
        self.shelf.put_aside();
        self.switch_to(game, out)
    }

    pub(super) fn switch_to(&mut self, game: Match, out: &mut impl Write) -> Result {
        self.shelf.save(&game);
        let displaced = std::mem::replace(&mut self.game, game);
        if is_next_to_resume(&displaced, &self.shelf) {
            self.say("talk-shelved", out)?;
        }
        self.introduce(out)
    }

    fn introduce(&mut self, out: &mut impl Write) -> Result {
        // A window may have been closed in mid-turn; here a move is typed whole.
        self.game.relight_all();
        self.show().introduction(out)?;
        if !self.game.to_move().is_person() {
            self.show().board(out)?;
        }
        self.carry_on(out)
    }
}

fn is_next_to_resume(game: &Match, shelf: &Shelf) -> bool {
    game.is_under_way() && shelf.waiting().first() == Some(&game)
}
