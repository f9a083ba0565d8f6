//! The words for each act. They follow the chart: a result is spoken of only once its figures
//! are on screen, and every number comes from the experiment that is drawn.

use std::f64::consts::PI;

use super::{Act, Beat, Chart, Contrast, Depth, Experiment, LampBeat, LampView, Reasoner, Run};
use crate::player::{Outcome, Stage, relay_move};
use crate::rules::Position;
use crate::text::{Text, say};

/// Fewer shots than this say too little for a comparison.
const TELLING_SHOTS: usize = 200;
/// A thirteen-year-old's pace, with a picture to look at too.
const WORDS_A_SECOND: f64 = 3.5;

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Caption {
    pub title: String,
    pub body: String,
}

impl Caption {
    pub fn reading_seconds(&self) -> f64 {
        0.5 + self.body.split_whitespace().count() as f64 / WORDS_A_SECOND
    }
}

/// The caption for `act` while `chart` is on screen.
pub fn caption(act: &Act, depth: Depth, chart: &Chart, by_gate: bool, text: &Text) -> Caption {
    let shown = chart.experiment();
    let has_happened = match (act, &shown, chart) {
        (Act::Quantum(run, beat), Some(Experiment::Turn(trial)), _) => match beat {
            Beat::Stage { stage, gates, .. } if by_gate && gates.start < trial.gates => {
                if trial.gates < gates.end {
                    let (gate, of) = (trial.gates - gates.start, gates.len());
                    let share = run.target_chance_in(run.after(trial.gates));
                    return inside(*stage, (gate, of), share, text);
                }
                true
            }
            Beat::Stage { gates, .. } => trial.gates == gates.end,
            Beat::Collapse { .. } => trial.measured.is_some(),
            Beat::Prepare { .. } => trial.measured.is_none(),
            _ => true,
        },
        (Act::Quantum(run, _), Some(Experiment::Pair(_, [_, right])), _) => {
            right.shots().len() == run.shots().len() && run.shots().len() >= TELLING_SHOTS
        }
        (Act::Lamps(.., beat), _, Chart::Lamps(lamps)) => match beat {
            LampBeat::Prepare(_) => lamps.measured().is_none(),
            _ => lamps.measured().is_some() || lamps.view == LampView::Tile(1.0),
        },
        (.., Chart::Theory(_, done)) => *done >= 2.9,
        _ => true,
    };
    (!has_happened)
        .then(|| ahead(act, depth, text))
        .flatten()
        .unwrap_or_else(|| result(act, depth, shown.as_ref(), text))
}

fn lines(stem: &str, text: &Text) -> Caption {
    Caption {
        title: text.get(&format!("{stem}-title")),
        body: text.get(&format!("{stem}-body")),
    }
}

fn inside(stage: Stage, (gate, gates): (usize, usize), share: f64, text: &Text) -> Caption {
    let stage = stage_name(text, stage);
    Caption {
        title: say!(
            text,
            "inside-title",
            stage = stage,
            gate = gate,
            gates = gates
        ),
        body: say!(text, "inside-body", share = text.percent(share)),
    }
}

pub fn stage_name(text: &Text, stage: Stage) -> String {
    text.get(&format!("stage-{}", stage_key(stage)))
}

fn stage_key(stage: Stage) -> &'static str {
    match stage {
        Stage::Load => "load",
        Stage::Write => "write",
        Stage::Spread => "spread",
        Stage::Mark => "mark",
        Stage::Amplify => "amplify",
        Stage::Add => "add",
    }
}

/// What is said until the result of `act` is on screen, if its own caption would be untrue then.
pub fn ahead(act: &Act, depth: Depth, text: &Text) -> Option<Caption> {
    let name = match act {
        Act::Classical { step: 2, by, .. } if *by == Reasoner::Tour => "move",
        Act::Lamps(.., LampBeat::Tile(name)) => name,
        Act::Quantum(_, Beat::Stage { stage, round, .. }) => match (stage, round) {
            // These two captions describe the movement itself, so they are true from its start.
            (_, 2..) => return None,
            (Stage::Add, _) if depth == Depth::Full => return None,
            _ => stage_key(*stage),
        },
        Act::Quantum(run, Beat::Collapse { .. }) if run.has_simulated_noise() => "noisy-measure",
        Act::Quantum(_, Beat::Collapse { .. }) | Act::Lamps(.., LampBeat::Look(_)) => "measure",
        Act::Quantum(_, Beat::Prepare { .. }) | Act::Lamps(.., LampBeat::Prepare(_)) => "prepare",
        Act::Quantum(_, Beat::Compare { shots: Some(_), .. }) => "runs",
        _ => return None,
    };
    let mut caption = lines(&format!("ahead-{name}"), text);
    // A game leaves no time to read more than the title.
    if depth == Depth::Full {
        caption.body.clear();
    }
    Some(caption)
}

