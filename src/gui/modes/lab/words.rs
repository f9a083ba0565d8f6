//! What the lab says: the caption over the bench, and the remark on the last thing done.

use super::errand::Subject;
use super::state::Lab;
use crate::game::Entry;
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::bench::{Held, Remark};
use crate::lab::{
    Apparatus, Attempt, Bench, Duel, Flaw, Goal, InArm, Phase, Shot, Step as TaskStep, TASKS,
    TileKind, Track,
};
use crate::rules::Game;

/// The heading over the title, and the caption.
pub fn caption(lab: &Lab, text: &Text) -> (String, Caption) {
    let Some(step) = lab.attempt.step() else {
        let [title, body] = ["lab-free-title", "lab-free-body"].map(|key| text.get(key));
        return (text.get("lab-name"), Caption { title, body });
    };
    if let Some(apparatus) = lab.apparatus().filter(|_| lab.shows_world) {
        let [title, body] = world_keys(apparatus).map(|key| text.get(key));
        return (text.get("lab-world"), Caption { title, body });
    }
    let (title, prompt) = match lab.errand.as_ref().map(|errand| &errand.subject) {
        Some(Subject::Own { title, prompt, .. }) => (title.clone(), prompt.as_str()),
        _ => {
            let number = lab.number().unwrap_or_default();
            (text.get(&format!("lab-task-{number}-title")), "")
        }
    };
    let body = match lab.attempt.phase() {
        _ if lab.shows_hint => step_line(&lab.attempt, step, "hint", text),
        Phase::Passed => step_line(&lab.attempt, step, "done", text),
        Phase::Revealing => text.get("lab-watch"),
        _ if !prompt.is_empty() => prompt.to_owned(),
        _ => (game_words(&lab.attempt, text))
            .unwrap_or_else(|| step_line(&lab.attempt, step, "goal", text)),
    };
    (heading(lab, text), Caption { title, body })
}

fn heading(lab: &Lab, text: &Text) -> String {
    let attempt = &lab.attempt;
    let (step, steps) = (
        attempt.step_index() + 1,
        attempt.task().map_or(1, |it| it.steps.len()),
    );
    let guesses = attempt.guesses();
    let has_guessed = !guesses.is_empty() && guesses.iter().all(|guess| guess.chance.is_some());
    let is_right = guesses.iter().all(|guess| guess.is_right());
    let keys = match attempt.phase() {
        _ if lab.shows_hint => Some(["lab-heading-hint", "lab-named-hint"]),
        Phase::Passed if has_guessed && is_right => Some(["lab-heading-right", "lab-named-right"]),
        Phase::Passed if has_guessed => Some(["lab-heading-surprise", "lab-named-surprise"]),
        Phase::Passed if step < steps => Some(["lab-heading-half", "lab-named-half"]),
        Phase::Passed => Some(["lab-heading-solved", "lab-named-solved"]),
        _ => None,
    };
    let (number, count) = (lab.number().unwrap_or_default(), TASKS.len());
    let plain = match (keys, lab.errand.as_ref().and_then(|it| it.heading.clone())) {
        (Some([_, key]), Some(named)) => return say!(text, key, heading = named),
        (Some([key, _]), None) => return say!(text, key, number = number, count = count),
        (None, Some(named)) => named,
        (None, None) => say!(text, "lab-heading", number = number, count = count),
    };
    match steps {
        1 => plain,
        _ => say!(
            text,
            "lab-heading-step",
            heading = plain,
            step = step,
            steps = steps
        ),
    }
}

/// The step's goal, its hint, or what it says when done.
fn step_line(attempt: &Attempt, step: &TaskStep, part: &str, text: &Text) -> String {
    let track = attempt.bench.track();
    let chance = track.marked().chance(&attempt.bench.exact().chances());
    let secret = attempt
        .told_secret()
        .and_then(|secret| secret.iter().next());
    let wanted = match step.goal() {
        Some(Goal::Chances(chances)) => &chances[..],
        _ => &[],
    };
    say!(
        text,
        &format!("lab-task-{}-{part}", step.name),
        marked = attempt.duel().map_or(0, |duel| duel.marked().count()),
        chance = text.fine_percent(chance),
        chances = text.chances_words(track, wanted),
        question = text.list(
            step.questions()
                .iter()
                .map(|&it| text.question(it, track.lamps()))
        ),
        secret = secret.map(|secret| track.label(secret)).unwrap_or_default()
    )
}

