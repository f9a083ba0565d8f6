//! The signed bars of the lamps, and the pieces into which a tile splits them.

use num_complex::Complex64;

use super::track::blank_circuit;
use super::{DUST, Lamp, Patterns, Tile};
use crate::quantum::DenseState;

/// One amplitude for each pattern of the lamps.
#[derive(Debug, Clone, PartialEq)]
pub struct State {
    bars: Vec<Complex64>,
}

/// One term of a tile's matrix product: the part of the bar `from` that goes to the bar `to`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Piece {
    pub from: usize,
    pub to: usize,
    pub amount: Complex64,
}

impl State {
    /// The lamps certainly show `pattern`. They start as pattern 0, all dark.
    pub fn certain(lamps: usize, pattern: usize) -> Self {
        let bar = |each| Complex64::from(f64::from(each == pattern));
        Self {
            bars: (0..1 << lamps).map(bar).collect(),
        }
    }

    /// One bar for each pattern. They may be part of a larger state, and so need not add up.
    pub fn from_bars(bars: Vec<Complex64>) -> Self {
        Self { bars }
    }

    pub fn lamps(&self) -> usize {
        self.bars.len().ilog2() as usize
    }

    pub fn bars(&self) -> &[Complex64] {
        &self.bars
    }

    pub fn chances(&self) -> Vec<f64> {
        self.bars.iter().map(Complex64::norm_sqr).collect()
    }

    /// The state after a tile's gates. A Look has none: see [`look`](Self::look).
    pub fn after(&self, tile: Tile) -> Self {
        let mut circuit = blank_circuit(self.lamps());
        tile.add_to(&mut circuit);
        let state = DenseState::continuing(self.bars.clone(), &circuit);
        let tidy = |&bar: &Complex64| match bar.norm_sqr() > DUST {
            true => bar,
            false => Complex64::ZERO,
        };
        Self {
            bars: state.amplitudes().iter().map(tidy).collect(),
        }
    }

    /// What a tile makes of each bar alone. The pieces that go to one place add up to its bar.
    pub fn pieces(&self, tile: Tile) -> Vec<Piece> {
        let pieces_of = |(from, &bar): (usize, &Complex64)| {
            let column = Self::certain(self.lamps(), from).after(tile).bars;
            column
                .into_iter()
                .enumerate()
                .map(move |(to, entry)| Piece {
                    from,
                    to,
                    amount: entry * bar,
                })
        };
        let pieces = self.bars.iter().enumerate().flat_map(pieces_of);
        pieces
            .filter(|piece| piece.amount.norm_sqr() > DUST)
            .collect()
    }

    /// Whether any two of a tile's pieces go to the same place, where they add up or cancel.
    pub fn meets(&self, tile: Tile) -> bool {
        let pieces = self.pieces(tile);
        let places: Patterns = pieces.iter().map(|piece| piece.to).collect();
        places.count() < pieces.len()
    }

    /// The chance that a look finds `lamp` lit (or dark) and the state that it leaves, if it can.
    pub fn look(&self, lamp: Lamp, lit: bool) -> Option<(f64, Self)> {
        let kept = |(pattern, &bar)| match lamp.is_lit_in(pattern, self.lamps()) == lit {
            true => bar,
            false => Complex64::ZERO,
        };
        let mut bars: Vec<Complex64> = self.bars.iter().enumerate().map(kept).collect();
        let chance: f64 = bars.iter().map(Complex64::norm_sqr).sum();
        (chance > DUST).then(|| {
            bars.iter_mut().for_each(|bar| *bar /= chance.sqrt());
            (chance, Self { bars })
        })
    }

    /// Equal for states that no track can tell apart: those that differ by one common turn.
    pub(super) fn fingerprint(&self) -> Vec<[i64; 2]> {
        let first = self.bars.iter().find(|bar| bar.norm_sqr() > DUST);
        let turn = first.map_or(Complex64::ONE, |bar| bar.conj() / bar.norm());
        let rounded = |bar: Complex64| [bar.re, bar.im].map(|part| (part * 1e13).round() as i64);
        self.bars.iter().map(|bar| rounded(bar * turn)).collect()
    }
}
