//! The job that writes a tour's next script, and where that script takes over.

use super::state::{Landing, Tour};
use crate::gui::model::job::Job;
use crate::gui::show::Playback;
use crate::text::Text;

impl Tour {
    /// Has the first script ready before the first frame.
    pub fn wait_for_script(&mut self, text: &Text) -> Result<(), String> {
        self.take_script(true, text)
    }

    /// Starts the job that is due, and takes in its script when it is done.
    pub(super) fn take_script(&mut self, wait: bool, text: &Text) -> Result<(), String> {
        // A dial that is being dragged lets each quick run finish, so that the picture keeps up.
        if (self.job.is_none() || self.waited > 0.2)
            && let Some(landing) = self.stale.take()
        {
            let (controls, subject, text) = (self.controls.clone(), self.subject, text.clone());
            let job =
                Job::start(|watch| async move { subject.script(&controls, &text, &watch).await });
            self.job = Some((job, landing));
            self.waited = 0.0;
        }
        let Some((result, landing)) = self
            .job
            .as_mut()
            .and_then(|(job, landing)| Some((job.poll(wait)?, *landing)))
        else {
            return Ok(());
        };
        self.job = None;
        self.waited = 0.0;
        let Some(mut script) = Playback::new(result.inspect_err(|cause| self.fail(cause))?) else {
            return Ok(());
        };
        match landing {
            Landing::Aside => {
                self.aside = Some(script);
                return Ok(());
            }
            Landing::Start => {}
            Landing::End => script.seek(script.seconds() - 0.01),
            Landing::On(fits) => {
                let rests = script
                    .cues()
                    .filter(|(_, cue)| cue.beat().is_some_and(fits))
                    .map(|(start, cue)| start + cue.lead + cue.motion);
                script.seek(
                    rests
                        .last()
                        .or(self.script.as_ref().map(Playback::time))
                        .unwrap_or(0.0),
                );
            }
        }
        self.script = Some(script);
        self.aside = None;
        self.stop_at = None;
        self.answered = None;
        Ok(())
    }

    /// How far a job has come that is slow enough to be worth a progress bar.
    pub(super) fn long_wait(&self) -> Option<f32> {
        let (job, _) = self.job.as_ref().filter(|_| self.waited > 0.3)?;
        Some(job.progress())
    }

    fn fail(&mut self, cause: &str) {
        self.playing = false;
        self.finished = true;
        self.failure = Some(cause.to_owned());
    }
}
