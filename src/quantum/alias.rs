//! Draws results with known chances in constant time, by Vose's alias method.
//!
//! `rand_distr` has this table, but it branches on every draw, and the processor's wrong guesses
//! there cost as much as all the rest of a move. This one gives the same draws for the same seed.

use std::hint::select_unpredictable;

use rand::distr::{Distribution, Uniform};
use rand_distr::weighted::AliasableWeight;

use super::Generator;

/// Columns of one height, each shared by at most two results.
#[derive(Debug, Clone)]
pub(super) struct AliasTable {
    columns: Vec<Column>,
    across: Uniform<u32>,
    up: Uniform<f64>,
}

#[derive(Debug, Clone, Copy)]
struct Column {
    /// How much of the column's height is `lower`'s.
    split: f64,
    lower: u32,
    upper: u32,
}

impl AliasTable {
    /// `None` unless the chances add up to something.
    pub fn new(results: &[u32], chances: &[f64]) -> Option<Self> {
        let height = AliasableWeight::sum(chances);
        let column = |(&result, chance): (&u32, &f64)| Column {
            split: chance * results.len() as f64,
            lower: result,
            upper: result,
        };
        let mut columns: Vec<Column> = results.iter().zip(chances).map(column).collect();
        let (mut short, mut tall): (Vec<usize>, Vec<usize>) =
            (0..columns.len()).partition(|&index| columns[index].split < height);
        while let (Some(filled), Some(&giver)) = (short.pop(), tall.last()) {
            columns[filled].upper = columns[giver].lower;
            columns[giver].split = columns[giver].split - height + columns[filled].split;
            if columns[giver].split < height {
                short.extend(tall.pop());
            }
        }
        Some(Self {
            across: Uniform::new(0, columns.len() as u32).ok()?,
            up: Uniform::new(0.0, height).ok()?,
            columns,
        })
    }

    pub fn draw(&self, shots: u32, generator: &mut Generator) -> Vec<u32> {
        // A copy of the generator can stay in registers.
        let mut local = generator.clone();
        let mut batch = vec![0; shots as usize];
        for shot in &mut batch {
            let column = self.columns[self.across.sample(&mut local) as usize];
            let is_lower = self.up.sample(&mut local) < column.split;
            *shot = select_unpredictable(is_lower, column.lower, column.upper);
        }
        *generator = local;
        batch
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand_distr::weighted::WeightedAliasIndex;

    use super::*;
    use crate::quantum::generator;

    #[test]
    fn a_seed_gives_the_draws_of_rand_distr() {
        let mut source = generator(Some(1));
        for size in 1..=80 {
            let uneven = (0..size).map(|_| source.random::<f64>().powi(3)).collect();
            for chances in [uneven, vec![1.0 / f64::from(size); size as usize]] {
                let results: Vec<u32> = (0..size).collect();
                let table = AliasTable::new(&results, &chances).unwrap();
                let reference = WeightedAliasIndex::new(chances).unwrap();
                let mut copy = source.clone();
                let expected = (0..500).map(|_| reference.sample(&mut copy) as u32);
                assert_eq!(table.draw(500, &mut source), Vec::from_iter(expected));
                assert_eq!(source, copy);
            }
        }
    }
}
