//! Which qubit is which, and how a measurement is written.
//!
//! From qubit 0 up: the address, the amount, then either the flag or `unaided`'s board and work
//! qubits. Each register has its low bit first.

use std::ops::Range;

use crate::quantum::mask_of;
use crate::rules::{Game, Position};

/// Small boards keep the standard board's registers, so that their outcomes read alike.
const LEAST_BITS: usize = 3;
/// What `unaided` has after the amount.
pub(super) const BOARD_QUBITS: usize = 12;
pub(super) const WORK_QUBITS: usize = 4;

/// One measurement of the address and the amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Outcome {
    pub address: u8,
    pub amount: u8,
}

/// What a qubit is for, with its place in that register. Bit 0 is the low bit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Address(usize),
    Amount(usize),
    Flag,
    /// Bit `n % 3` of row `n / 3`.
    Board(usize),
    Work(usize),
}

/// The layout of a circuit's qubits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Registers {
    address_bits: usize,
    amount_bits: usize,
    holds_board: bool,
}

impl Registers {
    pub(super) const UNAIDED: Self = Self {
        address_bits: LEAST_BITS,
        amount_bits: LEAST_BITS,
        holds_board: true,
    };

    /// Twice as many addresses as rows, so that at most half of them are ever marked.
    pub(super) fn sized_for(position: &Position) -> Self {
        let bits_for = |values: usize| LEAST_BITS.max(values.next_power_of_two().ilog2() as usize);
        let board = position.board();
        Self {
            address_bits: bits_for(2 * board.rows().len()),
            amount_bits: match position.game() {
                Game::Odds => LEAST_BITS,
                Game::Nim | Game::Wythoff => bits_for(usize::from(board.longest()) + 1),
            },
            holds_board: false,
        }
    }

    pub fn address_bits(self) -> usize {
        self.address_bits
    }

    pub fn amount_bits(self) -> usize {
        self.amount_bits
    }

    /// The address high bit first, a space, and the amount low bit first: `001 100` is 1 and 1.
    pub fn label(self, outcome: Outcome) -> String {
        let mut label = self.address_label(outcome.address);
        label.push(' ');
        label.extend((0..self.amount_bits).map(|bit| digit(outcome.amount, bit)));
        label
    }

    /// The address's bits, high bit first.
    pub fn address_label(self, address: u8) -> String {
        let bits = (0..self.address_bits).rev();
        bits.map(|bit| digit(address, bit)).collect()
    }

    pub fn role(self, qubit: usize) -> Role {
        match qubit.checked_sub(self.measured()) {
            None if qubit < self.address_bits => Role::Address(qubit),
            None => Role::Amount(qubit - self.address_bits),
            Some(_) if !self.holds_board => Role::Flag,
            Some(rest) if rest < BOARD_QUBITS => Role::Board(rest),
            Some(rest) => Role::Work(rest - BOARD_QUBITS),
        }
    }

    /// The address and the amount are the lowest qubits, and this is how many they are.
    pub(super) const fn measured(self) -> usize {
        self.address_bits + self.amount_bits
    }

    pub(super) fn qubits(self) -> usize {
        match self.flag() {
            Some(flag) => flag + 1,
            None => self.measured() + BOARD_QUBITS + WORK_QUBITS,
        }
    }

    pub(super) fn flag(self) -> Option<usize> {
        (!self.holds_board).then_some(self.measured())
    }

    pub(super) fn address_mask(self) -> u32 {
        mask_of(0..self.address_bits)
    }

    pub(super) fn amount_qubits(self) -> Range<usize> {
        self.address_bits..self.measured()
    }

    /// What the measured qubits say when they read `bits`.
    pub(super) fn outcome(self, bits: u32) -> Outcome {
        Outcome {
            address: (bits & self.address_mask()) as u8,
            amount: (bits >> self.address_bits) as u8,
        }
    }

    /// The reverse of [`outcome`](Self::outcome), for outcomes that fit these registers.
    pub(super) fn bits(self, outcome: Outcome) -> Option<usize> {
        let (address, amount) = (usize::from(outcome.address), usize::from(outcome.amount));
        (address >> self.address_bits == 0 && amount >> self.amount_bits == 0)
            .then_some(amount << self.address_bits | address)
    }

    /// Every outcome in order, with its bits.
    pub(super) fn outcomes(self) -> impl Iterator<Item = (Outcome, usize)> {
        (0..1u32 << self.address_bits).flat_map(move |address| {
            (0..1 << self.amount_bits).map(move |amount| {
                let bits = amount << self.address_bits | address;
                (self.outcome(bits), bits as usize)
            })
        })
    }
}

fn digit(value: u8, bit: usize) -> char {
    char::from(b'0' + (value >> bit & 1))
}
