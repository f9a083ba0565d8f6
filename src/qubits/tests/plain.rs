//! A second search, written from the rules alone. Its state is a list of whole boards with their
//! amplitudes, and its gates are written out by hand.

use std::collections::{BTreeMap, HashMap};
use std::f64::consts::FRAC_1_SQRT_2;

pub type State = BTreeMap<Vec<u8>, f64>;
/// How many Spreads, Signs and Links.
pub type Hand = [u8; 3];

#[derive(Default)]
pub struct Plain {
    known: HashMap<String, f64>,
}

fn longest(state: &State, row: usize) -> u8 {
    state.keys().map(|board| board[row]).max().unwrap()
}

fn is_cyan(state: &State, row: usize) -> bool {
    state.keys().any(|board| board[row] < longest(state, row))
}

fn mapped(state: &State, map: impl Fn(&Vec<u8>, f64) -> Vec<(Vec<u8>, f64)>) -> State {
    let mut after = State::new();
    for (board, amount) in state.iter().flat_map(|(board, &bar)| map(board, bar)) {
        *after.entry(board).or_default() += amount;
    }
    after.retain(|_, bar| bar.abs() > 1e-9);
    after
}

fn with(board: &[u8], row: usize, lamps: u8) -> Vec<u8> {
    let mut board = board.to_vec();
    board[row] = lamps;
    board
}

pub fn spread(state: &State, row: usize) -> State {
    let end = longest(state, row);
    mapped(state, |board, bar| {
        let bar = bar * FRAC_1_SQRT_2;
        let lit = if board[row] == end { -bar } else { bar };
        vec![
            (with(board, row, end - 1), bar),
            (with(board, row, end), lit),
        ]
    })
}

pub fn sign(state: &State, row: usize) -> State {
    let end = longest(state, row);
    mapped(state, |board, bar| {
        vec![(board.clone(), if board[row] == end { -bar } else { bar })]
    })
}

pub fn link(state: &State, from: usize, to: usize) -> State {
    let (read, end) = (longest(state, from), longest(state, to));
    mapped(state, |board, bar| match board[from] == read {
        true => vec![(with(board, to, 2 * end - 1 - board[to]), bar)],
        false => vec![(board.clone(), bar)],
    })
}

impl Plain {
    /// The mover's chance at the start of a turn.
    pub fn chance(&mut self, state: &State, own: Hand, other: Hand) -> f64 {
        let key = format!("{state:.3?} {own:?} {other:?}");
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let rows = state.keys().next().unwrap().len();
        let mut best = self.best_with_tiles(state, own, other);
        for row in (0..rows).filter(|&row| longest(state, row) > 0) {
            let seen = (0..=longest(state, row)).map(|lamps| {
                let mut found = state.clone();
                found.retain(|board, _| board[row] == lamps);
                let chance: f64 = found.values().map(|bar| bar * bar).sum();
                found.values_mut().for_each(|bar| *bar /= chance.sqrt());
                match (found.is_empty(), lamps) {
                    (true, _) => 0.0,
                    (false, 0) => chance * self.chance(&found, own, other),
                    (false, _) => chance * self.best_take(&found, row, own, other),
                }
            });
            best = best.max(seen.sum());
        }
        self.known.insert(key, best);
        best
    }

    fn best_take(&mut self, state: &State, row: usize, own: Hand, other: Hand) -> f64 {
        let leave = |left| mapped(state, |board, bar| vec![(with(board, row, left), bar)]);
        (0..longest(state, row))
            .map(|left| 1.0 - self.chance(&leave(left), other, own))
            .fold(0.0, f64::max)
    }

    fn best_with_tiles(&mut self, state: &State, own: Hand, other: Hand) -> f64 {
        let rows = state.keys().next().unwrap().len();
        let lit = || (0..rows).filter(|&row| longest(state, row) > 0);
        let mut plays = Vec::new();
        for row in lit() {
            plays.push((0, spread(state, row)));
            if is_cyan(state, row) {
                plays.push((1, sign(state, row)));
                let others = lit().filter(|&to| to != row);
                plays.extend(others.map(|to| (2, link(state, row, to))));
            }
        }
        let mut best = 0.0_f64;
        for (kind, after) in plays.into_iter().filter(|&(kind, _)| own[kind] > 0) {
            let mut left = own;
            left[kind] -= 1;
            best = best.max(1.0 - self.chance(&after, other, left));
            best = best.max(self.best_with_tiles(&after, left, other));
        }
        best
    }
}
