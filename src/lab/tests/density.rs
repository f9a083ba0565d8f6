//! Each tile as a matrix written from its definition, with no gates and no simulator.

use std::f64::consts::FRAC_1_SQRT_2;

use num_complex::Complex64;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::quantum::{Generator, generator};

type Matrix = Vec<Vec<Complex64>>;

fn table(size: usize, entry: impl Fn(usize, usize) -> Complex64) -> Matrix {
    let row = |row| (0..size).map(|column| entry(row, column)).collect();
    (0..size).map(row).collect()
}

/// A tile's Kraus operators: two for a Look, and one for any other.
fn operators(tile: Tile, lamps: usize) -> Vec<Matrix> {
    let size = 1 << lamps;
    let bit = |Lamp(number): Lamp| size >> number;
    let when = |holds: bool| Complex64::from(f64::from(holds));
    let sign = |is_flipped: bool| if is_flipped { -1.0 } else { 1.0 };
    let entry = |row: usize, column: usize, seen: bool| match tile {
        Tile::Flip(lamp) => when(row == column ^ bit(lamp)),
        Tile::Spread(lamp) => {
            let others_agree = (row ^ column) & !bit(lamp) == 0;
            when(others_agree) * FRAC_1_SQRT_2 * sign(row & column & bit(lamp) != 0)
        }
        Tile::Sign(lamp) => when(row == column) * sign(row & bit(lamp) != 0),
        Tile::QuarterTurn(lamp) if row & bit(lamp) != 0 => when(row == column) * Complex64::I,
        Tile::QuarterTurn(_) => when(row == column),
        Tile::Link { from, to } if column & bit(from) != 0 => when(row == column ^ bit(to)),
        Tile::Link { .. } => when(row == column),
        Tile::Look(lamp) => when(row == column && (row & bit(lamp) != 0) == seen),
        Tile::Mark(pattern) => when(row == column) * sign(row == pattern),
        Tile::Sealed(patterns) => when(row == column) * sign(patterns.contains(row)),
        Tile::Amplify => 2.0 / size as f64 - when(row == column),
    };
    let results = [false, true].into_iter();
    let results = results.take(if tile.kind() == TileKind::Look { 2 } else { 1 });
    results
        .map(|seen| table(size, |row, column| entry(row, column, seen)))
        .collect()
}

fn density(track: &Track) -> Matrix {
    let size = 1 << track.lamps();
    let start = table(size, |row, column| f64::from(row + column == 0).into());
    track.tiles().iter().fold(start, |rho, &tile| {
        let operators = operators(tile, track.lamps());
        table(size, |row, column| {
            let pairs = || (0..size).flat_map(|a| (0..size).map(move |b| (a, b)));
            let term = |k: &Matrix| -> Complex64 {
                let product = |(a, b): (usize, usize)| k[row][a] * rho[a][b] * k[column][b].conj();
                pairs().map(product).sum()
            };
            operators.iter().map(term).sum()
        })
    })
}

fn random_track(generator: &mut Generator) -> Track {
    let lamps = generator.random_range(1..=3);
    let mut tiles = every_tile(lamps);
    // Without more of these, most tracks would never leave a single pattern.
    tiles.extend(Lamp::all(lamps).flat_map(|lamp| [Tile::Spread(lamp); 4]));
    let length = generator.random_range(0..=Track::MAX_TILES);
    let chosen = (0..length).map(|_| *tiles.choose(generator).unwrap());
    Track::fitting(lamps, chosen)
}

#[test]
fn the_branches_of_random_tracks_add_up_to_the_density_matrix() {
    let mut generator = generator(Some(14));
    for _ in 0..150 {
        let track = random_track(&mut generator);
        let (trace, expected) = (Trace::of(&track), density(&track));
        let found = table(expected.len(), |row, column| {
            let term = |branch: &Branch| {
                branch.state.bars()[row] * branch.state.bars()[column].conj() * branch.chance
            };
            trace.branches(trace.tiles()).iter().map(term).sum()
        });
        for (found, expected) in found.concat().iter().zip(expected.concat()) {
            assert!((found - expected).norm() < 1e-10, "{track}");
        }
        let diagonal: Vec<f64> = (0..found.len()).map(|at| expected[at][at].re).collect();
        assert_near(&trace.chances(), &diagonal);
        // The export is this circuit, lowered.
        let lowered = track.circuit().lowered();
        assert_near(&lowered.chances(track.lamps()).unwrap(), &diagonal);
    }
}

#[test]
fn the_pieces_are_the_terms_of_the_matrix_product_signs_included() {
    for (lamps, tiles) in [
        (1, "h1 s1"),
        (2, "h1 h2 s2 z1"),
        (3, "h1 h2 h3 s1 mark3 amplify"),
    ] {
        let trace = Trace::of(&track(lamps, tiles));
        let state = &trace.branches(trace.tiles())[0].state;
        for tile in every_tile(lamps) {
            let [matrix] = &operators(tile, lamps)[..] else {
                continue;
            };
            let mut stacked = vec![Complex64::ZERO; 1 << lamps];
            for Piece { from, to, amount } in state.pieces(tile) {
                let term = matrix[to][from] * state.bars()[from];
                assert!((amount - term).norm() < 1e-12, "{tile}");
                stacked[to] += amount;
            }
            for (stack, bar) in stacked.iter().zip(state.after(tile).bars()) {
                assert!((stack - bar).norm() < 1e-12, "{tile}");
            }
        }
    }
}

#[test]
fn single_runs_and_tallies_follow_the_exact_chances() {
    const RUNS: u32 = 1500;
    let mut generator = generator(Some(5));
    let track = track(3, "h1 h2 h3 mark5 amplify look1 h1 look2 h3");
    let exact = Trace::of(&track);
    let mut singly = vec![0; 8];
    for _ in 0..RUNS {
        singly[Trace::of_one_run(&track, &mut generator).measure(&mut generator)] += 1;
    }
    for counts in [singly, exact.tally(RUNS, &mut generator)] {
        for (count, chance) in counts.into_iter().zip(exact.chances()) {
            let expected = chance * f64::from(RUNS);
            let spread = (expected * (1.0 - chance)).sqrt();
            assert!((f64::from(count) - expected).abs() <= 5.0 * spread);
        }
    }
}

#[test]
fn a_second_look_agrees_with_the_first() {
    let mut generator = generator(Some(2));
    let track = track(2, "h1 cx12 look1 look1 look2");
    let results: Vec<_> = (0..20)
        .map(|_| {
            let run = Trace::of_one_run(&track, &mut generator);
            [3, 4, 5].map(|tiles| run.branches(tiles)[0].seen.unwrap().1)
        })
        .collect();
    assert!(results.iter().all(|&[a, b, c]| a == b && b == c));
    assert!(results.contains(&[true; 3]) && results.contains(&[false; 3]));
}

#[test]
fn repeated_looks_do_not_multiply_the_branches() {
    let trace = Trace::of(&track(3, &"amplify look1 look2 look3 ".repeat(6)));
    assert_eq!(trace.branches(24).len(), 8);
}
