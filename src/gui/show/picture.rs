//! The picture at one moment of a cue.

use std::sync::Arc;

use super::cue::shots_in;
use super::{
    Act, Beat, Caption, Chart, Contrast, Cue, Hands, Histogram, Reasoner, Run, State, captions,
};
use crate::game::{Entry, Opponent};
use crate::gui::ease::{ease, span};
use crate::player::{Outcome, Stage, relay_move};
use crate::rules::{Move, Position};
use crate::text::Text;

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
    Moves(Vec<Entry>, Opponent),
    /// The 1940 machine's relays, and a number that changes as they clack.
    Relays(u32),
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

    pub fn of(cue: &Cue, progress: f64, view: View, text: &Text) -> Self {
        let caption = captions::caption(&cue.act, cue.depth, text);
        match &cue.act {
            Act::Classical { position, step, by } => {
                let done = *step as f32 + progress as f32;
                let picture =
                    Self::theory(caption, position, done, Strip::Relays((done * 1.8) as u32));
                Self {
                    made: relay_move(position).filter(|_| *by == Reasoner::Tour && done >= 3.0),
                    ..picture
                }
            }
            Act::Quantum(run, beat) => {
                let moment = Moment {
                    run,
                    beat,
                    progress,
                    eased: f64::from(ease(progress as f32)),
                    playhead: cue.playhead(progress),
                    view,
                };
                let made = run
                    .turn
                    .played()
                    .map(|(_, played)| played)
                    .filter(|_| *beat == Beat::Deliver && progress >= 1.0);
                Self {
                    caption,
                    chart: moment.chart(),
                    strip: moment.strip(),
                    halos: moment.halos(),
                    made,
                }
            }
        }
    }

    /// The classical method with `done` of its three steps taken; the last one shows the move.
    pub fn theory(caption: Caption, position: &Position, done: f32, strip: Strip) -> Self {
        let halos = relay_move(position).map(|played| Halo::certain(played, span(done, 2.0, 2.3)));
        Self {
            halos: halos.into_iter().collect(),
            ..Self::still(caption, Chart::Theory(position.clone(), done), strip)
        }
    }
}

struct Moment<'a> {
    run: &'a Arc<Run>,
    beat: &'a Beat,
    progress: f64,
    eased: f64,
    playhead: f64,
    view: View,
}

