//! How long the machine takes to think: `cargo bench --no-default-features --bench machine`.
//!
//! A move is the whole of it: build the circuit, simulate, draw 1,024 shots, decode.

use divan::{Bencher, black_box};
use nimatron::player::{CircuitKind, Plan, Settings, Trace, Watch, think};
use nimatron::quantum::generator;
use nimatron::rules::{Board, Game, Position, Rule};

const STANDARD: &[u8] = &[1, 3, 4, 7];
/// Sixteen candidates, each adding a phase to eight qubits: the deepest circuit there is.
const LARGEST: &[u8] = &[255; 16];

fn main() {
    divan::main();
}

fn nim(rows: &[u8]) -> Position {
    let board = Board::new(rows.to_vec()).expect("the board is within the limits");
    Position::new(Game::Nim, Rule::Misere, board).expect("Nim takes any board")
}

fn quiet(circuit: CircuitKind) -> Settings {
    Settings {
        recipe: circuit.into(),
        ..Settings::default()
    }
}

/// The medians of IBM's seven-qubit devices.
fn noisy(circuit: CircuitKind) -> Settings {
    Settings {
        noise: 0.009,
        readout: 0.025,
        ..quiet(circuit)
    }
}

fn time_move(bencher: Bencher, rows: &[u8], settings: Settings) {
    let (position, watch) = (nim(rows), Watch::default());
    let mut generator = generator(Some(1));
    bencher.bench_local(|| {
        think(black_box(&position), settings, &mut generator, &watch).expect("the move is allowed")
    });
}

/// Goals: `textbook` ten times as fast as Qulacs, and `unaided` under 10 ms.
#[divan::bench(args = CircuitKind::ALL, min_time = 0.5)]
fn noiseless(bencher: Bencher, circuit: CircuitKind) {
    time_move(bencher, STANDARD, quiet(circuit));
}

/// Goal: `textbook` thirty times as fast as Aer.
#[divan::bench(args = [CircuitKind::Textbook, CircuitKind::Lean], min_time = 0.5)]
fn with_noise(bencher: Bencher, circuit: CircuitKind) {
    time_move(bencher, STANDARD, noisy(circuit));
}

/// Goal: time grows no faster than the shots.
#[divan::bench(args = [10_000, 100_000, 1_000_000])]
fn many_shots(bencher: Bencher, shots: u32) {
    time_move(
        bencher,
        STANDARD,
        Settings {
            shots,
            ..Settings::default()
        },
    );
}

/// The deepest circuit that a window can ask for, with noise.
#[divan::bench(sample_count = 20)]
fn window_with_noise(bencher: Bencher) {
    time_move(bencher, &[15; 8], noisy(CircuitKind::Textbook));
}

/// Goal: under 100 ms.
#[divan::bench(sample_count = 20)]
fn largest(bencher: Bencher) {
    time_move(bencher, LARGEST, Settings::default());
}

/// Goal: within seconds.
#[divan::bench(sample_count = 1)]
fn largest_with_noise(bencher: Bencher) {
    time_move(bencher, LARGEST, noisy(CircuitKind::Textbook));
}

/// The state after every gate, which the instruments draw from.
#[divan::bench(args = CircuitKind::ALL, sample_count = 20)]
fn trace(bencher: Bencher, circuit: CircuitKind) {
    let plan = Plan::new(&nim(STANDARD), circuit.into()).expect("every circuit plays this board");
    bencher.bench(|| Trace::of(black_box(&plan)));
}
