//! The `textbook` circuit: Grover's search with a flag qubit, then a QFT adder.

use std::f64::consts::PI;

use super::builder::{Builder, Search};
use super::{Outcome, Stage};
use crate::quantum::{Circuit, GateKind};

pub(super) fn build(builder: &mut Builder, candidates: &[Outcome]) {
    let address_mask = if let [only] = *candidates {
        builder.write(only);
        0
    } else {
        find(builder, candidates);
        builder.registers.address_mask()
    };
    let amount: Vec<usize> = builder.registers.amount_qubits().collect();
    builder.stage(Stage::Add, |circuit| {
        circuit.qft(&amount);
        for candidate in candidates {
            circuit.on_zeros(address_mask & !u32::from(candidate.address), |circuit| {
                circuit.fourier_add(&amount, candidate.amount.into(), address_mask);
            });
        }
        circuit.inverse_qft(&amount);
    });
}

fn find(builder: &mut Builder, candidates: &[Outcome]) {
    let share = builder.share(candidates);
    // Flipping exactly half of the signs would leave diffusion a zero average to reflect in.
    let search = if share == 0.5 {
        Search::exact(share)
    } else {
        Search::flipping((PI / (4.0 * share.sqrt().asin())) as usize)
    };
    let registers = builder.registers;
    let (address_mask, flag) = (registers.address_mask(), registers.measured());

    // X on a flag in |−⟩ kicks back a sign, and a phase on a flag in |1⟩ kicks back that phase.
    let prepare_flag = |circuit: &mut Circuit, phase: f64| {
        circuit.add(GateKind::X, flag, 0);
        if phase == PI {
            circuit.add(GateKind::H, flag, 0);
        }
    };
    let mark = |circuit: &mut Circuit, phase: f64, _round| {
        let kick = if phase == PI {
            GateKind::X
        } else {
            GateKind::Phase(phase)
        };
        for candidate in candidates {
            circuit.on_zeros(address_mask & !u32::from(candidate.address), |circuit| {
                circuit.add(kick, flag, address_mask);
            });
        }
    };
    builder.search(registers.address_bits(), search, prepare_flag, mark);
}
