//! The steps that a script is made of.

use std::ops::Range;
use std::sync::Arc;

use super::{Act, Beat, Depth, LampBeat, Reasoner, Run, captions};
use crate::player::Stage;
use crate::rules::Position;
use crate::text::Text;

/// An act and its timing: a pause, the movement, and a rest.
#[derive(Debug, Clone, PartialEq)]
pub struct Cue {
    pub act: Act,
    pub depth: Depth,
    pub lead: f64,
    pub motion: f64,
    pub rest: f64,
}

/// How long the movement of `act` takes at a walking pace.
fn motion(act: &Act) -> f64 {
    let piling = |shots: usize| if shots > 10 { 3.2 } else { 0.5 };
    match act {
        Act::Classical { .. } => 2.0,
        Act::Lamps(.., LampBeat::Tile(_)) => 3.0,
        Act::Lamps(.., LampBeat::Pile(_, shots)) => piling(shots.len()),
        Act::Lamps(..) | Act::Plain(..) => 1.3,
        Act::Quantum(_, beat) => match beat {
            Beat::Stage { stage, .. } if *stage == Stage::Add => 3.2,
            Beat::Pile(shots) => piling(shots.len()),
            Beat::Compare { shots, .. } => shots.as_ref().map_or(1.3, |shots| piling(shots.len())),
            Beat::Collapse { .. } => 1.8,
            _ => 1.3,
        },
    }
}

impl Cue {
    /// Times `act` so that its captions can be read.
    pub fn new(act: Act, depth: Depth, text: &Text) -> Self {
        let (lead, motion, rest) = match (&act, depth) {
            (Act::Classical { by, .. }, _) if *by == Reasoner::Relays => (0.0, 0.55, 0.12),
            // Later rounds share one caption.
            (Act::Quantum(_, Beat::Stage { round: 2.., .. }), Depth::Full) => (0.0, 0.25, 0.1),
            (Act::Quantum(_, Beat::Stage { round: 2.., .. }), _) => (0.1, 0.8, 0.7),
            _ => Self::at_reading_pace(&act, depth, text),
        };
        Self {
            act,
            depth,
            lead,
            motion,
            rest,
        }
    }

    fn at_reading_pace(act: &Act, depth: Depth, text: &Text) -> (f64, f64, f64) {
        let (pause, motion) = match depth {
            Depth::Lesson => (0.8, motion(act) * 1.3),
            _ => (0.3, motion(act) * 0.85),
        };
        let result = captions::result(act, depth, None, text).reading_seconds();
        if matches!(act, Act::Quantum(_, Beat::Deliver)) {
            // The caption is read first: in a game the turn is over when the bar lands.
            let after = if depth == Depth::Lesson { 1.5 } else { 0.02 };
            return ((result - motion - after).max(0.5), motion, after);
        }
        match captions::ahead(act, depth, text) {
            Some(ahead) if depth == Depth::Lesson => (
                (ahead.reading_seconds() - motion * 0.8).max(pause),
                motion,
                result - 0.5,
            ),
            Some(_) => (pause, motion, (result - 1.0).max(pause)),
            None => (pause, motion, (result - pause - motion).max(pause)),
        }
    }

    pub fn seconds(&self) -> f64 {
        self.lead + self.motion + self.rest
    }

    pub fn run(&self) -> Option<&Arc<Run>> {
        match &self.act {
            Act::Quantum(run, _) | Act::Plain(run, _) => Some(run),
            _ => None,
        }
    }

    pub fn beat(&self) -> Option<&Beat> {
        match &self.act {
            Act::Quantum(_, beat) => Some(beat),
            _ => None,
        }
    }

    pub fn position(&self) -> &Position {
        match &self.act {
            Act::Quantum(run, _) | Act::Plain(run, _) => run.position(),
            Act::Classical { position, .. } | Act::Lamps(position, ..) => position,
        }
    }

    /// The gates that pass during this cue; none, if it stands at one place in the circuit.
    pub fn gates(&self) -> Range<usize> {
        match &self.act {
            Act::Quantum(_, Beat::Stage { gates, .. }) => gates.clone(),
            Act::Quantum(run, Beat::Fourier) => run.adder().start..run.adder().start,
            Act::Quantum(_, Beat::Ready | Beat::Wires) => 0..0,
            Act::Quantum(run, _) => run.end()..run.end(),
            _ => 0..0,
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
