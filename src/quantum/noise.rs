//! The noise model: depolarising CX gates and a faulty readout.

use rand::RngExt;

use super::gate::with_zeros_at;
use super::{Generator, QuantumError};

/// How often a quantum computer goes wrong. The default never does.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Noise {
    pub(super) cx: f64,
    readout: f64,
}

impl Noise {
    /// `cx` is the chance that a CX of the lowered circuit leaves its two qubits fully mixed, up
    /// to 1. `readout` is the chance that a measured bit is misread, up to 0.5.
    pub fn new(cx: f64, readout: f64) -> Result<Self, QuantumError> {
        for (name, value, limit) in [("noise", cx, 1.0), ("readout", readout, 0.5)] {
            if !(0.0..=limit).contains(&value) {
                return Err(QuantumError::BadChance { name, value, limit });
            }
        }
        Ok(Self { cx, readout })
    }

    /// Turns the chances of each result into the chances of reading it.
    pub(super) fn blur(self, chances: &mut [f64]) {
        if self.readout > 0.0 {
            mix_each_bit(chances, |zero, one| {
                let moved = self.readout * (one - zero);
                (zero + moved, one - moved)
            });
        }
    }

    /// One reading of the `width` low bits of a result.
    pub(super) fn misread(self, bits: u32, width: usize, generator: &mut Generator) -> u32 {
        (0..width).fold(bits, |bits, bit| {
            bits ^ u32::from(generator.random_bool(self.readout)) << bit
        })
    }
}

/// Applies the same 2×2 map along every bit of a table's index.
pub(super) fn mix_each_bit(table: &mut [f64], mix: impl Fn(f64, f64) -> (f64, f64)) {
    for bit in (0..table.len().ilog2()).map(|bit| 1 << bit) {
        for zero in with_zeros_at(bit, table.len()) {
            (table[zero], table[zero | bit]) = mix(table[zero], table[zero | bit]);
        }
    }
}
