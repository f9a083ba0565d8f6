//! The circuit as its stages, lighting in turn.

use super::wires::{self, AMOUNT, ROW, Wires};
use super::{ChartContext, QUIET};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::Run;
use crate::player::{Block, Stage};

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
    let shown = |stage: &Stage| {
        run.has(*stage)
            || (spreads
                && ((*stage == Stage::Mark && recipe.skip_mark)
                    || (*stage == Stage::Amplify && recipe.skip_amplify)))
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
    let room = chart.heading(
        frame,
        &say!(
            chart.text,
            key,
            qubits = run.plan().circuit().qubits(),
            gates = run.gates()
        ),
    );
    let wires = Wires::draw(chart, room.shrink2(vec2(0.0, 3.0)), run, true);
    let slots = slots(run);
    let pitch = wires.track.width() / slots.len() as f32;
    for (index, slot) in slots.into_iter().enumerate() {
        let x = wires.track.left() + pitch * (index as f32 + 0.5);
        let half = (pitch * 0.42).min(76.0);
        let over = |registers: &[&str]| {
            Rect::from_x_y_ranges(
                x - half..=x + half,
                wires
                    .reach(registers.iter().copied())
                    .expand(room.height() / 14.0),
            )
        };
        let Slot::Stage(stage) = slot else {
            let early = slot == Slot::EarlyLook;
            let glow =
                (early || (measuring && playhead >= run.gates() as f64)).then_some(palette::AMBER);
            // Without a flag between them, the two registers share one box.
            let groups: &[&[&str]] = match (early, run.is_unaided()) {
                (true, _) => &[&[ROW]],
                (false, true) => &[&[ROW, AMOUNT]],
                (false, false) => &[&[ROW], &[AMOUNT]],
            };
            groups.iter().for_each(|group| {
                draw_box(
                    chart,
                    over(group),
                    &chart.text.get("stage-measure"),
                    glow,
                    false,
                )
            });
            continue;
        };

        let blocks: Vec<&Block> = run
            .plan()
            .blocks()
            .iter()
            .filter(|block| block.stage == stage)
            .collect();
        let name = wires::stage_name(chart.text, stage);
        let Some(first) = blocks.first() else {
            let rect = over(&[ROW]);
            chart.canvas.plate(rect, 9.0, palette::GLASS);
            chart.canvas.dashed_outline(rect, 9.0, 1.5, palette::WIRE);
            chart.canvas.centred(
                &chart.text.get("stage-left-out"),
                QUIET,
                rect.center(),
                rect.width() - 10.0,
            );
            continue;
        };
        let gates = &run.plan().circuit().gates()[first.gates.clone()];
        let mut touched: Vec<&str> = gates
            .iter()
            .flat_map(|gate| gate.controls().chain([gate.target()]))
            .map(|qubit| wires::seat(run, qubit).0)
            .collect();
        touched.sort_unstable();
        touched.dedup();
        let begun = playhead > first.gates.start as f64 || lit == Some(stage);
        let rect = if stage == Stage::Add {
            over(&[AMOUNT])
        } else if touched.is_empty() {
            over(&[ROW])
        } else {
            over(&touched)
        };
        if stage == Stage::Add && touched.contains(&ROW) {
            let color = if begun { palette::CYAN } else { palette::WIRE };
            chart.canvas.line(
                pos2(x, wires.reach([ROW]).min),
                rect.center_top(),
                2.0,
                color,
            );
            wires
                .heights(ROW)
                .for_each(|y| chart.canvas.disc(pos2(x, y), 4.5, color));
        }
        let label = if blocks.len() > 1 {
            format!("{name} ×{}", blocks.len())
        } else {
            name.clone()
        };
        draw_box(
            chart,
            rect,
            &label,
            (lit == Some(stage)).then_some(palette::CYAN),
            begun,
        );
        let count: usize = blocks.iter().map(|block| block.gates.len()).sum();
        chart.offer_tip(rect, |text| {
            say!(text, "stage-tip", stage = name, gates = count)
        });
    }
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
