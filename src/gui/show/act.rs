//! What can happen in a show, without its timing.

use std::ops::Range;
use std::sync::Arc;

use super::{LampBeat, Run};
use crate::lab::Track;
use crate::player::{Outcome, Stage};
use crate::rules::Position;

/// How much is said.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// For a class.
    Lesson,
    /// For a game, with time to read each caption.
    Full,
    /// For a plain turn whose words are known: about four seconds, under one caption.
    Brief,
}

/// What two runs side by side differ in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contrast {
    EarlyLook,
    Circuit,
}

/// One moment of a quantum turn.
#[derive(Debug, Clone, PartialEq)]
pub enum Beat {
    /// Before the first gate.
    Ready,
    /// What each qubit is for.
    Wires,
    /// What the adder is about to do.
    Fourier,
    /// A block of gates; `round` counts from 1.
    Stage {
        stage: Stage,
        gates: Range<usize>,
        round: usize,
    },
    /// The finished state, as the grid of address by amount.
    Joined,
    /// The chance of success by the number of rounds.
    Overshoot,
    /// The state at the run's end gives way to `outcome`. `shot` counts from 0, and is
    /// `None` for a teacher's own measurement.
    Collapse {
        outcome: Outcome,
        shot: Option<usize>,
    },
    /// The collapsed state is measured once more.
    Again { outcome: Outcome },
    /// The circuit is run afresh after `outcome` was measured.
    Prepare { outcome: Outcome },
    /// These shots join the histogram.
    Pile(Range<usize>),
    /// The tallest bar goes to the lamps.
    Deliver,
    /// Another run beside this one: as predicted, or as these shots come in.
    Compare {
        other: Arc<Run>,
        contrast: Contrast,
        shots: Option<Range<usize>>,
    },
}

impl Beat {
    /// Whether it is about one state of the qubits, and not about many runs.
    pub fn has_state(&self) -> bool {
        !matches!(self, Self::Pile(_) | Self::Deliver | Self::Compare { .. })
    }
}

/// One step of a turn in plain view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlainStep {
    /// The moves that might be made. If noise is yet to be introduced, their chances are without it.
    Possible {
        before_noise: bool,
    },
    /// The chances give way to those with noise.
    Noise,
    /// One shot by itself.
    Look,
    Pile,
    Deliver,
}

/// Who is working through the theory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reasoner {
    Relays,
    Tour,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    Quantum(Arc<Run>, Beat),
    Plain(Arc<Run>, PlainStep),
    /// A track of the lab, while the cabinet shows this position.
    Lamps(Position, Track, LampBeat),
    /// Step 0, 1 or 2 of the classical method.
    Classical {
        position: Position,
        step: usize,
        by: Reasoner,
    },
}
