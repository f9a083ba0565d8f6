//! The `lean` circuit: the same stages in as few CX gates as we could find.
//!
//! The search lands exactly on the candidates, so the adder need be right only for them. The
//! amount starts at zero, so each of its bits can have its own one-bit Fourier adder, with no
//! carries: H, a half turn for each 1 to be added, and H. A controlled half turn is one CX.

use super::builder::{Builder, Search};
use super::{Outcome, Stage};
use crate::quantum::{Circuit, GateKind, bits_of, mask_of};

pub(super) fn build(builder: &mut Builder, candidates: &[Outcome]) {
    let registers = builder.registers;
    if let [only] = *candidates {
        builder.write(only);
    } else {
        let width = registers.address_bits();
        let marked: Vec<u32> = candidates.iter().map(|c| c.address.into()).collect();
        let mark = |circuit: &mut Circuit, phase, round| {
            circuit.turn_states(width, &marked, phase, round == 0);
        };
        let search = Search::exact(builder.share(candidates));
        builder.search(width, search, |_, _| {}, mark);
    }

    let address_mask = registers.address_mask();
    let amount_mask = mask_of(registers.amount_qubits());
    builder.stage(Stage::Add, |circuit| {
        circuit.each(GateKind::H, amount_mask);
        for (bit, target) in registers.amount_qubits().enumerate() {
            let sum = Sum::cheapest(candidates, bit, address_mask);
            if sum.constant {
                circuit.add(GateKind::Z, target, 0);
            }
            for control in bits_of(sum.address_bits) {
                circuit.add(GateKind::Z, target, 1 << control);
            }
            for address in sum.misses(candidates, bit) {
                circuit.on_zeros(address_mask & !address, |circuit| {
                    circuit.add(GateKind::Z, target, address_mask);
                });
            }
        }
        circuit.each(GateKind::H, amount_mask);
    });
}

/// A constant plus some of the address's bits, modulo 2.
#[derive(Clone, Copy)]
struct Sum {
    constant: bool,
    address_bits: u32,
}

impl Sum {
    /// The shortest of the sums that give this bit of the most candidates' amounts.
    ///
    /// Some sum fits all of the addresses 1 to 4. On larger boards each miss is put right by a
    /// gate controlled on the whole address, which costs more than any sum.
    fn cheapest(candidates: &[Outcome], bit: usize, address_mask: u32) -> Self {
        let sums = (0..=address_mask).flat_map(|address_bits| {
            [false, true].map(|constant| Self {
                constant,
                address_bits,
            })
        });
        let cost = |sum: &Self| {
            let misses = sum.misses(candidates, bit).count();
            (misses, sum.address_bits.count_ones())
        };
        sums.min_by_key(cost).expect("the empty sum is among them")
    }

    /// The addresses of the candidates whose amount has a different `bit`.
    fn misses(self, candidates: &[Outcome], bit: usize) -> impl Iterator<Item = u32> {
        candidates.iter().filter_map(move |candidate| {
            let address = u32::from(candidate.address);
            let ones = (address & self.address_bits).count_ones() + u32::from(self.constant);
            (ones % 2 != u32::from(candidate.amount >> bit & 1)).then_some(address)
        })
    }
}
