//! Everything that a teacher can set.

use crate::gui::show::Run;
use crate::player::{CircuitKind, Options, Settings};
use crate::rules::{Position, Rule};

/// The medians of four seven-qubit devices: for a CX, and for reading a bit.
pub const DEVICE_NOISE: f64 = 0.009;
const DEVICE_READOUT: f64 = 0.025;

/// One dial sets both errors. Readout rises with it as far as a real device's.
pub fn readout_with(noise: f64) -> f64 {
    DEVICE_READOUT * (noise / DEVICE_NOISE).min(1.0)
}

#[derive(Debug, Clone, Default)]
pub struct TeacherControls {
    pub position: Option<Position>,
    /// A board that the command line gave for the chapters too.
    pub chapter_board: Option<Position>,
    pub rule: Option<Rule>,
    /// What the command line asked of the machine, and so what each chapter starts from.
    pub given: Options,
    pub brain: Options,
    pub skip_mark: bool,
    pub skip_amplify: bool,
    pub seed: u64,
}

impl TeacherControls {
    /// The controls set as `run` was.
    pub fn of(run: &Run) -> Self {
        let Settings {
            recipe,
            shots,
            noise,
            readout,
        } = run.turn.settings();
        let brain = Options {
            level: None,
            circuit: Some(recipe.circuit),
            rounds: run.is_unaided().then_some(recipe.rounds),
            shots: Some(shots),
            noise: (noise > 0.0).then_some(noise),
            readout: (readout > 0.0).then_some(readout),
        };
        Self {
            position: Some(run.position().clone()),
            rule: Some(run.position().rule()),
            brain,
            seed: run.seed,
            ..Self::default()
        }
    }

    /// A change belongs to the chapter in which it was made.
    pub fn undo_changes(&mut self) {
        self.brain = self.given;
        self.skip_mark = false;
        self.skip_amplify = false;
    }

    /// The teacher's options with `circuit`, less those that it cannot take.
    pub fn brain_with(&self, circuit: CircuitKind) -> Options {
        match circuit {
            CircuitKind::Unaided => Options {
                circuit: Some(circuit),
                rounds: self.brain.rounds,
                shots: self.brain.shots,
                ..Options::default()
            },
            _ => Options {
                circuit: Some(circuit),
                rounds: None,
                ..self.brain
            },
        }
    }
}
