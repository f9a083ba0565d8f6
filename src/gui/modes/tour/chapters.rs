//! The tour's chapters, and the lesson for any one board.

use std::sync::Arc;

use crate::gui::model::job::JobError;
use crate::gui::show::{Act, Beat, Contrast, Cue, Depth, Reasoner, Run, explain, reason};
use crate::player::{CircuitKind, Options, Recipe, Settings, Stage, Watch};
use crate::rules::{Board, Game, Position, Rule};
use crate::text::Text;

pub const CHAPTERS: usize = 9;
pub const STATISTICS: usize = 6;
const IGNORANCE: usize = 7;
pub const NOISE: usize = 8;
pub const SEARCH: usize = 9;

/// The medians of four seven-qubit devices.
const DEVICE_NOISE: (f64, f64) = (0.009, 0.025);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Chapter(usize),
    /// One whole turn on the teacher's board.
    Board,
    /// The very turn that was played in a game.
    Turn,
}

/// Everything that a teacher can set.
#[derive(Debug, Clone, Default)]
pub struct TeacherControls {
    pub position: Option<Position>,
    /// A board that the command line gave for the chapters too.
    pub chapter_board: Option<Position>,
    pub rule: Option<Rule>,
    pub brain: Options,
    pub skip_mark: bool,
    pub skip_amplify: bool,
    pub seed: u64,
}

impl TeacherControls {
    /// The controls set as `run` was.
    pub fn of(run: &Run) -> Self {
        let Settings {
            recipe,
            shots,
            noise,
            readout,
        } = run.turn.settings();
        let brain = Options {
            level: None,
            circuit: Some(recipe.circuit),
            rounds: run.is_unaided().then_some(recipe.rounds),
            shots: Some(shots),
            noise: (noise > 0.0).then_some(noise),
            readout: (readout > 0.0).then_some(readout),
        };
        Self {
            position: Some(run.position().clone()),
            rule: Some(run.position().rule()),
            brain,
            seed: run.seed,
            ..Self::default()
        }
    }

    /// The teacher's options with `circuit`, less those that it cannot take.
    pub fn brain_with(&self, circuit: CircuitKind) -> Options {
        match circuit {
            CircuitKind::Unaided => Options {
                circuit: Some(circuit),
                rounds: self.brain.rounds,
                shots: self.brain.shots,
                ..Options::default()
            },
            _ => Options {
                circuit: Some(circuit),
                rounds: None,
                ..self.brain
            },
        }
    }

    fn nim(&self, rows: [u8; 4]) -> Result<Position, JobError> {
        Ok(Position::new(
            Game::Nim,
            self.rule.unwrap_or(Rule::Misere),
            Board::new(rows.to_vec())?,
        )?)
    }

    pub fn script(
        &self,
        subject: Subject,
        text: &Text,
        watch: &Watch,
    ) -> Result<Vec<Cue>, JobError> {
        let writer = Writer {
            controls: self,
            text,
            watch,
        };
        let Subject::Chapter(number) = subject else {
            return writer.whole_turn(
                &self
                    .position
                    .clone()
                    .map_or_else(|| self.nim([1, 3, 4, 7]), Ok)?,
            );
        };
        let usual = self.nim(match number {
            4 => [3, 5, 7, 6],
            _ => [1, 3, 4, 7],
        })?;
        // A board with nothing to show in this chapter gives way to the chapter's own.
        let own = self
            .chapter_board
            .iter()
            .filter(|_| number > 1)
            .find_map(|position| {
                writer
                    .chapter(number, position)
                    .ok()
                    .filter(|cues| !cues.is_empty())
            });
        own.map_or_else(|| writer.chapter(number, &usual), Ok)
    }
}

struct Writer<'a> {
    controls: &'a TeacherControls,
    text: &'a Text,
    watch: &'a Watch,
}

