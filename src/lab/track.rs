//! A track: tiles in order that are known to fit their lamps, and the circuit that they make.

use std::fmt;

use super::{Patterns, Tile};
use crate::quantum::{Circuit, QasmVersion, Readout};

/// How a sealed Mark is written.
pub(super) const SEALED: &str = "sealed";

/// Why there can be no such track.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TrackError {
    #[error("the lab has 1 to {most} lamps, not {0}", most = Track::MAX_LAMPS)]
    Lamps(usize),
    #[error("{given:?} is tile {}, and a track holds at most {most}", Track::MAX_TILES + 1, most = Track::MAX_TILES)]
    TooLong { given: String },
    #[error("{given:?} is not a tile; with {} the tiles are {}", count(*.lamps), allowed(*.lamps))]
    Unknown { given: String, lamps: usize },
    #[error("the tile {given:?} does not fit {}; the tiles are {}", count(*.lamps), allowed(*.lamps))]
    DoesNotFit { given: String, lamps: usize },
    #[error("the tile {given:?} links a lamp to itself; a Link joins two lamps, as in cx12")]
    LinksItself { given: String },
    #[error(
        "task {0} cannot take that track, which has to keep the task's own tiles and add only those that it offers"
    )]
    NotForTask(usize),
}

fn count(lamps: usize) -> String {
    match lamps {
        1 => "1 lamp".to_owned(),
        _ => format!("{lamps} lamps"),
    }
}

fn allowed(lamps: usize) -> String {
    let on_lamps = match lamps {
        1 => "x1, h1, z1, s1, look1".to_owned(),
        _ => format!(
            "xN, hN, zN, sN and lookN for a lamp N from 1 to {lamps}, cxNM for two such lamps"
        ),
    };
    format!("{on_lamps}, mark0 to mark{} and amplify", (1 << lamps) - 1)
}

/// Tiles in order, on lamps that all start dark.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Track {
    lamps: usize,
    tiles: Vec<Tile>,
}

impl Track {
    pub const MAX_LAMPS: usize = 3;
    pub const MAX_TILES: usize = 24;

    pub fn new(lamps: usize, tiles: &[Tile]) -> Result<Self, TrackError> {
        if !(1..=Self::MAX_LAMPS).contains(&lamps) {
            return Err(TrackError::Lamps(lamps));
        }
        let mut track = Self {
            lamps,
            tiles: Vec::new(),
        };
        tiles.iter().try_for_each(|&tile| track.push(tile))?;
        Ok(track)
    }

    /// As many of `tiles` as fit, on the nearest number of lamps that the lab has.
    pub fn fitting(lamps: usize, tiles: impl IntoIterator<Item = Tile>) -> Self {
        let lamps = lamps.clamp(1, Self::MAX_LAMPS);
        let tiles = tiles.into_iter().filter(|tile| tile.fits(lamps));
        Self {
            lamps,
            tiles: tiles.take(Self::MAX_TILES).collect(),
        }
    }

    pub fn lamps(&self) -> usize {
        self.lamps
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn push(&mut self, tile: Tile) -> Result<(), TrackError> {
        self.insert(self.tiles.len(), tile)
    }

    /// Puts a tile before the one at `index`, or last if there is none.
    pub fn insert(&mut self, index: usize, tile: Tile) -> Result<(), TrackError> {
        self.check(tile, || tile.to_string())?;
        self.tiles.insert(index.min(self.tiles.len()), tile);
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Option<Tile> {
        (index < self.tiles.len()).then(|| self.tiles.remove(index))
    }

    /// Whether one more tile may go on. `given` is what an error calls it.
    pub(super) fn check(&self, tile: Tile, given: impl Fn() -> String) -> Result<(), TrackError> {
        let lamps = self.lamps;
        match tile {
            Tile::Link { from, to } if from == to => {
                Err(TrackError::LinksItself { given: given() })
            }
            _ if !tile.fits(lamps) => Err(TrackError::DoesNotFit {
                given: given(),
                lamps,
            }),
            _ if self.tiles.len() == Self::MAX_TILES => Err(TrackError::TooLong { given: given() }),
            _ => Ok(()),
        }
    }

    /// The same track with `secret` in every sealed Mark.
    pub fn sealing(&self, secret: Patterns) -> Self {
        let reseal = |&tile| match tile {
            Tile::Sealed(_) => Tile::Sealed(secret),
            _ => tile,
        };
        Self::fitting(self.lamps, self.tiles.iter().map(reseal))
    }

    /// Its tiles as a link or a file has them, which never gives a secret away.
    pub fn written(&self, separator: &str) -> String {
        let word = |tile: &Tile| match tile {
            Tile::Sealed(_) => SEALED.to_owned(),
            _ => tile.to_string(),
        };
        Vec::from_iter(self.tiles.iter().map(word)).join(separator)
    }

    /// A pattern as it is written, lamp 1 first: `101`.
    pub fn label(&self, pattern: usize) -> String {
        format!("{pattern:0width$b}", width = self.lamps)
    }

    /// The gates and Looks of every tile.
    pub fn circuit(&self) -> Circuit {
        let mut circuit = blank_circuit(self.lamps);
        for tile in &self.tiles {
            if !matches!(tile, Tile::Look(_)) {
                circuit.heading(tile.kind().heading());
            }
            tile.add_to(&mut circuit);
        }
        circuit
    }

    /// OpenQASM 2.0, whose counts in Qiskit have this track's labels as their keys.
    pub fn qasm(&self) -> String {
        let comments = [
            format!("nimatron lab --lamps {} --tiles \"{self}\"", self.lamps),
            format!(
                "Lamp 1 is q[{}], the leftmost bit of a result.",
                self.lamps - 1
            ),
        ];
        let readout = Readout {
            name: "lamps",
            qubits: (0..self.lamps).collect(),
        };
        self.circuit().qasm(QasmVersion::Two, &comments, &[readout])
    }
}

pub(super) fn blank_circuit(lamps: usize) -> Circuit {
    Circuit::new(lamps).expect("a circuit has room for three qubits")
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<String> = self.tiles.iter().map(Tile::to_string).collect();
        f.write_str(&words.join(" "))
    }
}
