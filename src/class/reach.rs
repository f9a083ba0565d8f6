//! Whether any track of the allowed tiles ends with the chances that a goal asks for.
//!
//! The search is over density matrices, so that a Look is one more step and not a fork.

use std::collections::HashSet;

use num_complex::Complex64;

use crate::lab::{Lamp, Piece, State, Tile, TileKind, Track};

/// More than the states that three lamps have without Mark and Amplify. With those two there is
/// no end to them, so the search gives up here.
const MOST_STATES: usize = 3000;

/// Row by row.
type Density = Vec<Complex64>;

enum Effect {
    /// The entries of the tile's matrix that are not zero.
    Gate(Vec<Piece>),
    Look(Lamp),
}

/// True only if every track has been ruled out. A search that gives up proves nothing.
pub fn is_out_of_reach(goal: &[f64], allowed: &[TileKind], slack: f64) -> bool {
    let (size, lamps) = (goal.len(), goal.len().ilog2() as usize);
    let tiles = allowed.iter().flat_map(|kind| kind.tiles(lamps));
    let effects = Vec::from_iter(tiles.map(|tile| Effect::of(tile, lamps)));
    let meets = |state: &Density| {
        let chances = state.iter().step_by(size + 1);
        (chances.zip(goal)).all(|(found, wanted)| (found.re - wanted).abs() < slack)
    };
    let mut dark = vec![Complex64::ZERO; size * size];
    dark[0] = Complex64::ONE;
    let mut seen = HashSet::new();
    let mut frontier = vec![dark];
    for _ in 0..Track::MAX_TILES {
        for state in std::mem::take(&mut frontier) {
            for next in effects.iter().map(|effect| effect.on(&state, lamps)) {
                if meets(&next) || seen.len() > MOST_STATES {
                    return false;
                }
                if seen.insert(fingerprint(&next)) {
                    frontier.push(next);
                }
            }
        }
    }
    true
}

impl Effect {
    fn of(tile: Tile, lamps: usize) -> Self {
        let column = |from| State::certain(lamps, from).pieces(tile);
        match tile {
            Tile::Look(lamp) => Self::Look(lamp),
            _ => Self::Gate((0..1 << lamps).flat_map(column).collect()),
        }
    }

    fn on(&self, state: &Density, lamps: usize) -> Density {
        let size = 1 << lamps;
        let mut next = vec![Complex64::ZERO; size * size];
        match self {
            Self::Gate(pieces) => {
                let mut half = next.clone();
                for (piece, other) in pieces.iter().flat_map(|it| (0..size).map(move |n| (it, n))) {
                    half[piece.to * size + other] +=
                        piece.amount * state[piece.from * size + other];
                }
                for (piece, other) in pieces.iter().flat_map(|it| (0..size).map(move |n| (it, n))) {
                    next[other * size + piece.to] +=
                        piece.amount.conj() * half[other * size + piece.from];
                }
            }
            Self::Look(lamp) => {
                for (index, entry) in state.iter().enumerate() {
                    if lamp.is_lit_in(index / size, lamps) == lamp.is_lit_in(index % size, lamps) {
                        next[index] = *entry;
                    }
                }
            }
        }
        next
    }
}

/// Entries are fractions with a power of two below the line, so this rounds them exactly.
fn fingerprint(state: &Density) -> Vec<i32> {
    let rounded = |part: f64| (part * f64::from(1 << 30)).round() as i32;
    let parts = state.iter().flat_map(|entry| [entry.re, entry.im]);
    parts.map(rounded).collect()
}
