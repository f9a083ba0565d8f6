//! A machine's turn as a histogram of text: words first, bits second, the bar last.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::table::{self, Align};
use crate::player::{CircuitKind, Outcome, Turn, Verdict};
use crate::text::{Text, say};

/// Outcomes below this rank share a line for each verdict, unless they are worth playing.
const TALLEST_LISTED: usize = 10;
const BAR_WIDTH: f64 = 14.0;
const VERDICTS: [(Verdict, &str); 4] = [
    (Verdict::Winning, "cli-verdict-winning"),
    (Verdict::Fallback, "cli-verdict-fallback"),
    (Verdict::Blunder, "cli-verdict-blunder"),
    (Verdict::Misfire, "cli-verdict-misfire"),
];

struct Bar {
    outcome: Outcome,
    verdict: Verdict,
    /// Its shots, or its share if the turn has only shares.
    height: f64,
    predicted: f64,
}

/// Writes the circuit, the bars, and whatever is unusual about the turn; not the move itself.
pub fn write(text: &Text, turn: &Turn, out: &mut impl Write) -> io::Result<()> {
    let bars = tallest_first(turn);
    writeln!(out, "{}\n", describe_run(text, turn))?;
    let aligns = [
        Align::Left,
        Align::Left,
        Align::Right,
        Align::Right,
        Align::Left,
    ];
    table::write(out, &aligns, &rows(text, turn, &bars))?;
    writeln!(out)?;
    for remark in shares(text, turn, &bars)
        .into_iter()
        .chain(remarks(text, turn))
    {
        writeln!(out, "{remark}")?;
    }
    Ok(())
}

/// Every outcome that was measured or predicted.
fn tallest_first(turn: &Turn) -> Vec<Bar> {
    let mut heights = BTreeMap::<Outcome, (f64, f64)>::new();
    for (outcome, height) in turn.heights() {
        heights.entry(outcome).or_default().0 = height.max(0.0);
    }
    for &(outcome, predicted) in turn.probabilities() {
        heights.entry(outcome).or_default().1 = predicted;
    }
    let mut bars: Vec<Bar> = (heights.into_iter())
        .map(|(outcome, (height, predicted))| Bar {
            outcome,
            verdict: turn.plan().verdict(outcome),
            height,
            predicted,
        })
        .collect();
    // With few shots many bars tie, and then the legal moves are the ones worth a line.
    bars.sort_by_key(|bar| bar.verdict == Verdict::Misfire);
    bars.sort_by(|one, other| other.height.total_cmp(&one.height));
    bars
}

fn total_height<'a>(bars: impl IntoIterator<Item = &'a Bar>) -> f64 {
    bars.into_iter().map(|bar| bar.height).sum()
}

fn describe_run(text: &Text, turn: &Turn) -> String {
    let (settings, qubits) = (turn.settings(), turn.plan().circuit().qubits());
    let circuit = text.circuit_name(turn.plan().recipe().circuit);
    if !turn.shares().is_empty() {
        return say!(text, "cli-run-shares", circuit = circuit, qubits = qubits);
    }
    let run = say!(
        text,
        "cli-run",
        circuit = circuit,
        qubits = qubits,
        shots = turn.shots().len()
    );
    if !settings.is_noisy() {
        return run;
    }
    // A typed value may have sixteen digits, of which nobody needs more than six.
    let [noise, readout] = [settings.noise, settings.readout].map(|p| (p * 1e6).round() / 1e6);
    say!(
        text,
        "cli-run-noise",
        run = run,
        noise = noise,
        readout = readout
    )
}

