//! How a game begins, and that beginning as a circuit.

use super::tile::words;
use super::{Hand, Lamps, MAX_PLAYED, Position, QubitsError, Tile};
use crate::quantum::{Circuit, GateKind, QasmVersion, Readout, mask_of};
use crate::rules::Board;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    /// The player's, who moves first, and the other side's.
    pub hands: [Hand; 2],
    /// They are on the board already, and come from neither hand.
    pub tiles: Vec<Tile>,
    /// A second person plays in place of the machine.
    pub two_people: bool,
}

impl Setup {
    /// The tiles that `text` lists, such as `h1 cx12`.
    pub fn parse_tiles(text: &str) -> Result<Vec<Tile>, QubitsError> {
        if words(text).nth(MAX_PLAYED).is_some() {
            return Err(QubitsError::TooManyTiles);
        }
        words(text).map(str::parse).collect()
    }

    /// The tiles as [`parse_tiles`](Self::parse_tiles) reads them.
    pub fn spelt_tiles(&self) -> String {
        Vec::from_iter(self.tiles.iter().map(Tile::to_string)).join(",")
    }

    pub fn position(&self) -> Result<Position, QubitsError> {
        let lit = Lamps::new(&self.board)?;
        let lamps = (self.tiles.iter()).try_fold(lit, |lamps, &tile| lamps.with(tile))?;
        Position::on(lamps, self.hands)
    }

    /// OpenQASM 2.0 that lights the board and plays the tiles, with a qubit for every lamp.
    pub fn qasm(&self) -> Result<String, QubitsError> {
        let mut lamps = Lamps::new(&self.board)?;
        let rows = self.board.rows();
        let first = |row: usize| rows[..row].iter().copied().map(usize::from).sum::<usize>();
        let qubits = first(rows.len());
        let mut circuit = Circuit::new(qubits).expect("a circuit has room for 16 qubits");
        circuit.heading("Light every lamp");
        circuit.each(GateKind::X, mask_of(0..qubits));
        circuit.heading("Tiles");
        for &tile in &self.tiles {
            let before = lamps;
            lamps = before.with(tile)?;
            let end_lamp = |row| first(row) + usize::from(before.in_row(row)) - 1;
            tile.add_to(&mut circuit, end_lamp);
        }
        let (board, tiles) = (&self.board, self.spelt_tiles());
        let comments = [
            format!("nimatron qubits {board} --tiles \"{tiles}\""),
            "The lamps are q[0] onward, row by row from the left. 1 is lit.".to_owned(),
        ];
        let readout = Readout {
            name: "lamps",
            qubits: (0..qubits).collect(),
        };
        Ok(circuit.qasm(QasmVersion::Two, &comments, &[readout]))
    }
}
