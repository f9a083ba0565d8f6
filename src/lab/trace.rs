//! What the lamps hold after each tile: over every result of the Looks, or in one run.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{Lamp, State, Tile, Track};
use crate::quantum::Generator;

/// One way that the Looks so far can have gone.
#[derive(Debug, Clone, PartialEq)]
pub struct Branch {
    pub chance: f64,
    pub state: State,
    /// The latest Look's lamp, and whether it was lit.
    pub seen: Option<(Lamp, bool)>,
    /// The branch, one tile earlier, that this one came from.
    pub parent: usize,
}

/// The branches before the first tile and after each one.
#[derive(Debug, Clone, PartialEq)]
pub struct Trace {
    steps: Vec<Vec<Branch>>,
}

impl Trace {
    /// Every branch, with its exact chance.
    pub fn of(track: &Track) -> Self {
        Self::following(track, merged)
    }

    /// One run, in which each Look draws its result.
    pub fn of_one_run(track: &Track, generator: &mut Generator) -> Self {
        Self::following(track, |mut branches| {
            let chances: Vec<f64> = branches.iter().map(|branch| branch.chance).collect();
            vec![Branch {
                chance: 1.0,
                ..branches.swap_remove(draw(&chances, generator))
            }]
        })
    }

    fn following(track: &Track, mut keep: impl FnMut(Vec<Branch>) -> Vec<Branch>) -> Self {
        let mut now = vec![Branch {
            chance: 1.0,
            state: State::certain(track.lamps(), 0),
            seen: None,
            parent: 0,
        }];
        let mut steps = Vec::new();
        for &tile in track.tiles() {
            let branches = now.iter().enumerate();
            let next = match tile {
                Tile::Look(lamp) => keep(branches.flat_map(|each| split(each, lamp)).collect()),
                _ => (branches.map(|(parent, branch)| Branch {
                    state: branch.state.after(tile),
                    parent,
                    ..*branch
                }))
                .collect(),
            };
            steps.push(std::mem::replace(&mut now, next));
        }
        steps.push(now);
        Self { steps }
    }

    /// How many tiles were run.
    pub fn tiles(&self) -> usize {
        self.steps.len() - 1
    }

    /// The branches after so many tiles, or after all of them if there are fewer.
    pub fn branches(&self, tiles: usize) -> &[Branch] {
        &self.steps[tiles.min(self.tiles())]
    }

    /// Each pattern's chance after so many tiles, over all the branches.
    pub fn chances_after(&self, tiles: usize) -> Vec<f64> {
        let branches = self.branches(tiles);
        let chance = |pattern: usize| {
            let share = |branch: &Branch| branch.chance * branch.state.bars()[pattern].norm_sqr();
            branches.iter().map(share).sum()
        };
        (0..branches[0].state.bars().len()).map(chance).collect()
    }

    /// Each pattern's chance at the end.
    pub fn chances(&self) -> Vec<f64> {
        self.chances_after(self.tiles())
    }

    /// The chance that `lamp` is lit after so many tiles.
    pub fn chance_lit(&self, lamp: Lamp, tiles: usize) -> f64 {
        let lit = |branch: &Branch| Some(branch.chance * branch.state.look(lamp, true)?.0);
        (self.branches(tiles).iter().filter_map(lit)).fold(0.0, |sum, chance| sum + chance)
    }

    /// Measures every lamp at the end, once.
    pub fn measure(&self, generator: &mut Generator) -> usize {
        draw(&self.chances(), generator)
    }

    /// How many of so many fresh runs end in each pattern.
    pub fn tally(&self, runs: u32, generator: &mut Generator) -> Vec<u32> {
        let chances = self.chances();
        let mut counts = vec![0; chances.len()];
        (0..runs).for_each(|_| counts[draw(&chances, generator)] += 1);
        counts
    }
}

fn split((parent, branch): (usize, &Branch), lamp: Lamp) -> impl Iterator<Item = Branch> {
    [false, true].into_iter().filter_map(move |lit| {
        let (chance, state) = branch.state.look(lamp, lit)?;
        Some(Branch {
            chance: branch.chance * chance,
            state,
            seen: Some((lamp, lit)),
            parent,
        })
    })
}

/// Joins branches that hold the same state, or each Look would double their number.
fn merged(branches: Vec<Branch>) -> Vec<Branch> {
    let mut places = BTreeMap::new();
    let mut kept: Vec<Branch> = Vec::new();
    for branch in branches {
        let place = *places
            .entry(branch.state.fingerprint())
            .or_insert(kept.len());
        match kept.get_mut(place) {
            Some(same) => same.chance += branch.chance,
            None => kept.push(branch),
        }
    }
    kept
}

pub(super) fn draw(chances: &[f64], generator: &mut Generator) -> usize {
    let mut left: f64 = generator.random();
    let drawn = chances.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    // Rounding can leave the chances a hair short of 1.
    let last_possible = || chances.iter().rposition(|&chance| chance > 0.0);
    drawn.or_else(last_possible).unwrap_or(0)
}
