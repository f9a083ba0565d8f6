//! Levels: presets of noise and shots. The machine is beatable only because its hardware is.

use super::{CircuitKind, Plan, PlayerError, Recipe, Settings};
use crate::choice::choice;
use crate::rules::{Game, Position};

choice! {
    /// How good the machine's simulated hardware is.
    pub enum Level("level") {
        /// No noise: it never gives a win away.
        Perfect = "perfect",
        /// A casual player wins about one game in seven.
        Medium = "medium",
        /// A casual player wins about one game in three.
        Easy = "easy",
    }
}

/// Few enough for noise to outvote the right move, and enough to make a histogram.
const FEW_SHOTS: u32 = 16;
/// Readout errors expected in a shot: 0.1 a bit on the standard board.
const MISREAD_BITS: f64 = 0.6;

impl Level {
    pub(super) fn preset(
        self,
        position: &Position,
        circuit: CircuitKind,
    ) -> Result<Settings, PlayerError> {
        let perfect = Settings {
            recipe: circuit.into(),
            ..Settings::default()
        };
        let (gate_errors, unaided_shots) = match (self, position.game()) {
            (Self::Perfect, _) => return Ok(perfect),
            (Self::Medium, Game::Nim) => (1.0, 32),
            (Self::Medium, Game::Wythoff) => (1.0, 32),
            (Self::Medium, Game::Odds) => (1.0, 32),
            (Self::Easy, Game::Nim) => (2.0, FEW_SHOTS),
            (Self::Easy, Game::Wythoff) => (2.0, FEW_SHOTS),
            (Self::Easy, Game::Odds) => (2.0, FEW_SHOTS),
        };
        if circuit == CircuitKind::Unaided {
            // It cannot be simulated with noise, so it is weakened by cutting its search short.
            let rounds = 1;
            return Ok(Settings {
                recipe: Recipe {
                    rounds,
                    ..perfect.recipe
                },
                shots: unaided_shots,
                ..perfect
            });
        }

        // One error rate would barely touch a shallow circuit and reduce a deep one to chance, so
        // the errors expected in a shot are fixed instead. They are counted on `textbook` whichever
        // circuit runs, which lets `lean` show how much better it copes.
        let textbook = Plan::new(position, Recipe::default())?;
        let cx_gates = textbook.circuit().cx_count() as f64;
        let measured_bits = textbook.registers().measured() as f64;
        Ok(Settings {
            shots: FEW_SHOTS,
            noise: two_figures(gate_errors / cx_gates),
            readout: two_figures(MISREAD_BITS / measured_bits),
            ..perfect
        })
    }
}

/// Rounds to two significant figures, so that the rate shown is exactly the rate used.
fn two_figures(rate: f64) -> f64 {
    let scale = 10f64.powi(1 - rate.log10().floor() as i32);
    (rate * scale).round() / scale
}
