//! The fair put into words: tables, ideas, tokens, stepped hints and verdicts.

use super::hints::is_decided;
use super::{Text, say};
use crate::fair::{Grouping, HintStep, Idea, Mistake, Pavilion, Table, Token, Verdict};
use crate::game::{Entry, Match, Opponent, Setup, Side};
use crate::player::{CircuitKind, Level};
use crate::rules::{Game, Position, Rule, Source};

impl Text {
    pub fn pavilion_name(&self, pavilion: Pavilion) -> String {
        self.get(match pavilion {
            Pavilion::Pairs => "pavilion-pairs",
            Pavilion::Threes => "pavilion-threes",
            Pavilion::Groups => "pavilion-groups",
            Pavilion::LastLamp => "pavilion-last-lamp",
            Pavilion::Cousins => "pavilion-cousins",
            Pavilion::Champions => "pavilion-champions",
        })
    }

    pub fn table_name(&self, table: Table) -> String {
        let pavilion = self.pavilion_name(table.pavilion());
        say!(
            self,
            "table-name",
            number = table.number(),
            pavilion = pavilion
        )
    }

    pub fn idea(&self, idea: Idea) -> String {
        self.get(match idea {
            Idea::Pairs => "idea-pairs",
            Idea::EqualRows => "idea-equal-rows",
            Idea::Threes => "idea-threes",
            Idea::Groups => "idea-groups",
            Idea::LastLamp => "idea-last-lamp",
            Idea::Wythoff => "idea-wythoff",
            Idea::Odds => "idea-odds",
            Idea::Eights => "idea-champions",
            Idea::WhoStarts => "idea-choose",
        })
    }

    pub fn opponent_title(&self, setup: &Setup) -> String {
        match (setup.opponent, setup.brain.circuit) {
            (Opponent::Quantum, Some(CircuitKind::Unaided)) => self.get("opponent-unaided"),
            (opponent, _) => self.opponent_name(opponent),
        }
    }

    /// How well the opponent plays, if it is a machine.
    pub fn opponent_level(&self, setup: &Setup) -> Option<String> {
        let brain = setup.brain;
        let has_own_figures = brain.noise.or(brain.readout).is_some()
            || brain.rounds.is_some()
            || (brain.shots.is_some() && brain.level.is_none());
        match setup.opponent {
            Opponent::Human => None,
            Opponent::Quantum if has_own_figures => Some(self.get("opponent-own-figures")),
            Opponent::Quantum => Some(self.level_name(brain.level.unwrap_or_default())),
            Opponent::Relay => Some(self.level_name(Level::Perfect)),
        }
    }

    pub fn opponent_line(&self, setup: &Setup) -> String {
        let opponent = self.opponent_title(setup);
        match self.opponent_level(setup) {
            Some(level) => say!(
                self,
                "opponent-at-level",
                opponent = opponent,
                level = level
            ),
            None => opponent,
        }
    }

    pub fn token_name(&self, token: Token) -> String {
        self.get(match token {
            Token::Gold => "medal-gold",
            Token::Silver => "medal-silver",
        })
    }

    /// Which token a win has earned, and why.
    pub fn token_reason(&self, game: &Match) -> String {
        self.get(
            match (Token::earned_by(game), game.retried(), game.helped()) {
                (None, ..) => "medal-none-retry",
                (Some(Token::Gold), _, false) => "medal-gold-reason",
                (Some(Token::Gold), _, true) => "medal-gold-kept",
                (Some(Token::Silver), true, _) => "medal-silver-retry",
                (Some(Token::Silver), false, _) => "medal-silver-helped",
            },
        )
    }

    /// Why the choice of who starts `game` was the mistake.
    pub fn wrong_start(&self, game: &Match) -> String {
        self.get(match game.has_passed() {
            true => "mistake-passed",
            false => "mistake-moved-first",
        })
    }

    /// Who wins with best play, if `winner` does.
    pub fn outlook(&self, winner: Side, opponent: Opponent) -> String {
        match (winner, opponent) {
            (_, Opponent::Human) => {
                let who = self.side_name(winner, Opponent::Human);
                say!(self, "outlook-person", who = who)
            }
            (Side::Player, _) => self.get("outlook-you"),
            _ => self.get("outlook-machine"),
        }
    }

    /// The same in a few words; or who has won, if the game `is_over`.
    pub fn prospect(&self, winner: Side, opponent: Opponent, is_over: bool) -> String {
        let key = match (winner, opponent, is_over) {
            (_, Opponent::Human, true) => "result-person",
            (_, Opponent::Human, false) => "prospect-person",
            (Side::Player, _, true) => "result-won",
            (Side::Player, _, false) => "prospect-you",
            (_, _, true) => "result-lost",
            (_, _, false) => "prospect-machine",
        };
        say!(self, key, who = self.side_name(winner, opponent))
    }