impl Writer<'_> {
    fn run(
        &self,
        position: &Position,
        brain: Options,
        change: impl FnOnce(&mut Recipe),
    ) -> Result<Arc<Run>, JobError> {
        let mut settings = brain.resolve(position)?;
        change(&mut settings.recipe);
        Ok(Run::new(
            position,
            settings,
            self.controls.seed,
            self.watch,
        )?)
    }

    fn beats(&self, run: &Arc<Run>, wanted: impl Fn(&Beat) -> bool) -> Vec<Cue> {
        explain(run, Depth::Lesson, self.text)
            .into_iter()
            .filter(|cue| cue.beat().is_some_and(&wanted))
            .collect()
    }

    fn whole_turn(&self, position: &Position) -> Result<Vec<Cue>, JobError> {
        let controls = self.controls;
        let run = self.run(position, controls.brain, |recipe| {
            (recipe.skip_mark, recipe.skip_amplify) = (controls.skip_mark, controls.skip_amplify)
        })?;
        let mut cues = explain(&run, Depth::Lesson, self.text);
        let half_marked = run.plan().candidates().len() * 2 == usize::from(run.addresses());
        let mark = cues
            .iter()
            .position(|cue| cue.beat().is_some_and(interferes));
        if let (Some(mark), true) = (
            mark,
            half_marked && run.has(Stage::Mark) && run.has(Stage::Amplify),
        ) {
            let failing = self.run(position, controls.brain, |recipe| recipe.plain_flip = true)?;
            cues.splice(mark..mark, self.beats(&failing, interferes));
        }
        Ok(cues)
    }

    fn chapter(&self, number: usize, position: &Position) -> Result<Vec<Cue>, JobError> {
        let controls = self.controls;
        let told = if controls.brain.circuit == Some(CircuitKind::Unaided) {
            controls.brain_with(CircuitKind::Textbook)
        } else {
            Options {
                rounds: None,
                ..controls.brain
            }
        };
        let part = |wanted: fn(&Beat) -> bool| {
            let run = self.run(position, told, |_| {})?;
            Ok(if run.has(Stage::Spread) {
                self.beats(&run, wanted)
            } else {
                Vec::new()
            })
        };
        match number {
            1 => Ok(reason(position, Reasoner::Tour, self.text)),
            2 => part(|beat| {
                matches!(
                    beat,
                    Beat::Ready
                        | Beat::Stage {
                            stage: Stage::Spread,
                            ..
                        }
                )
            }),
            3 => part(interferes),
            4 => part(|beat| {
                matches!(
                    beat,
                    Beat::Stage {
                        stage: Stage::Add,
                        ..
                    } | Beat::Joined
                )
            }),
            5 => part(|beat| {
                matches!(
                    beat,
                    Beat::Collapse { .. } | Beat::Again { .. } | Beat::Prepare { .. }
                )
            }),
            STATISTICS => part(|beat| matches!(beat, Beat::Pile(_) | Beat::Deliver)),
            IGNORANCE => {
                let clean = Options {
                    shots: told.shots,
                    ..Options::default()
                };
                let looked = self.run(position, clean, |recipe| recipe.measure_early = true)?;
                Ok(self.compare(
                    self.run(position, clean, |_| {})?,
                    looked,
                    Contrast::EarlyLook,
                ))
            }
            NOISE => self.noise_chapter(position, told),
            _ => {
                let run = self.run(position, controls.brain_with(CircuitKind::Unaided), |_| {})?;
                Ok(self.beats(&run, |beat| match beat {
                    Beat::Stage { stage, .. } => *stage != Stage::Load,
                    beat => matches!(beat, Beat::Ready | Beat::Overshoot),
                }))
            }
        }
    }

    fn noise_chapter(&self, position: &Position, told: Options) -> Result<Vec<Cue>, JobError> {
        let (noise, readout) = (
            told.noise.or(Some(DEVICE_NOISE.0)),
            told.readout.or(Some(DEVICE_NOISE.1)),
        );
        let noisy = |circuit| {
            self.run(
                position,
                Options {
                    circuit: Some(circuit),
                    noise,
                    readout,
                    level: None,
                    ..told
                },
                |_| {},
            )
        };
        Ok(self.compare(
            noisy(CircuitKind::Textbook)?,
            noisy(CircuitKind::Lean)?,
            Contrast::Circuit,
        ))
    }

    fn compare(&self, other: Arc<Run>, run: Arc<Run>, contrast: Contrast) -> Vec<Cue> {
        let cue = |shots| {
            Cue::new(
                Act::Quantum(
                    run.clone(),
                    Beat::Compare {
                        other: other.clone(),
                        contrast,
                        shots,
                    },
                ),
                Depth::Lesson,
                self.text,
            )
        };
        if run.has(Stage::Spread) {
            vec![cue(false), cue(true)]
        } else {
            Vec::new()
        }
    }
}

fn interferes(beat: &Beat) -> bool {
    matches!(
        beat,
        Beat::Stage {
            stage: Stage::Mark | Stage::Amplify,
            ..
        }
    )
}
