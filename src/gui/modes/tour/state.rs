//! A tour in progress: its script, its place in it, and the job that writes the next.

use std::sync::Arc;

use bevy::prelude::Resource;

use super::chapters::{CHAPTERS, Subject, TeacherControls};
use crate::gui::model::job::Job;
use crate::gui::model::{Cabinet, Desk, Panel, Showing};
use crate::gui::show::{Beat, Chart, Cue, Depth, Picture, Playback, Run, View, explain};
use crate::player::{CircuitKind, Options};
use crate::quantum::{Generator, generator};
use crate::rules::{Position, Rule};
use crate::text::Text;

pub const SPEEDS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];

/// Who is watching, which decides the controls and what happens at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Class,
    /// Came from a game, and goes back to it.
    Player,
    /// Asked an exhibit what just happened.
    Visitor,
    /// The attract loop's passers-by.
    Crowd,
    Recording,
}

/// Where a new script takes over.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    Start,
    End,
    /// At rest on the last beat that fits, or else at the same time as before.
    On(fn(&Beat) -> bool),
    /// Beside the script, which stays where it is.
    Aside,
}

#[derive(Resource)]
pub struct Tour {
    pub audience: Audience,
    pub subject: Subject,
    pub(super) controls: TeacherControls,
    /// The panel that the teacher's board began on; it does not shrink as lamps are put out.
    pub(super) panel: Option<Panel>,
    /// The tour stays in its chapter.
    pub(super) one_chapter: bool,
    pub(super) script: Option<Playback>,
    /// A teacher's own measurement or shots, shown over the script.
    pub(super) aside: Option<Playback>,
    pub(super) job: Option<(Job<Vec<Cue>>, Landing)>,
    /// The script must be written anew.
    pub(super) stale: Option<Landing>,
    waited: f64,
    pub(super) owed_shots: usize,
    pub(super) dice: Generator,
    pub playing: bool,
    /// A step plays up to here, and pauses.
    pub(super) stop_at: Option<f64>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub view: View,
    finished: bool,
    /// Why the last script could not be written.
    failure: Option<String>,
}

impl Default for Tour {
    fn default() -> Self {
        Self {
            audience: Audience::Class,
            subject: Subject::Chapter(1),
            controls: TeacherControls::default(),
            panel: None,
            one_chapter: false,
            script: None,
            aside: None,
            job: None,
            stale: None,
            waited: 0.0,
            owed_shots: 0,
            dice: generator(Some(0)),
            playing: true,
            stop_at: None,
            speed: 1,
            view: View::default(),
            finished: false,
            failure: None,
        }
    }
}

impl Tour {
    pub fn opening(
        audience: Audience,
        position: Option<Position>,
        rule: Option<Rule>,
        chapter: Option<usize>,
        brain: Options,
        seed: u64,
    ) -> Self {
        let own_board = position.is_some() || brain.circuit == Some(CircuitKind::Unaided);
        Self {
            audience,
            subject: chapter.map_or(
                if own_board {
                    Subject::Board
                } else {
                    Subject::Chapter(1)
                },
                Subject::Chapter,
            ),
            panel: position
                .as_ref()
                .map(|position| Panel::holding(position.game(), position.board())),
            controls: TeacherControls {
                chapter_board: position.clone(),
                position,
                rule,
                brain,
                seed,
                ..TeacherControls::default()
            },
            one_chapter: chapter.is_some(),
            stale: Some(Landing::Start),
            dice: generator(Some(!seed)),
            ..Self::default()
        }
    }

    pub fn replaying(audience: Audience, run: Arc<Run>, panel: Panel, text: &Text) -> Self {
        let depth = if audience == Audience::Visitor {
            Depth::Full
        } else {
            Depth::Lesson
        };
        Self {
            audience,
            subject: Subject::Turn,
            controls: TeacherControls::of(&run),
            panel: Some(panel),
            script: Playback::new(explain(&run, depth, text)),
            ..Self::default()
        }
    }

    pub fn has_controls(&self) -> bool {
        matches!(self.audience, Audience::Class | Audience::Player)
    }

    pub fn returns_to_game(&self) -> bool {
        matches!(self.audience, Audience::Player | Audience::Visitor)
    }

