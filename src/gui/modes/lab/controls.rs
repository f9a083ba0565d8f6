//! The buttons of the desk and of the dock. Each appears only once a task has a use for it.

use super::commands::{LabCommand, LabPage};
use super::errand::FreePlayOffers;
use super::state::Lab;
use crate::gui::model::{Action, Clicker, Control, Row};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;
use crate::gui::views::bench::Key;
use crate::lab::{Attempt, Flaw, Phase, Shot, TASKS};

/// The key of the words on the main button, and what it does if it can.
pub fn main_key(lab: &Lab) -> (&'static str, Option<Action>) {
    let attempt = &lab.attempt;
    let (key, command, enabled) = match attempt.phase() {
        _ if lab.presenter.is_on => {
            return (
                "dock-next",
                Some(Action::Clicker(Clicker::Step { forward: true })),
            );
        }
        _ if lab.shows_world => ("lab-world-back", LabCommand::World, true),
        Phase::Revealing => return ("dock-skip", Some(Action::Skip)),
        Phase::Guessing => ("lab-reveal", LabCommand::Reveal, attempt.can_reveal()),
        _ if needs_mending(attempt) => ("lab-run", LabCommand::RunOnce, true),
        Phase::Shot(Shot::NoRow | Shot::Never) => ("lab-run-again", LabCommand::RunOnce, true),
        Phase::Shot(_) => ("lab-play-on", LabCommand::Next, true),
        Phase::Lost => ("dock-new-game", LabCommand::Next, true),
        _ if attempt.can_deal() => ("lab-deal", LabCommand::Deal(1), true),
        _ if !attempt.has_runs() => ("dock-next", LabCommand::Next, attempt.has_passed()),
        _ if attempt.awaits_replay() => return ("lab-replay", Some(Action::Skip)),
        _ if attempt.duel().is_some() => ("lab-run", LabCommand::RunOnce, attempt.can_run(false)),
        _ if attempt.bench.collapse().is_some() && attempt.can_run(false) => {
            ("lab-look-again", LabCommand::RunOnce, true)
        }
        _ => ("lab-run-once", LabCommand::RunOnce, attempt.can_run(false)),
    };
    (key, enabled.then(|| command.into()))
}

/// Whether a run in the duel has named no row, and another run of its track would be no better.
pub fn needs_mending(attempt: &Attempt) -> bool {
    matches!(attempt.phase(), Phase::Shot(Shot::NoRow | Shot::Never))
        && Flaw::of(attempt.bench.track()).is_some()
}

/// Whether the step in hand has buttons on the desk. The cabinet has a wide button of its own.
pub fn has_keys(lab: &Lab, has_cabinet: bool) -> bool {
    let attempt = &lab.attempt;
    let has_use = attempt.has_runs() || attempt.booths().is_some();
    !has_cabinet && (has_use || lab.presenter.is_on || lab.shows_world)
}

pub fn keys(lab: &Lab, text: &Text) -> Vec<Key> {
    let attempt = &lab.attempt;
    let key = |label, action: Action| Key {
        label,
        action: Some(action),
    };
    let run = |runs| {
        let label = say!(text, "lab-run-many", runs = runs);
        key(label, LabCommand::Run(runs).into())
    };
    let mut keys = Vec::new();
    if lab.presenter.is_on {
        keys.push(key(text.get("lectern-stop"), Action::Back));
        if attempt.can_run(true) && !lab.shows_world {
            keys.push(run(100));
        }
    } else if attempt.can_deal() && !lab.shows_world {
        let label = say!(text, "lab-deal-many", rounds = 100);
        keys.push(key(label, LabCommand::Deal(100).into()));
    } else if attempt.can_run(true) && !lab.shows_world {
        let is_free = attempt.task().is_none();
        if is_free || attempt.bench.collapse().is_some() {
            keys.push(key(text.get("lab-prepare"), LabCommand::Prepare.into()));
        }
        keys.extend(has_odds(attempt).then(|| run(100)));
        keys.extend(is_free.then(|| run(1000)));
    }
    let (main, action) = main_key(lab);
    keys.push(Key {
        label: text.get(main),
        action,
    });
    keys
}

