//! One go at a task, or free play: its steps in turn, and how each is judged.

mod editing;
mod games;
mod running;
mod saved;
mod showing;

pub use saved::SavedAttempt;

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{
    Ask, Bench, Booths, CheatSheet, Duel, FirstGuess, FirstMove, Guess, Patterns, Question, Score,
    Shot, Sight, Step, Task, Track,
};
use crate::game::Side;
use crate::quantum::{self, Generator};
use crate::rules::Move;

/// How long a hit stays up before the relay machine answers.
const RELAY_SECONDS: f32 = 3.5;
/// How long the result of a sealed run stays up before its bars are replayed.
const RESULT_SECONDS: f32 = 3.0;
/// The booths' score is taken to speak after so many rounds, once the sheet has lost one.
const ENOUGH_ROUNDS: u32 = 12;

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

/// What a teacher would want to know of an attempt.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Answers {
    /// Whether the last step has been passed.
    pub solved: bool,
    /// In the order of [`Task::questions`], as far as they have been answered.
    pub first_guesses: Vec<FirstGuess>,
    /// The steps whose hint was opened.
    pub hints: u32,
    /// The different tracks that were run or passed, and the other answers that were given.
    pub tries: u32,
}

#[derive(Debug, Clone)]
pub struct Attempt {
    /// None in free play.
    task: Option<Arc<Task>>,
    /// Only a built-in task has one.
    number: Option<usize>,
    step: usize,
    phase: Phase,
    pub bench: Bench,
    guesses: Vec<Guess>,
    /// Seeds what a Look that is shown before the guess finds, so that it can be found again.
    luck: u32,
    /// What the sealed Mark holds.
    secret: Patterns,
    /// Whether the bars after a sealed Mark may be seen.
    is_unsealed: bool,
    /// What the run with sealed bars gave.
    found: Option<usize>,
    has_run: bool,
    /// The last track that passed this step, and the last that counted as a try.
    passed: Option<Track>,
    tried: Option<Track>,
    is_judged: bool,
    was_hinted: bool,
    answers: Answers,
    /// Solving a task is reported once, however often its last step is passed.
    is_reported: bool,
    undone: Vec<Track>,
    earlier: Vec<Track>,
    first_move: Option<FirstMove>,
    duel: Option<Duel>,
    relay_move: Option<Move>,
    booths: Option<Booths>,
    waited: f32,
}

impl Attempt {
    pub fn free(track: Track) -> Self {
        let mut bench = Bench::new(track);
        bench.prepare();
        Self {
            task: None,
            number: None,
            step: 0,
            phase: Phase::Building,
            bench,
            guesses: Vec::new(),
            luck: 0,
            secret: Patterns::default(),
            is_unsealed: false,
            found: None,
            has_run: false,
            passed: None,
            tried: None,
            is_judged: false,
            was_hinted: false,
            answers: Answers::default(),
            is_reported: false,
            undone: Vec::new(),
            earlier: Vec::new(),
            first_move: None,
            duel: None,
            relay_move: None,
            booths: None,
            waited: 0.0,
        }
    }

    /// The task with this number, counted from 1.
    pub fn at_task(number: usize, generator: &mut Generator) -> Option<Self> {
        Some(Self {
            number: Some(number),
            ..Self::own(Task::numbered(number)?.clone(), generator)
        })
    }

    /// A task that is not one of the lab's.
    pub fn own(task: Task, generator: &mut Generator) -> Self {
        let mut attempt = Self::free(Track::fitting(task.lamps, []));
        attempt.task = Some(Arc::new(task));
        attempt.begin_step(0, generator);
        attempt
    }

    pub fn task(&self) -> Option<&Task> {
        self.task.as_deref()
    }

    pub fn number(&self) -> Option<usize> {
        self.number
    }

    pub fn step(&self) -> Option<&Step> {
        self.task()?.steps.get(self.step)
    }

    /// The place of the step in hand, from 0.
    pub fn step_index(&self) -> usize {
        self.step
    }

