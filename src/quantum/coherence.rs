//! Which qubits of a lowered circuit have to be held in superposition, gate by gate.
//!
//! A qubit needs it only after something has spread it and while something can still make it
//! interfere. After that, measuring it changes no final chance. Both noisy simulators cost
//! 2^(coherent qubits) a gate, and a circuit that works on one register at a time has few.

use super::{Circuit, Gate, GateKind};

/// A gate of a lowered circuit, with what it does to the coherent qubits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub gate: Gate,
    /// The qubits that may be measured straight after the gate.
    pub settled: u32,
    /// 2^(qubits that are coherent during the gate).
    pub work: u64,
}

pub(super) fn steps(lowered: &Circuit) -> Vec<Step> {
    let mut needed_after = vec![0; lowered.gates.len()];
    let mut needed = 0;
    for (index, gate) in lowered.gates.iter().enumerate().rev() {
        for (_, mask) in lowered.early_measurements().filter(|m| m.0 == index + 1) {
            needed &= !mask;
        }
        needed_after[index] = needed;
        needed = passed_through(gate, needed);
    }

    let mut coherent = 0;
    let step = |(&gate, needed): (&Gate, u32)| {
        let during = passed_through(&gate, coherent);
        coherent = during & needed;
        Step {
            gate,
            settled: during & !needed,
            work: 1 << during.count_ones(),
        }
    };
    lowered.gates.iter().zip(needed_after).map(step).collect()
}

/// In either direction, H makes its qubit coherent and CX passes that from control to target.
fn passed_through(gate: &Gate, coherent: u32) -> u32 {
    if gate.kind == GateKind::H || gate.control_mask & coherent != 0 {
        coherent | gate.target_mask()
    } else {
        coherent
    }
}
