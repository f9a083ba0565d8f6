//! What the caption and the plates say while a game is played.

use super::session::{Purpose, QubitSession};
use crate::game::{Opponent, Side};
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::qubits::Aim;
use crate::qubits::{Effect, Entry, Kind, Lamps, Stage, Step};

pub fn sentences(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join(" ")
}

pub fn plates(session: &QubitSession, text: &Text) -> Vec<String> {
    let game = &session.game;
    let name = match game.table().filter(|_| session.purpose == Purpose::Play) {
        Some(table) => text.qubit_table_name(table),
        None => text.get("qubits-name"),
    };
    let chance = session.solution.as_ref().map(|solution| {
        let chance = text.chance(solution.chance(game.position_at(0)));
        say!(text, "qubits-plate-chance", chance = chance)
    });
    [name].into_iter().chain(chance).collect()
}

pub fn hand_name(session: &QubitSession, side: Side, text: &Text) -> String {
    match (session.opponent(), side) {
        (Opponent::Human, _) => session.name(side, text),
        (_, Side::Player) => text.get("qubits-hand-yours"),
        _ => text.get("qubits-hand-machine"),
    }
}

/// `lamps` are those on the cabinet, which do not change until a step has acted.
pub fn caption(session: &QubitSession, lamps: Lamps, text: &Text) -> Caption {
    let game = &session.game;
    if let Some(entry) = session.running() {
        return step(session, entry, lamps == entry.after().lamps, text);
    }
    if let Some(caption) = aim(session, text) {
        return caption;
    }
    let last = session
        .finished_before(session.shown)
        .map(|acting| acting.entry);
    if session.machine_is_moving() {
        return match last.filter(|last| last.effect().is_some()) {
            Some(last) => step(session, &last, true, text),
            None if session.presenter.is_on => {
                lines("class-machines-turn", "class-machine-waits", text)
            }
            None => lines("thinking-title", "qubits-thinking", text),
        };
    }
    if let Some((row, count)) = game.taking() {
        let words = text.qubit_step(Step::Take { row, count });
        return Caption {
            title: turn_title(session, text),
            body: say!(text, "qubits-finish-take", words = words),
        };
    }
    match game.history().last() {
        None => opening(session, text),
        Some(last) if last.step.ends_turn() => new_turn(session, text),
        Some(last) => {
            let Caption { title, body } = step(session, last, true, text);
            let body = sentences([body, next_in_turn(session, text)]);
            Caption { title, body }
        }
    }
}

fn lines(title: &str, body: &str, text: &Text) -> Caption {
    Caption {
        title: text.get(title),
        body: text.get(body),
    }
}

fn turn_title(session: &QubitSession, text: &Text) -> String {
    let who = session.name(session.game.to_move(), text);
    match session.opponent() {
        Opponent::Human => say!(text, "turn-title-person", who = who),
        _ => text.get("turn-title"),
    }
}

fn step(session: &QubitSession, entry: &Entry, has_acted: bool, text: &Text) -> Caption {
    let what = text.qubit_step(entry.step);
    let doing = text.named(&session.name(entry.side, text), &what);
    let (title, body) = match entry.effect() {
        Some(Effect::Found { .. }) if !has_acted => (doing, text.get("qubits-looking")),
        Some(Effect::Cancelled { .. } | Effect::Thinned) if !has_acted => {
            (doing, text.get("qubits-effect-meeting"))
        }
        Some(Effect::Found { lit: true, .. }) => {
            (text.get("qubits-found-lit-title"), text.effect(entry))
        }
        Some(Effect::Found { .. }) => (text.get("qubits-found-dark-title"), text.effect(entry)),
        Some(Effect::Cancelled { .. }) => (text.get("qubits-cancel-title"), text.effect(entry)),
        _ => (doing, text.effect(entry)),
    };
    Caption { title, body }
}

fn aim(session: &QubitSession, text: &Text) -> Option<Caption> {
    Some(match (&session.aim, session.held()) {
        (&Aim::Look(row), _) => Caption {
            title: say!(text, "qubits-look-title", row = row + 1),
            body: text.get("qubits-look-body"),
        },
        (
            &Aim::Tile {
                from: Some(row), ..
            },
            _,
        ) => Caption {
            title: text.get("qubits-link-title"),
            body: say!(text, "qubits-link-body", row = row + 1),
        },
        (_, Some(kind)) => Caption {
            title: say!(
                text,
                "qubits-place-title",
                tile = text.tile_name(kind.into())
            ),
            body: sentences([rule(session, kind, text), text.get("qubits-place-body")]),
        },
        _ => return None,
    })
}

