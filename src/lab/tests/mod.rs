//! The lab against a plain density matrix, its tasks against search, and its parser.

mod attempts;
mod booths;
mod density;
mod parsing;
mod saving;
mod tasks;

use super::*;

fn track(lamps: usize, tiles: &str) -> Track {
    Track::parse(Some(lamps), tiles).unwrap()
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64]) {
    assert_eq!(found.len(), expected.len());
    let is_near = |(a, b): (&f64, &f64)| (a - b).abs() < 1e-10;
    assert!(
        found.iter().zip(expected).all(is_near),
        "{found:?}, not {expected:?}"
    );
}

/// Every tile that a bench of so many lamps can be given in free play.
fn every_tile(lamps: usize) -> Vec<Tile> {
    TileKind::FREE.map(|kind| kind.tiles(lamps)).concat()
}

/// Three Spreads, then so many rounds on the sealed rows.
fn search(secret: Patterns, rounds: usize) -> Track {
    let spreads = Lamp::all(3).map(Tile::Spread);
    let round = [Tile::Sealed(secret), Tile::Amplify];
    Track::fitting(3, spreads.chain(round.repeat(rounds)))
}