    pub fn ask(&self) -> Option<&Ask> {
        self.step().map(|step| &step.ask)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn note_hint(&mut self) {
        self.answers.hints += u32::from(!self.was_hinted);
        self.was_hinted = true;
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
        let is_due = self.answers.solved && !self.is_reported;
        self.is_reported |= is_due;
        self.number.filter(|_| is_due)
    }

    /// Whether [`go_on`](Self::go_on) has somewhere to go within this task.
    pub fn has_more(&self) -> bool {
        match (self.task(), self.phase) {
            (_, Phase::Shot(Shot::Hit(_) | Shot::Miss { .. }) | Phase::Lost) => true,
            (Some(task), _) => self.has_passed() && self.step + 1 < task.steps.len(),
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
            (Phase::Lost, _) => self.begin_step(self.step, generator),
            _ if has_more => self.begin_step(self.step + 1, generator),
            _ => {}
        }
    }

    fn begin_step(&mut self, index: usize, generator: &mut Generator) {
        let Some(task) = self.task.clone() else {
            return;
        };
        let step = &task.steps[index];
        // A prediction is about the secret that has just been found.
        let secret = match step.sight() {
            Some(_) if self.has_run => self.secret,
            _ => fresh_secret(task.lamps, self.bench.track().marked(), generator),
        };
        let has_room = |track: &Track| track.tiles().len() + step.added().len() <= Track::MAX_TILES;
        let carried = self.passed.take().filter(has_room);
        let start = match carried {
            Some(track) if step.carries_on => track.tiles().to_vec(),
            None if step.carries_on => task.example(index - 1, secret).tiles().to_vec(),
            _ => step.given.clone(),
        };
        let track = Track::fitting(task.lamps, [&start, step.added()].concat());
        *self = Self {
            task: Some(task.clone()),
            number: self.number,
            step: index,
            luck: generator.random(),
            secret,
            answers: std::mem::take(&mut self.answers),
            is_reported: self.is_reported,
            ..Self::free(track.sealing(secret))
        };
        match step.ask {
            Ask::Build { .. } => self.bench.advance(f32::INFINITY),
            Ask::Predict { .. } => self.cover(step),
            Ask::Move => self.first_move = Some(FirstMove::default()),
            Ask::Duel => {
                self.duel = Some(Duel::default());
                self.begin_turn();
            }
            Ask::Sheet => self.booths = Some(Booths::default()),
            Ask::Rounds => {
                self.bench.advance(f32::INFINITY);
                self.booths = Some(Booths::new(CheatSheet::best(), Score::default()));
            }
        }
    }

    /// Holds the track where the guess is asked for.
    fn cover(&mut self, step: &Step) {
        self.bench = Bench::new(self.bench.track().clone());
        if step.sight() == Some(Sight::Look) {
            let luck = &mut quantum::generator(Some(self.luck.into()));
            self.bench.follow_one_run(luck);
            self.bench.hold_at(f32::INFINITY);
        } else {
            self.bench.hold_at(self.known_tiles() as f32);
        }
        if step.questions().contains(&Question::BestSheet) {
            self.booths = Some(Booths::default());
        }
        self.guesses = step.questions().iter().copied().map(Guess::at).collect();
        self.is_unsealed = true;
        self.phase = Phase::Guessing;
    }

    /// How many tiles stand before those that a prediction is about.
    fn known_tiles(&self) -> usize {
        let added = self.step().map_or(0, |step| step.added().len());
        self.bench.track().tiles().len().saturating_sub(added)
    }

    /// Moves whatever is moving. Infinite time finishes it.
    pub fn advance(&mut self, seconds: f32) {
        self.bench.advance(seconds);
        if let Some(booths) = &mut self.booths {
            booths.advance(seconds);
        }
    }

    /// Lets time pass, after the bench has moved. A track is judged once all of it has been shown.
    pub fn wait(&mut self, seconds: f32, generator: &mut Generator) {
        let is_shown = self.phase != Phase::Guessing && (self.has_run || !self.is_covered());
        if let Phase::Shot(Shot::Hit(_)) = self.phase {
            self.waited += seconds;
            if self.waited > RELAY_SECONDS {
                self.go_on(generator);
            }
        } else if self.awaits_replay() {
            self.waited += seconds;
            if self.waited > RESULT_SECONDS {
                self.replay_unsealed();
            }
        } else if self.bench.rests_at_end() && !self.is_moving() && is_shown && !self.is_judged {
            self.judge();
        }
    }

    pub fn is_moving(&self) -> bool {
        self.bench.is_moving()
            || self.awaits_replay()
            || self.booths.as_ref().is_some_and(Booths::is_moving)
            || matches!(self.phase, Phase::Shot(Shot::Hit(_)))
    }

    fn judge(&mut self) {
        self.is_judged = true;
        self.waited = 0.0;
        let Some(task) = self.task.clone() else {
            return;
        };
        let (track, seen) = (self.bench.track(), self.bench.collapse());
        let passes = match &task.steps[self.step].ask {
            Ask::Build { goal, .. } => {
                if self.is_covered() {
                    self.found = seen.map(|seen| seen.pattern);
                }
                goal.is_met_by(track)
            }
            Ask::Predict { .. } => {
                for guess in &mut self.guesses {
                    let answer = guess.question.answer(track, self.bench.trace());
                    guess.answer.get_or_insert(answer);
                }
                true
            }
            Ask::Move => self.first_move.as_ref().is_some_and(FirstMove::is_won),
            Ask::Duel => self.duel.as_mut().is_some_and(|duel| {
                if let Some(seen) = seen {
                    self.phase = Phase::Shot(duel.play(track, seen.pattern));
                }
                duel.game().winner() == Some(Side::Player)
            }),
            Ask::Sheet => (self.booths.as_ref())
                .is_some_and(|booths| booths.sheet().wins() == CheatSheet::best().wins()),
            Ask::Rounds => (self.booths.as_ref().map(Booths::score))
                .is_some_and(|it| it.rounds >= ENOUGH_ROUNDS && it.by_lamps > it.by_sheet),
        };
        let is_try = (passes || self.has_run) && !self.has_passed() && self.first_move.is_none();
        if is_try && self.tried.as_ref() != Some(track) {
            self.tried = Some(track.clone());
            self.answers.tries += 1;
        }
        if passes {
            self.phase = Phase::Passed;
            self.passed = Some(track.clone());
            self.answers.solved |= self.step + 1 == task.steps.len();
        }
    }
}

/// Any pattern but all dark, which an empty track would find, and those that were `just_shown`.
fn fresh_secret(lamps: usize, just_shown: Patterns, generator: &mut Generator) -> Patterns {
    let unseen = (1..1 << lamps).filter(|&pattern| !just_shown.contains(pattern));
    Patterns::only(unseen.choose(generator).unwrap_or(1))
}
