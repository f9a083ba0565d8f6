//! A slow, obvious simulator that checks the tuned ones, and helpers for comparing them.

use std::f64::consts::FRAC_1_SQRT_2;

use nimatron::quantum::{Circuit, Gate, GateKind};
use num_complex::Complex64;

type Matrix = Vec<Vec<Complex64>>;

const ZERO: Complex64 = Complex64::ZERO;
const ONE: Complex64 = Complex64::ONE;

fn matrix(kind: GateKind) -> [[Complex64; 2]; 2] {
    let half = ONE * FRAC_1_SQRT_2;
    match kind {
        GateKind::H => [[half, half], [half, -half]],
        GateKind::X => [[ZERO, ONE], [ONE, ZERO]],
        GateKind::Z => [[ONE, ZERO], [ZERO, -ONE]],
        GateKind::Phase(angle) => [
            [ONE, ZERO],
            [ZERO, Complex64::new(angle.cos(), angle.sin())],
        ],
        other => panic!("no matrix for {other:?}"),
    }
}

/// Multiplies a state by the gate's matrix.
pub fn apply(gate: &Gate, state: &[Complex64]) -> Vec<Complex64> {
    let (matrix, target) = (matrix(gate.kind()), gate.target());
    let entry = |basis: usize| {
        if !gate.controls().all(|control| basis >> control & 1 == 1) {
            return state[basis];
        }
        let row = matrix[basis >> target & 1];
        row[0] * state[basis & !(1 << target)] + row[1] * state[basis | 1 << target]
    };
    (0..state.len()).map(entry).collect()
}

pub fn run(qubits: usize, gates: &[Gate]) -> Vec<Complex64> {
    let mut state = vec![ZERO; 1 << qubits];
    state[0] = ONE;
    gates.iter().fold(state, |state, gate| apply(gate, &state))
}

/// The chance of each reading of all the qubits, from the whole density matrix.
pub fn noisy_chances(circuit: &Circuit, noise: f64, readout: f64) -> Vec<f64> {
    let size = 1 << circuit.qubits();
    let mut density = vec![vec![ZERO; size]; size];
    density[0][0] = ONE;
    for gate in circuit.lowered().gates() {
        for _side in 0..2 {
            let columns: Matrix = density.iter().map(|column| apply(gate, column)).collect();
            density = table(size, |row, column| columns[column][row].conj());
        }
        if let Some(control) = gate.controls().next() {
            density = depolarise(&density, [1 << control, 1 << gate.target()], noise);
        }
    }
    let chance_of_reading = |read: usize| {
        let from = |real: usize| {
            let wrong = (read ^ real).count_ones() as i32;
            let right = circuit.qubits() as i32 - wrong;
            density[real][real].re * readout.powi(wrong) * (1.0 - readout).powi(right)
        };
        (0..size).map(from).sum()
    };
    (0..size).map(chance_of_reading).collect()
}

/// With this chance, traces two qubits out and puts fully mixed ones in their place.
fn depolarise(density: &Matrix, [a, b]: [usize; 2], chance: f64) -> Matrix {
    table(density.len(), |row, column| {
        let traced = |bits: usize| density[row & !(a | b) | bits][column & !(a | b) | bits];
        let mixed = match (row ^ column) & (a | b) {
            0 => [0, a, b, a | b].map(traced).iter().sum::<Complex64>() / 4.0,
            _ => ZERO,
        };
        density[row][column] * (1.0 - chance) + mixed * chance
    })
}

fn table(size: usize, entry: impl Fn(usize, usize) -> Complex64) -> Matrix {
    let row = |row| (0..size).map(|column| entry(row, column)).collect();
    (0..size).map(row).collect()
}

#[track_caller]
pub fn assert_same_state(actual: &[Complex64], expected: &[Complex64]) {
    assert_eq!(actual.len(), expected.len());
    for (basis, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!(
            (actual - expected).norm() < 1e-9,
            "|{basis}⟩: {actual}, not {expected}"
        );
    }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual}, not {expected}");
}

/// Fails if `count` of `shots` is more than five standard deviations from what `chance` gives.
#[track_caller]
pub fn assert_plausible(count: usize, shots: usize, chance: f64) {
    let expected = chance * shots as f64;
    let spread = (expected * (1.0 - chance)).max(0.0).sqrt();
    // The Gaussian bound is too tight where only a few shots are expected.
    let slack = if expected > 1e-6 { 3.0 } else { 1e-6 };
    assert!(
        (count as f64 - expected).abs() <= 5.0 * spread + slack,
        "{count} of {shots} shots, where {expected:.1} were expected"
    );
}