/// The caption once `act` has happened. With nothing `shown` yet, it is that of the act's end.
pub fn result(act: &Act, depth: Depth, shown: Option<&Experiment>, text: &Text) -> Caption {
    match act {
        Act::Quantum(run, beat) => quantum(run, beat, depth, shown, text),
        // A plain turn has captions of its own.
        Act::Plain(..) => Caption::default(),
        Act::Classical { position, step, by } => classical(position, *step, *by, text),
        Act::Lamps(_, track, beat) => match beat {
            LampBeat::Still(name) | LampBeat::Tile(name) => lines(name, text),
            LampBeat::Look(pattern) => Caption {
                title: say!(
                    text,
                    "look-title",
                    words = text.pattern_name(track, *pattern)
                ),
                body: format!("{} {}", text.get("look-body"), text.get("look-more")),
            },
            LampBeat::Again(_) => lines("again", text),
            LampBeat::Prepare(_) => lines("prepare", text),
            LampBeat::Pile(..) => lines("lamps-pile", text),
        },
    }
}

fn classical(position: &Position, step: usize, by: Reasoner, text: &Text) -> Caption {
    let played = relay_move(position)
        .map(|played| text.move_words(position.game(), played))
        .unwrap_or_default();
    let stem = match (by, step) {
        (Reasoner::Relays, _) => "relay",
        (Reasoner::Tour, 0) => "nim",
        (Reasoner::Tour, 1) => "unsafe",
        (Reasoner::Tour, _) => "safe",
    };
    let rule = text.rule_line(position.game(), position.rule());
    let odd = position.nim_sum().count_ones();
    let line = |part: &str| {
        say!(
            text,
            &format!("{stem}-{part}"),
            rule = rule.as_str(),
            played = played.as_str(),
            odd = odd
        )
    };
    Caption {
        title: line("title"),
        body: line("body"),
    }
}

/// The family of lines that is true of this moment of this run.
fn stem(run: &Run, beat: &Beat) -> &'static str {
    let is_misfire = |outcome: &Outcome| run.plan().decode(*outcome).is_none();
    let (noisy, has_shares) = (run.is_noisy(), !run.turn.shares().is_empty());
    let unamplified = run.has(Stage::Spread) && !run.is_complete();
    match beat {
        Beat::Ready if run.is_unaided() => "ready-unaided",
        Beat::Ready if run.position().is_safe() => "ready-lost",
        Beat::Ready => "ready",
        Beat::Wires => "wires",
        Beat::Fourier => "fourier",
        Beat::Stage { stage, round, .. } => stage_stem(run, *stage, *round),
        Beat::Joined => {
            let mut amounts = run.turn.probabilities().iter().map(|(each, _)| each.amount);
            let first = amounts.next();
            match amounts.all(|amount| Some(amount) == first) {
                true => "unjoined",
                false => "joined",
            }
        }
        Beat::Overshoot => "overshoot",
        Beat::Collapse { shot, outcome } => match shot {
            None => "look",
            Some(0) if is_misfire(outcome) => "misfire",
            Some(0) => "collapse",
            _ if run.shots().first() == Some(outcome) => "second-same",
            _ => "second-other",
        },
        Beat::Again { .. } => "again",
        Beat::Prepare { .. } => "prepare",
        Beat::Pile(_) if has_shares => "pile-shares",
        Beat::Pile(_) if run.turn.is_imported() => "pile-imported",
        Beat::Pile(_) if run.end() < run.gates() => "pile-part",
        Beat::Pile(_) if run.is_fruitless() => "pile-flat",
        Beat::Pile(_) if noisy => "pile-noisy",
        Beat::Pile(_) if !run.has(Stage::Spread) => "pile-one",
        Beat::Pile(_) if unamplified && run.only_targets_are_legal() => "pile-rescued",
        Beat::Pile(_) if unamplified => "pile-unamplified",
        Beat::Pile(_) => "pile",
        Beat::Deliver if run.played().is_none() => "resign",
        Beat::Deliver if has_shares => "deliver-shares",
        Beat::Deliver if run.is_fruitless() => "deliver-random",
        Beat::Deliver if unamplified && !noisy && run.only_targets_are_legal() => "deliver-rescued",
        Beat::Deliver if run.leaders().len() > 1 => "deliver-tie",
        Beat::Deliver if run.turn.top_misfired() => "deliver-misfire",
        Beat::Deliver => "deliver",
        Beat::Compare {
            contrast, shots, ..
        } => match (contrast, shots) {
            (Contrast::EarlyLook, None) => "early",
            (Contrast::EarlyLook, Some(_)) => "early-shots",
            (Contrast::Circuit, None) => "circuits",
            (Contrast::Circuit, Some(_)) if noisy => "circuits-shots",
            (Contrast::Circuit, Some(_)) => "circuits-clean",
        },
    }
}

