//! `qubits`: the game that its options give, and that position's chance or circuit without a window.

use std::io::Write;

use serde::Serialize;

use super::analyze::write_json;
use super::args::QubitsArgs;
use super::boards;
use super::failure::{Failure, Result};
use crate::game::Opponent;
use crate::qubits::{Hand, QubitsError, Setup, Solution};
use crate::rules::Board;

impl QubitsArgs {
    pub fn prints(&self) -> bool {
        self.json || self.qasm
    }

    /// The game that the options define, or `None` if they leave it to the next table.
    pub fn setup(&self) -> Result<Option<Setup>> {
        let hand = |words: &[String]| words.join(" ").parse::<Hand>();
        let hands = [hand(&self.hand)?, hand(&self.other_hand)?];
        let tiles = Setup::parse_tiles(&self.tiles.join(" "))?;
        let two_people = self.opponent == Some(Opponent::Human);
        match boards::from_words(&self.board)? {
            Some(board) => Ok(Some(Setup {
                board,
                hands,
                tiles,
                two_people,
            })),
            None if two_people || hands != [Hand::default(); 2] || !tiles.is_empty() => {
                Err(no_board())
            }
            None => Ok(None),
        }
    }
}

fn no_board() -> Failure {
    Failure::bad_input("these options need a board, as in: nimatron qubits 2,3 --hand h")
}

#[derive(Serialize)]
struct Report {
    chance: f64,
    boards: Vec<PossibleBoard>,
    best: Vec<String>,
}

#[derive(Serialize)]
struct PossibleBoard {
    board: Board,
    amplitude: f64,
}

pub fn print(args: &QubitsArgs, out: &mut impl Write) -> Result {
    let setup = args.setup()?.ok_or_else(no_board)?;
    let position = setup.position()?;
    if args.qasm {
        return Ok(out.write_all(setup.qasm()?.as_bytes())?);
    }
    let solution = Solution::of(position);
    let possible = |(board, amplitude): (Board, f64)| PossibleBoard {
        board,
        amplitude: (amplitude * 1e4).round() / 1e4,
    };
    let report = Report {
        chance: solution.chance(position).share(),
        boards: position.lamps.boards().into_iter().map(possible).collect(),
        best: Vec::from_iter(solution.best(position).map(|step| step.to_string())),
    };
    Ok(write_json(&report, out)?)
}

impl From<QubitsError> for Failure {
    fn from(error: QubitsError) -> Self {
        Self::bad_input(error)
    }
}
