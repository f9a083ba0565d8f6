//! The captions that judge play: hints, warnings, Why, the review, the tally and the result.

use super::session::{Explaining, Purpose, QubitSession};
use super::tally::Tallies;
use super::words::sentences;
use crate::fair::{HintStep, Token};
use crate::game::{Opponent, Side};
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::qubits::Aim;
use crate::qubits::{Chance, Move, Solution, Step};

pub fn caption(session: &QubitSession, text: &Text) -> Option<Caption> {
    let Some(solution) = session.solution.as_deref() else {
        let title = text.prospect(session.winner()?, session.opponent(), true);
        return Some(Caption {
            title,
            body: String::new(),
        });
    };
    let judge = Judge {
        session,
        solution,
        text,
    };
    let is_acting = session.aim != Aim::Nothing || session.game.taking().is_some();
    let (title, lines) = match (&session.tallies, session.explaining, session.discussed()) {
        (Some(tallies), ..) => judge.tally(tallies),
        (_, Some(Explaining::Hint(step)), _) if !is_acting => judge.hint(step),
        (_, Some(Explaining::Why), Some((_, made))) => judge.why(&made),
        (_, Some(Explaining::Slip), Some((_, made))) => judge.slip(&made),
        (_, _, Some((index, made))) => judge.review(index, &made),
        _ => judge.result(session.winner()?),
    };
    Some(Caption {
        title,
        body: sentences(lines),
    })
}

struct Judge<'a> {
    session: &'a QubitSession,
    solution: &'a Solution,
    text: &'a Text,
}

/// A title, and the sentences under it.
type Verdict = (String, Vec<String>);

