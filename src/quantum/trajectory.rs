//! Noise on wide circuits: one pure state a shot, with errors drawn as it goes.

use rand::RngExt;

use super::coherence::Step;
use super::{Gate, GateKind, Generator, SparseState, bits_of};

/// Runs the circuit once and measures every qubit.
pub(super) fn shot(steps: &[Step], cx_noise: f64, generator: &mut Generator) -> u32 {
    let mut state = SparseState::zero();
    for step in steps {
        state.apply(step.gate);
        if step.gate.control_mask != 0 && generator.random_bool(cx_noise) {
            depolarise(&mut state, step.gate.qubit_mask(), generator);
        }
        if step.settled != 0 {
            state.measure(step.settled, generator);
        }
    }
    state.measure(u32::MAX, generator)
}

/// A uniformly random Pauli, the identity included, leaves a qubit fully mixed on average.
fn depolarise(state: &mut SparseState, qubits: u32, generator: &mut Generator) {
    for qubit in bits_of(qubits) {
        for kind in [GateKind::X, GateKind::Z] {
            if generator.random() {
                state.apply(Gate::new(kind, qubit, 0));
            }
        }
    }
}
