//! How long Qubit Nim takes to solve: `cargo bench --no-default-features --bench qubits`.
//!
//! Goals: 1,3,5,7 with all three tiles on both sides in under a second and 100 MB, and every later
//! move of that game at once.

use divan::{AllocProfiler, Bencher, black_box};
use nimatron::qubits::{Position, Solution};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn position(board: &str, hands: [&str; 2]) -> Position {
    let hands = hands.map(|hand| hand.parse().expect("the hand is legal"));
    Position::new(&board.parse().expect("the board is legal"), hands).expect("the game is legal")
}

#[divan::bench(sample_count = 10)]
fn full_hands_on_1_3_5_7() -> Solution {
    Solution::of(position("1,3,5,7", ["h,z,cx"; 2]))
}

#[divan::bench]
fn a_later_move_of_that_game(bencher: Bencher) {
    let solution = full_hands_on_1_3_5_7();
    let later = position("1,3,4,6", ["h,z,cx"; 2]);
    bencher.bench(|| solution.chance(black_box(later)));
}

/// The board with the most later boards, and three Spreads with two Links.
#[divan::bench(sample_count = 3)]
fn three_spreads_on_4_4_4_4() -> Solution {
    Solution::of(position("4,4,4,4", ["h,h,cx", "h,z,cx"]))
}
