//! Which game a sitting opens with, and going from one game to another.

use std::io::Write;

use super::Session;
use crate::choice::excerpt;
use crate::cli::failure::{Failure, Result};
use crate::cli::talk::request::{Command, Vocabulary};
use crate::fair::Table;
use crate::game::{First, Match, Seeds, Setup};
use crate::rules;
use crate::store::{Kept, Preferences, Shelf, Store};
use crate::text::{Text, say};

impl Session {
    /// Starts `setup` or `table`; or else resumes the saved game, or starts the next.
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
        let fresh = (setup.map(|setup| Match::new(setup, seed)))
            .or_else(|| table.map(|table| table.game(seed)))
            .transpose()?;
        let (saved, is_fresh) = (store.game(), fresh.is_some());
        let opening = shelf.opening_game(fresh);
        let greeting = match (saved, is_fresh) {
            (Some(_), false) => Some("talk-resumed"),
            (Some(saved), _) if saved.is_under_way() && shelf.waiting() == Some(&saved) => {
                Some("talk-shelved")
            }
            (None, false) if !shelf.left_at_table() => Some("talk-fair-invitation"),
            _ => None,
        };
        let game = match opening {
            Some(game) => game,
            None if shelf.left_at_table() => shelf.next_table().game(seed)?,
            // Scripts count on the default game, so here the fair has to be asked for once.
            None => Match::new(shelf.usual_setup(), seed)?,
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
        match self.shelf.find(table, &self.game) {
            Some(Kept::InHand) => self.introduce(out),
            Some(Kept::OnShelf) => self.obey(Command::Resume, "", out),
            None => self.sit_at(table, out),
        }
    }

    pub(super) fn sit_at(&mut self, table: Table, out: &mut impl Write) -> Result {
        let game = table.game(self.seeds.next_game())?;
        self.start(game, out)
    }

    fn start(&mut self, game: Match, out: &mut impl Write) -> Result {
        self.shelf.make_way(&self.game, Table::of(&game));
        self.switch_to(game, out)
    }

    pub(super) fn switch_to(&mut self, game: Match, out: &mut impl Write) -> Result {
        let displaced = std::mem::replace(&mut self.game, game);
        if displaced.is_under_way() && self.shelf.waiting() == Some(&displaced) {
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
