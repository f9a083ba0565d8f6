//! What a task asks for, judged on the simulated state, so that any right track passes.

use serde::{Deserialize, Serialize};

use super::{CheatSheet, Deal, Lamp, Patterns, SLACK, Tile, TileKind, Trace, Track, coins};

/// A guess this close to the chance is right.
const NEAR_ENOUGH: f64 = 0.1 + SLACK;

/// What a track has to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Goal {
    /// End with these chances, one a pattern.
    Chances(Vec<f64>),
    /// End with bars of these heights.
    Heights(Vec<f64>),
    /// Reach at least this chance for the sealed pattern, whichever it is, with so many Marks.
    Find { least: f64, most_marks: usize },
    /// End with exactly so many bars at zero.
    Vanish(usize),
    /// Mark some bars and Amplify once, and leave them no likelier than they were.
    NoHelp,
    /// Leave three lamps that always win these deals of the three booths.
    Win(Vec<Deal>),
}

impl Goal {
    pub fn is_met_by(&self, track: &Track) -> bool {
        let trace = Trace::of(track);
        match self {
            Self::Chances(wanted) => are_near(&trace.chances(), wanted),
            Self::Heights(wanted) => trace.branches(trace.tiles()).iter().all(|branch| {
                let heights = Vec::from_iter(branch.state.bars().iter().map(|bar| bar.re));
                are_near(&heights, wanted)
            }),
            &Self::Find { least, most_marks } => {
                let finds = |secret: usize| {
                    let sealed = track.sealing(Patterns::only(secret));
                    Trace::of(&sealed).chances()[secret] > least - SLACK
                };
                track.count(TileKind::Sealed) <= most_marks && (0..1 << track.lamps()).all(finds)
            }
            &Self::Vanish(bars) => {
                let chances = trace.chances();
                chances.iter().filter(|&&chance| chance < SLACK).count() == bars
            }
            Self::NoHelp => {
                let marked = track.marked();
                let before = trace.chances_after(trace.tiles().saturating_sub(1));
                track.tiles().last() == Some(&Tile::Amplify)
                    && track.count(TileKind::Amplify) == 1
                    && marked.count() > 0
                    && marked.chance(&trace.chances()) < marked.chance(&before) + SLACK
            }
            Self::Win(deals) => {
                (deals.iter()).all(|deal| deal.chance_of_winning(&trace) > 1.0 - SLACK)
            }
        }
    }
}

fn are_near(found: &[f64], wanted: &[f64]) -> bool {
    let is_near = |(found, wanted): (&f64, &f64)| (found - wanted).abs() < SLACK;
    found.len() == wanted.len() && found.iter().zip(wanted).all(is_near)
}

/// A chance that the learner is asked to predict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// That this lamp ends lit.
    Lit(Lamp),
    /// That an ordinary coin, tossed wherever the track has a Spread, ends heads up.
    Heads,
    /// That a run gives this pattern.
    Pattern(usize),
    /// That a run gives the sealed pattern.
    Sealed,
    /// That the lamps end all dark or all lit.
    Agree,
    /// That ordinary coins do, which are tossed and copied as the track says.
    CoinsAgree,
    /// That the best of all cheat sheets wins a round of the three booths.
    BestSheet,
}

impl Question {
    /// `trace` is the track's own, or one run of it where the learner has seen a Look's result.
    pub fn answer(self, track: &Track, trace: &Trace) -> f64 {
        match self {
            Self::Lit(lamp) => trace.chance_lit(lamp, trace.tiles()),
            Self::Heads => coins::heads(track.lamps(), track.tiles()),
            Self::Pattern(pattern) => trace.chances().get(pattern).copied().unwrap_or(0.0),
            Self::Agree => coins::agreeing(&trace.chances()),
            Self::CoinsAgree => coins::agreeing(&coins::chances(track.lamps(), track.tiles())),
            Self::BestSheet => CheatSheet::best().chance_of_winning(),
            Self::Sealed => track.marked().chance(&trace.chances()),
        }
    }
}

/// A prediction, beside what the simulator gives.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guess {
    pub question: Question,
    pub chance: Option<f64>,
    pub answer: Option<f64>,
}

impl Guess {
    /// No guess yet.
    pub fn at(question: Question) -> Self {
        Self {
            question,
            chance: None,
            answer: None,
        }
    }

    pub fn is_right(self) -> bool {
        let both = self.chance.zip(self.answer);
        both.is_some_and(|(chance, answer)| FirstGuess { chance, answer }.is_right())
    }
}

/// A prediction as it stood when its answer was shown.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct FirstGuess {
    pub chance: f64,
    pub answer: f64,
}

impl FirstGuess {
    pub fn is_right(self) -> bool {
        (self.chance - self.answer).abs() <= NEAR_ENOUGH
    }
}

impl Track {
    pub fn count(&self, kind: TileKind) -> usize {
        let tiles = self.tiles().iter();
        tiles.filter(|tile| tile.kind() == kind).count()
    }

    /// The patterns whose signs are flipped before the first Amplify, or those that are sealed.
    pub fn marked(&self) -> Patterns {
        let sealed = self.tiles().iter().find_map(|tile| match *tile {
            Tile::Sealed(secret) => Some(secret),
            _ => None,
        });
        let early = self.tiles().split(|&tile| tile == Tile::Amplify).next();
        let is_flipped = |&pattern: &usize| {
            let marks = early.into_iter().flatten();
            marks.filter(|&&tile| tile == Tile::Mark(pattern)).count() % 2 == 1
        };
        sealed.unwrap_or_else(|| (0..1 << self.lamps()).filter(is_flipped).collect())
    }
}
