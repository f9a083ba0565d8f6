//! The steps that a script is made of.

use std::ops::Range;
use std::sync::Arc;

use super::{Act, Beat, Depth, Reasoner, Run, captions};
use crate::player::Stage;
use crate::rules::Position;
use crate::text::Text;

/// A thirteen-year-old's pace, with a picture to look at too.
const WORDS_A_SECOND: f64 = 3.5;

/// An act and its timing: a pause, the movement, and a rest.
#[derive(Debug, Clone, PartialEq)]
pub struct Cue {
    pub act: Act,
    pub depth: Depth,
    pub lead: f64,
    pub motion: f64,
    pub rest: f64,
}

impl Cue {
    /// Times `act` so that its caption can be read.
    pub fn new(act: Act, depth: Depth, text: &Text) -> Self {
        let (motion, repeated) = match &act {
            Act::Classical {
                by: Reasoner::Relays,
                ..
            } => {
                return Self {
                    act,
                    depth,
                    lead: 0.0,
                    motion: 0.55,
                    rest: 0.12,
                };
            }
            Act::Classical { .. } => (2.0, false),
            Act::Quantum(_, beat) => match beat {
                Beat::Stage {
                    stage: Stage::Add, ..
                } => (3.2, false),
                Beat::Stage { round, .. } => (1.3, *round > 1),
                Beat::Pile(shots) => (if shots.len() > 10 { 3.2 } else { 0.6 }, false),
                Beat::Compare { shots: true, .. } => (3.2, false),
                Beat::Collapse { .. } => (1.8, false),
                _ => (1.3, false),
            },
        };
        let words = captions::caption(&act, depth, text)
            .body
            .split_whitespace()
            .count();
        let reading = 0.5 + words as f64 / WORDS_A_SECOND;
        let (mut lead, motion, mut rest) = match depth {
            // Later rounds share one caption.
            _ if repeated && depth != Depth::Lesson => (0.0, 0.25, 0.1),
            _ if repeated => (0.1, 0.8, 0.7),
            Depth::Lesson => (0.8, motion * 1.3, (reading - 0.8 - motion * 1.3).max(0.8)),
            Depth::Full => (0.3, motion * 0.85, (reading - 0.3 - motion * 0.85).max(0.4)),
            Depth::Brief => (0.0, motion * 0.36, 0.2),
        };
        if matches!(act, Act::Quantum(_, Beat::Deliver)) {
            // The caption is read first: in a game the turn is over when the bar lands.
            let after = if depth == Depth::Lesson { 1.5 } else { 0.02 };
            (lead, rest) = ((lead + rest - after).max(0.5), after);
        }
        Self {
            act,
            depth,
            lead,
            motion,
            rest,
        }
    }

    pub fn seconds(&self) -> f64 {
        self.lead + self.motion + self.rest
    }

    pub fn run(&self) -> Option<&Arc<Run>> {
        match &self.act {
            Act::Quantum(run, _) => Some(run),
            Act::Classical { .. } => None,
        }
    }

    pub fn beat(&self) -> Option<&Beat> {
        match &self.act {
            Act::Quantum(_, beat) => Some(beat),
            Act::Classical { .. } => None,
        }
    }

    pub fn position(&self) -> &Position {
        match &self.act {
            Act::Quantum(run, _) => run.position(),
            Act::Classical { position, .. } => position,
        }
    }

    /// The gates that pass during this cue; none, if it stands at one place in the circuit.
    pub fn gates(&self) -> Range<usize> {
        match &self.act {
            Act::Quantum(_, Beat::Stage { gates, .. }) => gates.clone(),
            Act::Quantum(_, Beat::Collapse { gates, .. } | Beat::Again { gates, .. }) => {
                *gates..*gates
            }
            Act::Quantum(_, Beat::Ready) | Act::Classical { .. } => 0..0,
            Act::Quantum(run, _) => run.gates()..run.gates(),
        }
    }

    /// How many gates have been applied at `progress`, the one in hand as a fraction.
    pub fn playhead(&self, progress: f64) -> f64 {
        let gates = self.gates();
        let exact = gates.start as f64 + progress * gates.len() as f64;
        if (exact - exact.round()).abs() < 1e-6 {
            exact.round()
        } else {
            exact
        }
    }
}

/// How many shots are in at `progress`: singly at first, then faster and faster.
pub fn shots_in(shots: &Range<usize>, progress: f64) -> usize {
    shots.start
        + ((shots.len() as f64 + 1.0).powf(progress).round() as usize)
            .saturating_sub(1)
            .min(shots.len())
}
