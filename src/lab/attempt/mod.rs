//! One go at a task, or free play: what may be done at the bench, and how it is judged.

mod editing;
mod turns;

use rand::RngExt;

use super::goal::chance_of_heads;
use super::{Bench, Duel, Goal, Guess, Patterns, Shot, Step, Task, TileKind, Track};
use crate::game::Side;
use crate::quantum::Generator;
use crate::rules::Move;

/// How long a hit stays up before the relay machine answers.
const RELAY_SECONDS: f32 = 3.5;

/// How far the step in hand has come.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    Building,
    /// The bars are covered until there is a guess.
    Guessing,
    /// The guess is in, and the track is playing.
    Revealing,
    Passed,
    /// A run in the duel has been measured, and its row played.
    Shot(Shot),
    /// The relay machine has won the duel.
    Lost,
}

#[derive(Debug, Clone)]
pub struct Attempt {
    /// The task and its number, or none in free play.
    task: Option<(usize, &'static Task)>,
    step: usize,
    phase: Phase,
    pub bench: Bench,
    guesses: Vec<Guess>,
    /// What the sealed Mark holds.
    secret: Patterns,
    has_run: bool,
    /// The last track that passed this step.
    passed: Option<Track>,
    is_judged: bool,
    report: SolvedReport,
    undone: Vec<Track>,
    earlier: Vec<Track>,
    duel: Option<Duel>,
    relay_move: Option<Move>,
    waited: f32,
}

/// Solving a task is reported once, however often its last step is passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum SolvedReport {
    NotSolved,
    Due,
    Made,
}

impl Attempt {
    pub fn free(track: Track) -> Self {
        let mut bench = Bench::new(track);
        bench.prepare();
        Self {
            task: None,
            step: 0,
            phase: Phase::Building,
            bench,
            guesses: Vec::new(),
            secret: Patterns::default(),
            has_run: false,
            passed: None,
            is_judged: false,
            report: SolvedReport::NotSolved,
            undone: Vec::new(),
            earlier: Vec::new(),
            duel: None,
            relay_move: None,
            waited: 0.0,
        }
    }

    /// The task with this number, counted from 1.
    pub fn at_task(number: usize, generator: &mut Generator) -> Option<Self> {
        let task = Task::numbered(number)?;
        let mut attempt = Self::free(task.track(&[], Patterns::default()));
        attempt.task = Some((number, task));
        attempt.begin_step(generator);
        Some(attempt)
    }

    pub fn task(&self) -> Option<(usize, &'static Task)> {
        self.task
    }

    /// The step in hand, and its place in the task from 0.
    pub fn step(&self) -> Option<(usize, Step)> {
        Some((self.step, self.task?.1.steps[self.step]))
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// Whether this track has been run, and has been seen to fall short of the goal.
    pub fn fell_short(&self) -> bool {
        self.has_run && self.is_judged && self.phase == Phase::Building
    }

    /// Whether this step has been passed, with this track or an earlier one.
    pub fn has_passed(&self) -> bool {
        self.passed.is_some()
    }

    /// The task's number, once, when its last step is first passed.
    pub fn take_solved(&mut self) -> Option<usize> {
        if self.report != SolvedReport::Due {
            return None;
        }
        self.report = SolvedReport::Made;
        Some(self.task?.0)
    }

    /// Whether the bars at the cursor are hidden: before a guess, or after a sealed Mark.
    pub fn is_covered(&self) -> bool {
        let tiles = self.bench.track().tiles().iter();
        let mut passed = tiles.take(self.bench.cursor().ceil() as usize);
        self.phase == Phase::Guessing
            || (!self.has_run && passed.any(|tile| tile.kind() == TileKind::Sealed))
    }

    /// Each question with the guess so far, and its answer once that has been shown.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn guess(&mut self, question: usize, chance: f64) {
        if let (Phase::Guessing, Some(guess)) = (self.phase, self.guesses.get_mut(question)) {
            guess.chance = Some(chance.clamp(0.0, 1.0));
        }
    }

    pub fn can_reveal(&self) -> bool {
        self.phase == Phase::Guessing && self.guesses.iter().all(|guess| guess.chance.is_some())
    }

    /// Uncovers the bars and plays the track, once every question has a guess.
    pub fn reveal(&mut self) {
        if let (true, Some((_, Step::Predict { added, .. }))) = (self.can_reveal(), self.step()) {
            self.phase = Phase::Revealing;
            self.has_run = true;
            let known = self.bench.track().tiles().len() - added.len();
            self.bench.hold_at(known as f32);
            self.bench.play_on();
        }
    }

    /// Whether the track may be run. The duel allows one run a turn, and no tally.
    pub fn can_run(&self, many: bool) -> bool {
        match self.phase {
            Phase::Guessing | Phase::Revealing | Phase::Lost => false,
            Phase::Shot(shot) => !many && matches!(shot, Shot::NoRow | Shot::Never),
            _ => self.duel.is_none() || !(many || self.has_run),
        }
    }

    pub fn run_once(&mut self, generator: &mut Generator) {
        if !self.can_run(false) {
            return;
        }
        if self.is_covered() || self.duel.is_some() {
            self.bench.prepare();
        }
        if self.duel.is_some() {
            self.phase = Phase::Building;
        }
        self.bench.run_once(generator);
        self.note_run();
    }

