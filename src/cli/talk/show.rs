//! What the conversation says about a game. Nothing here changes one.

use std::io::{self, Write};

use super::new_game;
use crate::cli::table::{self, Align};
use crate::fair::{Mistake, Table};
use crate::game::{Entry, Match, Opponent, Setup, Side};
use crate::rules::{self, Game};
use crate::store::Record;
use crate::text::{Text, say};

/// A longer row is given by its number alone, because its lamps would wrap.
const MOST_LAMPS_DRAWN: u8 = 30;

pub struct Show<'a> {
    pub text: &'a Text,
    pub game: &'a Match,
}

impl Show<'_> {
    fn name(&self, side: Side) -> String {
        self.text.side_name(side, self.game.setup().opponent)
    }

    fn words(&self, entry: &Entry) -> String {
        self.text.move_words(entry.before.game(), entry.played)
    }

    pub fn how_to_move(&self) -> String {
        self.text.get(match self.game.setup().game {
            Game::Nim => "talk-how-nim",
            Game::Wythoff => "talk-how-wythoff",
            Game::Odds => "talk-how-odds",
        })
    }

    pub fn prompt(&self) -> String {
        match (self.game.winner(), self.game.setup().opponent) {
            (Some(_), _) => self.text.get("talk-prompt-over"),
            (None, Opponent::Human) => {
                say!(
                    self.text,
                    "talk-prompt-side",
                    side = self.name(self.game.to_move())
                )
            }
            (None, _) => self.text.get("talk-prompt"),
        }
    }

    pub fn moved(&self, entry: &Entry) -> String {
        let (side, words) = (self.name(entry.side), self.words(entry));
        say!(self.text, "talk-moved", side = side, words = words)
    }

    pub fn introduction(&self, out: &mut impl Write) -> io::Result<()> {
        let (text, game, setup) = (self.text, self.game, self.game.setup());
        let mut opponent = text.opponent_name(setup.opponent);
        if let (Opponent::Quantum, Some(level)) = (setup.opponent, setup.brain.level) {
            opponent = format!("{opponent} ({})", text.level_name(level));
        }
        let (name, rule) = (
            text.game_name(setup.game),
            text.rule_line(setup.game, setup.rule),
        );
        let heading = say!(
            text,
            "talk-setup",
            game = name,
            rule = rule,
            opponent = opponent
        );
        match Table::of(game) {
            Some(table) => self.table_heading(table, out)?,
            None => writeln!(out)?,
        }
        writeln!(out, "{heading}")?;
        // At a table, or later in a game, this would be a hint.
        if game.history().is_empty() && game.table().is_none() {
            let side = self.name(match setup.player_can_win() {
                true => Side::Player,
                false => game.other_side(),
            });
            writeln!(out, "{}", say!(text, "talk-best-play", side = side))?;
        }
        writeln!(out, "{}", self.how_to_move())
    }

    /// Each row's number comes before its lamps, so that a screen reader can stop there.
    pub fn board(&self, out: &mut impl Write) -> io::Result<()> {
        let (text, position) = (self.text, self.game.position());
        let is_drawn = position.board().longest() <= MOST_LAMPS_DRAWN;
        let rows: Vec<Vec<String>> = ((1..).zip(position.board().rows()))
            .map(|(row, &lamps)| {
                let label = match position.game() {
                    Game::Odds => text.get("bar-pile"),
                    Game::Nim | Game::Wythoff => say!(text, "bar-row", row = row),
                };
                let drawn = "● ".repeat(if is_drawn { lamps.into() } else { 0 });
                vec![format!("{label}:"), lamps.to_string(), drawn]
            })
            .collect();
        writeln!(out)?;
        table::write(out, &[Align::Left, Align::Right, Align::Left], &rows)?;
        if position.game() == Game::Odds {
            self.holdings(out)?;
        }
        writeln!(out)
    }

    fn holdings(&self, out: &mut impl Write) -> io::Result<()> {
        for side in [Side::Player, self.game.other_side()] {
            let held = self.game.held_by(side);
            let key = if held % 2 == 1 {
                "talk-holds-odd"
            } else {
                "talk-holds-even"
            };
            writeln!(
                out,
                "  {}",
                say!(self.text, key, side = self.name(side), held = held)
            )?;
        }
        Ok(())
    }

    pub fn moves(&self, out: &mut impl Write) -> io::Result<()> {
        if self.game.history().is_empty() {
            return writeln!(out, "{}", self.text.get("talk-no-moves"));
        }
        let rows: Vec<Vec<String>> = ((1..).zip(self.game.history()))
            .map(|(number, entry): (usize, _)| {
                vec![
                    format!("{number}."),
                    entry.before.board().to_string(),
                    self.moved(entry),
                ]
            })
            .collect();
        table::write(out, &[Align::Right, Align::Left], &rows)
    }

    /// Who won and why. Only a game's first ending earns a token.
    pub fn ending(&self, winner: Side, is_first: bool, out: &mut impl Write) -> io::Result<()> {
        let (text, game) = (self.text, self.game);
        if game.setup().game == Game::Odds {
            self.holdings(out)?;
        }
        let beat_a_machine = winner == Side::Player && game.other_side() == Side::Machine;
        let verdict = match beat_a_machine {
            true => text.get("talk-you-win"),
            false => say!(text, "talk-side-wins", side = self.name(winner)),
        };
        writeln!(out, "\n{verdict}")?;
        if beat_a_machine && is_first && game.table().is_none() {
            let key = if game.helped() {
                "talk-token-helped"
            } else {
                "talk-token"
            };
            writeln!(out, "{}", text.get(key))?;
        }
        let turning_point = game.losing_move();
        for (ply, entry) in game.history().iter().enumerate() {
            let key = match entry.side {
                Side::Machine if entry.gave_win_away() => "talk-owns-up",
                _ if turning_point != Some(ply) => continue,
                _ if game.other_side() == Side::Second => "talk-turning-point-side",
                _ => "talk-turning-point",
            };
            let (words, board) = (self.words(entry), entry.before.board().to_string());
            let (number, side) = (ply + 1, self.name(entry.side));
            let line = say!(
                text,
                key,
                number = number,
                words = words,
                board = board,
                side = side
            );
            writeln!(out, "{line}")?;
        }
        if Mistake::that_lost(game) == Some(Mistake::Start) {
            let (mistake, back) = (text.wrong_start(game), text.get("talk-choose-again"));
            writeln!(out, "{mistake} {back}")?;
        }
        Ok(())
    }

    pub fn starts(&self, setup: &Setup, record: &Record, out: &mut impl Write) -> io::Result<()> {
        let (game, rule) = (setup.game, setup.rule);
        let rows: Vec<Vec<String>> = ((1..).zip(rules::starts(game, rule)))
            .map(|(number, board): (usize, _)| {
                let mut row = vec![format!("{number}."), board.to_string()];
                if record.has_beaten(game, rule, &board) {
                    row.push(self.text.get("talk-start-beaten"));
                }
                row
            })
            .collect();
        table::write(out, &[Align::Left], &rows)?;
        writeln!(out, "{}", self.text.get("talk-pick-start"))
    }

    pub fn record(&self, record: &Record, out: &mut impl Write) -> io::Result<()> {
        let (played, wins, unaided) = (record.played(), record.wins(), record.unaided_wins());
        let line = say!(
            self.text,
            "talk-record",
            played = played,
            wins = wins,
            unaided = unaided
        );
        writeln!(out, "{line}")
    }

    pub fn help(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "{}\n\n{}\n{}\n",
            self.how_to_move(),
            self.text.get("talk-help"),
            self.text.get("talk-help-fair")
        )?;
        writeln!(
            out,
            "{}",
            say!(self.text, "talk-help-new", choices = new_game::choices())
        )
    }
}
