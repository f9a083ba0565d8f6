//! The lab on a projector: a clicker works through each task's answer, and on to the next task.

use super::commands::MODE;
use super::minute::is_full_lab;
use super::state::Lab;
use crate::gui::model::{Action, ActionQueue, Clicker, Dispatch, Handle, Menu, Pending, Presenter};
use crate::gui::prelude::*;
use crate::lab::{Phase, TASKS};

pub fn plugin(app: &mut App) {
    let stop = |mut lab: ResMut<Lab>| lab.presenter = Presenter::default();
    app.add_systems(Dispatch, apply.run_if(is_full_lab).in_set(Handle::Wrap))
        .add_systems(OnExit(MODE), stop);
}

fn apply(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut lab, mut menu): (ResMut<Lab>, ResMut<Menu>),
) {
    let Some(action) = pending.0.as_ref().filter(|_| lab.can_present()) else {
        return;
    };
    // Until the lab is presented, a stray key must not darken it. Back first drops a tile in hand.
    let listens = lab.presenter.is_on || *action == Action::Clicker(Clicker::Present);
    let drops_tile = *action == Action::Back && lab.pointer.held.is_some();
    if !listens || (drops_tile && !lab.presenter.is_blank) {
        return;
    }
    let is_taken = lab.presenter.take(action, &mut menu);
    match *action {
        _ if is_taken => {}
        Action::Clicker(Clicker::Step { forward }) => queue.extend(lab.click(forward)),
        _ => return,
    }
    pending.0 = None;
}

impl Lab {
    pub(super) fn can_present(&self) -> bool {
        self.errand.as_ref().is_none_or(|it| it.can_be_presented)
    }

    /// Shows the next thing, or returns the action that leads on from an errand.
    fn click(&mut self, forward: bool) -> Option<Action> {
        let (shows_world, step) = (self.shows_world, self.attempt.step_index());
        self.pointer = Default::default();
        self.refusal = None;
        self.shows_hint = false;
        self.shows_world = false;
        if !forward {
            self.click_back(shows_world);
            return None;
        }
        if shows_world && !self.attempt.answers().solved {
            return None;
        }
        if self.attempt.show_next(&mut self.generator) {
            if self.attempt.step_index() != step {
                self.tidy();
            }
        } else if self.apparatus().is_some() && !shows_world {
            self.shows_world = true;
        } else if self.errand.is_some() {
            return self.way_out();
        } else if let Some(task) = self.number().filter(|&task| task < TASKS.len()) {
            self.choose(task + 1);
        }
        None
    }

    /// Back by one tile, or from the start of a track to the task before.
    fn click_back(&mut self, showed_world: bool) {
        let can_seek = self.attempt.phase() != Phase::Guessing && self.attempt.has_runs();
        let number = self.open.filter(|_| self.errand.is_none());
        let bench = &mut self.attempt.bench;
        match bench.target().checked_sub(1).filter(|_| can_seek) {
            _ if showed_world => {}
            _ if bench.collapse().is_some() => self.prepare(),
            Some(tiles) => _ = bench.seek(tiles),
            None if number.is_some_and(|task| task > 1) => self.open(number.map(|task| task - 1)),
            None => {}
        }
    }
}
