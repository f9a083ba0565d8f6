//! A teacher's own measurements of what is on screen: one look, or more shots.

use rand::Rng;

use super::state::{Landing, Order, Tour};
use crate::gui::model::job::Job;
use crate::gui::show::{Act, Cue, Depth, Playback};
use crate::quantum::generator;
use crate::text::Text;

/// An act that answers a press, and so begins at once.
fn promptly(act: Act, text: &Text) -> Vec<Cue> {
    let cue = Cue::new(act, Depth::Lesson, text);
    vec![Cue {
        lead: 0.0,
        motion: cue.motion.min(1.6),
        rest: cue.rest.min(3.0),
        ..cue
    }]
}

impl Tour {
    /// What follows the collapse that `shown` has come to, if it has come to one.
    fn after_collapse(&self, shown: &Playback, look_again: bool, text: &Text) -> Option<Act> {
        let experiment = shown.picture(self.view, text).chart.experiment()?;
        experiment.after_collapse(look_again, shown.now().1.position())
    }

    /// Shots that are still falling count, and so does a collapse that has begun.
    fn finish_aside(&mut self) {
        if let Some(aside) = &mut self.aside {
            aside.seek(f64::INFINITY);
        }
    }

    /// Goes back to the script. After a teacher's measurement the circuit is first seen to be
    /// prepared again, and then this is false.
    pub(super) fn leave_aside(&mut self, text: &Text) -> bool {
        self.finish_aside();
        let prepare = |shown: &Option<Playback>| self.after_collapse(shown.as_ref()?, false, text);
        let act = prepare(&self.aside).filter(|_| prepare(&self.script).is_none());
        self.aside = act.and_then(|act| Playback::new(promptly(act, text)));
        self.aside.is_none()
    }

    /// Starts on the next of the measurements that have been asked for.
    pub(super) fn take_order(&mut self, text: &Text) {
        if self.job.is_some() || self.stale.is_some() {
            return;
        }
        let Some(order) = self.orders.pop_front() else {
            return;
        };
        self.finish_aside();
        let Some(shown) = self.showing() else { return };
        if let (Order::Look, Some(again)) = (order, self.after_collapse(shown, true, text)) {
            self.aside = Playback::new(promptly(again, text));
            return;
        }
        let Some(experiment) = shown.picture(self.view, text).chart.experiment() else {
            return;
        };
        let (position, text) = (shown.now().1.position().clone(), text.clone());
        let mut dice = generator(Some(self.dice.next_u64()));
        let job = Job::start(|watch| async move {
            let experiment = experiment.simulated(&watch).await?;
            let act = match order {
                Order::Look => experiment.look(&position, &mut dice, &watch).await,
                Order::Shots(more) => {
                    experiment
                        .add_shots(more, &position, &mut dice, &watch)
                        .await
                }
            };
            Ok(promptly(act?, &text))
        });
        self.job = Some((job, Landing::Aside));
    }
}
