//! Opening a task, free play or an errand. Each is found again as it was left.

use super::commands::MODE;
use super::errand::{Errand, Subject};
use super::state::Lab;
use crate::gui::model::{Action, EnterMode};
use crate::gui::prelude::*;
use crate::lab::{Attempt, Deal, TASKS, Track};

pub fn plugin(app: &mut App) {
    let start = |errand: On<Errand>, mut lab: ResMut<Lab>, mut commands: Commands| {
        lab.start_errand(errand.clone());
        commands.trigger(EnterMode(MODE));
    };
    app.add_observer(start)
        .add_systems(OnExit(MODE), |mut lab: ResMut<Lab>| lab.end_errand());
}

impl Lab {
    pub fn first_unsolved(&self) -> Option<usize> {
        (1..=TASKS.len()).find(|&task| !self.progress.has_solved(task))
    }

    /// Opens a task where it was left, or free play if there is no such task.
    pub fn open(&mut self, task: Option<usize>) {
        self.note_place();
        self.errand = None;
        self.reopen(task);
    }

    /// The same, except that a task that was finished starts again.
    pub fn choose(&mut self, task: usize) {
        self.open(Some(task));
        if self.attempt.answers().solved {
            self.restart();
        }
    }

    pub fn restart(&mut self) {
        if let (Some(task), None) = (self.number(), &self.errand) {
            self.places.tasks.remove(&task);
            self.reopen(Some(task));
        }
    }

    /// Puts a link's track on the bench. Undo brings back the one that was there.
    pub fn open_track(&mut self, task: Option<usize>, track: Track) {
        self.open(task);
        if task.is_some() {
            self.attempt.take_track(track, &mut self.generator);
        } else if self.track().tiles().is_empty() {
            self.attempt = Attempt::free(track);
        } else if self.attempt.edit(track, &mut self.generator) {
            self.attempt.bench.prepare();
        }
    }

    fn start_errand(&mut self, errand: Errand) {
        self.note_place();
        let generator = &mut self.generator;
        let attempt = match &errand.subject {
            Subject::Numbered(number) => Attempt::at_task(*number, generator),
            Subject::Own { task, .. } => Some(Attempt::own(task.clone(), generator)),
        };
        if let Some(mut attempt) = attempt {
            if let Some(saved) = &errand.resume {
                attempt.resume(saved, generator);
            }
            self.begin(attempt);
            self.presenter.is_on &= errand.can_be_presented;
            self.errand = Some(errand);
        }
    }

    /// Where an errand leads, once its task is over.
    pub fn way_out(&self) -> Option<Action> {
        let is_over = self.attempt.has_passed() && !self.attempt.has_more();
        let errand = self.errand.as_ref().filter(|_| is_over)?;
        Some(errand.onward.1.clone())
    }

    pub fn end_errand(&mut self) {
        if self.errand.is_some() {
            self.open(self.open);
        }
    }

    /// Returns whether the attempt has changed since this was last asked.
    pub fn note_place(&mut self) -> bool {
        let now = (self.attempt.saved(), self.track().lamps());
        let has_changed = now != self.noted;
        if has_changed && self.errand.is_none() {
            match self.number() {
                Some(task) => _ = self.places.tasks.insert(task, now.0.clone()),
                None => self.places.free = self.track().clone(),
            }
        }
        self.noted = now;
        has_changed
    }

    pub fn reopen(&mut self, task: Option<usize>) {
        let generator = &mut self.generator;
        let attempt = task.and_then(|task| {
            let mut attempt = Attempt::at_task(task, generator)?;
            if let Some(saved) = self.places.tasks.get(&task) {
                attempt.resume(saved, generator);
            }
            Some(attempt)
        });
        let attempt = attempt.unwrap_or_else(|| Attempt::free(self.places.free.clone()));
        self.open = attempt.number();
        self.begin(attempt);
    }

    fn begin(&mut self, attempt: Attempt) {
        self.noted = (attempt.saved(), attempt.bench.track().lamps());
        self.attempt = attempt;
        self.tidy();
    }

    /// Puts away what belonged to the step before.
    pub fn tidy(&mut self) {
        self.pointer = Default::default();
        self.shows_hint = false;
        self.shows_world = false;
        self.refusal = None;
        self.deal = Deal::ALL[0];
    }
}