impl Judge<'_> {
    fn hint(&self, step: HintStep) -> Verdict {
        let Self { session, text, .. } = *self;
        let (position, advice) = (session.game.position(), session.advice());
        let chance = self.solution.chance(position);
        let lines = match (step, advice.first().copied()) {
            (HintStep::WhoWins, _) if chance == Chance::NONE => vec![text.get("qubits-hint-lost")],
            (HintStep::WhoWins, _) => {
                let has_play = position.lamps.has_cyan() || position.may_tile();
                let table = session.game.table().filter(|_| has_play);
                vec![
                    say!(text, "qubits-hint-chance", chance = text.chance(chance)),
                    table.map_or_else(String::new, |table| text.qubit_table_line(table, "hint")),
                ]
            }
            (HintStep::Row, Some(Step::Tile(tile))) => {
                let name = text.tile_name(tile.kind().into());
                vec![say!(
                    text,
                    "qubits-hint-tile",
                    tile = name,
                    row = tile.row() + 1
                )]
            }
            (HintStep::Row, Some(Step::Look(row) | Step::Take { row, .. })) => {
                vec![say!(text, "qubits-hint-row", row = row + 1)]
            }
            (_, None | Some(Step::End)) => vec![text.get("qubits-finish-tiles")],
            (HintStep::Move, Some(_)) => {
                let reason = text.qubit_reason(position, &advice, chance);
                vec![say!(
                    text,
                    "why-move",
                    words = text.qubit_steps(&advice),
                    reason = reason
                )]
            }
        };
        let (step, steps) = (step.number(), HintStep::ALL.len());
        (say!(text, "hint-title", step = step, steps = steps), lines)
    }

    fn move_and_reason(&self, made: &Move) -> String {
        let (text, position) = (self.text, self.session.game.position_at(made.start));
        let reason = match made.is_best() {
            true => text.qubit_reason(position, &made.steps, made.after),
            false => self.better(made),
        };
        say!(
            text,
            "why-move",
            words = text.qubit_steps(&made.steps),
            reason = reason
        )
    }

    fn better(&self, made: &Move) -> String {
        let better = self
            .solution
            .plainest_move(self.session.game.position_at(made.start));
        say!(
            self.text,
            "qubits-better",
            words = self.text.qubit_steps(&better)
        )
    }

    fn why(&self, made: &Move) -> Verdict {
        let text = self.text;
        let search = say!(text, "qubits-why-search", chance = text.chance(made.after));
        (
            text.get("dock-why"),
            vec![self.move_and_reason(made), search],
        )
    }

    /// A line that names the mover's chance before the move and after it.
    fn change(&self, key: &str, before: Chance, after: Chance) -> String {
        let [before, after] = [before, after].map(|chance| self.text.chance(chance));
        say!(self.text, key, before = before, after = after)
    }

    fn slip(&self, made: &Move) -> Verdict {
        let fall = self.change("qubits-slip-body", made.before, made.after);
        let words = self.text.qubit_steps(&made.steps);
        let line = say!(self.text, "why-move", words = words, reason = fall);
        (self.text.get("qubits-slip-title"), vec![line])
    }

    fn review(&self, index: usize, made: &Move) -> Verdict {
        let Self { session, text, .. } = *self;
        // The chart is of the first player's chance, so the words are too.
        let own = |chance| made.for_first_player(chance);
        let play = match session.opponent() {
            Opponent::Human => "qubits-review-first",
            _ => "qubits-review-yours",
        };
        let mut lines = vec![
            self.move_and_reason(made),
            self.change(play, own(made.before), own(made.after)),
        ];
        lines.extend(
            made.drawn
                .map(|drawn| say!(text, "qubits-review-luck", chance = text.chance(own(drawn)))),
        );
        let who = session.name(made.side, text);
        (
            say!(text, "review-mover", number = index + 1, who = who),
            lines,
        )
    }

    fn tally(&self, tallies: &Tallies) -> Verdict {
        let text = self.text;
        let who = self.session.name(tallies.side, text);
        let mut lines = vec![say!(text, "qubits-tally-body", who = who)];
        if !tallies.is_counting() {
            let [qubits, coins] = tallies.counted(text).map(|tally| tally.chance);
            let key = if qubits == coins {
                "qubits-tally-same"
            } else {
                "qubits-tally-differs"
            };
            let [qubits, coins] = [qubits, coins].map(|chance| text.fine_percent(chance));
            lines.push(say!(text, key, qubits = qubits, coins = coins));
        }
        (text.get("qubits-tally"), lines)
    }

    fn result(&self, winner: Side) -> Verdict {
        let Self {
            session,
            solution,
            text,
        } = *self;
        let game = &session.game;
        let start = solution.chance(game.position_at(0));
        let slip = |side| {
            let made = game.costliest_move(side, solution)?;
            let number = session.moves().iter().position(|each| *each == made)? + 1;
            let [before, after] = [made.before, made.after].map(|chance| text.chance(chance));
            let words = text.qubit_steps(&made.steps);
            let line = say!(
                text,
                "qubits-result-slip",
                number = number,
                words = words,
                before = before,
                after = after
            );
            Some(vec![line, self.better(&made)])
        };
        let with_chance = |key| say!(text, key, chance = text.chance(start));
        let lesson = || {
            game.table()
                .map_or_else(String::new, |table| text.qubit_table_line(table, "lesson"))
        };
        let mut lines = match (session.opponent(), game.token(solution)) {
            (Opponent::Human, _) => {
                let key = if game.has_looked() {
                    "qubits-result-look-decided"
                } else {
                    "qubits-result-clean"
                };
                slip(game.opponent_of(winner)).unwrap_or_else(|| vec![text.get(key)])
            }
            (_, Some(Token::Gold)) if start == Chance::SURE => {
                vec![text.get("qubits-result-sure"), lesson()]
            }
            (_, Some(Token::Gold)) => vec![text.get("qubits-result-lucky"), lesson()],
            (_, Some(Token::Silver)) => match slip(Side::Player) {
                Some(slip) => [vec![text.get("qubits-result-by-luck")], slip].concat(),
                None => vec![text.get("qubits-result-helped"), lesson()],
            },
            (_, None) => slip(Side::Player).unwrap_or_else(|| match start {
                Chance::NONE => vec![text.get("result-lost-from-start")],
                _ if session.purpose != Purpose::Play => {
                    vec![with_chance("qubits-result-unlucky"), lesson()]
                }
                _ => vec![
                    with_chance("qubits-result-unlucky"),
                    text.get("qubits-result-try-again"),
                ],
            }),
        };
        // The look's own caption has hardly been up before the result takes its place.
        if (game.history().last()).is_some_and(|last| last.is_look() && last.side.is_person()) {
            lines.insert(0, text.get("qubits-result-dark"));
        }
        (text.prospect(winner, session.opponent(), true), lines)
    }
}
