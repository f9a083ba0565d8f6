//! Exact noise: the density matrix, as the expected value of each Pauli string.
//!
//! A string is two masks, `x` and `z`; a qubit in both is Y. In this basis the values are real,
//! CX only moves them, and depolarising only shrinks them. Strings with X or Y on a qubit that is
//! not coherent are zero or never matter, and are not stored.

use std::collections::BTreeMap;

use super::coherence::Step;
use super::gate::with_zeros_at;
use super::noise::mix_each_bit;
use super::{GateKind, QuantumError, Watch};

/// The strings that share an `x` mask, indexed by their `z` mask.
struct Row {
    x: usize,
    values: Vec<f64>,
}

/// The chance of each result on the `measured` lowest qubits, before any readout error.
pub(super) fn chances(
    steps: &[Step],
    qubits: usize,
    measured: usize,
    cx_noise: f64,
    watch: &Watch,
) -> Result<Vec<f64>, QuantumError> {
    let values = vec![1.0; 1 << qubits];
    let mut rows = vec![Row { x: 0, values }];
    let total = steps.iter().map(|step| step.work).sum();
    let mut done = 0;
    for step in steps {
        watch.report(done, total)?;
        done += step.work;
        let target = step.gate.target_mask() as usize;
        match (step.gate.kind, step.gate.control_mask as usize) {
            (GateKind::H, _) => rows = hadamard(rows, target),
            (GateKind::X, 0) => rows.iter_mut().for_each(|row| row.flip(target)),
            (GateKind::X, control) => {
                for row in &mut rows {
                    row.noisy_cx(control, target, 1.0 - cx_noise);
                }
            }
            (GateKind::Z, _) => turn(&mut rows, target, (0.0, -1.0)),
            (GateKind::Phase(angle), _) => turn(&mut rows, target, angle.sin_cos()),
        }
        rows.retain(|row| row.x & step.settled as usize == 0);
    }

    // Only the strings of I and Z are left, and their Walsh transform is the diagonal.
    let mut chances = rows[0].values[..1 << measured].to_vec();
    mix_each_bit(&mut chances, |i, z| ((i + z) / 2.0, (i - z) / 2.0));
    chances.iter_mut().for_each(|p| *p = p.max(0.0));
    Ok(chances)
}

impl Row {
    /// X negates Y and Z.
    fn flip(&mut self, qubit: usize) {
        for z in with_zeros_at(qubit, self.values.len()) {
            self.values[z | qubit] = -self.values[z | qubit];
        }
    }

    /// CX copies X forwards and Z backwards. Noise then scales all but I⊗I by `kept`.
    fn noisy_cx(&mut self, control: usize, target: usize, kept: f64) {
        let both = control | target;
        let (identity, gaining_z, losing_z) = match (self.x & control != 0, self.x & target != 0) {
            (false, false) => (1.0, kept, kept),
            (false, true) => (kept, kept, kept),
            (true, false) => (kept, -kept, kept),
            (true, true) => (kept, kept, -kept),
        };
        if self.x & control != 0 {
            self.x ^= target;
        }
        let values = &mut self.values[..];
        for z in with_zeros_at(both, values.len()) {
            values[z] *= identity;
            values[z | control] *= kept;
            (values[z | both], values[z | target]) =
                (values[z | target] * gaining_z, values[z | both] * losing_z);
        }
    }
}

/// A phase gate rotates X towards Y.
fn turn(rows: &mut [Row], qubit: usize, (sin, cos): (f64, f64)) {
    for row in rows.iter_mut().filter(|row| row.x & qubit != 0) {
        for run in row.values.chunks_exact_mut(2 * qubit) {
            let (xs, ys) = run.split_at_mut(qubit);
            for (x, y) in xs.iter_mut().zip(ys) {
                (*x, *y) = (cos * *x - sin * *y, sin * *x + cos * *y);
            }
        }
    }
}

/// H swaps X with Z and negates Y. The row with `x` = 0 stays first.
fn hadamard(rows: Vec<Row>, qubit: usize) -> Vec<Row> {
    let size = rows[0].values.len();
    let mut pairs: BTreeMap<usize, [Vec<f64>; 2]> = BTreeMap::new();
    for Row { x, values } in rows {
        pairs.entry(x & !qubit).or_default()[usize::from(x & qubit != 0)] = values;
    }
    let swap = |(x, [mut without_x, mut with_x]): (usize, [Vec<f64>; 2])| {
        without_x.resize(size, 0.0);
        with_x.resize(size, 0.0);
        for z in with_zeros_at(qubit, size) {
            std::mem::swap(&mut without_x[z | qubit], &mut with_x[z]);
            with_x[z | qubit] = -with_x[z | qubit];
        }
        [(x, without_x), (x | qubit, with_x)].map(|(x, values)| Row { x, values })
    };
    pairs.into_iter().flat_map(swap).collect()
}
