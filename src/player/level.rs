//! Levels: presets of noise and shots. The machine is beatable only because its hardware is.

use super::{CircuitKind, Plan, PlayerError, Settings};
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

impl Level {
    pub(super) fn preset(
        self,
        position: &Position,
        circuit: CircuitKind,
    ) -> Result<Settings, PlayerError> {
        let mut settings = Settings {
            recipe: circuit.into(),
            ..Settings::default()
        };
        if self == Self::Perfect {
            return Ok(settings);
        }
        let easy = self == Self::Easy;
        if circuit == CircuitKind::Unaided {
            // It cannot be simulated with noise, so it is weakened by cutting its search short.
            settings.recipe.rounds = 1;
            settings.shots = if easy { FEW_SHOTS } else { 48 };
            return Ok(settings);
        }

        // One error rate would barely touch a shallow circuit and reduce a deep one to chance, so
        // a level fixes the errors expected in a shot, and the rates follow from the circuit.
        let (gate_errors, misread_bits) =
            errors_in_a_shot(position.game(), circuit)[usize::from(easy)];
        let plan = Plan::new(position, settings.recipe)?;
        settings.shots = FEW_SHOTS;
        settings.noise = rate(gate_errors, plan.circuit().cx_count());
        settings.readout = rate(misread_bits, plan.registers().measured());
        Ok(settings)
    }
}

/// Faulty CX gates and misread bits, on `medium` and on `easy`, tuned with `benches/levels.rs`.
///
/// Readout does more of the work where gates cannot: `lean` has no CX at all for one candidate,
/// and in the game of odds a damaged outcome is nearly always a harmless misfire.
fn errors_in_a_shot(game: Game, circuit: CircuitKind) -> [(f64, f64); 2] {
    match (game, circuit == CircuitKind::Lean) {
        (Game::Nim, false) => [(0.6, 0.6), (1.35, 0.6)],
        (Game::Wythoff, false) => [(0.4, 0.6), (1.25, 0.6)],
        (Game::Odds, false) => [(1.0, 1.0), (1.4, 1.42)],
        (Game::Nim, true) => [(0.3, 0.96), (0.6, 1.44)],
        (Game::Wythoff, true) => [(0.2, 0.8), (0.5, 1.35)],
        (Game::Odds, true) => [(0.3, 1.44), (0.5, 1.86)],
    }
}

/// Errors for each chance of one, to two significant figures so that it can be shown exactly.
fn rate(errors: f64, chances: usize) -> f64 {
    if chances == 0 {
        return 0.0;
    }
    let rate = errors / chances as f64;
    let scale = 10f64.powi(1 - rate.log10().floor() as i32);
    (rate * scale).round() / scale
}