/// A tally is first needed when the second task has made a chance.
fn has_odds(attempt: &Attempt) -> bool {
    match attempt.number() {
        Some(1) => false,
        Some(2) => attempt.has_passed(),
        _ => true,
    }
}

/// Whether Undo and Clear are of use. The first task needs them only after a slip.
pub fn has_edits(attempt: &Attempt) -> bool {
    let has_slipped = attempt.bench.track().tiles().len() > 1;
    attempt.step().is_none_or(|step| !step.offered.is_empty())
        && (attempt.number() != Some(1) || has_slipped)
}

pub fn clear_button(lab: &Lab, text: &Text) -> Control {
    let has_own = lab.track().tiles().len() > lab.attempt.fixed();
    text.button("lab-clear", LabCommand::Clear).enabled(has_own)
}

impl FreePlayOffers {
    pub fn buttons(&self, text: &Text) -> Vec<Control> {
        let button = |(key, action): &(&str, Action)| text.button(key, action.clone());
        self.0.iter().map(button).collect()
    }
}

/// A phone's dock leaves Tasks, Clear and what other modes offer to the menu.
pub fn dock(lab: &Lab, offers: &FreePlayOffers, text: &Text, is_narrow: bool) -> Row {
    let attempt = &lab.attempt;
    let open = |key, page: LabPage| text.button(key, Action::open(page));
    let mut controls = vec![
        text.button("dock-menu", Action::open(HomePage::Main))
            .quiet(),
    ];
    match &lab.errand {
        None if !is_narrow => controls.push(open("lab-tasks", LabPage::Tasks).quiet()),
        None => {}
        Some(errand) => {
            // Once the task is solved, one way on is enough.
            let is_twice = |back: &&(&str, Action)| **back == errand.onward && is_over(attempt);
            let back = errand.back.as_ref().filter(|back| !is_twice(back));
            controls.extend(back.map(|(key, action)| text.button(key, action.clone())));
        }
    }
    controls.push(match attempt.task() {
        Some(_) => Control::choice(text.get("lab-hint"), lab.shows_hint, Action::Hint),
        None => {
            let label = say!(text, "lab-lamps", count = lab.track().lamps());
            Control::button(label, Action::open(LabPage::Lamps))
        }
    });
    let has_world = lab.apparatus().is_some();
    let is_crowded = is_narrow && has_world && controls.len() > 2;
    if has_edits(attempt) && !is_crowded {
        let undo = text.button("dock-undo", Action::Undo);
        controls.push(undo.quiet().wide(1.15).enabled(attempt.can_undo()));
        controls.extend((!is_narrow).then(|| clear_button(lab, text).quiet()));
    }
    if has_world {
        let key = if is_narrow {
            "lab-world-short"
        } else {
            "lab-world"
        };
        let world = Control::choice(text.get(key), lab.shows_world, LabCommand::World);
        controls.push(world.wide(if is_narrow { 1.0 } else { 1.3 }));
    }
    if attempt.task().is_none() {
        controls.push(text.button("lab-export", Action::Export));
        let offered = offers.buttons(text).into_iter().filter(|_| !is_narrow);
        controls.extend(offered.map(|offer| offer.wide(1.4)));
    } else {
        controls.extend(way_on(lab, text).map(|button| button.primary().wide(1.4)));
    }
    Row::of(controls)
}

fn is_over(attempt: &Attempt) -> bool {
    attempt.has_passed() && !attempt.has_more()
}

fn way_on(lab: &Lab, text: &Text) -> Option<Control> {
    let attempt = &lab.attempt;
    if attempt.can_retry() {
        return Some(text.button("lab-retry", LabCommand::Retry));
    }
    let is_last_step = attempt.step_index() + 1 == attempt.task()?.steps.len();
    let key = match &lab.errand {
        _ if !is_last_step => "dock-next",
        Some(errand) if errand.back.as_ref() == Some(&errand.onward) && !is_over(attempt) => {
            return None;
        }
        Some(errand) => errand.onward.0,
        None if attempt.number() == Some(TASKS.len()) => "lab-free-title",
        None => "lab-next-task",
    };
    Some(
        text.button(key, LabCommand::Next)
            .enabled(attempt.has_passed()),
    )
}
