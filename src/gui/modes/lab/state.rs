//! Where the learner stands in the lab.

use super::commands::LabCommand;
use crate::gui::model::{ExportFiles, GameRng, Settings, Storage};
use crate::gui::prelude::*;
use crate::gui::views::bench::PointerState;
use crate::lab::{Attempt, Phase, TASKS, Track};
use crate::quantum::{self, Generator};
use crate::store::{LabProgress, Pace, Store};

const SPRING_SECONDS: f32 = 0.22;

#[derive(Resource)]
pub struct Lab {
    pub attempt: Attempt,
    pub progress: LabProgress,
    pub pointer: PointerState,
    pub shows_hint: bool,
    /// The key of the words that say why the last press did nothing.
    pub refusal: Option<&'static str>,
    /// Free play's track, which waits while a task is open.
    free: Track,
    pub generator: Generator,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let store = world.resource::<Storage>().personal();
        let free = Track::fitting(2, []);
        let mut lab = Self {
            attempt: Attempt::free(free.clone()),
            progress: store.map(Store::lab_progress).unwrap_or_default(),
            pointer: PointerState::default(),
            shows_hint: false,
            refusal: None,
            free,
            generator: quantum::generator(Some(world.resource::<GameRng>().opening())),
        };
        lab.open(lab.first_unsolved());
        lab
    }
}

/// How much of the bench's time passes in `seconds`. An endless amount shows only the result.
pub fn bench_time(seconds: f32, settings: &Settings) -> f32 {
    match settings.pace {
        _ if settings.reduced_motion => f32::INFINITY,
        Pace::Slow => seconds * 0.6,
        Pace::Normal => seconds,
        Pace::Fast => seconds * 1.6,
        Pace::Instant => f32::INFINITY,
    }
}

impl Lab {
    pub fn number(&self) -> Option<usize> {
        self.attempt.task().map(|(number, _)| number)
    }

    pub fn track(&self) -> &Track {
        self.attempt.bench.track()
    }

    pub fn first_unsolved(&self) -> Option<usize> {
        (1..=TASKS.len()).find(|&task| !self.progress.has_solved(task))
    }

    /// Opens a task, or free play if there is no such task.
    pub fn open(&mut self, task: Option<usize>) {
        if self.number().is_none() {
            self.free = self.track().clone();
        }
        let attempt = task.and_then(|task| Attempt::at_task(task, &mut self.generator));
        self.attempt = attempt.unwrap_or_else(|| Attempt::free(self.free.clone()));
        self.pointer = Default::default();
        self.shows_hint = Default::default();
    }

    pub fn open_track(&mut self, track: Track) {
        self.attempt = Attempt::free(track);
    }

    pub fn edit(&mut self, track: Track) {
        self.attempt.edit(track, &mut self.generator);
        self.pointer.held = None;
        self.pointer.picked = None;
    }

    pub fn undo(&mut self, forward: bool) {
        self.attempt.undo(forward, &mut self.generator);
        self.pointer.held = None;
        self.pointer.picked = None;
    }

    /// Moves the cursor by `shift`, which says whether the bench let it.
    pub fn move_cursor(&mut self, shift: impl FnOnce(&mut crate::lab::Bench) -> bool) {
        if self.attempt.phase() == Phase::Guessing {
            self.refusal = Some("lab-refusal-guess");
        } else if !shift(&mut self.attempt.bench) {
            self.refusal = Some("lab-refusal-collapsed");
        }
    }

    /// Shows at once where whatever is moving will end.
    pub fn skip(&mut self) {
        if self.attempt.phase() == Phase::Revealing {
            self.attempt.bench.seek(Track::MAX_TILES);
        }
        self.attempt.bench.advance(f32::INFINITY);
    }

    pub fn apply(&mut self, command: LabCommand) {
        let (attempt, generator) = (&mut self.attempt, &mut self.generator);
        self.pointer.held = None;
        self.pointer.picked = None;
        match command {
            LabCommand::Task(task) => self.open(Some(task)),
            LabCommand::FreePlay => self.open(None),
            LabCommand::RunOnce => attempt.run_once(generator),
            LabCommand::Run(runs) => {
                attempt.run_many(runs, generator);
                self.pointer.wants_tally = true;
            }
            LabCommand::Prepare if attempt.can_run(true) => attempt.bench.prepare(),
            LabCommand::Reveal => attempt.reveal(),
            LabCommand::Next if attempt.has_more() => {
                attempt.go_on(generator);
                self.pointer = Default::default();
                self.shows_hint = Default::default();
            }
            LabCommand::Next if attempt.has_passed() => {
                self.open(self.number().map(|task| task + 1))
            }
            LabCommand::Retry => attempt.retry(),
            LabCommand::Clear => {
                let kept = self.track().tiles()[..self.attempt.fixed()].iter().copied();
                self.edit(Track::fitting(self.track().lamps(), kept));
            }
            LabCommand::Lamps(lamps) => {
                self.edit(Track::fitting(lamps, self.track().tiles().to_vec()))
            }
            _ => {}
        }
    }

    /// Lets `seconds` pass, in which the bench moves by `bench_seconds`.
    pub fn advance(&mut self, seconds: f32, bench_seconds: f32) {
        self.pointer.pressed = (self.pointer.pressed)
            .map(|(key, depth)| (key, depth - seconds / SPRING_SECONDS))
            .filter(|&(_, depth)| depth > 0.0);
        if !self.pointer.holds_cursor {
            let before = self.attempt.phase();
            self.attempt.bench.advance(bench_seconds);
            self.attempt.wait(seconds, &mut self.generator);
            self.shows_hint &= self.attempt.phase() == before;
        }
    }

    /// The track for a real quantum computer, and the tally that is on screen.
    pub fn export(&self) -> ExportFiles {
        let track = self.track();
        let mut files = vec![("circuit.qasm", track.qasm())];
        if let Some(tally) = self.attempt.bench.tally() {
            let counts = tally.counts().into_iter().enumerate();
            let seen = counts.filter(|&(_, count)| count > 0);
            let by_label = seen.map(|(pattern, count)| (track.label(pattern), count.into()));
            let counts = serde_json::Value::Object(by_label.collect());
            files.push(("counts.json", format!("{counts}\n")));
        }
        ExportFiles {
            name: "lab".to_owned(),
            files,
        }
    }
}