impl Moment<'_> {
    /// The measurement on show: where in the circuit, its outcome, and how far the collapse has gone.
    fn collapse(&self) -> Option<(usize, Outcome, f64)> {
        match *self.beat {
            Beat::Collapse { gates, outcome, .. } => Some((gates, outcome, self.eased)),
            Beat::Again { gates, outcome } => Some((gates, outcome, 1.0)),
            Beat::Prepare { outcome } => Some((self.run.gates(), outcome, 1.0 - self.eased)),
            _ => None,
        }
    }

    /// The two real states that this moment lies between, and how far along it is.
    fn interval(&self) -> (std::ops::Range<usize>, f64) {
        match self.beat {
            Beat::Stage { gates, .. } if !self.view.by_gate => (gates.clone(), self.eased),
            _ => (
                self.playhead.floor() as usize..self.playhead.ceil() as usize,
                self.playhead.fract(),
            ),
        }
    }

    fn state(&self) -> State {
        if let Some((gates, outcome, collapsed)) = self.collapse() {
            return State::collapsing(self.run, gates, outcome, collapsed);
        }
        let (gates, progress) = self.interval();
        let reflecting = matches!(
            self.beat,
            Beat::Stage {
                stage: Stage::Mark | Stage::Amplify,
                ..
            }
        ) && !self.view.by_gate;
        State::between(self.run, gates, progress)
            .with(|state| state.mean = state.average().filter(|_| reflecting))
    }

    fn chart(&self) -> Chart {
        match self.view.kind {
            // Two runs have no one state to draw.
            _ if matches!(self.beat, Beat::Compare { .. }) => self.story(),
            ViewKind::Story => self.story(),
            ViewKind::Bars => Chart::Bars(self.state()),
            ViewKind::Discs => Chart::Discs(self.state()),
            ViewKind::Formula => Chart::Formula(self.state()),
        }
    }

    fn story(&self) -> Chart {
        let run = self.run;
        if let Some((gates, outcome, collapsed)) = self.collapse() {
            return Chart::Histogram(Histogram::chances(
                run,
                |outcome| run.after(gates).chance(outcome),
                Some(outcome),
                collapsed,
            ));
        }
        match self.beat {
            Beat::Pile(shots) => {
                Chart::Histogram(Histogram::counts(run, shots_in(shots, self.progress)))
            }
            Beat::Deliver => Chart::Histogram(Histogram {
                flight: self.progress as f32,
                ..Histogram::finished(run)
            }),
            Beat::Compare {
                other,
                contrast,
                shots,
            } => self.pair(other, *contrast, *shots),
            _ if run.is_unaided() => {
                let rounds = run
                    .plan()
                    .blocks()
                    .iter()
                    .filter(|block| block.stage == Stage::Amplify);
                let done = rounds.map(|block| {
                    ((self.playhead - block.gates.start as f64) / block.gates.len() as f64)
                        .clamp(0.0, 1.0)
                });
                Chart::Search(self.state(), done.sum())
            }
            Beat::Stage {
                stage: Stage::Add,
                gates,
                ..
            } if !self.view.by_gate => {
                Chart::Hands(Hands::during(run, gates.clone(), self.progress))
            }
            Beat::Stage {
                stage: Stage::Add, ..
            }
            | Beat::Joined => Chart::Discs(self.state()),
            _ => Chart::Bars(self.state()),
        }
    }

    fn pair(&self, other: &Arc<Run>, contrast: Contrast, shots: bool) -> Chart {
        let histogram = |run: &Arc<Run>| match shots {
            true => Histogram::counts(run, shots_in(&(0..run.shots().len()), self.progress)),
            false => Histogram::chances(run, |outcome| run.predicted(outcome), None, 0.0),
        };
        let [mut left, mut right] = [other, self.run].map(histogram);
        left.top = left.top.max(right.top);
        right.top = left.top;
        Chart::Pair(match contrast {
            Contrast::EarlyLook => [("pair-undisturbed", left), ("pair-looked", right)],
            Contrast::Circuit => [("pair-textbook", left), ("pair-lean", right)],
        })
    }

    fn strip(&self) -> Strip {
        let (stage, measuring) = match self.beat {
            Beat::Stage { stage, .. } => (Some(*stage), false),
            Beat::Ready | Beat::Joined | Beat::Overshoot | Beat::Prepare { .. } => (None, false),
            _ => (None, true),
        };
        Strip::Circuit {
            run: self.run.clone(),
            playhead: self.playhead,
            stage,
            measuring,
            open: self.view.by_gate,
        }
    }

    fn halos(&self) -> Vec<Halo> {
        let run = self.run;
        let (gates, progress) = self.interval();
        let state = run.after(if progress < 0.5 {
            gates.start
        } else {
            gates.end
        });
        let (presence, chosen) = match (self.beat, self.collapse()) {
            (_, Some((_, outcome, collapsed))) => {
                (1.0 - collapsed as f32, run.plan().decode(outcome))
            }
            (
                Beat::Ready
                | Beat::Stage {
                    stage: Stage::Load, ..
                },
                _,
            ) => return Vec::new(),
            (
                Beat::Stage {
                    stage: Stage::Spread | Stage::Write,
                    ..
                },
                _,
            ) => (span(self.progress as f32, 0.5, 1.0), None),
            (Beat::Pile(_), _) => (span(self.progress as f32, 0.0, 0.15), None),
            (Beat::Deliver, _) => (0.0, run.turn.played().map(|(_, played)| played)),
            _ => (1.0, None),
        };
        let possible = run.targets().iter().map(|&(target, played)| {
            let chance = if run.plan().recipe().measure_early {
                run.predicted(target)
            } else {
                run.chance_of(state, target)
            };
            Halo {
                played,
                chance: Some(chance),
                presence,
                certain: false,
            }
        });
        possible
            .chain(chosen.map(|played| Halo::certain(played, 1.0 - presence)))
            .filter(|halo| halo.presence > 0.0)
            .collect()
    }
}
