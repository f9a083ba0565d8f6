//! A tour in progress: what it holds, and what it is showing or asking.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::Resource;

use super::chapters::{CHAPTERS, ENDING, Subject};
use super::controls::TeacherControls;
use super::questions::Question;
use crate::gui::model::job::Job;
use crate::gui::model::{Panel, Presenter, Showing};
use crate::gui::show::{Act, Beat, Cue, Depth, LampBeat, Playback, Run, Stride, View, explain};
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
    Recording,
}

/// One group of the controls that are folded away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Drawer {
    Measure,
    Change,
    View,
    Time,
}

/// A measurement that a teacher has asked for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Order {
    Look,
    Shots(usize),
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
    pub(super) waited: f64,
    pub(super) orders: VecDeque<Order>,
    pub(super) dice: Generator,
    pub playing: bool,
    /// A step plays up to here, and pauses.
    pub(super) stop_at: Option<f64>,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub view: View,
    pub(super) drawer: Option<Drawer>,
    pub(super) presenter: Presenter,
    /// It stops to ask for predictions.
    pub(super) asks: bool,
    /// Someone has used a control, so a question and the ending can wait for them.
    pub(super) attended: bool,
    pub(super) asked_for: f64,
    /// The cue whose question is behind us, and the choice that was made.
    pub(super) answered: Option<(usize, Option<usize>)>,
    pub(super) finished: bool,
    /// Why the last script could not be written.
    pub(super) failure: Option<String>,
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
            orders: VecDeque::new(),
            dice: generator(Some(0)),
            playing: true,
            stop_at: None,
            speed: 1,
            view: View::default(),
            drawer: None,
            presenter: Presenter::default(),
            asks: true,
            attended: false,
            asked_for: 0.0,
            answered: None,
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
                given: brain,
                brain,
                seed,
                ..TeacherControls::default()
            },
            one_chapter: chapter.is_some(),
            asks: chapter.is_some() || !own_board,
            attended: audience == Audience::Player,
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
            asks: false,
            attended: true,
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
        let waits = self.presenter.is_blank || (self.attended && self.question().is_some());
        self.is_working() || (!waits && (self.playing || aside_moves || self.stop_at.is_some()))
    }

    /// A script is being written, or a measurement made, in the background.
    pub fn is_working(&self) -> bool {
        self.job.is_some() || self.stale.is_some() || !self.orders.is_empty()
    }

    pub fn script(&self) -> Option<&Playback> {
        self.script.as_ref()
    }

    pub(super) fn showing(&self) -> Option<&Playback> {
        self.aside.as_ref().or(self.script.as_ref())
    }

    /// The run that the lesson is about; never the broken one that shows why a sign flip fails.
    pub fn run(&self) -> Option<&Arc<Run>> {
        self.script()?
            .cues()
            .filter_map(|(_, cue)| cue.run())
            .last()
    }

    pub(super) fn cue(&self) -> Option<&Cue> {
        Some(self.showing()?.now().1)
    }

    pub(super) fn has_qubits(&self) -> bool {
        self.cue()
            .is_some_and(|cue| !matches!(cue.act, Act::Classical { .. }))
    }

    /// The question that the tour has stopped at.
    pub(super) fn question(&self) -> Option<Question> {
        let (_, cue, progress) = self.script.as_ref()?.now();
        let is_open = self.asks && self.has_controls() && self.answered.is_none();
        let is_due = progress < 1e-6 && self.aside.is_none() && !self.is_working();
        (is_open && is_due).then(|| Question::before(cue))?
    }

    /// The question that the screen has just answered, and what was predicted.
    pub(super) fn prediction(&self) -> Option<(Question, usize)> {
        let (index, cue, progress) = self.script.as_ref()?.now();
        let (asked, choice) = self
            .answered
            .filter(|_| progress >= 1.0 && self.aside.is_none())?;
        Question::before(cue).zip(choice).filter(|_| asked == index)
    }

    /// Takes a prediction, or none, and plays the answer.
    pub(super) fn predict(&mut self, choice: Option<usize>) {
        if let Some(script) = &mut self.script
            && let Some(stop) = script.next_stop(Stride::Stage, true)
        {
            script.wind_up_to(stop);
            self.answered = Some((script.now().0, choice));
            self.stop_at = (!self.playing).then_some(stop);
        }
    }

    pub(super) fn is_at_ending(&self) -> bool {
        matches!(
            self.cue().map(|cue| &cue.act),
            Some(Act::Lamps(.., LampBeat::Still(ENDING)))
        )
    }
}
