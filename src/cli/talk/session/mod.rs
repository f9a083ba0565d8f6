//! One sitting in the terminal: hears each line, and carries out what it asks.

mod choosing;
mod playing;

use std::io::Write;
use std::ops::ControlFlow;

use super::new_game;
use super::request::{Command, Request, Vocabulary};
use super::show::Show;
use crate::choice::excerpt;
use crate::cli::failure::{Failure, Result, printable, tell};
use crate::fair::{Mistake, Table};
use crate::game::{Match, Seeds};
use crate::store::{Preferences, Record, Shelf, Store};
use crate::text::{Text, say};

pub struct Session {
    text: Text,
    vocabulary: Vocabulary,
    store: Store,
    shelf: Shelf,
    record: Record,
    game: Match,
    seeds: Seeds,
    preferences: Preferences,
    /// How many steps of this position's hint have been given.
    hints_given: usize,
}

impl Session {
    fn show(&self) -> Show<'_> {
        Show {
            text: &self.text,
            game: &self.game,
        }
    }

    pub fn say(&self, key: &str, out: &mut impl Write) -> Result {
        Ok(writeln!(out, "{}", self.text.get(key))?)
    }

    fn refuse<T>(&self, key: &str) -> Result<T> {
        Err(Failure::BadInput(self.text.get(key)))
    }

    pub fn prompt(&self, out: &mut impl Write) -> Result {
        for notice in self.store.notices() {
            out.flush()?;
            tell("warning", self.text.notice(&notice));
        }
        Ok(write!(out, "{} ", self.show().prompt())?)
    }

    /// Acts on one typed line. Bad input is answered, and the conversation goes on.
    pub fn hear(&mut self, line: &str, out: &mut impl Write) -> Result<ControlFlow<()>> {
        let answered = match self.vocabulary.understand(line) {
            Some(Request::Command(Command::Quit, _)) => return Ok(ControlFlow::Break(())),
            Some(Request::Command(command, words)) => self.obey(command, &words, out),
            Some(Request::Move(attempt)) => self.attempt(attempt, line, out),
            None if line.trim().is_empty() => Ok(()),
            None => Err(self.puzzled_by(line)),
        };
        match answered {
            Err(Failure::BadInput(reply)) => writeln!(out, "{}", printable(&reply))?,
            other => other?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn puzzled_by(&self, line: &str) -> Failure {
        let puzzle = say!(
            self.text,
            "talk-not-understood",
            line = excerpt(line.trim())
        );
        Failure::BadInput(format!("{puzzle}\n{}", self.show().how_to_move()))
    }

    fn obey(&mut self, command: Command, words: &str, out: &mut impl Write) -> Result {
        match command {
            Command::Quit => {}
            Command::Help => self.show().help(out)?,
            Command::Board => self.show().board(out)?,
            Command::Moves if self.game.winner().is_some() => self.show().review(out)?,
            Command::Moves => self.show().moves(out)?,
            Command::Record => self.show().record(&self.record, out)?,
            Command::Hint => self.hint(out)?,
            Command::Undo => match self.game.undo() {
                true => self.announce("talk-undone", out)?,
                false => self.refuse("talk-nothing-to-undo")?,
            },
            Command::Redo => match self.game.redo() {
                true => self.announce("talk-redone", out)?,
                false => self.refuse("talk-nothing-to-redo")?,
            },
            Command::Back => match Mistake::that_lost(&self.game) {
                Some(mistake) => {
                    mistake.take_back(&mut self.game);
                    self.announce("talk-undone", out)?;
                }
                None => self.refuse("talk-no-turning-point")?,
            },
            Command::Resume => match self.shelf.resume(0) {
                Some(shelved) => self.switch_to(shelved, out)?,
                None => self.refuse("talk-nothing-shelved")?,
            },
            Command::Table if words.is_empty() => self.show().tables(self.shelf.progress(), out)?,
            Command::Table => match words.parse().ok().and_then(Table::numbered) {
                Some(table) => self.go_to(table, out)?,
                None => {
                    let reply = say!(self.text, "talk-no-such-table", number = excerpt(words));
                    return Err(Failure::BadInput(reply));
                }
            },
            Command::Next => self.go_to(self.shelf.next_table(), out)?,
            Command::Pass => match Table::passed(&self.game) {
                Some(passed) => {
                    self.game = passed;
                    self.carry_on(out)?;
                }
                None => self.refuse("talk-cannot-pass")?,
            },
            Command::New if let (Some(table), "") = (Table::of(&self.game), words) => {
                self.sit_at(table, out)?;
            }
            Command::New => {
                let current = &self.shelf.free_setup(&self.game);
                let setup = new_game::setup(&self.text, current, words, self.seeds.generator())?;
                self.begin(setup, out)?;
            }
            Command::Start if words.is_empty() => {
                let setup = self.shelf.free_setup(&self.game);
                self.show().starts(&setup, &self.record, out)?;
            }
            Command::Start => self.begin(self.numbered_start(words)?, out)?,
        }
        Ok(())
    }
}
