//! The simulators, lowering and noise, against the reference simulator.

use nimatron::quantum::{
    Circuit, DenseState, GateKind, Noise, QuantumError, Sampler, SparseState, Watch, generator,
};
use num_complex::Complex64;
use rand::RngExt;

use crate::reference::{self, assert_plausible, assert_same_state};

const KINDS: [GateKind; 4] = [GateKind::H, GateKind::X, GateKind::Z, GateKind::Phase(0.7)];

fn random_circuit(seed: u64, qubits: usize, gates: usize) -> Circuit {
    let mut generator = generator(Some(seed));
    let mut circuit = Circuit::new(qubits).unwrap();
    for _ in 0..gates {
        let kind = match generator.random_range(0..6) {
            3 => GateKind::Phase(generator.random_range(-7.0..7.0)),
            index => KINDS[index % 4],
        };
        let target = generator.random_range(0..qubits);
        let controls = (0..qubits).filter(|&qubit| qubit != target && generator.random_bool(0.2));
        circuit.push(kind, target, controls).unwrap();
    }
    circuit
}

/// The dense and sparse simulators, and the lowered circuit, all have to give the reference state.
fn check_against_reference(circuit: &Circuit) {
    let expected = reference::run(circuit.qubits(), circuit.gates());
    assert_same_state(DenseState::of(circuit).unwrap().amplitudes(), &expected);

    let mut sparse = vec![Complex64::ZERO; expected.len()];
    for (basis, amplitude) in SparseState::of(circuit).unwrap().amplitudes() {
        assert!(amplitude.norm() > 1e-13, "dust was kept");
        sparse[basis as usize] += amplitude;
    }
    assert_same_state(&sparse, &expected);
    check_lowering(circuit, &expected);
}

pub fn check_lowering(circuit: &Circuit, expected: &[Complex64]) {
    let lowered = circuit.lowered();
    assert_same_state(DenseState::of(&lowered).unwrap().amplitudes(), expected);
    let controlled = lowered
        .gates()
        .iter()
        .filter(|gate| gate.controls().count() > 0);
    let controlled: Vec<_> = controlled
        .map(|g| (g.kind(), g.controls().count()))
        .collect();
    assert_eq!(controlled, vec![(GateKind::X, 1); circuit.cx_count()]);
}

fn batch(circuit: &Circuit, measured: usize, noise: Noise, shots: u32) -> Vec<u32> {
    let watch = Watch::default();
    let sampler = Sampler::new(circuit, measured, noise, shots, &watch).unwrap();
    sampler.batch(&mut generator(Some(5)), &watch).unwrap()
}

fn assert_drawn_from(shots: &[u32], chances: &[f64]) {
    let mut counts = vec![0; chances.len()];
    shots.iter().for_each(|&bits| counts[bits as usize] += 1);
    for (&count, &chance) in counts.iter().zip(chances) {
        assert_plausible(count, shots.len(), chance);
    }
}

#[test]
fn every_gate_agrees_with_every_column_of_its_matrix() {
    let ones = |mask: usize| (0..4).filter(move |qubit| mask >> qubit & 1 == 1);
    for (kind, target) in KINDS
        .into_iter()
        .flat_map(|kind| (0..4).map(move |q| (kind, q)))
    {
        for controls in (0..16).filter(|mask| mask >> target & 1 == 0) {
            for column in 0..16 {
                let mut circuit = Circuit::new(4).unwrap();
                ones(column).for_each(|qubit| circuit.push(GateKind::X, qubit, []).unwrap());
                circuit.push(kind, target, ones(controls)).unwrap();
                check_against_reference(&circuit);
            }
        }
    }
}

#[test]
fn random_circuits_give_the_reference_state() {
    for seed in 0..200 {
        check_against_reference(&random_circuit(seed, 1 + seed as usize % 7, 60));
    }
}

#[test]
fn a_sparse_state_can_use_all_32_qubits() {
    let mut circuit = Circuit::new(32).unwrap();
    circuit.push(GateKind::H, 31, []).unwrap();
    (0..31).for_each(|qubit| circuit.push(GateKind::X, qubit, [31]).unwrap());
    let state = SparseState::of(&circuit).unwrap();
    let bases: Vec<u32> = state.amplitudes().map(|(basis, _)| basis).collect();
    assert_eq!(bases, [0, u32::MAX]);
}

#[test]
fn shots_follow_the_density_matrix_with_and_without_noise() {
    let rates = [(0.0, 0.0), (0.0, 0.1), (0.03, 0.0), (0.2, 0.05), (1.0, 0.0)];
    for (seed, (noise, readout)) in (0..40).zip(rates.into_iter().cycle()) {
        let circuit = random_circuit(seed, 4, 18);
        let shots = batch(&circuit, 4, Noise::new(noise, readout).unwrap(), 200_000);
        assert_drawn_from(&shots, &reference::noisy_chances(&circuit, noise, readout));
    }
}

#[test]
fn trajectories_follow_the_density_matrix() {
    for seed in 0..8 {
        let narrow = random_circuit(seed, 4, 18);
        // Idle qubits change no chance, and make the exact method the dearer one.
        let mut wide = Circuit::new(20).unwrap();
        for gate in narrow.gates() {
            wide.push(gate.kind(), gate.target(), gate.controls())
                .unwrap();
        }
        let shots = batch(&wide, 4, Noise::new(0.1, 0.03).unwrap(), 10_000);
        assert_drawn_from(&shots, &reference::noisy_chances(&narrow, 0.1, 0.03));
    }
}

#[test]
fn bad_values_are_errors() {
    let mut circuit = Circuit::new(2).unwrap();
    let watch = Watch::default();
    let quiet = Noise::default();
    let errors = [
        (Circuit::new(33).err(), "the limit is 32"),
        (circuit.push(GateKind::X, 2, []).err(), "no qubit 2"),
        (circuit.push(GateKind::X, 0, [99]).err(), "no qubit 99"),
        (
            circuit.push(GateKind::X, 1, [1]).err(),
            "both the target and a control",
        ),
        (
            circuit.push(GateKind::Phase(f64::NAN), 0, []).err(),
            "phase NaN is out of range",
        ),
        (
            DenseState::of(&Circuit::new(25).unwrap()).err(),
            "the limit is 24",
        ),
        (Noise::new(f64::NAN, 0.0).err(), "noise NaN"),
        (Noise::new(0.0, 0.6).err(), "from 0 to 0.5"),
        (
            Sampler::new(&circuit, 3, quiet, 1, &watch).err(),
            "the limit is 2",
        ),
        (
            Sampler::new(&circuit, 2, quiet, 0, &watch).err(),
            "from 1 to 1000000",
        ),
    ];
    for (error, words) in errors {
        let message = error.expect(words).to_string();
        assert!(message.contains(words), "{message}");
    }
    assert!(circuit.gates().is_empty());
}

#[test]
fn a_sparse_state_refuses_to_fill_memory() {
    let mut circuit = Circuit::new(32).unwrap();
    (0..32).for_each(|qubit| circuit.push(GateKind::H, qubit, []).unwrap());
    let limit = SparseState::MAX_AMPLITUDES;
    let error = SparseState::of(&circuit).err();
    assert_eq!(error, Some(QuantumError::TooManyAmplitudes { limit }));
}
