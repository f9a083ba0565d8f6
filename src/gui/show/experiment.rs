//! The experiment that a chart shows. Captions, further shots and the export are all taken from
//! it, and it is taken from the chart, so none of them can speak of another.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_lite::future::yield_now;

use super::{Act, Beat, Chart, Contrast, Histogram, LampBeat, Lamps, Reading, Run};
use crate::lab::Trace;
use crate::player::{Outcome, PlayerError, QasmVersion, Settings, Watch};
use crate::quantum::Generator;
use crate::rules::Position;

/// A circuit as far as the screen has taken it, and the shots of it that are on screen.
#[derive(Debug, Clone, PartialEq)]
pub struct Trial {
    pub run: Arc<Run>,
    pub gates: usize,
    /// So many of the run's shots have been counted.
    counted: usize,
    /// The qubits have collapsed onto this.
    pub measured: Option<Outcome>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Experiment {
    Turn(Trial),
    Pair(Contrast, [Trial; 2]),
    Lamps(Lamps),
}

impl Chart {
    pub fn experiment(&self) -> Option<Experiment> {
        let unmeasured = |run: &Arc<Run>, gates| Trial {
            run: run.clone(),
            gates,
            counted: 0,
            measured: None,
        };
        let of = |histogram: &Histogram| Trial {
            counted: match histogram.reading {
                Reading::Counts(shots) => shots,
                Reading::Chances { .. } => 0,
            },
            measured: histogram.measured,
            ..unmeasured(&histogram.run, histogram.run.end())
        };
        Some(match self {
            Self::Bars(state)
            | Self::Discs(state)
            | Self::Formula(state)
            | Self::Search(state, _) => Experiment::Turn(Trial {
                measured: state.measured,
                ..unmeasured(&state.run, state.gates)
            }),
            Self::PhaseDials(hands) => Experiment::Turn(unmeasured(&hands.run, hands.gates)),
            Self::Histogram(histogram) => Experiment::Turn(of(histogram)),
            Self::Pair(pair) => Experiment::Pair(pair.contrast, pair.sides.each_ref().map(of)),
            Self::Lamps(lamps) => Experiment::Lamps(lamps.clone()),
            _ => return None,
        })
    }
}

impl Trial {
    pub fn shots(&self) -> &[Outcome] {
        match &self.measured {
            Some(outcome) => std::slice::from_ref(outcome),
            None => &self.run.shots()[..self.counted],
        }
    }

    /// The share of its shots that hit a target.
    pub fn measured_share(&self) -> f64 {
        self.run.measured_share(self.counted)
    }

    /// The run that stops where this does, with `kept` shots and then `more` fresh ones.
    async fn rerun(
        &self,
        kept: &[Outcome],
        more: usize,
        dice: &mut Generator,
        watch: &Watch,
    ) -> Result<Arc<Run>, PlayerError> {
        let mut shots = kept.to_vec();
        let settings = Settings {
            shots: room_for(more, kept.len()) as u32,
            ..self.run.turn.settings()
        };
        if settings.shots > 0 {
            let plan = self.run.plan().until(self.gates);
            shots.extend(plan.sample(settings, dice, watch)?);
            yield_now().await;
        }
        self.run.stopped_at(self.gates, shots)
    }

    /// The run with `more` fresh shots after those on screen.
    async fn extended(
        &self,
        more: usize,
        dice: &mut Generator,
        watch: &Watch,
    ) -> Result<Arc<Run>, PlayerError> {
        self.rerun(self.shots(), more, dice, watch).await
    }

    fn files(&self, names: [&'static str; 3]) -> Vec<(&'static str, String)> {
        let plan = self.run.plan().until(self.gates);
        let mut counts = BTreeMap::<Outcome, u32>::new();
        for &shot in self.shots() {
            *counts.entry(shot).or_default() += 1;
        }
        let label = |(outcome, count)| (plan.registers().label(outcome), count);
        let circuits = [QasmVersion::Two, QasmVersion::Three].map(|version| plan.qasm(version));
        let counts = counts_json(counts.into_iter().map(label));
        std::iter::zip(names, circuits.into_iter().chain(counts)).collect()
    }
}

fn room_for(more: usize, kept: usize) -> usize {
    more.min((Settings::MAX_SHOTS as usize).saturating_sub(kept))
}

/// Counts as Qiskit writes them, unless there are none.
fn counts_json(counts: impl Iterator<Item = (String, u32)>) -> Option<String> {
    let entries = counts.filter(|&(_, count)| count > 0);
    let table = serde_json::Map::from_iter(entries.map(|(label, count)| (label, count.into())));
    (!table.is_empty()).then(|| serde_json::Value::Object(table).to_string())
}

impl Experiment {
    /// The whole of a turn, with all its shots.
    pub fn whole(run: &Arc<Run>) -> Self {
        Self::Turn(Trial {
            run: run.clone(),
            gates: run.end(),
            counted: run.shots().len(),
            measured: None,
        })
    }

