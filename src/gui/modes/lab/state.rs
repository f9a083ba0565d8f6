//! Where the learner stands in the lab.

use super::commands::LabCommand;
use super::errand::Errand;
use crate::gui::model::{ExportFiles, GameRng, Presenter, Settings, Storage};
use crate::gui::prelude::*;
use crate::gui::views::bench::PointerState;
use crate::lab::{Apparatus, Attempt, Deal, Goal, Phase, SavedAttempt, Track};
use crate::quantum::{self, Generator};
use crate::store::{LabPlaces, LabProgress, Pace};

const SPRING_SECONDS: f32 = 0.22;

#[derive(Resource)]
pub struct Lab {
    pub attempt: Attempt,
    pub progress: LabProgress,
    pub pointer: PointerState,
    pub shows_hint: bool,
    pub shows_world: bool,
    pub presenter: Presenter,
    /// The kind of round whose bars are shown, where the lamps are for the three booths.
    pub deal: Deal,
    /// The key of the words that say why the last press did nothing.
    pub refusal: Option<&'static str>,
    pub errand: Option<Errand>,
    /// The learner's own task, or none for free play. It waits during an errand.
    pub open: Option<usize>,
    /// The work in progress, and the same as the store last had it.
    pub places: LabPlaces,
    pub kept: LabPlaces,
    /// The attempt and its number of lamps, as they were last noted.
    pub noted: (SavedAttempt, usize),
    pub generator: Generator,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let places = LabPlaces::default();
        let mut lab = Self {
            attempt: Attempt::free(places.free.clone()),
            progress: LabProgress::default(),
            pointer: PointerState::default(),
            shows_hint: false,
            shows_world: false,
            presenter: Presenter::default(),
            deal: Deal::ALL[0],
            refusal: None,
            errand: None,
            open: None,
            kept: places.clone(),
            places,
            noted: Default::default(),
            generator: quantum::generator(Some(world.resource::<GameRng>().opening())),
        };
        lab.load(world.resource::<Storage>());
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
        self.attempt.number()
    }

    pub fn track(&self) -> &Track {
        self.attempt.bench.track()
    }

    pub fn apparatus(&self) -> Option<Apparatus> {
        self.attempt.task()?.apparatus
    }

    /// The kinds of round that the step in hand has to win.
    pub fn deals(&self) -> &[Deal] {
        match self.attempt.step().and_then(|step| step.goal()) {
            Some(Goal::Win(deals)) => deals,
            _ => &[],
        }
    }

    /// Whether an export would give away an answer.
    pub fn keeps_a_secret(&self) -> bool {
        self.attempt.keeps_a_secret() || self.attempt.phase() == Phase::Guessing
    }

    /// The bench waits while it cannot be seen.
    pub fn is_paused(&self) -> bool {
        self.presenter.is_blank || self.shows_world
    }

    pub fn toggle_hint(&mut self) {
        self.shows_world = false;
        self.shows_hint = !self.shows_hint && self.attempt.task().is_some();
        if self.shows_hint {
            self.attempt.note_hint();
        }
    }

    pub fn prepare(&mut self) {
        if self.attempt.can_run(true) {
            self.attempt.bench.prepare();
        }
    }

    pub fn edit(&mut self, track: Track) {
        self.shows_world = false;
        self.attempt.edit(track, &mut self.generator);
        self.settle_marks();
        self.pointer.held = None;
        self.pointer.picked = None;
    }

    pub fn undo(&mut self, forward: bool) {
        self.shows_world = false;
        self.attempt.undo(forward, &mut self.generator);
        self.settle_marks();
        self.pointer.held = None;
        self.pointer.picked = None;
    }

    /// The booths' charts show the end of the track, so its verdict must not wait for the cursor.
    fn settle_marks(&mut self) {
        if !self.deals().is_empty() {
            self.attempt.bench.hold_at(f32::INFINITY);
        }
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
        match self.attempt.awaits_replay() {
            true => self.attempt.replay_unsealed(),
            false => self.attempt.advance(f32::INFINITY),
        }
    }

    pub fn apply(&mut self, command: LabCommand) {
        let (attempt, generator) = (&mut self.attempt, &mut self.generator);
        self.pointer.held = None;
        self.pointer.picked = None;
        match command {
            LabCommand::Enter => self.end_errand(),
            LabCommand::Task(task) => self.choose(task),
            LabCommand::Restart => self.restart(),
            LabCommand::World => {
                self.shows_world = !self.shows_world && self.apparatus().is_some();
                self.shows_hint = false;
                self.pointer.focus = None;
            }
            LabCommand::Deal(rounds) => attempt.deal(rounds, generator),
            LabCommand::FreePlay => self.open(None),
            LabCommand::RunOnce => attempt.run_once(generator),
            LabCommand::Run(runs) => {
                attempt.run_many(runs, generator);
                self.pointer.wants_tally = true;
            }
            LabCommand::Prepare => self.prepare(),
            LabCommand::Reveal => attempt.reveal(),
            LabCommand::Next if attempt.has_more() => {
                attempt.go_on(generator);
                self.tidy();
            }
            LabCommand::Next if attempt.has_passed() => {
                if let Some(task) = attempt.number() {
                    self.choose(task + 1);
                }
            }
            LabCommand::Retry => attempt.retry(),
            LabCommand::Clear => {
                let kept = self.track().tiles()[..self.attempt.fixed()].iter().copied();
                self.edit(Track::fitting(self.track().lamps(), kept));
            }
            LabCommand::Lamps(lamps) => {
                if let Ok(track) = Track::new(lamps, self.track().tiles()) {
                    self.edit(track);
                }
            }
            _ => {}
        }
    }

    /// Lets `seconds` pass, in which the bench moves by `bench_seconds`.
    pub fn advance(&mut self, seconds: f32, bench_seconds: f32) {
        self.pointer.pressed = (self.pointer.pressed)
            .map(|(key, depth)| (key, depth - seconds / SPRING_SECONDS))
            .filter(|&(_, depth)| depth > 0.0);
        if !self.pointer.holds_cursor && !self.is_paused() {
            let before = self.attempt.phase();
            self.attempt.advance(bench_seconds);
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
