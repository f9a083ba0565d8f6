//! The game's own things put into words: names, moves, outcomes, refusals and notices.

use std::path::{Path, PathBuf};

use super::{Text, say};
use crate::game::{Opponent, Refusal, Side};
use crate::player::{CircuitKind, Level, Outcome, Plan};
use crate::rules::{Game, Move, Rule, Source};
use crate::store::Notice;

impl Text {
    /// How the game is won, short enough for the marquee.
    pub fn rule_line(&self, game: Game, rule: Rule) -> String {
        self.get(match (game, rule) {
            (Game::Odds, _) => "rule-line-odds",
            (_, Rule::Misere) => "rule-line-misere",
            (_, Rule::Normal) => "rule-line-normal",
        })
    }

    pub fn game_name(&self, game: Game) -> String {
        self.get(match game {
            Game::Nim => "name-nim",
            Game::Wythoff => "name-wythoff",
            Game::Odds => "name-odds",
        })
    }

    pub fn level_name(&self, level: Level) -> String {
        self.get(match level {
            Level::Perfect => "name-perfect",
            Level::Medium => "name-medium",
            Level::Easy => "name-easy",
        })
    }

    pub fn opponent_name(&self, opponent: Opponent) -> String {
        self.get(match opponent {
            Opponent::Quantum => "name-quantum",
            Opponent::Relay => "name-relay",
            Opponent::Human => "name-human",
        })
    }

    pub fn circuit_name(&self, circuit: CircuitKind) -> String {
        self.get(match circuit {
            CircuitKind::Textbook => "name-textbook",
            CircuitKind::Lean => "name-lean",
            CircuitKind::Unaided => "name-unaided",
        })
    }

    pub fn side_name(&self, side: Side, opponent: Opponent) -> String {
        match (side, opponent) {
            (Side::Player, Opponent::Human) => say!(self, "name-player", number = 1),
            (Side::Player, _) => self.get("name-you"),
            (Side::Machine, _) => self.get("name-machine"),
            (Side::Second, _) => say!(self, "name-player", number = 2),
        }
    }

    pub fn move_words(&self, game: Game, Move { from, take }: Move) -> String {
        match (game, from) {
            (Game::Odds, _) => say!(self, "move-pile", take = take),
            (_, Source::Row(row)) => say!(self, "move-row", row = row + 1, take = take),
            (_, Source::Both) => say!(self, "move-both", take = take),
        }
    }

    /// Two short labels for a bar: what the address says, and what the amount says.
    pub fn outcome_words(&self, plan: &Plan, outcome: Outcome) -> [String; 2] {
        let Outcome { address, amount } = outcome;
        let take = || say!(self, "bar-take", take = amount);
        match plan.position().game() {
            // Here the address already names the amount, so only noise makes the two differ.
            Game::Odds if plan.decode(outcome).is_some() => [self.get("bar-pile"), take()],
            Game::Odds => [
                self.address_words(plan, address),
                say!(self, "bar-amount", amount = amount),
            ],
            _ if amount == 0 => [self.address_words(plan, address), self.get("bar-no-move")],
            _ => [self.address_words(plan, address), take()],
        }
    }

    pub fn address_words(&self, plan: &Plan, address: u8) -> String {
        match (plan.position().game(), plan.source(address)) {
            (Game::Odds, Some(_)) => say!(self, "bar-take", take = address),
            (Game::Odds, None) => self.get("bar-no-move"),
            (_, Some(Source::Row(row))) => say!(self, "bar-row", row = row + 1),
            (_, Some(Source::Both)) => self.get("bar-both"),
            (_, None) => self.get("bar-no-row"),
        }
    }

    pub fn refusal(&self, game: Game, refusal: Refusal) -> String {
        let key = match (refusal, game) {
            (Refusal::OtherRow(Source::Row(row)), Game::Wythoff) => {
                return say!(self, "refusal-uneven-rows", row = row + 1);
            }
            (Refusal::OtherRow(Source::Row(row)), _) => {
                return say!(self, "refusal-other-row", row = row + 1);
            }
            (Refusal::OtherRow(Source::Both), _) => "refusal-both-rows",
            (Refusal::EmptyTurn, Game::Odds) => "refusal-no-pebble",
            (Refusal::EmptyTurn, _) => "refusal-no-lamp",
            (Refusal::RowEmpty, Game::Odds) => "refusal-pile-empty",
            (Refusal::RowEmpty, _) => "refusal-row-empty",
            (Refusal::TooMany, _) => "refusal-too-many",
            (Refusal::NothingToRelight, _) => "refusal-nothing-to-relight",
            (Refusal::NotYourTurn, _) => "refusal-not-your-turn",
            (Refusal::GameOver, _) => "refusal-game-over",
        };
        self.get(key)
    }

    pub fn notice(&self, notice: &Notice) -> String {
        let shown = |path: &Path| path.display().to_string();
        let fate = |kept_as: &Option<PathBuf>| match kept_as {
            Some(kept) => say!(self, "notice-kept", file = shown(kept)),
            None => self.get("notice-untouched"),
        };
        match notice {
            Notice::Damaged {
                file,
                kept_as,
                cause,
            } => say!(
                self,
                "notice-damaged",
                file = shown(file),
                cause = cause.as_str(),
                fate = fate(kept_as)
            ),
            Notice::Newer { file, kept_as } => {
                say!(
                    self,
                    "notice-newer",
                    file = shown(file),
                    fate = fate(kept_as)
                )
            }
            Notice::CannotSave { .. } if cfg!(target_family = "wasm") => {
                self.get("notice-no-storage")
            }
            Notice::CannotSave { file, cause } => say!(
                self,
                "notice-cannot-save",
                file = shown(file),
                cause = cause.as_str()
            ),
        }
    }
}