    pub fn run_many(&mut self, runs: u32, generator: &mut Generator) {
        if self.can_run(true) {
            let heads = self.chance_of_heads(Track::MAX_TILES);
            self.bench.run_many(runs, heads, generator);
            self.note_run();
        }
    }

    /// The task's coin after so many tiles. Beside a track of the learner's own, it has been
    /// tossed once.
    pub fn chance_of_heads(&self, tiles: usize) -> Option<f64> {
        self.task.filter(|(_, task)| task.has_coin)?;
        Some(match self.step()?.1 {
            Step::Build { example, .. } => chance_of_heads(example),
            _ => chance_of_heads(self.bench.track().tiles().iter().take(tiles)),
        })
    }

    fn note_run(&mut self) {
        self.has_run = true;
        self.is_judged = false;
    }

    /// Whether [`go_on`](Self::go_on) has somewhere to go within this task.
    pub fn has_more(&self) -> bool {
        match (self.task, self.phase) {
            (_, Phase::Shot(Shot::Hit(_) | Shot::Miss { .. }) | Phase::Lost) => true,
            (Some((_, task)), _) => self.has_passed() && self.step + 1 < task.steps.len(),
            (None, _) => false,
        }
    }

    /// Goes to the next step, lets the relay machine answer, or starts a lost duel again.
    pub fn go_on(&mut self, generator: &mut Generator) {
        let has_more = self.has_more();
        match (self.phase, &mut self.duel) {
            (Phase::Shot(Shot::Hit(_) | Shot::Miss { .. }), Some(duel)) => {
                self.relay_move = duel.answer();
                self.begin_turn();
            }
            (Phase::Lost, _) => self.begin_step(generator),
            _ if has_more => {
                self.step += 1;
                self.begin_step(generator);
            }
            _ => {}
        }
    }

    fn begin_step(&mut self, generator: &mut Generator) {
        let (Some((_, task)), Some((_, step))) = (self.task, self.step()) else {
            return;
        };
        let passed = self.passed.take();
        self.has_run = false;
        self.is_judged = false;
        self.earlier = Default::default();
        self.undone = Default::default();
        self.secret = fresh_secret(task.lamps, generator);
        match step {
            Step::Build { .. } => {
                self.bench = Self::free(task.track(&[], self.secret)).bench;
                self.phase = Phase::Building;
            }
            Step::Predict {
                added,
                questions,
                peeks,
            } => {
                let before = passed.as_ref().map_or(&[][..], Track::tiles);
                let before = match task.steps[self.step.saturating_sub(1)] {
                    Step::Build { example, .. }
                        if before.len() + added.len() > Track::MAX_TILES =>
                    {
                        example
                    }
                    _ => before,
                };
                self.bench = Bench::new(task.track(&[before, added].concat(), self.secret));
                if peeks {
                    self.bench.follow_one_run(generator);
                    self.bench.hold_at(f32::INFINITY);
                }
                self.guesses = questions.iter().copied().map(Guess::at).collect();
                self.phase = Phase::Guessing;
            }
            Step::Duel => {
                self.duel = Some(Duel::default());
                self.relay_move = None;
                self.begin_turn();
            }
        }
    }

    /// Lets time pass, after the bench has moved. A track is judged once all of it has been shown.
    pub fn wait(&mut self, seconds: f32, generator: &mut Generator) {
        if let Phase::Shot(Shot::Hit(_)) = self.phase {
            self.waited += seconds;
            if self.waited > RELAY_SECONDS {
                self.go_on(generator);
            }
        } else if self.bench.rests_at_end() && !self.is_covered() && !self.is_judged {
            self.is_judged = true;
            self.judge();
        }
    }

    pub fn is_moving(&self) -> bool {
        self.bench.is_moving() || matches!(self.phase, Phase::Shot(Shot::Hit(_)))
    }

    fn judge(&mut self) {
        let (Some((_, task)), Some((_, step))) = (self.task, self.step()) else {
            return;
        };
        let track = self.bench.track();
        let passes = match (step, &mut self.duel, self.bench.collapse()) {
            (Step::Build { goal, .. }, ..) => goal.is_met_by(track),
            (Step::Predict { .. }, ..) => {
                for Guess {
                    question, answer, ..
                } in &mut self.guesses
                {
                    answer.get_or_insert(question.answer(track, self.bench.trace()));
                }
                true
            }
            (Step::Duel, Some(duel), Some(collapse)) => {
                self.phase = Phase::Shot(duel.play(track, collapse.pattern));
                self.waited = 0.0;
                duel.game().winner() == Some(Side::Player)
            }
            (Step::Duel, ..) => false,
        };
        if passes {
            self.phase = Phase::Passed;
            self.passed = Some(track.clone());
            if self.step + 1 == task.steps.len() && self.report == SolvedReport::NotSolved {
                self.report = SolvedReport::Due;
            }
        }
    }

    /// The chance that this track gives the sealed pattern, where the goal is to find it.
    pub fn chance_of_finding(&self) -> Option<f64> {
        let Some((_, Step::Build { goal, .. })) = self.step() else {
            return None;
        };
        let chance = self.secret.chance(&self.bench.exact().chances());
        matches!(goal, Goal::Find { .. }).then_some(chance)
    }
}

/// Any pattern but all dark, which an empty track would find.
fn fresh_secret(lamps: usize, generator: &mut Generator) -> Patterns {
    Patterns::only(generator.random_range(1..1u32 << lamps) as usize)
}
