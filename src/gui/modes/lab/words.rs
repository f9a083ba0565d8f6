//! What the lab says: the caption over the bench, and the remark on the last thing done.

use super::state::Lab;
use crate::game::Entry;
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::bench::{Held, Remark};
use crate::lab::{Attempt, Bench, Duel, Phase, Shot, Step as TaskStep, TASKS, Track};
use crate::rules::Game;

/// The heading over the title, and the caption.
pub fn caption(lab: &Lab, text: &Text) -> (String, Caption) {
    let attempt = &lab.attempt;
    let (Some((number, task)), Some((index, step))) = (attempt.task(), attempt.step()) else {
        let [title, body] = ["lab-free-title", "lab-free-body"].map(|key| text.get(key));
        return (text.get("lab-name"), Caption { title, body });
    };
    let is_right = attempt.guesses().iter().all(|guess| guess.is_right());
    let (heading, part) = match (attempt.phase(), step) {
        _ if lab.shows_hint => ("lab-heading-hint", "hint"),
        (Phase::Passed, TaskStep::Predict { .. }) if is_right => ("lab-heading-right", "done"),
        (Phase::Passed, TaskStep::Predict { .. }) => ("lab-heading-surprise", "done"),
        (Phase::Passed, _) if index + 1 < task.steps.len() => ("lab-heading-half", "done"),
        (Phase::Passed, _) => ("lab-heading-solved", "done"),
        _ => ("lab-heading", "goal"),
    };
    let marked = attempt.duel().map_or(0, |duel| duel.marked().count());
    let chance = lab
        .track()
        .marked()
        .chance(&attempt.bench.exact().chances());
    let key = format!(
        "lab-task-{number}{}-{part}",
        if index > 0 { "b" } else { "" }
    );
    let in_game = attempt
        .duel()
        .and_then(|duel| game_words(attempt, duel, text));
    let body = match in_game.filter(|_| part == "goal") {
        Some(words) => words,
        None if attempt.phase() == Phase::Revealing && !lab.shows_hint => text.get("lab-watch"),
        None => say!(
            text,
            &key,
            marked = marked,
            chance = text.fine_percent(chance)
        ),
    };
    let title = text.get(&format!("lab-task-{number}-title"));
    (
        say!(text, heading, number = number, count = TASKS.len()),
        Caption { title, body },
    )
}

fn game_words(attempt: &Attempt, duel: &Duel, text: &Text) -> Option<String> {
    let row = attempt
        .bench
        .collapse()
        .map_or(0, |collapse| collapse.pattern);
    let words = |played| text.move_words(Game::Nim, played);
    let had_win = |entry: &Entry| !entry.before.winning_moves().is_empty();
    Some(match attempt.phase() {
        Phase::Lost => text.get("lab-duel-lost"),
        Phase::Shot(Shot::NoRow) => say!(text, "lab-duel-no-row", row = row),
        Phase::Shot(Shot::Never) => say!(text, "lab-duel-never", row = row),
        Phase::Shot(Shot::Hit(played)) => {
            say!(text, "lab-duel-hit", row = row, played = words(played))
        }
        Phase::Shot(Shot::Miss {
            chance,
            was_bad_luck,
            ..
        }) => {
            let key = match (
                duel.game().history().last().is_some_and(had_win),
                was_bad_luck,
            ) {
                (false, _) => "lab-duel-nothing-marked",
                (true, true) => "lab-duel-bad-luck",
                (true, false) => "lab-duel-bad-track",
            };
            say!(text, key, row = row, chance = text.fine_percent(chance))
        }
        _ => say!(
            text,
            "lab-duel-turn",
            played = words(attempt.relay_move()?),
            marked = duel.marked().count()
        ),
    })
}

pub fn remark(lab: &Lab, text: &Text) -> Option<Remark> {
    let attempt = &lab.attempt;
    if let Some(key) = lab.refusal {
        return Some(Remark::Refusal(say!(text, key, count = Track::MAX_TILES)));
    }
    let prompt = match (lab.pointer.held, attempt.chance_of_finding()) {
        (Some(Held::Place(_)), _) => text.get("lab-pick-place"),
        (Some(Held::Partner(..)), _) => text.get("lab-pick-partner"),
        (Some(Held::Bar(_)), _) => text.get("lab-pick-bar"),
        _ if attempt.duel().is_some() => {
            let (marked, bench) = (lab.track().marked(), &attempt.bench);
            let chance = text.fine_percent(marked.chance(&bench.exact().chances()));
            let is_told = marked.count() > 0 && measured(bench, text).is_some();
            return is_told
                .then(|| Remark::Measured(say!(text, "lab-duel-chance", chance = chance)));
        }
        (_, Some(chance)) if attempt.fell_short() => {
            say!(text, "lab-short-find", chance = text.fine_percent(chance))
        }
        _ if attempt.fell_short() && lab.number().is_some() => text.get("lab-short"),
        _ => return measured(&attempt.bench, text),
    };
    Some(Remark::Prompt(prompt))
}

pub fn measured(bench: &Bench, text: &Text) -> Option<Remark> {
    let collapse = bench
        .collapse()
        .filter(|collapse| collapse.progress == 1.0)?;
    let pattern = text.pattern_name(bench.track(), collapse.pattern);
    Some(Remark::Measured(match collapse.looks {
        1 => say!(text, "lab-collapsed", pattern = pattern),
        looks => say!(text, "lab-looked-again", looks = looks, pattern = pattern),
    }))
}
