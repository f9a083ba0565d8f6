//! The address and the amount at one moment, with the other qubits factored out where they can be.

use num_complex::Complex64;

use super::{Outcome, Registers};
use crate::quantum::SparseState;

/// A chance below this is rounding error.
const DUST: f64 = 1e-12;

/// What the instruments can show of the simulator's state at one moment.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    registers: Registers,
    /// By the bits of the measured qubits.
    amplitudes: Vec<Complex64>,
    separable: bool,
    flag: Option<[Complex64; 2]>,
    /// ⟨X⟩ + i⟨Y⟩ of each amount qubit within each address, weighted by the address's chance.
    hands: Vec<Complex64>,
}

impl Snapshot {
    /// Splits the state into branches, one for each value of the unmeasured qubits. It is
    /// separable if every branch is a multiple of the first.
    pub(super) fn of(state: &SparseState, sign: f64, registers: Registers) -> Self {
        let measured = registers.measured();
        let bits_of = |basis: u32| basis as usize & ((1 << measured) - 1);
        let mut entries: Vec<(u32, Complex64)> = state.amplitudes().collect();
        entries.sort_unstable_by_key(|&(basis, _)| basis);
        let branches = || entries.chunk_by(|a, b| a.0 >> measured == b.0 >> measured);

        let first = branches().next().unwrap_or_default();
        let weight: f64 = first.iter().map(|(_, value)| value.norm_sqr()).sum();
        let mut amplitudes = vec![Complex64::ZERO; 1 << measured];
        for &(basis, value) in first {
            amplitudes[bits_of(basis)] = value * sign / weight.sqrt();
        }
        let multiple = |branch: &[(u32, Complex64)]| -> Complex64 {
            let terms = branch.iter();
            let terms = terms.map(|&(basis, value)| amplitudes[bits_of(basis)].conj() * value);
            terms.sum::<Complex64>() * sign
        };
        let explained: f64 = branches().map(|branch| multiple(branch).norm_sqr()).sum();
        let separable = explained > 1.0 - 1e-9;

        let flag = registers.flag().filter(|_| separable).map(|flag| {
            [0, 1].map(|value| {
                let branch = branches().find(|branch| branch[0].0 >> flag == value);
                branch.map_or(Complex64::ZERO, multiple)
            })
        });
        if !separable {
            amplitudes.fill(Complex64::ZERO);
            for &(basis, value) in &entries {
                amplitudes[bits_of(basis)].re += value.norm_sqr();
            }
            amplitudes.iter_mut().for_each(|a| a.re = a.re.sqrt());
        }
        let mut hands = vec![Complex64::ZERO; registers.amount_bits() << registers.address_bits()];
        branches().for_each(|branch| add_hands(&mut hands, branch, registers));
        Self {
            registers,
            amplitudes,
            separable,
            flag,
            hands,
        }
    }

    /// An outcome's amplitude. While the state is not separable it has none of its own, and this
    /// is the square root of its chance.
    pub fn amplitude(&self, outcome: Outcome) -> Complex64 {
        let bits = self.registers.bits(outcome);
        bits.map_or(Complex64::ZERO, |bits| self.amplitudes[bits])
    }

    /// The chance of an outcome if the qubits were measured now.
    pub fn chance(&self, outcome: Outcome) -> f64 {
        self.amplitude(outcome).norm_sqr()
    }

    /// False while `unaided`'s board or work qubits are entangled with address and amount.
    pub fn is_separable(&self) -> bool {
        self.separable
    }

    /// The address's own amplitudes, while the amount is still |0⟩.
    pub fn address_amplitudes(&self) -> Option<Vec<Complex64>> {
        let (zero, others) = self.amplitudes.split_at(1 << self.registers.address_bits());
        let untouched = others.iter().all(|value| value.norm_sqr() < DUST);
        (self.separable && untouched).then(|| zero.to_vec())
    }

    /// The flag's amplitudes for 0 and 1, in the circuits that have one.
    pub fn flag(&self) -> Option<[Complex64; 2]> {
        self.flag
    }

    /// One amount qubit, given the address: its Bloch x + iy, and its chance of being 1.
    /// Both are zero for an address that cannot occur.
    pub fn hand(&self, address: u8, amount_bit: usize) -> (Complex64, f64) {
        let amount_bits = self.registers.amount_bits();
        let chance_where = |wanted: u8| -> f64 {
            let amounts = (0..=u8::MAX).take(1 << amount_bits);
            let amounts = amounts.filter(|amount| amount & wanted == wanted);
            amounts
                .map(|amount| self.chance(Outcome { address, amount }))
                .sum()
        };
        let total = chance_where(0);
        if amount_bit >= amount_bits || total < DUST {
            return (Complex64::ZERO, 0.0);
        }
        let hand = self.hands[usize::from(address) * amount_bits + amount_bit];
        (hand / total, chance_where(1 << amount_bit) / total)
    }
}

/// Adds what one sorted branch contributes to each hand.
fn add_hands(hands: &mut [Complex64], branch: &[(u32, Complex64)], registers: Registers) {
    for &(basis, zero) in branch {
        let address = (basis & registers.address_mask()) as usize;
        for (bit, qubit) in registers.amount_qubits().enumerate() {
            if basis >> qubit & 1 == 0
                && let Ok(one) = branch.binary_search_by_key(&(basis | 1 << qubit), |e| e.0)
            {
                hands[address * registers.amount_bits() + bit] += 2.0 * zero.conj() * branch[one].1;
            }
        }
    }
}
