//! What a task asks for, judged on the simulated state, so that any right track passes.

use super::{Lamp, Patterns, SLACK, Tile, TileKind, Trace, Track};

/// A guess this close to the chance is right.
const NEAR_ENOUGH: f64 = 0.1 + SLACK;

/// What a track has to do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    /// End with these chances, one a pattern.
    Chances(&'static [f64]),
    /// Reach at least this chance for the sealed pattern, whichever it is, with so many Marks.
    Find { least: f64, most_marks: usize },
    /// End with exactly so many bars at zero.
    Vanish(usize),
    /// Mark some bars and Amplify once, and leave them no likelier than they were.
    NoHelp,
}

impl Goal {
    pub fn is_met_by(self, track: &Track) -> bool {
        match self {
            Self::Chances(wanted) => {
                let chances = Trace::of(track).chances();
                let is_near = |(found, wanted): (&f64, &f64)| (found - wanted).abs() < SLACK;
                chances.len() == wanted.len() && chances.iter().zip(wanted).all(is_near)
            }
            Self::Find { least, most_marks } => {
                let finds = |secret: usize| {
                    let sealed = track.sealing(Patterns::only(secret));
                    Trace::of(&sealed).chances()[secret] > least - SLACK
                };
                track.count(TileKind::Sealed) <= most_marks && (0..1 << track.lamps()).all(finds)
            }
            Self::Vanish(bars) => {
                let chances = Trace::of(track).chances();
                chances.iter().filter(|&&chance| chance < SLACK).count() == bars
            }
            Self::NoHelp => {
                let trace = Trace::of(track);
                let marked = track.marked();
                let before = trace.chances_after(trace.tiles().saturating_sub(1));
                track.tiles().last() == Some(&Tile::Amplify)
                    && track.count(TileKind::Amplify) == 1
                    && marked.count() > 0
                    && marked.chance(&trace.chances()) < marked.chance(&before) + SLACK
            }
        }
    }
}

/// A chance that the learner is asked to predict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// That this lamp ends lit.
    Lit(Lamp),
    /// That an ordinary coin, tossed wherever the track has a Spread, ends heads up.
    Heads,
    /// That a run gives the sealed pattern.
    Sealed,
}

impl Question {
    /// `trace` is the track's own, or one run of it where the learner has seen a Look's result.
    pub fn answer(self, track: &Track, trace: &Trace) -> f64 {
        match self {
            Self::Lit(lamp) => trace.chance_lit(lamp, trace.tiles()),
            Self::Heads => chance_of_heads(track.tiles()),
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
        both.is_some_and(|(chance, answer)| (chance - answer).abs() <= NEAR_ENOUGH)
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

/// An ordinary coin after these tiles. It starts tails up, and each Spread is a toss.
pub(super) fn chance_of_heads<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> f64 {
    let is_tossed = tiles
        .into_iter()
        .any(|tile| tile.kind() == TileKind::Spread);
    if is_tossed { 0.5 } else { 0.0 }
}
