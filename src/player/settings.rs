//! One run of the machine: its circuit, its shots and its noise.

use crate::choice::choice;
use crate::quantum::Sampler;

choice! {
    /// Which circuit chooses the move.
    pub enum CircuitKind("circuit") {
        /// Told the candidates: Grover's search with a flag qubit, then a QFT adder.
        Textbook = "textbook",
        /// Told the candidates, and built with few enough CX gates to survive real hardware.
        Lean = "lean",
        /// Told only how to recognise a safe position.
        Unaided = "unaided",
    }
}

/// Everything about one run of the machine.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    pub recipe: Recipe,
    pub shots: u32,
    /// The chance that a CX leaves its two qubits fully mixed.
    pub noise: f64,
    /// The chance that a measured bit is misread.
    pub readout: f64,
}

/// Which circuit to build, and what to leave out of it or spoil for a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub circuit: CircuitKind,
    /// Rounds of Mark and Amplify in `unaided`. The other circuits work out their own.
    pub rounds: u8,
    pub skip_mark: bool,
    pub skip_amplify: bool,
    /// Turn by 180° even where a matched phase is needed.
    pub plain_flip: bool,
    /// Measure the address straight after Spread, afresh in every shot.
    pub measure_early: bool,
}

impl Settings {
    pub const MAX_SHOTS: u32 = Sampler::MAX_SHOTS;

    /// Whether gates or readout can go wrong.
    pub fn is_noisy(&self) -> bool {
        self.noise > 0.0 || self.readout > 0.0
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            recipe: Recipe::default(),
            shots: 1024,
            noise: 0.0,
            readout: 0.0,
        }
    }
}

impl Recipe {
    pub const MAX_ROUNDS: u8 = 12;
}

impl Default for Recipe {
    fn default() -> Self {
        Self::from(CircuitKind::default())
    }
}

impl From<CircuitKind> for Recipe {
    /// The whole circuit, undisturbed.
    fn from(circuit: CircuitKind) -> Self {
        Self {
            circuit,
            rounds: 3,
            skip_mark: false,
            skip_amplify: false,
            plain_flip: false,
            measure_early: false,
        }
    }
}
