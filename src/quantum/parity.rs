//! Diagonal gates built from CX and one-qubit phases.
//!
//! Any diagonal is a sum of phases on the parities of its qubits. A Gray code brings each parity
//! onto a wire with one CX.

use super::{Circuit, Gate, GateKind};

/// The gates that turn each parity by `angle_of(parity)`; bit `i` of a parity is `qubits[i]`.
///
/// A CX always points from an earlier qubit to a later one. Without `restore` the wires are left
/// holding parities, which saves one CX for each qubit after the first.
pub(super) fn parity_network(
    qubits: &[usize],
    restore: bool,
    angle_of: impl Fn(usize) -> f64,
    mut emit: impl FnMut(Gate),
) {
    let mut wires: Vec<usize> = (0..qubits.len()).map(|wire| 1 << wire).collect();
    for (wire, &target) in qubits.iter().enumerate() {
        let steps = 1usize << wire;
        for step in 1..=steps {
            if let Some(kind) = GateKind::turn(angle_of(wires[wire])) {
                emit(Gate::new(kind, target, 0));
            }
            if step < steps || (restore && wire > 0) {
                let control = (step.trailing_zeros() as usize).min(wire - 1);
                wires[wire] ^= wires[control];
                emit(Gate::new(GateKind::X, target, 1 << qubits[control]));
            }
        }
    }
}

impl Circuit {
    /// Turns the basis states `marked` of the lowest `width` qubits by `angle`. None may be 0.
    ///
    /// If the qubits are `uniform`, as they are straight after H gates, shuffling their basis
    /// states changes nothing, so the CX gates that would only do that are left out.
    pub(crate) fn turn_states(&mut self, width: usize, marked: &[u32], angle: f64, uniform: bool) {
        let qubits: Vec<usize> = (0..width).collect();
        // The network is built inverted and then turned round, to put its loose end first.
        let inverse_angle_of = |parity: usize| {
            let sign =
                |state: &u32| 1.0 - 2.0 * f64::from((state & parity as u32).count_ones() % 2);
            2.0 * angle * marked.iter().map(sign).sum::<f64>() / f64::from(1 << width)
        };
        let start = self.gates.len();
        parity_network(&qubits, !uniform, inverse_angle_of, |gate| {
            self.gates.push(gate);
        });
        self.invert_from(start);
    }
}
