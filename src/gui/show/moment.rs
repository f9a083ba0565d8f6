//! The picture at one moment of a cue.

use std::ops::Range;
use std::sync::Arc;

use super::cue::shots_in;
use super::picture::ARRIVED;
use super::{
    Act, Beat, Binning, Caption, Chart, Contrast, Cue, Halo, Histogram, LampBeat, LampView, Lamps,
    Pair, PhaseDials, Picture, Reasoner, Run, State, Strip, View, ViewKind, captions, plain,
};
use crate::gui::ease::{ease, span};
use crate::player::{Outcome, Stage, relay_move};
use crate::rules::Position;
use crate::text::Text;

impl Picture {
    pub fn of(cue: &Cue, progress: f64, view: View, text: &Text) -> Self {
        let captioned = |chart: Chart, strip| {
            let caption = captions::caption(&cue.act, cue.depth, &chart, view.by_gate, text);
            Self::still(caption, chart, strip)
        };
        let eased = f64::from(ease(progress as f32));
        match &cue.act {
            Act::Classical { position, step, by } => {
                let done = *step as f32 + progress as f32;
                let chart = Chart::Theory(position.clone(), done);
                let still = captioned(chart, Strip::Relays((done * 1.8) as u32));
                Self {
                    made: relay_move(position).filter(|_| *by == Reasoner::Tour && done >= 3.0),
                    ..Self::theory(still.caption, position, done, still.strip)
                }
            }
            Act::Lamps(_, track, beat) => {
                let lamps = Lamps {
                    track: track.clone(),
                    view: lamp_view(beat, progress, eased),
                };
                captioned(Chart::Lamps(lamps.clone()), Strip::Track(lamps))
            }
            Act::Plain(run, step) => plain::picture(run, *step, cue.depth, progress, text),
            Act::Quantum(run, beat) => {
                let moment = Moment {
                    run,
                    beat,
                    progress,
                    eased,
                    playhead: cue.playhead(progress),
                    view,
                };
                let played = run.turn.played().map(|(_, played)| played);
                Self {
                    halos: moment.halos(),
                    made: played.filter(|_| *beat == Beat::Deliver && progress >= 1.0),
                    ..captioned(moment.chart(), moment.strip())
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

fn lamp_view(beat: &LampBeat, progress: f64, eased: f64) -> LampView {
    match beat {
        LampBeat::Still(_) => LampView::Tile(1.0),
        LampBeat::Tile(_) => LampView::Tile(progress as f32),
        &LampBeat::Look(pattern) => LampView::Look(pattern, eased),
        &LampBeat::Again(pattern) => LampView::Look(pattern, 1.0),
        &LampBeat::Prepare(pattern) => LampView::Look(pattern, 1.0 - eased),
        LampBeat::Pile(before, shots) => {
            let (mut counts, landed) = (before.clone(), shots_in(&(0..shots.len()), progress));
            shots[..landed].iter().for_each(|&shot| counts[shot] += 1);
            LampView::Counts(counts)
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
    /// The measurement on show: its outcome, and how far the collapse has gone.
    fn collapse(&self) -> Option<(Outcome, f64)> {
        match *self.beat {
            Beat::Collapse { outcome, .. } => Some((outcome, self.eased)),
            Beat::Again { outcome } => Some((outcome, 1.0)),
            Beat::Prepare { outcome } => Some((outcome, 1.0 - self.eased)),
            _ => None,
        }
    }

    /// The two real states that this moment lies between, and how far along it is.
    fn interval(&self) -> (Range<usize>, f64) {
        match self.beat {
            Beat::Stage { gates, .. } if !self.view.by_gate => (gates.clone(), self.eased),
            _ => (
                self.playhead.floor() as usize..self.playhead.ceil() as usize,
                self.playhead.fract(),
            ),
        }
    }

    /// Whether the figures, and so the caption, are those of the movement's end.
    fn has_arrived(&self) -> bool {
        match self.beat {
            Beat::Stage { .. } if self.view.by_gate => self.playhead.fract() >= 0.5,
            _ => self.eased >= ARRIVED,
        }
    }

    fn is_measured(&self) -> bool {
        match self.beat {
            Beat::Collapse { .. } => self.has_arrived(),
            Beat::Prepare { .. } => !self.has_arrived(),
            beat => matches!(beat, Beat::Again { .. }),
        }
    }

    fn state(&self) -> State {
        if let Some((outcome, collapsed)) = self.collapse() {
            return State::collapsing(self.run, outcome, collapsed, self.is_measured());
        }
        let (gates, progress) = self.interval();
        let reflecting = matches!(
            self.beat,
            Beat::Stage {
                stage: Stage::Mark | Stage::Amplify,
                ..
            }
        ) && !self.view.by_gate;
        State::between(self.run, gates, progress, self.has_arrived())
            .with(|state| state.mean = state.average().filter(|_| reflecting))
    }

    fn chart(&self) -> Chart {
        match self.view.kind {
            _ if !self.beat.has_state() => self.story(),
            ViewKind::Story => self.story(),
            ViewKind::Bars => Chart::Bars(self.state()),
            ViewKind::Discs => Chart::Discs(self.state()),
            ViewKind::Formula => Chart::Formula(self.state()),
        }
    }

    fn binning(&self, usual: Binning) -> Binning {
        match self.view.every_outcome {
            true => Binning::Every,
            false => usual,
        }
    }

    fn story(&self) -> Chart {
        let (run, binning) = (self.run, self.binning(Binning::Pooled));
        if let Some((outcome, collapsed)) = self.collapse() {
            return Chart::Histogram(Histogram {
                measured: self.is_measured().then_some(outcome),
                ..Histogram::chances(run, Some(outcome), collapsed, binning)
            });
        }
        match self.beat {
            Beat::Pile(shots) => Chart::Histogram(Histogram::counts(
                run,
                shots_in(shots, self.progress),
                binning,
            )),
            Beat::Deliver => Chart::Histogram(Histogram {
                flight: self.progress as f32,
                highlight: run.played(),
                ..Histogram::counts(run, run.shots().len(), binning)
            }),
            Beat::Compare {
                other,
                contrast,
                shots,
            } => self.pair(other, *contrast, shots.as_ref()),
            _ if run.is_unaided() => {
                let done = |gates: &Range<usize>| {
                    ((self.playhead - gates.start as f64) / gates.len() as f64).clamp(0.0, 1.0)
                };
                Chart::Search(self.state(), run.rounds().map(done).sum())
            }
            Beat::Fourier => Chart::PhaseDials(PhaseDials::during(run, run.adder(), 0.0)),
            Beat::Stage {
                stage: Stage::Add,
                gates,
                ..
            } if !self.view.by_gate => {
                Chart::PhaseDials(PhaseDials::during(run, gates.clone(), self.progress))
            }
            Beat::Stage {
                stage: Stage::Add, ..
            }
            | Beat::Joined => Chart::Discs(self.state()),
            _ => Chart::Bars(self.state()),
        }
    }

    fn pair(&self, other: &Arc<Run>, contrast: Contrast, shots: Option<&Range<usize>>) -> Chart {
        let binning = self.binning(Binning::Narrow);
        let mut sides = [other, self.run].map(|run| match shots {
            Some(shots) => Histogram::counts(run, shots_in(shots, self.progress), binning),
            None => Histogram::chances(run, None, 0.0, binning),
        });
        let top = sides[0].top.max(sides[1].top);
        sides.iter_mut().for_each(|side| side.top = top);
        Chart::Pair(Pair {
            contrast,
            sides,
            covered: false,
        })
    }

    fn strip(&self) -> Strip {
        let (stage, measuring) = match self.beat {
            Beat::Stage { stage, .. } => (Some(*stage), false),
            Beat::Collapse { .. } | Beat::Again { .. } => (None, true),
            beat => (None, !beat.has_state()),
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
        let (gates, _) = self.interval();
        let state = run.after(if self.has_arrived() {
            gates.end
        } else {
            gates.start
        });
        let (presence, chosen) = match (self.beat, self.collapse()) {
            (_, Some((outcome, collapsed))) => (1.0 - collapsed as f32, run.plan().decode(outcome)),
            (
                Beat::Ready
                | Beat::Wires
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
            ) => (span(self.eased as f32, ARRIVED as f32, 1.0), None),
            (Beat::Pile(_), _) => (span(self.progress as f32, 0.0, 0.15), None),
            (Beat::Deliver, _) => (0.0, run.turn.played().map(|(_, played)| played)),
            _ => (1.0, None),
        };
        let possible = run.targets().iter().map(|&(target, played)| {
            let chance = if run.plan().recipe().measure_early {
                run.predicted(target)
            } else if run.has_simulated_noise()
                && (self.collapse().is_some() || !self.beat.has_state())
            {
                let hits = run.outcomes().filter(|&each| run.points_at(each, target));
                hits.map(|hit| run.predicted(hit)).sum()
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
