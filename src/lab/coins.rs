//! Ordinary coins, put through a track: a Spread tosses one, and a Link copies one to another.

use super::{Lamp, State, Tile};

/// The chance of each pattern of so many coins, which start tails up. Heads is 1.
pub fn chances(coins: usize, tiles: &[Tile]) -> Vec<f64> {
    let mut chances = State::certain(coins, 0).chances();
    for &tile in tiles {
        // A coin goes where a lamp could go. But its chances are added, so nothing cancels.
        let mut next = vec![0.0; chances.len()];
        for (pattern, chance) in chances.iter().enumerate() {
            let ways = State::certain(coins, pattern).after(tile).chances();
            let whole: f64 = ways.iter().sum();
            for (sum, way) in next.iter_mut().zip(ways) {
                *sum += chance * (way / whole);
            }
        }
        chances = next;
    }
    chances
}

/// The chance that the first coin is heads up.
pub fn heads(coins: usize, tiles: &[Tile]) -> f64 {
    let chances = chances(coins, tiles).into_iter().enumerate();
    let heads = chances.filter(|&(pattern, _)| Lamp(1).is_lit_in(pattern, coins));
    heads.map(|(_, chance)| chance).sum()
}

/// Among the chances of every pattern, that of all showing the same.
pub fn agreeing(chances: &[f64]) -> f64 {
    chances[0] + chances[chances.len() - 1]
}
