//! The quantum Fourier transform, and Draper's adder inside it.
//!
//! A register is a list of qubits, low bit first. There are no swaps: after the transform, bit `j`
//! of a register that held `v` is a hand pointing `v / 2^(j+1)` of a turn round.

use std::f64::consts::PI;

use super::{Circuit, GateKind};

impl Circuit {
    pub(crate) fn qft(&mut self, register: &[usize]) {
        for (high, &target) in register.iter().enumerate().rev() {
            self.add(GateKind::H, target, 0);
            for (low, &control) in register[..high].iter().enumerate().rev() {
                self.turn(PI / f64::from(1 << (high - low)), target, 1 << control);
            }
        }
    }

    pub(crate) fn inverse_qft(&mut self, register: &[usize]) {
        let start = self.gates.len();
        self.qft(register);
        self.invert_from(start);
    }

    /// Adds `value` to a transformed register when all the controls are 1.
    pub(crate) fn fourier_add(&mut self, register: &[usize], value: i32, control_mask: u32) {
        for (bit, &target) in register.iter().enumerate() {
            let half_turns = f64::from(value.rem_euclid(2 << bit)) / f64::from(1 << bit);
            self.turn(PI * half_turns, target, control_mask);
        }
    }
}
