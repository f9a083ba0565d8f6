//! How the machine is to play: what was asked for, and what that comes to in a position.

use serde::{Deserialize, Serialize};

use super::{CircuitKind, Level, Plan, PlayerError, Recipe, Settings};
use crate::quantum::{Noise, Sampler};
use crate::rules::Position;

/// What a person asked for. Whatever is left out comes from the level.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub level: Option<Level>,
    pub circuit: Option<CircuitKind>,
    pub rounds: Option<u8>,
    pub shots: Option<u32>,
    pub noise: Option<f64>,
    pub readout: Option<f64>,
}

impl Options {
    /// The level's preset for this position, overridden by whatever was given, and checked.
    pub fn resolve(&self, position: &Position) -> Result<Settings, PlayerError> {
        let settings = self.unchecked(position)?;
        let noise = settings.checked_noise()?;
        let plan = Plan::new(position, settings.recipe)?;
        Sampler::check(plan.circuit(), noise, settings.shots)?;
        Ok(settings)
    }

    /// Whether [`Options::resolve`] would accept a position that fits a window, where no noisy
    /// run is too much work. No circuit is built.
    pub(crate) fn suits(&self, position: &Position) -> bool {
        // A level's own figures always suit, and working them out would need the circuit.
        let typed = Self {
            level: None,
            ..*self
        };
        typed.unchecked(position).is_ok_and(|settings| {
            settings.checked_noise().is_ok()
                && settings.recipe.check(position).is_ok()
                && (1..=Settings::MAX_SHOTS).contains(&settings.shots)
        })
    }

    /// The same settings, without lowering the circuit to see whether it can be run.
    pub(crate) fn unchecked(&self, position: &Position) -> Result<Settings, PlayerError> {
        let circuit = self.circuit.unwrap_or_default();
        if let Some(rounds) = self.rounds.filter(|_| circuit != CircuitKind::Unaided) {
            return Err(PlayerError::RoundsNotWanted { rounds, circuit });
        }
        let preset = self.level.unwrap_or_default().preset(position, circuit)?;
        Ok(Settings {
            recipe: Recipe {
                rounds: self.rounds.unwrap_or(preset.recipe.rounds),
                ..preset.recipe
            },
            shots: self.shots.unwrap_or(preset.shots),
            noise: self.noise.unwrap_or(preset.noise),
            readout: self.readout.unwrap_or(preset.readout),
        })
    }

    /// Like [`Options::resolve`], but with fewer shots where noise allows no more. A later position
    /// can need a deeper circuit than the start did, and the game must go on.
    pub(crate) fn resolve_in_play(&self, position: &Position) -> Result<Settings, PlayerError> {
        match self.resolve(position) {
            Err(PlayerError::Quantum(crate::quantum::QuantumError::TooMuchNoise {
                limit, ..
            })) => Self {
                shots: Some(limit),
                ..*self
            }
            .resolve(position),
            settings => settings,
        }
    }
}

impl Settings {
    pub(super) fn checked_noise(&self) -> Result<Noise, PlayerError> {
        let Self { noise, readout, .. } = *self;
        let checked = Noise::new(noise, readout)?;
        if self.is_noisy() && self.recipe.circuit == CircuitKind::Unaided {
            return Err(PlayerError::UnaidedNoise { noise, readout });
        }
        Ok(checked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Game, Rule};

    #[test]
    fn in_play_a_circuit_too_deep_for_the_shots_gets_fewer() {
        let position =
            Position::new(Game::Nim, Rule::Misere, Board::new(vec![127; 15]).unwrap()).unwrap();
        let options = Options {
            noise: Some(0.01),
            shots: Some(Settings::MAX_SHOTS),
            ..Options::default()
        };
        assert!(options.resolve(&position).is_err());
        assert!(
            (16..Settings::MAX_SHOTS).contains(&options.resolve_in_play(&position).unwrap().shots)
        );
    }
}
