//! What the large instrument shows, as numbers.

use std::sync::Arc;

use num_complex::Complex64;

use super::Run;
use crate::player::Outcome;
use crate::rules::Position;

#[derive(Debug, Clone, PartialEq)]
pub enum Chart {
    /// How to play.
    Guide,
    /// A long run, and how much of it is done.
    Waiting(f32),
    Bars(State),
    Discs(State),
    /// The grid beside the chance of success by rounds, after this many.
    Search(State, f64),
    Formula(State),
    Hands(Hands),
    Histogram(Histogram),
    /// Two histograms, each with the key of its heading.
    Pair([(&'static str, Histogram); 2]),
    /// The classical method for the position's game: steps done so far, from 0 to 3.
    Theory(Position, f32),
    /// The winner's token, and the seconds since it began to fall.
    Token {
        helped: bool,
        seconds: f32,
    },
}

/// One outcome's amplitude.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Term {
    pub outcome: Outcome,
    pub before: Complex64,
    /// As drawn: on its way from one real state to the next.
    pub drawn: Complex64,
    /// In the nearer of those two states. Every printed figure comes from this.
    pub exact: Complex64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub run: Arc<Run>,
    /// The terms that are not zero throughout; or every address, while the amount is still 0.
    pub terms: Vec<Term>,
    pub by_address: bool,
    /// Every amplitude is real, so a sign says it all.
    pub real: bool,
    /// Address and amount have amplitudes of their own, which they lack inside `unaided`'s oracle.
    pub separable: bool,
    pub flag: Option<[Complex64; 2]>,
    /// The average that Amplify reflects over.
    pub mean: Option<f64>,
    pub measured: Option<Outcome>,
}

/// One amount qubit: its phase hand, and its chance of being 1.
pub type Dial = (Complex64, f64);

#[derive(Debug, Clone, PartialEq)]
pub struct Hands {
    pub run: Arc<Run>,
    /// The dials, low bit first, given the address of each outcome.
    pub groups: Vec<(Outcome, Vec<Dial>)>,
    /// 0 during the QFT, 1 while the hands turn, 2 during the inverse QFT.
    pub part: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Column {
    pub outcome: Outcome,
    pub predicted: f64,
    /// The bar, as a share of all runs.
    pub share: f64,
    pub count: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reading {
    /// Chances for one run; `collapsed` is how far they have given way to the highlighted outcome.
    Chances { collapsed: f64 },
    /// Counts after this many shots.
    Counts(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Histogram {
    pub run: Arc<Run>,
    pub columns: Vec<Column>,
    pub reading: Reading,
    /// The share at the top of the scale.
    pub top: f64,
    /// The outcome measured, or the one played.
    pub highlight: Option<Outcome>,
    /// The shot that has just come in.
    pub latest: Option<Outcome>,
    /// How far the highlighted bar is on its way to the lamps.
    pub flight: f32,
}

impl Histogram {
    pub fn counts(run: &Arc<Run>, shots: usize) -> Self {
        let all = run.shots().len().max(1) as f64;
        let column = |(outcome, count)| Column {
            outcome,
            predicted: run.predicted(outcome),
            share: f64::from(count) / all,
            count,
        };
        let tallest = run
            .tally(usize::MAX)
            .into_iter()
            .map(column)
            .map(|column| column.share.max(column.predicted));
        Self {
            run: run.clone(),
            columns: run.tally(shots).into_iter().map(column).collect(),
            reading: Reading::Counts(shots),
            top: tallest.fold(0.01, f64::max),
            highlight: None,
            latest: run
                .shots()
                .get(shots.wrapping_sub(1))
                .copied()
                .filter(|_| shots < run.shots().len()),
            flight: 0.0,
        }
    }

    /// All the shots, with the outcome that was played picked out.
    pub fn finished(run: &Arc<Run>) -> Self {
        Self {
            highlight: run.turn.played().map(|(outcome, _)| outcome),
            ..Self::counts(run, run.shots().len())
        }
    }

    /// The chances for one run, as `chance` gives them, collapsing onto `measured`.
    pub fn chances(
        run: &Arc<Run>,
        chance: impl Fn(Outcome) -> f64,
        measured: Option<Outcome>,
        collapsed: f64,
    ) -> Self {
        let usual: Vec<Outcome> = run
            .tally(usize::MAX)
            .into_iter()
            .map(|(outcome, _)| outcome)
            .collect();
        let possible = |outcome: &Outcome| chance(*outcome) > 1e-12 || Some(*outcome) == measured;
        let possible: Vec<Outcome> = run.outcomes().filter(possible).collect();
        // A measurement in mid-circuit has other outcomes than the finished circuit.
        let outcomes = if possible.iter().all(|outcome| usual.contains(outcome)) {
            usual
        } else {
            possible
        };
        let columns: Vec<Column> = outcomes
            .into_iter()
            .map(|outcome| {
                let (predicted, certain) = (chance(outcome), f64::from(Some(outcome) == measured));
                Column {
                    outcome,
                    predicted,
                    share: predicted + (certain - predicted) * collapsed,
                    count: 0,
                }
            })
            .collect();
        let tallest = columns
            .iter()
            .map(|column| column.predicted.max(column.share))
            .fold(0.01, f64::max);
        Self {
            run: run.clone(),
            columns,
            reading: Reading::Chances { collapsed },
            top: tallest,
            highlight: measured.filter(|_| collapsed > 0.0),
            latest: None,
            flight: 0.0,
        }
    }
}
