//! The events of Qubit Nim. They have the names and fields of Nim's, and say more.

use serde::Serialize;

use crate::game::Side;
use crate::qubits::{Entry, Lamps};
use crate::rules::{Board, Rule};

const GAME: &str = "qubits";

/// A `board` counts cyan lamps as lit, and `chances` gives each row's end lamp's chance of being lit.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum QubitEvent {
    Start {
        board: Board,
        game: &'static str,
        rule: Rule,
        chances: Vec<f64>,
    },
    Turn {
        side: Side,
        board: Board,
        game: &'static str,
        chances: Vec<f64>,
    },
    /// A whole turn. `chances` are those of `after`.
    Move {
        side: Side,
        board: Board,
        after: Board,
        game: &'static str,
        chances: Vec<f64>,
        steps: Vec<String>,
    },
    /// `row` counts from 1.
    Look { row: usize, lit: bool },
    /// In place of the plain event, while any lamp is cyan.
    Lamps { board: Board, chances: Vec<f64> },
    End {
        winner: Side,
        helped: bool,
        game: &'static str,
    },
}

impl QubitEvent {
    pub fn start(lamps: Lamps) -> Self {
        Self::Start {
            board: lamps.board(),
            game: GAME,
            rule: Rule::Normal,
            chances: lamps.chances(),
        }
    }

    pub fn turn(side: Side, lamps: Lamps) -> Self {
        Self::Turn {
            side,
            board: lamps.board(),
            game: GAME,
            chances: lamps.chances(),
        }
    }

    /// The turn that these steps make up, if there are any.
    pub fn moved(turn: &[Entry]) -> Option<Self> {
        let (first, after) = (turn.first()?, turn.last()?.after().lamps);
        Some(Self::Move {
            side: first.side,
            board: first.before.lamps.board(),
            after: after.board(),
            game: GAME,
            chances: after.chances(),
            steps: turn.iter().map(|entry| entry.step.to_string()).collect(),
        })
    }

    pub fn end(winner: Side, helped: bool) -> Self {
        Self::End {
            winner,
            helped,
            game: GAME,
        }
    }
}
