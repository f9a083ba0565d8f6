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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_adder_is_right_for_every_sum_and_difference_of_three_bits() {
        let register = [0, 1, 2];
        for (held, added) in (0..8).flat_map(|held| (-7..8).map(move |added| (held, added))) {
            for control in [0, 1] {
                let mut circuit = Circuit::new(4).unwrap();
                circuit.each(GateKind::X, (control << 3 | held) as u32);
                circuit.qft(&register);
                circuit.fourier_add(&register, added, 1 << 3);
                circuit.inverse_qft(&register);
                let sum = (held + control * added).rem_euclid(8);
                let chance = circuit.chances(3).unwrap()[sum as usize];
                assert!((chance - 1.0).abs() < 1e-12, "{held} + {added}: {chance}");
            }
        }
    }
}