    /// A showing that does not loop has reached its end.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn progress(&self) -> Showing {
        match &self.failure {
            Some(cause) => Showing::Failed(cause.clone()),
            None if self.finished => Showing::Finished,
            None => Showing::Running(self.share_shown()),
        }
    }

    fn fail(&mut self, cause: &str) {
        (self.playing, self.finished, self.failure) = (false, true, Some(cause.to_owned()));
    }

    /// From 0 to 1.
    fn share_shown(&self) -> f64 {
        let within = self
            .script
            .as_ref()
            .map_or(0.0, |script| script.time() / script.seconds());
        match self.subject {
            Subject::Chapter(number) if !self.one_chapter => {
                (number as f64 - 1.0 + within) / CHAPTERS as f64
            }
            _ => within,
        }
    }

    pub fn is_lively(&self) -> bool {
        let aside_moves = self.aside.as_ref().is_some_and(|aside| !aside.is_over());
        self.playing || aside_moves || self.stop_at.is_some() || self.is_working()
    }

    /// A script is being written in the background.
    pub fn is_working(&self) -> bool {
        self.job.is_some() || self.stale.is_some()
    }

    pub fn script(&self) -> Option<&Playback> {
        self.script.as_ref()
    }

    pub(super) fn showing(&self) -> Option<&Playback> {
        self.aside.as_ref().or(self.script.as_ref())
    }

    /// The run that the lesson is about; never the broken one that shows why a sign flip fails.
    pub fn run(&self) -> Option<&Arc<Run>> {
        self.showing()?.cues().last()?.1.run()
    }

    pub fn seed(&self) -> u64 {
        self.controls.seed
    }

    /// Has the first script ready before the first frame.
    pub fn wait_for_script(&mut self, text: &Text) -> Result<(), String> {
        self.take_script(true, text)
    }

    /// Starts the job that is due, and takes in its script when it is done.
    fn take_script(&mut self, wait: bool, text: &Text) -> Result<(), String> {
        // A dial that is being dragged lets each quick run finish, so that the picture keeps up.
        if (self.job.is_none() || self.waited > 0.2)
            && let Some(landing) = self.stale.take()
        {
            let (controls, subject, text) = (self.controls.clone(), self.subject, text.clone());
            (self.job, self.waited) = (
                Some((
                    Job::start(move |watch| controls.script(subject, &text, watch)),
                    landing,
                )),
                0.0,
            );
        }
        let Some((result, landing)) = self
            .job
            .as_mut()
            .and_then(|(job, landing)| Some((job.poll(wait)?, *landing)))
        else {
            return Ok(());
        };
        (self.job, self.waited) = (None, 0.0);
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
        (self.script, self.aside, self.stop_at) = (Some(script), None, None);
        Ok(())
    }

    pub fn advance(&mut self, seconds: f64, text: &Text) -> Result<(), String> {
        let seconds = seconds * SPEEDS[self.speed];
        if self.job.is_some() {
            self.waited += seconds;
        } else if let Some(aside) = &mut self.aside {
            aside.advance(seconds);
        } else if let Some(script) = self.script.as_mut().filter(|_| self.stale.is_none()) {
            if let Some(stop) = self.stop_at {
                script.seek((script.time() + seconds).min(stop));
                self.stop_at = self.stop_at.filter(|_| script.time() < stop);
            } else if self.playing {
                script.advance(seconds);
                if script.is_over() {
                    self.go_on();
                }
            }
        }
        self.take_script(self.audience == Audience::Recording, text)
    }

    /// What follows the end of a script.
    fn go_on(&mut self) {
        let loops = self.has_controls() && self.subject != Subject::Turn;
        match self.subject {
            Subject::Chapter(number) if !self.one_chapter && (loops || number < CHAPTERS) => {
                self.turn_to(number % CHAPTERS + 1, Landing::Start)
            }
            _ if loops => self.script.iter_mut().for_each(|script| script.seek(0.0)),
            _ => (self.playing, self.finished) = (false, true),
        }
    }

    pub(super) fn turn_to(&mut self, chapter: usize, landing: Landing) {
        (self.subject, self.stale) = (Subject::Chapter(chapter), Some(landing));
        (self.controls.skip_mark, self.controls.skip_amplify) = (false, false);
    }

    pub fn scene(&self, text: &Text) -> Option<(Cabinet, Picture)> {
        let showing = self.showing()?;
        let (position, mut picture) =
            (showing.now().1.position(), showing.picture(self.view, text));
        if let Some((job, _)) = self.job.as_ref().filter(|_| self.waited > 0.3) {
            picture.chart = Chart::Waiting(job.progress());
        }
        let mut cabinet = Cabinet::showing(position);
        if let Some(panel) = self
            .panel
            .filter(|_| !matches!(self.subject, Subject::Chapter(_)))
            && panel.game == position.game()
            && panel.columns >= cabinet.panel.columns
        {
            (cabinet.panel, cabinet.desk) = (panel, Desk(panel));
        }
        if let Some(after) = picture.made.and_then(|played| position.play(played).ok()) {
            cabinet.lit = after.board().clone();
        }
        cabinet.wide_button = match self.audience {
            Audience::Player | Audience::Visitor => "lectern-leave",
            Audience::Class if self.playing => "lectern-pause",
            Audience::Class => "lectern-play",
            Audience::Crowd => "desk-play",
            Audience::Recording => cabinet.wide_button,
        };
        Some((cabinet, picture))
    }
}