    /// One step of the hint for the side to move.
    pub fn hint(&self, game: &Match, step: HintStep) -> String {
        let (position, grouping) = (game.position(), Grouping::taught_in(game));
        let [method, here, play] = self.hint_steps(position);
        match (step, grouping.advice(position)) {
            (HintStep::WhoWins, _) => {
                let picture = match position.is_misere_ending() {
                    true => self.get("step-ending-method"),
                    false => self.groups_words(position, grouping).unwrap_or(method),
                };
                let outlook = match game.winner_with_best_play() {
                    Side::Machine if is_decided(position) => self.get("outlook-machine-certain"),
                    winner => self.outlook(winner, game.setup().opponent),
                };
                say!(self, "step-who-wins", outlook = outlook, picture = picture)
            }
            (_, None) if Table::offers_pass(game) => self.get("step-pass"),
            (HintStep::Row, None) => match Mistake::by(game.to_move(), game) {
                Some(Mistake::Move(_)) => self.get("step-no-row"),
                Some(Mistake::Start) => {
                    let mistake = self.wrong_start(game);
                    say!(self, "step-wrong-start", mistake = mistake)
                }
                None => self.get("step-never-winnable"),
            },
            (HintStep::Move, None) => play,
            (HintStep::Row, Some(advice)) => match (position.game(), advice.from) {
                (Game::Nim, Source::Row(row)) if position.is_misere_ending() => {
                    say!(self, "step-row-because", row = row + 1, reason = here)
                }
                (Game::Nim, Source::Row(row)) => say!(self, "step-row", row = row + 1),
                _ => here,
            },
            (HintStep::Move, Some(played)) => self.move_and_verdict(&Entry {
                side: game.to_move(),
                before: position.clone(),
                played,
            }),
        }
    }

    /// What the groups of a Nim position show.
    fn groups_words(&self, position: &Position, grouping: Grouping) -> Option<String> {
        if position.game() != Game::Nim {
            return None;
        }
        let groups = grouping.groups(position);
        let lone = groups.iter().filter(|group| group.partner.is_none());
        let largest = lone.clone().map(|group| group.size).max();
        Some(match (largest, grouping.for_position(position)) {
            (None, _) => self.get("groups-all-paired"),
            (Some(size), Grouping::Rows) => say!(self, "groups-lone-lamps", lamps = size),
            (Some(size), Grouping::Binary) => {
                let key = match groups.iter().any(|group| group.size >= 8) {
                    true => "groups-lone-eights",
                    false => "groups-lone",
                };
                say!(self, key, count = lone.count(), size = size)
            }
        })
    }

    pub fn verdict_name(&self, verdict: Verdict) -> String {
        self.get(match verdict {
            Verdict::Good => "review-good",
            Verdict::Blunder { .. } => "review-blunder",
            Verdict::Hopeless => "review-hopeless",
        })
    }

    /// A move, and in one sentence what it was worth.
    pub fn move_and_verdict(&self, entry: &Entry) -> String {
        let words = self.move_words(entry.before.game(), entry.played);
        say!(self, "why-move", words = words, reason = self.reason(entry))
    }

    fn reason(&self, entry: &Entry) -> String {
        let before = &entry.before;
        let after = before.play(entry.played).unwrap_or_else(|_| before.clone());
        let left = after.board();
        match (Verdict::of(entry), before.game()) {
            (Verdict::Blunder { better }, game) => {
                say!(self, "why-blunder", better = self.move_words(game, better))
            }
            (Verdict::Hopeless, Game::Nim) if !before.is_misere_ending() => {
                self.get("why-hopeless-groups")
            }
            (Verdict::Hopeless, _) => self.get("why-hopeless"),
            (Verdict::Good, _) if after.is_over() => self.get("why-wins"),
            (Verdict::Good, Game::Nim) if before.rule() == Rule::Misere && left.longest() == 1 => {
                self.get("why-singles")
            }
            (Verdict::Good, Game::Nim) => self.get("why-groups"),
            (Verdict::Good, Game::Wythoff) => say!(self, "why-pair", board = left.to_string()),
            (Verdict::Good, Game::Odds) => {
                let (held, spare) = (after.other_held(), left.lamps() % 8);
                say!(self, "why-spare", held = held, spare = spare)
            }
        }
    }
}
