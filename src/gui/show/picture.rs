//! What a picture is made of: a caption, two instruments and the rings on the lamps.

use std::sync::Arc;

use super::{Caption, Chart, Lamps, Run};
use crate::game::{Entry, Opponent};
use crate::player::Stage;
use crate::rules::Move;

/// A movement that has gone this far looks finished.
pub(super) const ARRIVED: f64 = 0.95;

/// How the state is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum ViewKind {
    /// Whatever suits the moment.
    #[default]
    Story,
    Bars,
    Discs,
    Formula,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct View {
    pub kind: ViewKind,
    /// The circuit is open, and the state follows each gate in place of each stage.
    pub by_gate: bool,
    /// A histogram gives every outcome a bar.
    pub every_outcome: bool,
}

/// A ring around the lamps that a move would put out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Halo {
    pub played: Move,
    pub chance: Option<f64>,
    pub presence: f32,
    /// Measured or chosen, and so amber.
    pub certain: bool,
}

/// What the small instrument shows.
#[derive(Debug, Clone, PartialEq)]
pub enum Strip {
    /// `playhead` counts gates; `stage` is the block that is lit.
    Circuit {
        run: Arc<Run>,
        playhead: f64,
        stage: Option<Stage>,
        measuring: bool,
        open: bool,
    },
    Track(Lamps),
    Moves(Vec<Entry>, Opponent),
    /// The 1940 machine's relays, and a number that changes as they clack.
    Relays(u32),
    PuzzleScore(super::PuzzleScore),
    Steps(Steps),
}

/// A few named steps in a row, one of which is in hand.
#[derive(Debug, Clone, PartialEq)]
pub struct Steps {
    pub heading: String,
    pub names: Vec<String>,
    pub at: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    pub caption: Caption,
    pub chart: Chart,
    pub strip: Strip,
    pub halos: Vec<Halo>,
    /// The move whose lamps have gone out.
    pub made: Option<Move>,
}

impl Halo {
    pub fn certain(played: Move, presence: f32) -> Self {
        Self {
            played,
            chance: None,
            presence,
            certain: true,
        }
    }
}

impl Picture {
    pub fn still(caption: Caption, chart: Chart, strip: Strip) -> Self {
        Self {
            caption,
            chart,
            strip,
            halos: Vec::new(),
            made: None,
        }
    }
}
