//! The state vector, with every amplitude stored.

use std::f64::consts::FRAC_1_SQRT_2;

use num_complex::Complex64;

use super::circuit::check_width;
use super::gate::with_zeros_at;
use super::{Circuit, Gate, GateKind, QuantumError};

/// All 2ⁿ amplitudes of n qubits.
#[derive(Debug, Clone, PartialEq)]
pub struct DenseState {
    amplitudes: Vec<Complex64>,
}

impl DenseState {
    /// This many qubits take 256 MB.
    pub const MAX_QUBITS: usize = 24;

    /// The state after all of a circuit's gates.
    pub fn of(circuit: &Circuit) -> Result<Self, QuantumError> {
        check_width(circuit.qubits, Self::MAX_QUBITS)?;
        let mut amplitudes = vec![Complex64::ZERO; 1 << circuit.qubits];
        amplitudes[0] = Complex64::ONE;
        let mut state = Self { amplitudes };
        // Until a gate acts on a qubit, every amplitude with that qubit at 1 is zero.
        let mut untouched = state.amplitudes.len() - 1;
        for &gate in &circuit.gates {
            untouched &= !(gate.qubit_mask() as usize);
            state.apply(gate, untouched);
        }
        Ok(state)
    }

    /// The state after a circuit's gates, begun from these amplitudes of its qubits.
    pub(crate) fn continuing(amplitudes: Vec<Complex64>, circuit: &Circuit) -> Self {
        let mut state = Self { amplitudes };
        circuit.gates.iter().for_each(|&gate| state.apply(gate, 0));
        state
    }

    /// The amplitudes, by basis state.
    pub fn amplitudes(&self) -> &[Complex64] {
        &self.amplitudes
    }

    /// Amplitudes with a 1 in any qubit of `skipped` are left alone.
    fn apply(&mut self, gate: Gate, skipped: usize) {
        match gate.kind {
            GateKind::H => self.map_pairs(gate, skipped, |zero, one| {
                ((zero + one) * FRAC_1_SQRT_2, (zero - one) * FRAC_1_SQRT_2)
            }),
            GateKind::X => self.map_pairs(gate, skipped, |zero, one| (one, zero)),
            GateKind::Z => self.map_pairs(gate, skipped, |zero, one| (zero, -one)),
            GateKind::Phase(angle) => {
                let turn = Complex64::cis(angle);
                self.map_pairs(gate, skipped, |zero, one| (zero, one * turn));
            }
        }
    }

    /// Maps each pair of amplitudes that differ only in the target and pass the controls.
    fn map_pairs(
        &mut self,
        gate: Gate,
        skipped: usize,
        map: impl Fn(Complex64, Complex64) -> (Complex64, Complex64),
    ) {
        let amplitudes = &mut self.amplitudes[..];
        let qubits = gate.qubit_mask() as usize;
        for rest in with_zeros_at(qubits | skipped, amplitudes.len()) {
            let (zero, one) = (rest | gate.control_mask as usize, rest | qubits);
            (amplitudes[zero], amplitudes[one]) = map(amplitudes[zero], amplitudes[one]);
        }
    }
}
