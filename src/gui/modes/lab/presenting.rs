//! The lab on a projector: a clicker works through each task's answer, and on to the next task.

use super::commands::MODE;
use super::minute::is_full_lab;
use super::state::Lab;
use crate::gui::model::{Action, Clicker, Dispatch, Handle, Menu, Pending};
use crate::gui::prelude::*;
use crate::lab::{Phase, TASKS};

pub fn plugin(app: &mut App) {
    let stop = |mut lab: ResMut<Lab>| {
        lab.is_presenting = false;
        lab.is_blank = false;
    };
    app.add_systems(Dispatch, apply.run_if(is_full_lab).in_set(Handle::Wrap))
        .add_systems(OnExit(MODE), stop);
}

fn apply(mut pending: ResMut<Pending>, mut lab: ResMut<Lab>, mut menu: ResMut<Menu>) {
    // A clicker gives the answers, so it has no place in work that has been set.
    let Some(action) = pending.0.as_ref().filter(|_| lab.errand.is_none()) else {
        return;
    };
    match *action {
        _ if lab.is_blank => lab.is_blank = false,
        Action::Clicker(Clicker::Blank) if lab.is_presenting => lab.is_blank = true,
        Action::Clicker(Clicker::Present) => {
            lab.is_presenting = true;
            // The dock is hidden now, so it must give up the keyboard's focus.
            menu.close();
        }
        Action::Clicker(Clicker::Step { forward }) if lab.is_presenting => lab.click(forward),
        Action::Back if lab.is_presenting && lab.pointer.held.is_none() => {
            lab.is_presenting = false
        }
        _ => return,
    }
    pending.0 = None;
}

impl Lab {
    fn click(&mut self, forward: bool) {
        let (shows_world, step) = (self.shows_world, self.attempt.step_index());
        self.pointer = Default::default();
        self.refusal = None;
        self.shows_hint = false;
        self.shows_world = false;
        if !forward {
            return self.click_back(shows_world);
        }
        if shows_world && !self.attempt.answers().solved {
            return;
        }
        if self.attempt.show_next(&mut self.generator) {
            if self.attempt.step_index() != step {
                self.tidy();
            }
        } else if self.apparatus().is_some() && !shows_world {
            self.shows_world = true;
        } else if let Some(task) = self.number().filter(|&task| task < TASKS.len()) {
            self.choose(task + 1);
        }
    }

    /// Back by one tile, or from the start of a track to the task before.
    fn click_back(&mut self, showed_world: bool) {
        let can_seek = self.attempt.phase() != Phase::Guessing && self.attempt.has_runs();
        let (bench, number) = (&mut self.attempt.bench, self.open);
        match bench.target().checked_sub(1).filter(|_| can_seek) {
            _ if showed_world => {}
            _ if bench.collapse().is_some() => self.prepare(),
            Some(tiles) => _ = bench.seek(tiles),
            None if number.is_some_and(|task| task > 1) => self.open(number.map(|task| task - 1)),
            None => {}
        }
    }
}
