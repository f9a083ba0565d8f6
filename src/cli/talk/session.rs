//! One sitting in the terminal: carries out each request, lets the machine reply, and saves.

use std::io::Write;
use std::ops::ControlFlow;

use super::new_game;
use super::request::{Amount, Attempt, Command, Place, Request, Vocabulary};
use super::show::Show;
use crate::choice::excerpt;
use crate::cli::failure::{Failure, Result, printable, tell};
use crate::cli::{analyze, histogram, progress};
use crate::fair::{HintStep, Table, Token, fresh_slip};
use crate::game::{First, Match, Opponent, Refusal, Seeds, Setup};
use crate::player;
use crate::quantum;
use crate::rules::{self, Game, Move, Source};
use crate::store::{Kept, Preferences, Record, Shelf, Store};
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
            Command::Back => match self.game.losing_move() {
                Some(ply) => {
                    self.game.rewind_to(ply);
                    self.announce("talk-undone", out)?;
                }
                None => self.refuse("talk-no-turning-point")?,
            },
            Command::Resume => match self.shelf.exchange(&self.game) {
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

    fn numbered_start(&self, number: &str) -> Result<Setup> {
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

    fn begin(&mut self, setup: Setup, out: &mut impl Write) -> Result {
        let game = Match::new(setup, self.seeds.next_game())?;
        self.start(game, out)
    }

    /// Goes back to the game at `table` if it is unfinished, or else starts it.
    fn go_to(&mut self, table: Table, out: &mut impl Write) -> Result {
        match self.shelf.find(table, &self.game) {
            Some(Kept::InHand) => self.introduce(out),
            Some(Kept::OnShelf) => self.obey(Command::Resume, "", out),
            None => self.sit_at(table, out),
        }
    }

    fn sit_at(&mut self, table: Table, out: &mut impl Write) -> Result {
        let game = table.game(self.seeds.next_game())?;
        self.start(game, out)
    }

    fn start(&mut self, game: Match, out: &mut impl Write) -> Result {
        self.shelf.make_way(&self.game, Table::of(&game));
        self.switch_to(game, out)
    }

    fn switch_to(&mut self, game: Match, out: &mut impl Write) -> Result {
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

    fn announce(&mut self, key: &str, out: &mut impl Write) -> Result {
        self.say(key, out)?;
        self.carry_on(out)
    }

    fn hint(&mut self, out: &mut impl Write) -> Result {
        if !self.preferences.hints {
            return self.refuse("talk-hints-off");
        }
        self.check_unfinished()?;
        let is_at_table = self.game.table().is_some();
        let steps = match is_at_table {
            true => HintStep::ALL.map(|step| self.text.hint(&self.game, step)),
            false => self.text.hint_steps(self.game.position()),
        };
        self.hints_given = (self.hints_given + 1).min(steps.len());
        self.game.note_hint();
        self.save();
        let (step, hint) = (self.hints_given, &steps[self.hints_given - 1]);
        let line = say!(
            self.text,
            "talk-hint",
            step = step,
            steps = steps.len(),
            hint = hint
        );
        writeln!(out, "{line}")?;
        let position = self.game.position();
        if step == 1 && is_at_table {
            self.show().groups(out)?;
        } else if step == 1 && position.game() == Game::Nim && !position.is_misere_ending() {
            analyze::write_columns(&self.text, position, out)?;
        }
        Ok(())
    }

    fn check_unfinished(&self) -> Result {
        match self.game.winner() {
            Some(_) => self.refuse("refusal-game-over"),
            None => Ok(()),
        }
    }

    fn attempt(&mut self, attempt: Attempt, line: &str, out: &mut impl Write) -> Result {
        self.check_unfinished()?;
        let (text, position) = (&self.text, self.game.position());
        let rows = position.board().rows().len();
        let from = match attempt.place {
            None if rows == 1 => Source::Row(0),
            None => return Err(self.puzzled_by(line)),
            Some(Place::Both) if position.game() == Game::Wythoff => Source::Both,
            Some(Place::Both) => return self.refuse("talk-no-both"),
            Some(Place::Row(row)) if (1..=rows).contains(&(row as usize)) => {
                Source::Row(row as usize - 1)
            }
            Some(Place::Row(row)) => {
                let reply = say!(text, "talk-no-such-row", row = row, rows = rows);
                return Err(Failure::BadInput(reply));
            }
        };
        let most = position.most_from(from);
        let take = match attempt.amount {
            Amount::Exactly(take) => take,
            Amount::All if position.game() == Game::Odds => position.board().lamps(),
            Amount::All => most.into(),
        };
        let reply = match u8::try_from(take) {
            Ok(take) if position.is_legal(Move { from, take }) => {
                self.play(Move { from, take }, out)?;
                return self.carry_on(out);
            }
            _ if most == 0 => text.refusal(position.game(), Refusal::RowEmpty),
            _ => say!(text, "talk-bad-amount", take = take, most = most),
        };
        Err(Failure::BadInput(reply))
    }

    fn play(&mut self, played: Move, out: &mut impl Write) -> Result {
        self.game.play(played)?;
        if let Some(entry) = self.game.history().last() {
            writeln!(out, "{}", self.show().moved(entry))?;
            let slip = fresh_slip(&self.game, self.preferences.slip_warnings);
            if self.preferences.hints && entry.side.is_person() && slip.is_some() {
                self.say("talk-slip", out)?;
            }
        }
        Ok(())
    }

    /// After any change: the machine's reply if one is due, then the board or the ending.
    fn carry_on(&mut self, out: &mut impl Write) -> Result {
        self.hints_given = 0;
        if self.game.winner().is_none() && !self.game.to_move().is_person() {
            // A noisy turn can take seconds, and Ctrl-C then must not lose the person's move.
            self.save();
            match self.machine_move(out)? {
                Some(reply) => self.play(reply, out)?,
                None => self.game.resign(),
            }
        }
        let is_first_ending = self.game.take_ending().is_some();
        if is_first_ending {
            self.store.note_result(&mut self.record, &self.game);
        }
        self.save();
        match self.game.winner() {
            Some(winner) => self.show().ending(winner, is_first_ending, out)?,
            None => self.show().board(out)?,
        }
        if self
            .game
            .table()
            .and(Token::earned_by(&self.game))
            .is_some()
        {
            self.show().table_won(self.shelf.next_table(), out)?;
        }
        Ok(())
    }

    fn machine_move(&self, out: &mut impl Write) -> Result<Option<Move>> {
        let (text, game, position) = (&self.text, &self.game, self.game.position());
        if game.setup().opponent == Opponent::Relay {
            if position.game() == Game::Nim {
                analyze::write_columns(text, position, out)?;
            }
            return Ok(player::relay_move(position));
        }
        writeln!(out)?;
        out.flush()?;
        let Some(asked) = game.machine_turn(game.history().len()) else {
            return Ok(None);
        };
        let mut generator = quantum::generator(Some(asked.seed));
        // Not bad input to be answered: the person could then move in the machine's place.
        let turn = (asked.settings())
            .and_then(|settings| progress::think(position, settings, &mut generator, text))
            .map_err(Failure::other)?;
        histogram::write(text, &turn, out)?;
        Ok(turn.played().map(|(_, reply)| reply))
    }

    fn save(&mut self) {
        self.shelf.save(&self.game);
        self.store.flush();
    }
}