fn rows(text: &Text, turn: &Turn, bars: &[Bar]) -> Vec<Vec<String>> {
    let plan = turn.plan();
    let played = turn.played().map(|(outcome, _)| outcome);
    let tallest = bars.first().map_or(1.0, |bar| bar.height);
    let (heading, measure): (_, &dyn Fn(f64) -> String) = match turn.shares() {
        [] => ("cli-column-shots", &|shots| text.count(shots as u64)),
        _ => ("cli-column-share", &|share| text.fine_percent(share)),
    };
    let headings = [
        "cli-column-outcome",
        "cli-column-bits",
        heading,
        "cli-column-predicted",
    ];
    let mut rows = vec![headings.map(|key| text.get(key)).to_vec()];
    let mut unlisted = Vec::new();
    for (rank, bar) in bars.iter().enumerate() {
        let is_played = played == Some(bar.outcome);
        let matters = is_played
            || bar.verdict == Verdict::Winning
            || plan.candidates().contains(&bar.outcome);
        if rank >= TALLEST_LISTED && !matters {
            unlisted.push(bar);
            continue;
        }
        let mut drawn = draw(bar.height, tallest);
        if is_played {
            drawn = format!("{drawn} ◄ {}", text.get("cli-played-mark"));
        }
        let verdict = VERDICTS.iter().find(|(verdict, _)| *verdict == bar.verdict);
        rows.push(vec![
            text.outcome_words(plan, bar.outcome).join(", "),
            plan.registers().label(bar.outcome),
            measure(bar.height),
            text.percent(bar.predicted),
            verdict.map(|(_, key)| text.get(key)).unwrap_or_default(),
            drawn,
        ]);
    }
    for (verdict, key) in VERDICTS {
        let group = || {
            unlisted
                .iter()
                .copied()
                .filter(|bar| bar.verdict == verdict)
        };
        if group().next().is_some() {
            rows.push(vec![
                say!(text, "cli-more-outcomes", count = group().count()),
                String::new(),
                measure(total_height(group())),
                text.percent(group().map(|bar| bar.predicted).sum()),
                text.get(key),
            ]);
        }
    }
    rows
}

/// Drawn in half blocks and rounded up, so that a single shot still shows.
pub fn draw(height: f64, tallest: f64) -> String {
    let halves = (height / tallest * BAR_WIDTH * 2.0).ceil() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}

/// How the shots divide among the verdicts, and what the unfamiliar ones mean.
fn shares(text: &Text, turn: &Turn, bars: &[Bar]) -> Vec<String> {
    let shots = |verdict| total_height(bars.iter().filter(|bar| bar.verdict == verdict));
    let total = total_height(bars);
    let shares: Vec<String> = (VERDICTS.into_iter())
        .map(|(verdict, key)| (text.get(key), shots(verdict)))
        .filter(|&(_, shots)| shots > 0.0)
        .map(|(name, shots)| format!("{name} {}", text.percent(shots / total)))
        .collect();
    let meanings = [
        (Verdict::Blunder, "cli-blunder-meaning"),
        (Verdict::Misfire, "cli-misfire-meaning"),
    ];
    let meanings: Vec<String> = (meanings.into_iter())
        .filter(|&(verdict, _)| shots(verdict) > 0.0)
        .map(|(_, key)| text.get(key))
        .collect();
    let key = if turn.shares().is_empty() {
        "cli-shares"
    } else {
        "cli-shares-only"
    };
    let mut lines = vec![say!(text, key, shares = shares.join(" · "))];
    lines.extend((!meanings.is_empty()).then(|| meanings.join(" ")));
    lines
}

fn remarks(text: &Text, turn: &Turn) -> Vec<String> {
    if turn.played().is_none() {
        return vec![text.get("cli-resigns")];
    }
    let plan = turn.plan();
    let mut remarks = Vec::new();
    if turn.batches() > 1 {
        remarks.push(say!(text, "cli-batches", batches = turn.batches()));
    }
    if turn.top_misfired() {
        remarks.push(text.get("cli-top-misfired"));
    }
    if plan.recipe().circuit == CircuitKind::Unaided && plan.position().is_safe() {
        remarks.push(text.get("cli-search-empty"));
    }
    remarks
}
