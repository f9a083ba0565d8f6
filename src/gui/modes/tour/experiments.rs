//! A teacher's own measurements: one look at the state on screen, or more shots.

use std::sync::Arc;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::state::{Landing, Tour};
use crate::gui::model::job::Job;
use crate::gui::show::{Act, Beat, Cue, Depth, Playback, Run};
use crate::player::{self, Settings};
use crate::quantum::generator;
use crate::text::Text;

/// A batch with no legal outcome is run again, which would bias a batch of one. Shots are
/// therefore taken from the start of a batch at least this large.
const FAIR_BATCH: usize = 1024;

impl Tour {
    /// The run to experiment on. Of two side by side, that is the first.
    fn specimen(&self) -> Option<Arc<Run>> {
        match &self.showing()?.now().1.act {
            Act::Quantum(_, Beat::Compare { other: run, .. }) | Act::Quantum(run, _) => {
                Some(run.clone())
            }
            Act::Classical { .. } => None,
        }
    }

    pub(super) fn measure_now(&mut self, text: &Text) {
        let (Some(run), Some(showing)) = (self.specimen(), self.showing()) else {
            return;
        };
        let (_, cue, progress) = showing.now();
        let gates = match cue.beat() {
            Some(Beat::Compare { .. }) => run.gates(),
            // Between stages only the ends are on screen, so the nearer end is what is measured.
            _ if !self.view.by_gate => cue.playhead(progress.round()) as usize,
            _ => cue.playhead(progress).round() as usize,
        };
        let beat = match cue.beat() {
            Some(&(Beat::Collapse { gates, outcome, .. } | Beat::Again { gates, outcome })) => {
                Some(Beat::Again { gates, outcome })
            }
            _ => {
                let noisy = gates == run.gates() && run.turn.settings().is_noisy();
                let outcome = match noisy {
                    true => run.turn.shots().choose(&mut self.dice).copied(),
                    false => Vec::from_iter(run.outcomes())
                        .choose_weighted(&mut self.dice, |&outcome| {
                            run.after(gates).chance(outcome)
                        })
                        .ok()
                        .copied(),
                };
                outcome.map(|outcome| Beat::Collapse {
                    gates,
                    outcome,
                    shot: None,
                })
            }
        };
        let cues = beat.map(|beat| Cue {
            lead: 0.0,
            ..Cue::new(Act::Quantum(run, beat), Depth::Lesson, text)
        });
        (self.playing, self.stop_at, self.aside) =
            (false, None, Playback::new(Vec::from_iter(cues)));
    }

    /// Starts the job for the shots that have been asked for.
    pub(super) fn order_shots(&mut self, text: &Text) {
        if self.job.is_some() || self.owed_shots == 0 {
            return;
        }
        let owed = std::mem::take(&mut self.owed_shots);
        let Some(run) = self.specimen() else { return };
        // Shots that are still falling count too.
        let piled = self
            .aside
            .as_ref()
            .is_some_and(|aside| matches!(aside.now().1.beat(), Some(Beat::Pile(_))));
        let kept = if piled {
            run.shots().len()
        } else {
            self.showing().map_or(0, Playback::shots_shown)
        };
        let (more, seed, text) = (
            owed.min((Settings::MAX_SHOTS as usize).saturating_sub(kept)),
            self.dice.next_u64(),
            text.clone(),
        );
        let job = Job::start(move |watch| {
            let settings = Settings {
                shots: more.max(FAIR_BATCH) as u32,
                ..run.turn.settings()
            };
            let batch = player::think(run.position(), settings, &mut generator(Some(seed)), watch)?;
            let shots: Vec<_> = run
                .shots()
                .iter()
                .take(kept)
                .chain(batch.shots().iter().take(more))
                .copied()
                .collect();
            let pile = Beat::Pile(kept..shots.len());
            Ok(vec![Cue {
                lead: 0.0,
                ..Cue::new(
                    Act::Quantum(run.with_shots(shots), pile),
                    Depth::Lesson,
                    &text,
                )
            }])
        });
        self.job = Some((job, Landing::Aside));
    }
}
