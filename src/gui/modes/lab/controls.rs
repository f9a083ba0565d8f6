//! The buttons of the desk and of the dock.

use super::commands::{LabCommand, LabPage};
use super::state::Lab;
use crate::gui::model::{Action, Control, Row};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;
use crate::gui::views::bench::Key;
use crate::lab::{Attempt, Phase, Shot, TASKS, Track};

/// The key of the words on the main button, and what it does if it can.
pub fn main_key(attempt: &Attempt) -> (&'static str, Option<Action>) {
    let (key, command, enabled) = match attempt.phase() {
        Phase::Revealing => return ("dock-skip", Some(Action::Skip)),
        Phase::Guessing => ("lab-reveal", LabCommand::Reveal, attempt.can_reveal()),
        Phase::Shot(Shot::NoRow | Shot::Never) => ("lab-run-again", LabCommand::RunOnce, true),
        Phase::Shot(_) => ("lab-play-on", LabCommand::Next, true),
        Phase::Lost => ("dock-new-game", LabCommand::Next, true),
        _ if attempt.bench.collapse().is_some() && attempt.duel().is_none() => {
            ("lab-look-again", LabCommand::RunOnce, true)
        }
        _ => ("lab-run-once", LabCommand::RunOnce, attempt.can_run(false)),
    };
    (key, enabled.then(|| command.into()))
}

pub fn keys(attempt: &Attempt, text: &Text) -> Vec<Key> {
    let mut keys = Vec::new();
    if attempt.can_run(true) {
        let run = |runs| {
            (
                say!(text, "lab-run-many", runs = runs),
                LabCommand::Run(runs),
            )
        };
        let plain = [
            run(100),
            run(1000),
            (text.get("lab-prepare"), LabCommand::Prepare),
        ];
        keys.extend(plain.map(|(label, command)| Key {
            label,
            action: Some(command.into()),
        }));
    }
    let (key, action) = main_key(attempt);
    keys.push(Key {
        label: text.get(key),
        action,
    });
    keys
}

pub fn clear_button(lab: &Lab, text: &Text) -> Control {
    let has_own = lab.track().tiles().len() > lab.attempt.fixed();
    text.button("lab-clear", LabCommand::Clear).enabled(has_own)
}

/// A phone's dock leaves Tasks and Clear to the menu.
pub fn dock(lab: &Lab, text: &Text, is_narrow: bool) -> Row {
    let (attempt, lamps) = (&lab.attempt, lab.track().lamps());
    let mut controls = vec![
        text.button("dock-menu", Action::open(HomePage::Main))
            .quiet(),
    ];
    controls.extend((!is_narrow).then(|| {
        text.button("lab-tasks", Action::open(LabPage::Tasks))
            .quiet()
    }));
    controls.push(match lab.number() {
        Some(_) => Control::choice(text.get("dock-hint"), lab.shows_hint, Action::Hint),
        None => {
            let more = LabCommand::Lamps(lamps % Track::MAX_LAMPS + 1);
            Control::button(say!(text, "lab-lamps", count = lamps), more)
        }
    });
    controls.push(
        text.button("dock-undo", Action::Undo)
            .quiet()
            .enabled(attempt.can_undo()),
    );
    controls.extend((!is_narrow).then(|| clear_button(lab, text).quiet()));
    let next = match lab.number() {
        _ if attempt.has_more() && attempt.duel().is_none() => "dock-next",
        Some(task) if task == TASKS.len() => "lab-free-title",
        _ => "lab-next-task",
    };
    controls.push(match lab.number() {
        None => text.button("lab-export", Action::Export),
        Some(_) if attempt.can_retry() => text
            .button("lab-retry", LabCommand::Retry)
            .primary()
            .wide(1.4),
        Some(_) => {
            (text.button(next, LabCommand::Next).primary().wide(1.4)).enabled(attempt.has_passed())
        }
    });
    Row::of(controls)
}
