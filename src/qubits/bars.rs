//! The state of the four end lamps, in 32 bits.

use num_complex::Complex64;

use super::{MAX_ROWS, Tile};
use crate::quantum::{Circuit, DenseState, bits_of};

const PATTERNS: usize = 1 << MAX_ROWS;
/// For each row, the patterns in which its end lamp is lit. Row `n` is bit `n` of a pattern.
const LIT: [u16; MAX_ROWS] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];
/// What rounding leaves of bars that cancelled is far below this, and any other bar far above.
const DUST: f64 = 1e-9;

/// What a Spread does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Physics {
    Qubits,
    /// It only tosses the lamp, unseen. There are no signs, so nothing can cancel.
    Coins,
}

/// The patterns whose bars point up, and those whose bars point down. H, Z, CX and looks keep all
/// bars equally tall, so this is the whole state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bars {
    up: u16,
    down: u16,
}

impl Bars {
    pub const ALL_LIT: Self = Self {
        up: 1 << (PATTERNS - 1),
        down: 0,
    };

    fn possible(self) -> u16 {
        self.up | self.down
    }

    pub fn count(self) -> u32 {
        self.possible().count_ones()
    }

    pub fn patterns(self) -> impl Iterator<Item = usize> {
        bits_of(self.possible().into())
    }

    pub fn amplitude(self, pattern: usize) -> f64 {
        let sign = f64::from(self.up >> pattern & 1) - f64::from(self.down >> pattern & 1);
        sign / f64::from(self.count()).sqrt()
    }

    /// Whether a look at `row` can find its end lamp `lit`, or dark.
    pub fn can_be(self, row: usize, lit: bool) -> bool {
        self.found(row, lit).possible() != 0
    }

    /// What is left once a look at `row` has found its end lamp `lit`, or dark.
    pub fn found(self, row: usize, lit: bool) -> Self {
        let kept = if lit { LIT[row] } else { !LIT[row] };
        Self {
            up: self.up & kept,
            down: self.down & kept,
        }
    }

    /// For a row whose end lamp is certainly dark: its place goes to a lit one.
    pub fn relit(self, row: usize) -> Self {
        Self {
            up: self.up << (1 << row),
            down: self.down << (1 << row),
        }
    }

    /// The same for two states that differ only in the sign of every bar, as no game can tell.
    pub fn upright(self) -> Self {
        Self {
            up: self.up.max(self.down),
            down: self.up.min(self.down),
        }
    }

    /// The same chances with no signs.
    pub fn unsigned(self) -> Self {
        Self {
            up: self.possible(),
            down: 0,
        }
    }

    /// The bars after the simulator has run a tile's gate.
    pub fn after(self, tile: Tile, physics: Physics) -> Self {
        if physics == Physics::Coins {
            // Each pattern goes through the gate alone, so that no two can meet.
            let alone = |pattern: usize| Self {
                up: 1 << pattern,
                down: 0,
            };
            let reached = |pattern| alone(pattern).after(tile, Physics::Qubits).possible();
            let up = self.patterns().map(reached).fold(0, |all, more| all | more);
            return Self { up, down: 0 };
        }
        let mut circuit = Circuit::new(MAX_ROWS).expect("a circuit has room for four qubits");
        tile.add_to(&mut circuit, |row| row);
        let before = (0..PATTERNS).map(|pattern| Complex64::from(self.amplitude(pattern)));
        let state = DenseState::continuing(before.collect(), &circuit);
        let pointing = |sign: f64| {
            let bars = state.amplitudes().iter().enumerate();
            let patterns = bars.filter(|(_, bar)| bar.re * sign > DUST);
            patterns.fold(0, |set, (pattern, _)| set | 1 << pattern)
        };
        Self {
            up: pointing(1.0),
            down: pointing(-1.0),
        }
    }
}
