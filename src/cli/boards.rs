//! Turns the arguments, or the lines of standard input, into positions and choices.

use std::io::{self, Write};

use super::args::{CircuitArgs, MachineArgs, PlayArgs, PositionArgs, RuleArgs};
use super::failure::{Failure, Result, tell};
use super::lines::Lines;
use crate::game::{Choices, Setup};
use crate::player::Options;
use crate::rules::{Board, Game, Position, Rule, default_start};

/// A board typed as one argument or as several; `None` if there were none.
pub fn from_words(words: &[String]) -> Result<Option<Board>> {
    if words.is_empty() {
        return Ok(None);
    }
    Ok(Some(words.join(" ").parse()?))
}

impl RuleArgs {
    pub fn warn_if_rule_is_idle(&self) {
        if let (Some(Game::Odds), Some(rule)) = (self.game, self.rule) {
            let note = format!("--rule {rule} changes nothing: the game of odds has its own rule");
            tell("note", note);
        }
    }

    fn chosen(&self) -> (Game, Rule) {
        let game = self.game.unwrap_or_default();
        (game, self.rule.unwrap_or(game.default_rule()))
    }

    /// The position on `board`, or else on the game's usual start.
    pub fn position(&self, board: Option<Board>) -> Result<Position> {
        let (game, rule) = self.chosen();
        let board = board.unwrap_or_else(|| default_start(game, rule));
        Ok(Position::new(game, rule, board)?)
    }
}

impl CircuitArgs {
    pub fn options(&self) -> Options {
        Options {
            circuit: self.circuit,
            rounds: self.rounds,
            ..Options::default()
        }
    }
}

impl MachineArgs {
    pub fn options(&self) -> Options {
        Options {
            level: self.level,
            shots: self.shots,
            noise: self.noise,
            readout: self.readout,
            ..self.circuit.options()
        }
    }
}

impl PlayArgs {
    /// The game that the options define, or `None` if they leave it to the saved one.
    pub fn setup(&self) -> Result<Option<Setup>> {
        self.rules.warn_if_rule_is_idle();
        let choices = Choices {
            game: self.rules.game,
            rule: self.rules.rule,
            board: from_words(&self.board)?,
            first: self.first,
            opponent: self.opponent,
            brain: self.machine.options(),
        };
        Ok(choices
            .defines_game()
            .then(|| choices.setup())
            .transpose()?)
    }
}

impl PositionArgs {
    pub fn reads_standard_input(&self) -> bool {
        self.board == ["-"]
    }

    pub fn on(&self, board: Option<Board>) -> Result<Position> {
        let position = self.rules.position(board)?;
        Ok(position.with_held(self.held.unwrap_or(0))?)
    }

    /// The one position of the arguments, for `purpose`, which cannot take many.
    pub fn single(&self, purpose: &str) -> Result<Position> {
        if self.reads_standard_input() {
            return Err(Failure::bad_input(format!(
                "{purpose} takes one board, such as 1,3,4,7, and cannot read boards from -"
            )));
        }
        self.rules.warn_if_rule_is_idle();
        self.on(from_words(&self.board)?)
    }

    /// Answers the arguments' board, or each board of standard input. There a bad line is
    /// reported with its number, and the rest still run.
    pub fn answer_each<W: Write>(
        &self,
        out: &mut W,
        mut answer: impl FnMut(&Position, &mut W) -> Result,
    ) -> Result {
        self.rules.warn_if_rule_is_idle();
        // A fault of the options is one fault, not one a line.
        self.on(None)?;
        if !self.reads_standard_input() {
            return answer(&self.on(from_words(&self.board)?)?, out);
        }
        let mut lines = Lines::new(io::stdin());
        let mut verdict = Ok(());
        while let Some(line) = lines.next(out)? {
            let answered = line.map_err(Failure::bad_input).and_then(|line| {
                match without_spreadsheet_marks(&line) {
                    Some(board) => answer(&self.on(Some(board.parse()?))?, out),
                    None => Ok(()),
                }
            });
            match answered {
                Err(Failure::BadInput(cause)) => {
                    out.flush()?;
                    tell("error", format!("line {}: {cause}", lines.number()));
                    verdict = Err(Failure::AlreadyReported);
                }
                other => other?,
            }
        }
        verdict
    }
}

/// Spreadsheets may quote every cell, and save an empty row as its separators alone.
fn without_spreadsheet_marks(line: &str) -> Option<String> {
    let line = line.replace('"', "");
    let is_filler = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
    (!line.chars().all(is_filler)).then_some(line)
}