    /// What follows a collapse: a second look, or else a fresh start. `None` before one.
    pub fn after_collapse(&self, look_again: bool, position: &Position) -> Option<Act> {
        Some(match self {
            Self::Turn(trial) => {
                let outcome = trial.measured?;
                let beat = match look_again {
                    true => Beat::Again { outcome },
                    false => Beat::Prepare { outcome },
                };
                Act::Quantum(trial.run.clone(), beat)
            }
            Self::Pair(..) => return None,
            Self::Lamps(lamps) => {
                let beat = match look_again {
                    true => LampBeat::Again(lamps.measured()?),
                    false => LampBeat::Prepare(lamps.measured()?),
                };
                Act::Lamps(position.clone(), lamps.done(), beat)
            }
        })
    }

    /// Itself, or the same circuit without an imported file's counts, which our own shots must not join.
    pub async fn simulated(self, watch: &Watch) -> Result<Self, PlayerError> {
        match self {
            Self::Turn(trial) if trial.run.turn.is_imported() => {
                let settings = Settings {
                    shots: 1,
                    ..trial.run.turn.settings()
                };
                Ok(Self::Turn(Trial {
                    run: Run::new(trial.run.position(), settings, 0, watch).await?,
                    counted: 0,
                    measured: None,
                    ..trial
                }))
            }
            other => Ok(other),
        }
    }

    /// One fresh run, measured. Two circuits side by side get a shot each.
    pub async fn look(
        &self,
        position: &Position,
        dice: &mut Generator,
        watch: &Watch,
    ) -> Result<Act, PlayerError> {
        Ok(match self {
            Self::Turn(trial) => {
                let run = trial.rerun(&[], 1, dice, watch).await?;
                let (outcome, shot) = (run.shots()[0], None);
                Act::Quantum(run, Beat::Collapse { outcome, shot })
            }
            Self::Pair(..) => return self.add_shots(1, position, dice, watch).await,
            Self::Lamps(lamps) => {
                let pattern = Trace::of(&lamps.done()).measure(dice);
                Act::Lamps(position.clone(), lamps.done(), LampBeat::Look(pattern))
            }
        })
    }

    /// `more` fresh runs, joining those on screen.
    pub async fn add_shots(
        &self,
        more: usize,
        position: &Position,
        dice: &mut Generator,
        watch: &Watch,
    ) -> Result<Act, PlayerError> {
        Ok(match self {
            Self::Turn(trial) => {
                let run = trial.extended(more, dice, watch).await?;
                let shots = trial.shots().len()..run.shots().len();
                Act::Quantum(run, Beat::Pile(shots))
            }
            Self::Pair(contrast, [left, right]) => {
                let other = left.extended(more, dice, watch).await?;
                let run = right.extended(more, dice, watch).await?;
                let beat = Beat::Compare {
                    other,
                    contrast: *contrast,
                    shots: Some(right.shots().len()..run.shots().len()),
                };
                Act::Quantum(run, beat)
            }
            Self::Lamps(lamps) => {
                let (trace, counts) = (Trace::of(&lamps.done()), lamps.counts());
                let more = room_for(more, counts.iter().sum::<u32>() as usize);
                let beat = LampBeat::Pile(counts, (0..more).map(|_| trace.measure(dice)).collect());
                Act::Lamps(position.clone(), lamps.done(), beat)
            }
        })
    }

    /// The position that its circuit was built for, if it is the machine's.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Turn(trial) | Self::Pair(_, [_, trial]) => Some(trial.run.position()),
            Self::Lamps(_) => None,
        }
    }

    /// Its circuits, and its counts if any are on screen, as (name, contents).
    pub fn files(&self) -> Vec<(&'static str, String)> {
        const NAMES: [&str; 3] = ["circuit.qasm", "circuit-3.qasm", "counts.json"];
        const LEFT: [&str; 3] = ["left.qasm", "left-3.qasm", "left-counts.json"];
        match self {
            Self::Turn(trial) => trial.files(NAMES),
            Self::Pair(_, [left, right]) => [right.files(NAMES), left.files(LEFT)].concat(),
            Self::Lamps(lamps) => {
                let labels = (0..).map(|pattern| lamps.track.label(pattern));
                let counts = counts_json(labels.zip(lamps.counts()));
                let contents = [lamps.done().qasm()].into_iter().chain(counts);
                std::iter::zip([NAMES[0], NAMES[2]], contents).collect()
            }
        }
    }
}
