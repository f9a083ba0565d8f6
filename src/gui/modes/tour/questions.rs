//! The moments at which the tour asks for a prediction. The simulator knows the answers.

use std::f64::consts::PI;

use super::chapters::{CANCEL, STILL_TWINS};
use crate::gui::show::{Act, Beat, Contrast, Cue, LampBeat, State};
use crate::lab::Trace;
use crate::player::Stage;
use crate::text::Text;

pub const CHOICES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    name: &'static str,
    /// What its three choices are of.
    scale: &'static str,
    pub answer: usize,
}

impl Question {
    /// The question to ask before `cue` moves, if it has one.
    pub fn before(cue: &Cue) -> Option<Self> {
        // The answers are never, sometimes and always, or else smaller, the same and larger.
        let how_often = |name, chance: f64| Self {
            name,
            scale: "often",
            answer: usize::from(chance > 1e-9) + usize::from(chance > 1.0 - 1e-9),
        };
        let change = |name, before: f64, after: f64| Self {
            name,
            scale: "change",
            answer: usize::from(after > before - 1e-9) + usize::from(after > before + 1e-9),
        };
        Some(match &cue.act {
            Act::Lamps(_, track, LampBeat::Tile(CANCEL)) => {
                how_often("cancel", Trace::of(track).chances()[1])
            }
            Act::Lamps(_, track, LampBeat::Tile(STILL_TWINS)) => {
                let chances = Trace::of(track).chances();
                how_often("twins", chances[0b00] + chances[0b11])
            }
            Act::Quantum(
                run,
                Beat::Stage {
                    stage: Stage::Mark,
                    gates,
                    round: 1,
                },
            ) if !run.is_unaided() && run.plan().phase() == PI => {
                let chance = |gates| run.target_chance_in(run.after(gates));
                change("mark", chance(gates.start), chance(gates.end))
            }
            Act::Quantum(run, Beat::Again { outcome }) => {
                let terms = State::collapsing(run, *outcome, 1.0, true).terms;
                let same = terms.iter().find(|term| term.outcome == *outcome)?;
                how_often("again", same.exact.norm_sqr())
            }
            Act::Quantum(
                run,
                Beat::Compare {
                    other,
                    contrast: Contrast::EarlyLook,
                    shots: None,
                },
            ) => change("look", other.predicted_share(), run.predicted_share()),
            _ => return None,
        })
    }

    pub fn words(self, text: &Text) -> String {
        text.get(&format!("predict-{}", self.name))
    }

    pub fn choice(self, choice: usize, text: &Text) -> String {
        text.get(&format!("predict-{}-{}", self.scale, choice + 1))
    }
}