/// The keys of the name that a syllabus uses, and of the words under it.
fn world_keys(apparatus: Apparatus) -> [&'static str; 2] {
    match apparatus {
        Apparatus::Mirror => ["lab-world-mirror-title", "lab-world-mirror"],
        Apparatus::ThreePhotons => ["lab-world-three-title", "lab-world-three"],
        Apparatus::Interferometer(in_arm) => match in_arm {
            InArm::Nothing => ["lab-world-paths-title", "lab-world-paths"],
            InArm::Delay => ["lab-world-delay-title", "lab-world-delay"],
            InArm::Detector => ["lab-world-detector-title", "lab-world-detector"],
            InArm::Marker => ["lab-world-marker-title", "lab-world-marker"],
            InArm::MarkerAndEraser => ["lab-world-eraser-title", "lab-world-eraser"],
        },
    }
}

fn game_words(attempt: &Attempt, text: &Text) -> Option<String> {
    match attempt.first_move() {
        Some(first) => {
            let reply = text.move_words(Game::Nim, first.reply()?);
            Some(say!(text, "lab-nim-loses", played = reply))
        }
        None => duel_words(attempt, attempt.duel()?, text),
    }
}

/// What is wrong with a search whose Mark is not empty.
fn flaw_words(track: &Track, text: &Text) -> Option<String> {
    let marked = track.marked().count();
    let key = match Flaw::of(track)? {
        Flaw::Shape => "lab-duel-shape",
        _ if marked == 0 => return None,
        Flaw::TooManyRounds => "lab-duel-too-many",
        Flaw::TooFewRounds => "lab-duel-too-few",
    };
    Some(say!(text, key, marked = marked))
}

fn duel_words(attempt: &Attempt, duel: &Duel, text: &Text) -> Option<String> {
    let row = attempt
        .bench
        .collapse()
        .map_or(0, |collapse| collapse.pattern);
    let words = |played| text.move_words(Game::Nim, played);
    let had_win = |entry: &Entry| !entry.before.winning_moves().is_empty();
    let track = attempt.bench.track();
    let flawed = |key| {
        let chance = text.fine_percent(track.marked().chance(&attempt.bench.exact().chances()));
        let flaw = flaw_words(track, text)?;
        Some(format!(
            "{} {flaw}",
            say!(text, key, row = row, chance = chance)
        ))
    };
    Some(match attempt.phase() {
        Phase::Lost => text.get("lab-duel-lost"),
        Phase::Shot(Shot::NoRow) => {
            flawed("lab-duel-no-row-flawed").unwrap_or_else(|| text.get("lab-duel-no-row"))
        }
        Phase::Shot(Shot::Never) => text.get("lab-duel-never"),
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
                (true, false) => return flawed("lab-duel-bad-track"),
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
    if lab.shows_world {
        return None;
    }
    let is_told = attempt.found().is_some() && attempt.bench.collapse().is_none();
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
        _ if attempt.keeps_a_secret() => return None,
        (_, Some(chance)) if attempt.fell_short() && chance > 0.999 && has_many_marks(lab) => {
            text.get("lab-short-marks")
        }
        (_, Some(chance)) if attempt.fell_short() => {
            say!(text, "lab-short-find", chance = text.fine_percent(chance))
        }
        _ if attempt.fell_short() && attempt.task().is_some() => text.get("lab-short"),
        _ if is_told => {
            let label = |pattern| lab.track().label(pattern);
            let (secret, found) = (attempt.told_secret()?.iter().next()?, attempt.found()?);
            let words = say!(
                text,
                "lab-found",
                secret = label(secret),
                pattern = label(found)
            );
            return Some(Remark::Measured(words));
        }
        _ => return measured(&attempt.bench, text),
    };
    Some(Remark::Prompt(prompt))
}

fn has_many_marks(lab: &Lab) -> bool {
    lab.track().count(TileKind::Sealed) > 1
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
