//! The game in hand: hints, the person's move, the machine's reply, and saving.

use std::io::Write;

use super::Session;
use crate::cli::failure::{Failure, Result};
use crate::cli::talk::request::{Amount, Attempt, Place};
use crate::cli::{analyze, histogram, progress};
use crate::fair::{HintStep, Token, fresh_slip};
use crate::game::{Opponent, Refusal};
use crate::rules::{Game, Move, Source};
use crate::text::say;
use crate::{player, quantum};

impl Session {
    pub(super) fn announce(&mut self, key: &str, out: &mut impl Write) -> Result {
        self.say(key, out)?;
        self.carry_on(out)
    }

    pub(super) fn hint(&mut self, out: &mut impl Write) -> Result {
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

    pub(super) fn attempt(&mut self, attempt: Attempt, line: &str, out: &mut impl Write) -> Result {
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
    pub(super) fn carry_on(&mut self, out: &mut impl Write) -> Result {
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
