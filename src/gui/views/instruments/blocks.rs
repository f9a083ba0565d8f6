//! The circuit as its stages, lighting in turn.

use super::wires::{self, AMOUNT, ROW, Wires};
use super::{ChartContext, QUIET, SMALL};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{Run, stage_name};
use crate::player::Stage;

/// A place along the circuit.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Stage(Stage),
    EarlyLook,
    Measure,
}

fn slots(run: &Run) -> Vec<Slot> {
    let recipe = run.plan().recipe();
    let spreads = run.has(Stage::Spread);
    let is_left_out = |stage| match stage {
        Stage::Mark => spreads && recipe.skip_mark,
        Stage::Amplify => spreads && recipe.skip_amplify,
        _ => false,
    };
    // A run that is measured early has no later stages.
    let is_whole = run.end() == run.gates();
    let shown = |stage: &Stage| {
        let mut blocks = run.plan().blocks().iter();
        blocks.any(|block| block.stage == *stage && (is_whole || block.gates.start < run.end()))
            || (is_whole && is_left_out(*stage))
    };
    let stages = [
        Stage::Load,
        Stage::Write,
        Stage::Spread,
        Stage::Mark,
        Stage::Amplify,
        Stage::Add,
    ]
    .into_iter()
    .filter(shown);
    let looked =
        |stage| (stage == Stage::Spread && recipe.measure_early).then_some(Slot::EarlyLook);
    stages
        .flat_map(|stage| [Some(Slot::Stage(stage)), looked(stage)])
        .flatten()
        .chain([Slot::Measure])
        .collect()
}

pub fn draw(
    chart: &mut ChartContext,
    frame: Rect,
    run: &Run,
    playhead: f64,
    lit: Option<Stage>,
    measuring: bool,
) {
    let key = if run.is_unaided() {
        "strip-circuit-fixed"
    } else {
        "strip-circuit"
    };
    let (qubits, gates) = (run.plan().circuit().qubits(), run.gates());
    let begun = run.rounds().filter(|round| round.start < run.end());
    let rounds = if run.is_complete() { begun.count() } else { 1 };
    let heading = match rounds {
        2.. => say!(chart.text, "strip-rounds", qubits = qubits, rounds = rounds),
        _ => say!(chart.text, key, qubits = qubits, gates = gates),
    };
    let room = chart.heading(frame, &heading);
    let wires = Wires::draw(chart, room.shrink2(vec2(0.0, 3.0)), run, true);
    let slots = slots(run);
    let pitch = wires.track.width() / slots.len() as f32;
    let mut repeated = Rect::NOTHING;
    for (index, slot) in slots.into_iter().enumerate() {
        let x = wires.track.left() + pitch * (index as f32 + 0.5);
        let half = (pitch * 0.44).min(76.0);
        let over = |registers: &[&str]| {
            let reach = wires.reach(registers.iter().copied());
            Rect::from_x_y_ranges(x - half..=x + half, reach.expand(room.height() / 14.0))
        };
        let Slot::Stage(stage) = slot else {
            let early = slot == Slot::EarlyLook;
            let glow = (early || measuring).then_some(palette::AMBER);
            // Without a flag between them, the two registers share one box.
            let groups: &[&[&str]] = match (early, run.is_unaided()) {
                (true, _) => &[&[ROW]],
                (false, true) => &[&[ROW, AMOUNT]],
                (false, false) => &[&[ROW], &[AMOUNT]],
            };
            for group in groups {
                draw_box(
                    chart,
                    over(group),
                    &chart.text.get("stage-measure"),
                    glow,
                    false,
                );
            }
            continue;
        };
        let is_lit = lit == Some(stage);
        let rect = draw_stage(chart, (run, &wires), stage, over, playhead, is_lit);
        if matches!(stage, Stage::Mark | Stage::Amplify) {
            repeated = repeated.union(rect);
        }
    }
    if rounds > 1 && repeated.is_positive() {
        if run.is_unaided() {
            let (words, style) = (
                say!(chart.text, "lectern-rounds", rounds = rounds),
                Style::strong(SMALL, palette::BRASS),
            );
            let free = repeated
                .with_min_x(repeated.center().x + 4.0)
                .with_min_y(repeated.bottom() - 30.0);
            chart.canvas.plate(free, 6.0, palette::GLASS);
            chart
                .canvas
                .centred(&words, style, free.center(), free.width());
        }
        chart
            .canvas
            .dashed_outline(repeated.expand(5.0), 12.0, 2.0, palette::BRASS);
    }
}

/// Draws the box of one stage, and returns its place.
fn draw_stage(
    chart: &mut ChartContext,
    (run, wires): (&Run, &Wires),
    stage: Stage,
    over: impl Fn(&[&str]) -> Rect,
    playhead: f64,
    is_lit: bool,
) -> Rect {
    let blocks = || {
        run.plan()
            .blocks()
            .iter()
            .filter(|block| block.stage == stage)
    };
    let Some(first) = blocks().next() else {
        let rect = over(&[ROW]);
        chart.canvas.plate(rect, 9.0, palette::GLASS);
        chart.canvas.dashed_outline(rect, 9.0, 1.5, palette::WIRE);
        let words = chart.text.get("stage-left-out");
        chart
            .canvas
            .centred(&words, QUIET, rect.center(), rect.width() - 10.0);
        return rect;
    };
    let gates = &run.plan().circuit().gates()[first.gates.clone()];
    let touched: Vec<&str> = gates
        .iter()
        .flat_map(|gate| gate.controls().chain([gate.target()]))
        .map(|qubit| wires::register_of(run, qubit).0)
        .collect();
    let begun = playhead > first.gates.start as f64 || is_lit;
    let rect = match stage {
        Stage::Add => over(&[AMOUNT]),
        _ if touched.is_empty() => over(&[ROW]),
        _ => over(&touched),
    };
    if stage == Stage::Add && touched.contains(&ROW) {
        let (x, color) = (
            rect.center().x,
            if begun { palette::CYAN } else { palette::WIRE },
        );
        chart.canvas.line(
            pos2(x, wires.reach([ROW]).min),
            rect.center_top(),
            2.0,
            color,
        );
        for y in wires.heights(ROW) {
            chart.canvas.disc(pos2(x, y), 4.5, color);
        }
    }
    let name = stage_name(chart.text, stage);
    draw_box(chart, rect, &name, is_lit.then_some(palette::CYAN), begun);
    let count: usize = blocks().map(|block| block.gates.len()).sum();
    chart.offer_tip(rect, |text| {
        say!(text, "stage-tip", stage = name, gates = count)
    });
    rect
}

fn draw_box(chart: &mut ChartContext, rect: Rect, label: &str, glow: Option<Color32>, done: bool) {
    let (fill, rim, letters) = match (glow, done) {
        (Some(color), _) => (color, color, palette::INK),
        (None, true) => (palette::GLASS, palette::CYAN, palette::CREAM),
        (None, false) => (palette::GLASS, palette::WIRE, palette::MIST),
    };
    if let Some(color) = glow {
        chart.canvas.glow(rect, color, 0.45);
    }
    chart.canvas.plaque(rect, 9.0, fill, rim);
    chart.canvas.centred(
        label,
        Style::strong(22.0, letters),
        rect.center(),
        rect.width() - 10.0,
    );
}
