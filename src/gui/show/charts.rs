//! What the large instrument shows, as numbers.

use std::sync::Arc;

use num_complex::Complex64;

use super::{Contrast, Histogram, Lamps, Run};
use crate::player::Outcome;
use crate::rules::Position;

#[derive(Debug, Clone, PartialEq)]
pub enum Chart {
    /// How to play.
    Guide,
    /// How to play Nim, as far as this step, counted from 0.
    GuideStep(u8),
    /// A page of the story, and the seconds for which it has been up.
    Story(super::StoryPage, f32),
    /// A long run, and how much of it is done.
    Waiting(f32),
    Bars(State),
    Discs(State),
    /// The grid beside the chance of success by rounds, after this many.
    Search(State, f64),
    Formula(State),
    PhaseDials(PhaseDials),
    Histogram(Histogram),
    Pair(Pair),
    Lamps(Lamps),
    /// The classical method for the position's game: steps done so far, from 0 to 3.
    Theory(Position, f32),
    Groups(super::GroupsChart),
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
    /// In the first of those two states, until the second is reached. Every printed figure comes from this.
    pub exact: Complex64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub run: Arc<Run>,
    /// The figures are those after this many gates.
    pub gates: usize,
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
pub struct PhaseDials {
    pub run: Arc<Run>,
    /// The dials are nearest to the state after this many gates.
    pub gates: usize,
    /// The dials, low bit first, given the address of each outcome.
    pub groups: Vec<(Outcome, Vec<Dial>)>,
    /// 0 during the QFT, 1 while the hands turn, 2 during the inverse QFT.
    pub part: usize,
}

/// Two runs side by side, on one scale.
#[derive(Debug, Clone, PartialEq)]
pub struct Pair {
    pub contrast: Contrast,
    pub sides: [Histogram; 2],
    /// The right side is hidden, because it is still to be predicted.
    pub covered: bool,
}
