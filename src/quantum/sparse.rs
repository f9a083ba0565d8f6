//! A state that stores only its non-zero amplitudes, for wide circuits that have few.

use std::f64::consts::FRAC_1_SQRT_2;

use num_complex::Complex64;
use rand::RngExt;

use super::{Circuit, Gate, GateKind, Generator, QuantumError};

/// A chance below this is what rounding leaves of amplitudes that cancelled.
const DUST: f64 = 1e-24;

/// The non-zero amplitudes of up to 32 qubits.
#[derive(Debug, Clone)]
pub struct SparseState {
    // Two lists and not one of pairs, so that X gates run over the basis states alone.
    bases: Vec<u32>,
    amplitudes: Vec<Complex64>,
}

impl SparseState {
    /// The most non-zero amplitudes that [`of`](Self::of) will hold.
    pub const MAX_AMPLITUDES: usize = 1 << 20;

    /// The state after all of a circuit's gates.
    pub fn of(circuit: &Circuit) -> Result<Self, QuantumError> {
        let mut state = Self::zero();
        state.run(&circuit.gates)?;
        Ok(state)
    }

    /// Each basis state that has an amplitude, with that amplitude, in no particular order.
    pub fn amplitudes(&self) -> impl ExactSizeIterator<Item = (u32, Complex64)> {
        std::iter::zip(&self.bases, &self.amplitudes).map(|(&basis, &value)| (basis, value))
    }

    pub(crate) fn zero() -> Self {
        Self::from_amplitudes([(0, Complex64::ONE)])
    }

    fn from_amplitudes(amplitudes: impl IntoIterator<Item = (u32, Complex64)>) -> Self {
        let (bases, amplitudes) = amplitudes.into_iter().unzip();
        Self { bases, amplitudes }
    }

    pub(super) fn run(&mut self, gates: &[Gate]) -> Result<(), QuantumError> {
        for &gate in gates {
            self.apply(gate);
            let limit = Self::MAX_AMPLITUDES;
            if self.bases.len() > limit {
                return Err(QuantumError::TooManyAmplitudes { limit });
            }
        }
        Ok(())
    }

    pub(crate) fn apply(&mut self, gate: Gate) {
        match gate.kind {
            GateKind::H => self.hadamard(gate),
            GateKind::X => {
                let (controls, target) = (gate.control_mask, gate.target_mask());
                for basis in &mut self.bases {
                    *basis ^= if *basis & controls == controls {
                        target
                    } else {
                        0
                    };
                }
            }
            GateKind::Z => self.multiply(gate.qubit_mask(), -Complex64::ONE),
            GateKind::Phase(angle) => self.multiply(gate.qubit_mask(), Complex64::cis(angle)),
        }
    }

    fn multiply(&mut self, ones: u32, factor: Complex64) {
        // Looking the factor up is faster than a branch that cannot be predicted.
        let factors = [Complex64::ONE, factor];
        for (basis, amplitude) in self.bases.iter().zip(&mut self.amplitudes) {
            *amplitude *= factors[usize::from(basis & ones == ones)];
        }
    }

    fn hadamard(&mut self, gate: Gate) {
        let pairs = self.pairs(gate.target);
        self.bases.clear();
        self.amplitudes.clear();
        for (basis, [mut zero, mut one]) in pairs {
            if basis & gate.control_mask == gate.control_mask {
                (zero, one) = ((zero + one) * FRAC_1_SQRT_2, (zero - one) * FRAC_1_SQRT_2);
            }
            for (basis, amplitude) in [(basis, zero), (basis | gate.target_mask(), one)] {
                if amplitude.norm_sqr() > DUST {
                    self.bases.push(basis);
                    self.amplitudes.push(amplitude);
                }
            }
        }
    }

    /// Gathers the amplitudes that differ only in `qubit`, under the basis state where it is 0.
    fn pairs(&self, qubit: usize) -> Vec<(u32, [Complex64; 2])> {
        // An open-addressed table: a `HashMap` here would be most of the run time.
        const EMPTY: u32 = u32::MAX;
        let size = (4 * self.bases.len()).next_power_of_two();
        let mut table = vec![EMPTY; size];
        let mut pairs: Vec<(u32, [Complex64; 2])> = Vec::with_capacity(self.bases.len());
        for (basis, amplitude) in self.amplitudes() {
            let key = basis & !(1 << qubit);
            let mut slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - size.ilog2())) as usize;
            while table[slot] != EMPTY && pairs[table[slot] as usize].0 != key {
                slot = (slot + 1) & (size - 1);
            }
            if table[slot] == EMPTY {
                table[slot] = pairs.len() as u32;
                pairs.push((key, [Complex64::ZERO; 2]));
            }
            pairs[table[slot] as usize].1[usize::from(basis != key)] = amplitude;
        }
        pairs
    }

    /// The part of the state where the qubits of `mask` read `bits`. It is not normalised.
    fn part(&self, mask: u32, bits: u32) -> Self {
        Self::from_amplitudes(self.amplitudes().filter(|(basis, _)| basis & mask == bits))
    }

    /// One part for each result that measuring `mask` can give, weighted by its chance.
    pub(super) fn branches(&self, mask: u32) -> Vec<Self> {
        let mut results: Vec<u32> = self.bases.iter().map(|basis| basis & mask).collect();
        results.sort_unstable();
        results.dedup();
        results.iter().map(|&bits| self.part(mask, bits)).collect()
    }

    /// Measures the qubits of `mask`, collapsing the state, and returns what they read.
    pub(super) fn measure(&mut self, mask: u32, generator: &mut Generator) -> u32 {
        let mut left: f64 = generator.random();
        let drawn = self.amplitudes.iter().position(|amplitude| {
            left -= amplitude.norm_sqr();
            left < 0.0
        });
        // Rounding can leave the chances a hair short of 1.
        let bits = self.bases[drawn.unwrap_or(0)] & mask;
        *self = self.part(mask, bits);
        let chance: f64 = self.amplitudes.iter().map(Complex64::norm_sqr).sum();
        let scale = chance.sqrt().recip();
        self.amplitudes.iter_mut().for_each(|value| *value *= scale);
        bits
    }
}
