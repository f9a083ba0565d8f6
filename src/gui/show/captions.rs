//! The words for each act. Every number in them comes from the run on screen.

use std::f64::consts::PI;

use super::{Act, Beat, Contrast, Depth, Reasoner, Run};
use crate::player::{Outcome, Stage, relay_move};
use crate::rules::Position;
use crate::text::{Text, say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caption {
    pub title: String,
    pub body: String,
}

pub fn caption(act: &Act, depth: Depth, text: &Text) -> Caption {
    match act {
        Act::Quantum(run, beat) => quantum(run, beat, depth, text),
        Act::Classical { position, step, by } => classical(position, *step, *by, text),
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
    let (plan, recipe) = (run.plan(), run.plan().recipe());
    let turned = (plan.phase() - PI).abs() > 1e-6;
    let fruitless = run.is_unaided() && run.targets().is_empty();
    let is_misfire = |outcome: &Outcome| plan.decode(*outcome).is_none();
    match beat {
        Beat::Ready if run.is_unaided() => "ready-unaided",
        Beat::Ready if run.position().is_safe() => "ready-lost",
        Beat::Ready => "ready",
        Beat::Stage { stage, round, .. } => match stage {
            Stage::Load => "load",
            Stage::Write => "write",
            Stage::Spread if run.is_unaided() => "spread-unaided",
            Stage::Spread => "spread",
            Stage::Mark | Stage::Amplify if fruitless => "search-nothing",
            Stage::Amplify if recipe.skip_mark => "amplify-nothing",
            Stage::Mark | Stage::Amplify if *round > 1 => "round",
            Stage::Mark if run.is_unaided() => "mark-unaided",
            Stage::Amplify if run.is_unaided() => "amplify-unaided",
            Stage::Amplify if recipe.plain_flip => "amplify-fails",
            Stage::Mark if recipe.plain_flip => "mark-fails",
            Stage::Mark if turned => "mark-turn",
            Stage::Mark => "mark",
            Stage::Amplify if turned => "amplify-turn",
            Stage::Amplify => "amplify",
            _ if run.has(Stage::Write) => "add-one",
            _ => "add",
        },
        Beat::Joined => {
            let mut amounts = run
                .turn
                .probabilities()
                .iter()
                .map(|(outcome, _)| outcome.amount);
            let first = amounts.next();
            if amounts.all(|amount| Some(amount) == first) {
                "unjoined"
            } else {
                "joined"
            }
        }
        Beat::Overshoot => "overshoot",
        Beat::Collapse { shot: None, .. } => "look",
        Beat::Collapse {
            shot: Some(0),
            outcome,
            ..
        } if is_misfire(outcome) => "misfire",
        Beat::Collapse { shot: Some(0), .. } => "collapse",
        Beat::Collapse { outcome, .. } if run.shots().first() == Some(outcome) => "second-same",
        Beat::Collapse { .. } => "second-other",
        Beat::Again { .. } => "again",
        Beat::Prepare { .. } => "prepare",
        Beat::Pile(_) if fruitless => "pile-flat",
        Beat::Pile(_) if run.turn.settings().is_noisy() => "pile-noisy",
        Beat::Pile(_) if !run.has(Stage::Spread) => "pile-one",
        Beat::Pile(_) if recipe.skip_mark || recipe.skip_amplify => "pile-unamplified",
        Beat::Pile(_) => "pile",
        Beat::Deliver if run.turn.played().is_none() => "resign",
        Beat::Deliver if fruitless => "deliver-random",
        Beat::Deliver if run.turn.top_misfired() => "deliver-misfire",
        Beat::Deliver => "deliver",
        Beat::Compare {
            contrast: Contrast::EarlyLook,
            shots: false,
            ..
        } => "early",
        Beat::Compare {
            contrast: Contrast::EarlyLook,
            ..
        } => "early-shots",
        Beat::Compare { shots: false, .. } => "circuits",
        Beat::Compare { .. } => "circuits-shots",
    }
}

fn quantum(run: &Run, beat: &Beat, depth: Depth, text: &Text) -> Caption {
    let (plan, stem) = (run.plan(), stem(run, beat));
    let (gates, round) = match beat {
        Beat::Stage { gates, round, .. } => (gates.end, *round),
        _ => (run.gates(), 0),
    };
    let outcome = match beat {
        Beat::Collapse { outcome, .. } | Beat::Again { outcome, .. } => Some(*outcome),
        Beat::Deliver => run.turn.played().map(|(outcome, _)| outcome),
        _ => run.targets().first().map(|&(outcome, _)| outcome),
    };
    let words = outcome.map(|outcome| match plan.decode(outcome) {
        Some(played) => text.move_words(run.position().game(), played),
        None => text.outcome_words(plan, outcome).join(", "),
    });
    let count = run
        .turn
        .counts()
        .iter()
        .find(|(counted, _)| Some(*counted) == outcome)
        .map_or(0, |&(_, count)| count);
    let other = match beat {
        Beat::Compare { other, .. } => other.as_ref(),
        _ => run,
    };
    let share = if matches!(beat, Beat::Stage { .. }) {
        run.target_chance_in(run.after(gates))
    } else {
        run.predicted_share()
    };
    let each = text.percent(share / run.targets().len().max(1) as f64);
    let (share, measured) = (text.percent(share), text.percent(run.measured_share()));
    let other_share = text.percent(other.predicted_share());
    let other_measured = text.percent(other.measured_share());
    let line = |key: String| {
        say!(
            text,
            &key,
            addresses = run.addresses(),
            outcomes = run.outcomes().count(),
            marked = run.targets().len(),
            each = each.as_str(),
            share = share.as_str(),
            measured = measured.as_str(),
            angle = plan.phase().to_degrees().round() as u32,
            round = round,
            rounds = plan
                .blocks()
                .iter()
                .filter(|block| block.stage == Stage::Amplify)
                .count(),
            shots = run.shots().len(),
            words = words.clone().unwrap_or_default(),
            count = count,
            qubits = plan.circuit().qubits(),
            gates = run.gates(),
            cx = run.cx,
            other_cx = other.cx,
            other_share = other_share.as_str(),
            other_measured = other_measured.as_str(),
        )
    };
    let body = match depth {
        Depth::Lesson => format!(
            "{} {}",
            line(format!("{stem}-body")),
            line(format!("{stem}-more"))
        ),
        Depth::Full => line(format!("{stem}-body")),
        Depth::Brief if run.is_unaided() && run.targets().is_empty() => {
            line("brief-fruitless".into())
        }
        Depth::Brief if run.turn.top_misfired() => line("brief-misfire".into()),
        Depth::Brief => line("brief".into()),
    };
    Caption {
        title: line(format!("{stem}-title")),
        body,
    }
}
