//! Lowering: the same circuit in one-qubit gates and CX, which is what hardware runs.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use super::parity::parity_network;
use super::{Circuit, Gate, GateKind};

impl Circuit {
    /// The same circuit in one-qubit gates and CX. It needs no extra qubits.
    pub fn lowered(&self) -> Circuit {
        let mut lowered = Circuit {
            qubits: self.qubits,
            gates: Vec::new(),
            notes: Vec::new(),
        };
        for (gates, note) in self.sections() {
            let mut section = Section::default();
            gates.iter().for_each(|&gate| section.lower(gate));
            lowered.gates.append(&mut section.gates);
            let at = lowered.gates.len();
            lowered.notes.extend(note.map(|note| (at, note)));
        }
        lowered
    }

    /// How many CX gates the lowered circuit has.
    pub fn cx_count(&self) -> usize {
        let cost = |gate: &Gate| match (gate.kind, gate.control_mask.count_ones()) {
            (GateKind::H | GateKind::X | GateKind::Z, 1) => 1,
            (_, controls) => (2 << controls) - 2,
        };
        self.gates.iter().map(cost).sum()
    }
}

/// Lowered gates, tidied as they arrive.
#[derive(Default)]
struct Section {
    gates: Vec<Gate>,
}

impl Section {
    fn lower(&mut self, gate: Gate) {
        let as_kind = |kind| Gate { kind, ..gate };
        match (gate.kind, gate.control_mask.count_ones()) {
            (_, 0) | (GateKind::X, 1) => self.push(gate),
            (GateKind::Z, 1) => self.between_hadamards(as_kind(GateKind::X)),
            (GateKind::X, _) => self.between_hadamards(as_kind(GateKind::Z)),
            (GateKind::Z, _) => self.controlled_phase(gate, PI),
            (GateKind::Phase(angle), _) => self.controlled_phase(gate, angle),
            (GateKind::H, _) => {
                // H is X about an axis tilted by 45°, and S, H, T does the tilting.
                let tilt = [
                    GateKind::Phase(FRAC_PI_2),
                    GateKind::H,
                    GateKind::Phase(FRAC_PI_4),
                ]
                .map(|kind| Gate::new(kind, gate.target, 0));
                tilt.iter().for_each(|&step| self.push(step));
                self.lower(as_kind(GateKind::X));
                tilt.iter().rev().for_each(|step| self.push(step.inverse()));
            }
        }
    }

    fn between_hadamards(&mut self, gate: Gate) {
        let hadamard = Gate::new(GateKind::H, gate.target, 0);
        self.push(hadamard);
        self.lower(gate);
        self.push(hadamard);
    }

    /// The AND of n bits is the sum of their odd parities less the even ones, over 2^(n-1).
    fn controlled_phase(&mut self, gate: Gate, angle: f64) {
        // With the target last no CX points from it to a control, which keeps noise cheap to
        // simulate: see `coherence`.
        let qubits: Vec<usize> = gate.controls().chain([gate.target]).collect();
        let share = angle / f64::from(1 << (qubits.len() - 1));
        let angle_of = |parity: usize| match parity.count_ones() % 2 {
            1 => share,
            _ => -share,
        };
        parity_network(&qubits, true, angle_of, |gate| self.push(gate));
    }

    /// Appends a gate, merged with the one before it on its wire where the two make one or none.
    fn push(&mut self, gate: Gate) {
        let shares_wire = |earlier: &Gate| earlier.qubit_mask() & gate.target_mask() != 0;
        if gate.control_mask == 0
            && let Some(index) = self.gates.iter().rposition(shares_wire)
            && self.gates[index].control_mask == 0
        {
            let earlier = self.gates[index].kind;
            if let (Some(first), Some(second)) = (earlier.angle(), gate.kind.angle()) {
                self.gates.remove(index);
                let merged = GateKind::turn(first + second);
                return self.gates.extend(merged.map(|kind| Gate { kind, ..gate }));
            }
            if earlier == gate.kind {
                self.gates.remove(index);
                return;
            }
        }
        self.gates.push(gate);
    }
}