fn stage_stem(run: &Run, stage: Stage, round: usize) -> &'static str {
    let recipe = run.plan().recipe();
    let turned = (run.plan().phase() - PI).abs() > 1e-6;
    match stage {
        Stage::Load => "load",
        Stage::Write => "write",
        Stage::Spread if run.is_unaided() => "spread-unaided",
        Stage::Spread => "spread",
        Stage::Mark | Stage::Amplify if run.is_fruitless() => "search-nothing",
        Stage::Amplify if recipe.skip_mark => "amplify-nothing",
        Stage::Mark if recipe.skip_amplify => "mark-alone",
        Stage::Mark | Stage::Amplify if round > 1 => "round",
        Stage::Mark if run.is_unaided() => "mark-unaided",
        Stage::Amplify if run.is_unaided() => "amplify-unaided",
        Stage::Amplify if recipe.plain_flip => "amplify-fails",
        Stage::Mark if recipe.plain_flip => "mark-fails",
        Stage::Mark if turned => "mark-turn",
        Stage::Mark => "mark",
        Stage::Amplify if turned => "amplify-turn",
        Stage::Amplify => "amplify",
        Stage::Add if run.has(Stage::Write) => "add-one",
        Stage::Add => "add",
    }
}

/// What an outcome of `run` says, in a few words.
fn outcome_words(run: &Run, outcome: Outcome, text: &Text) -> String {
    let plan = run.plan();
    match plan.decode(outcome) {
        _ if run.names_rows_only() => text.address_words(plan, outcome.address),
        Some(played) => text.move_words(run.position().game(), played),
        None => text.list(text.outcome_words(plan, outcome)),
    }
}

fn quantum(
    run: &Run,
    beat: &Beat,
    depth: Depth,
    shown: Option<&Experiment>,
    text: &Text,
) -> Caption {
    let (plan, stem) = (run.plan(), stem(run, beat));
    let [left, trial] = match shown {
        Some(Experiment::Turn(trial)) => [Some(trial); 2],
        Some(Experiment::Pair(_, sides)) => sides.each_ref().map(Some),
        _ => [None; 2],
    };
    let other = left.map_or(run, |left| &left.run);
    let (share, round) = match beat {
        Beat::Stage { gates, round, .. } => {
            let gates = trial.map_or(gates.end, |trial| trial.gates);
            (run.target_chance_in(run.after(gates)), *round)
        }
        _ => (run.noiseless_share(), 0),
    };
    let outcome = match beat {
        Beat::Collapse { outcome, .. } | Beat::Again { outcome } => Some(*outcome),
        _ => run.played(),
    };
    let words = outcome.map_or_else(String::new, |outcome| outcome_words(run, outcome, text));
    let [other_measured, measured] =
        [left, trial].map(|trial| text.percent(trial.map_or(0.0, |trial| trial.measured_share())));
    let observed = text.fine_percent(outcome.map_or(0.0, |outcome| run.observed(outcome)));
    let each = text.fine_percent(share / run.targets().len().max(1) as f64);
    let [share, other_share, complete] =
        [share, other.noiseless_share(), run.complete_share].map(|share| text.percent(share));
    let line = |part: &str| {
        say!(
            text,
            &format!("{stem}-{part}"),
            addresses = run.addresses(),
            outcomes = run.outcomes().count(),
            marked = run.targets().len(),
            each = each.as_str(),
            share = share.as_str(),
            complete = complete.as_str(),
            measured = measured.as_str(),
            angle = plan.phase().to_degrees().round() as u32,
            round = round,
            rounds = run.rounds().count(),
            shots = run.shots().len(),
            words = words.as_str(),
            count = outcome.map_or(0, |outcome| run.count(outcome)),
            observed = observed.as_str(),
            tied = run.leaders().len(),
            qubits = plan.circuit().qubits(),
            gate = run.end(),
            gates = run.gates(),
            cx = run.cx,
            other_cx = other.cx,
            other_share = other_share.as_str(),
            other_measured = other_measured.as_str(),
        )
    };
    let title = line("title");
    let body = match depth {
        Depth::Lesson => format!("{} {}", line("body"), line("more")),
        _ => line("body"),
    };
    Caption { title, body }
}
