//! The `unaided` circuit: Grover's search over all 64 outcomes, with an oracle that only checks.
//!
//! Nothing here sees a position or its theory. [`load`] copies lamp counts onto qubits, and
//! [`search`] is given the rule and no more, so its gates are the same for every board.

use super::builder::{Builder, Search};
use super::registers::{BOARD_QUBITS, WORK_QUBITS};
use super::{Registers, Stage};
use crate::quantum::{Circuit, GateKind, mask_of};
use crate::rules::Rule;

pub(super) const ROWS: usize = BOARD_QUBITS / ROW_BITS;
const ROW_BITS: usize = 3;
pub(super) const MAX_LAMPS: u8 = (1 << ROW_BITS) - 1;

const REGISTERS: Registers = Registers::UNAIDED;
const BOARD: usize = REGISTERS.measured();
/// The top bit of whichever row is subtracted from: 1 if the move takes more than is there.
const BORROW: usize = BOARD + BOARD_QUBITS;
/// Holds one condition at a time, and is cleared straight after.
const SCRATCH: usize = BORROW + 1;
/// 1 if the address names a row.
const NAMED: usize = BORROW + 2;
/// 1 if the move is legal.
const LEGAL: usize = BORROW + 3;
const _: () = assert!(LEGAL + 1 == BORROW + WORK_QUBITS);

pub(super) fn load(builder: &mut Builder, rows: &[u8]) {
    builder.stage(Stage::Load, |circuit| {
        for (row, &lamps) in rows.iter().enumerate() {
            circuit.each(GateKind::X, u32::from(lamps) << row_qubit(row, 0));
        }
    });
}

pub(super) fn search(builder: &mut Builder, rule: Rule) {
    let search = Search::flipping(builder.recipe.rounds.into());
    let mark = |circuit: &mut Circuit, _, _| oracle(circuit, rule);
    builder.search(REGISTERS.measured(), search, |_, _| {}, mark);
}

/// Flips the sign of every legal move that leaves a safe position, and changes nothing else.
fn oracle(circuit: &mut Circuit, rule: Rule) {
    let start = circuit.gates().len();
    (0..ROWS).for_each(|row| take_if_addressed(circuit, row));
    check_legal(circuit);
    fold_into_last_row(circuit);
    let work = start..circuit.gates().len();

    let nim_sum = row_mask(ROWS - 1);
    circuit.on_zeros(nim_sum, |circuit| circuit.add(GateKind::Z, LEGAL, nim_sum));
    if rule == Rule::Misere {
        flip_in_the_ending(circuit);
    }
    circuit.undo(work);
}

/// Subtracts the amount from a row, in the Fourier basis, if the address names that row.
fn take_if_addressed(circuit: &mut Circuit, row: usize) {
    let address = REGISTERS.address_mask();
    let toggle_if_addressed = |circuit: &mut Circuit| {
        circuit.on_zeros(address & !(row as u32 + 1), |circuit| {
            circuit.add(GateKind::X, SCRATCH, address);
        });
    };
    let register = [
        row_qubit(row, 0),
        row_qubit(row, 1),
        row_qubit(row, 2),
        BORROW,
    ];

    toggle_if_addressed(circuit);
    circuit.add(GateKind::X, NAMED, 1 << SCRATCH);
    circuit.qft(&register);
    for (bit, qubit) in REGISTERS.amount_qubits().enumerate() {
        circuit.fourier_add(&register, -(1 << bit), 1 << SCRATCH | 1 << qubit);
    }
    circuit.inverse_qft(&register);
    toggle_if_addressed(circuit);
}

/// A move is legal if it names a row and did not borrow, unless it took nothing.
fn check_legal(circuit: &mut Circuit) {
    // Taking nothing never borrows, so the second toggle only ever undoes the first.
    for zeros in [1 << BORROW, mask_of(REGISTERS.amount_qubits())] {
        circuit.on_zeros(zeros, |circuit| {
            circuit.add(GateKind::X, LEGAL, 1 << NAMED | zeros);
        });
    }
}

/// Leaves the nim-sum in the last row.
fn fold_into_last_row(circuit: &mut Circuit) {
    for row in 0..ROWS - 1 {
        for bit in 0..ROW_BITS {
            let control = 1 << row_qubit(row, bit);
            circuit.add(GateKind::X, row_qubit(ROWS - 1, bit), control);
        }
    }
}

/// Under misère, safe and unsafe change places once no row has more than one lamp.
///
/// The folded last row serves as well as the real one: if the other rows have no high bits, its
/// high bits are its own. Testing two rows at a time lowers to a quarter of the CX gates.
fn flip_in_the_ending(circuit: &mut Circuit) {
    let high_bits = |row| row_mask(row) & !(1 << row_qubit(row, 0));
    let (first, second) = (high_bits(0) | high_bits(1), high_bits(2) | high_bits(3));
    circuit.on_zeros(first | second, |circuit| {
        circuit.add(GateKind::X, SCRATCH, first);
        circuit.add(GateKind::Z, LEGAL, 1 << SCRATCH | second);
        circuit.add(GateKind::X, SCRATCH, first);
    });
}

fn row_qubit(row: usize, bit: usize) -> usize {
    BOARD + row * ROW_BITS + bit
}

fn row_mask(row: usize) -> u32 {
    mask_of(row_qubit(row, 0)..row_qubit(row + 1, 0))
}