/// What a Spread does to a cyan lamp is for the player to find out.
fn rule(session: &QubitSession, kind: Kind, text: &Text) -> String {
    match (kind, session.game.position().lamps.cyan_rows().next()) {
        (Kind::Spread, Some(_)) => text.get("qubits-rule-spread-again"),
        _ => text.qubit_rule(kind),
    }
}

fn opening(session: &QubitSession, text: &Text) -> Caption {
    match (session.purpose, session.game.table()) {
        (Purpose::Minute { is_second: false }, _) => {
            lines("qubits-name", "qubits-minute-first", text)
        }
        (Purpose::Minute { .. }, _) => {
            lines("qubits-minute-second-title", "qubits-minute-second", text)
        }
        (_, Some(table)) => Caption {
            title: text.qubit_table_line(table, "title"),
            body: text.qubit_table_line(table, "idea"),
        },
        (_, None) => {
            let position = session.game.position();
            Caption {
                title: turn_title(session, text),
                body: sentences([text.cyan_words(position.lamps), choices(session, text)]),
            }
        }
    }
}

/// What the other side has just done, what that left, and what can be done about it.
fn new_turn(session: &QubitSession, text: &Text) -> Caption {
    let turn = session.game.turn_before(session.shown);
    let (Some(first), Some(last)) = (turn.first(), session.finished_before(session.shown)) else {
        return opening(session, text);
    };
    let (who, words) = (session.name(first.side, text), text.qubit_turn(turn));
    let lamps = session.game.position().lamps;
    let has_gambled = lamps.boards().len() > first.before.lamps.boards().len();
    let (title, state) = match last.entry.effect() {
        Some(Effect::Cancelled { .. }) => {
            (text.get("qubits-cancel-title"), text.effect(&last.entry))
        }
        _ if has_gambled && !first.side.is_person() => {
            (text.get("qubits-gambles-title"), text.cyan_words(lamps))
        }
        _ => (turn_title(session, text), text.cyan_words(lamps)),
    };
    let played = say!(text, "spoken-move", who = who, words = words);
    let body = sentences([played, state, choices(session, text)]);
    Caption { title, body }
}

fn choices(session: &QubitSession, text: &Text) -> String {
    let position = session.game.position();
    if let Purpose::Minute { .. } = session.purpose {
        return minute_advice(session, text);
    }
    let has_tile = position.steps().any(|step| step.tile().is_some());
    text.get(match (position.lamps.cyan_rows().next(), has_tile) {
        (Some(_), true) => "qubits-choose-look-or-tile",
        (Some(_), false) => "qubits-choose-look",
        (None, true) => "qubits-choose-tile",
        (None, false) => "turn-begin-nim",
    })
}

/// A visitor has no time to work a move out, so they are told one.
fn minute_advice(session: &QubitSession, text: &Text) -> String {
    match session.advice().first() {
        Some(&Step::Look(row)) => say!(text, "qubits-minute-look", row = row + 1),
        Some(&Step::Take { row, count }) => {
            say!(text, "qubits-minute-take", row = row + 1, count = count)
        }
        Some(&Step::Tile(tile)) if tile.kind() == Kind::Spread => {
            say!(text, "qubits-minute-spread", row = tile.row() + 1)
        }
        _ => String::new(),
    }
}

fn next_in_turn(session: &QubitSession, text: &Text) -> String {
    let position = session.game.position();
    let has_tile = position.steps().any(|step| step.tile().is_some());
    match position.stage {
        Stage::Tiles if has_tile => text.get("qubits-finish-more-tiles"),
        Stage::Tiles => text.get("qubits-finish-tiles"),
        Stage::Looked(_) if session.purpose != Purpose::Play => minute_advice(session, text),
        Stage::Looked(row) => say!(text, "qubits-must-take", row = row + 1),
        Stage::Open => text.get("qubits-row-emptied"),
    }
}
