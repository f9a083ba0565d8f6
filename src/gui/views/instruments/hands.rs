//! The QFT adder: a dial for each amount qubit, for each row of the superposition.

use std::f32::consts::TAU;

use super::{ChartContext, QUIET, axes};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{Dial, PhaseDials};
use crate::player::CircuitKind;

pub fn draw(chart: &mut ChartContext, frame: Rect, hands: &PhaseDials) {
    let room = chart.heading(frame, &chart.text.get("scope-hands"));
    let (steps, room) = room.split_top_bottom_at_y(room.top() + 40.0);
    for (index, key) in ["hands-qft", "hands-turn", "hands-back"]
        .into_iter()
        .enumerate()
    {
        let style = if index == hands.part {
            Style::strong(23.0, palette::CYAN)
        } else {
            QUIET
        };
        let at = steps.lerp_inside(vec2((index as f32 + 0.5) / 3.0, 0.45));
        chart
            .canvas
            .centred(&chart.text.get(key), style, at, steps.width() / 3.0 - 4.0);
    }

    let plot = room.with_max_y(room.bottom() - 62.0);
    let lone = hands.groups.len() == 1;
    for ((outcome, dials), column) in hands
        .groups
        .iter()
        .zip(axes::columns(plot, hands.groups.len()))
    {
        let sought = hands.run.is_target(*outcome);
        let count = dials.len() as f32;
        for (bit, &dial) in dials.iter().enumerate() {
            // The high bit comes first, as in any number.
            let along = 1.0 - (bit as f32 + 0.5) / count;
            // One row has the whole width to itself.
            let (center, radius) = if lone {
                (
                    plot.lerp_inside(vec2(0.08 + along * 0.84, 0.5)),
                    (plot.width() / count * 0.34).min(plot.height() * 0.44),
                )
            } else {
                (
                    column.lerp_inside(vec2(0.5, along)),
                    (column.height() / count).min(column.width()) * 0.44,
                )
            };
            draw_dial(chart, center, radius, dial, sought);
            if hands
                .groups
                .first()
                .is_some_and(|(first, _)| first == outcome)
            {
                let at = if lone {
                    center - Vec2::splat(radius * 0.9)
                } else {
                    center - vec2(radius + 20.0, 0.0)
                };
                chart.canvas.centred(
                    &(1 << bit).to_string(),
                    Style::strong(22.0, palette::BRASS),
                    at,
                    30.0,
                );
            }
        }
        // `lean` adds something to every row, so its other rows are not all alike.
        let words = match sought || hands.run.plan().recipe().circuit == CircuitKind::Lean {
            true => chart.text.outcome_words(hands.run.plan(), *outcome),
            false => [chart.text.get("scope-other-rows"), "+0".to_owned()],
        };
        for (line, words) in [20.0, 46.0].into_iter().zip(words) {
            let style = if sought { super::LABEL } else { QUIET };
            let words = (chart.canvas).either([words, "…".into()], style, column.width() - 6.0);
            chart.canvas.centred(
                &words,
                style,
                column.center_bottom() + vec2(0.0, line),
                column.width() - 6.0,
            );
        }
    }
}

/// A qubit is a plain bit outside the adder, and a hand inside it.
fn draw_dial(
    chart: &mut ChartContext,
    center: Pos2,
    radius: f32,
    (hand, chance_of_one): Dial,
    bright: bool,
) {
    let color = if bright {
        palette::CYAN
    } else {
        palette::CYAN_DIM
    };
    axes::dial(chart.canvas, center, radius, hand, color);
    let marks = chart.canvas.scale() * radius > 14.0;
    for mark in (0..8u8)
        .filter(|_| marks)
        .map(|eighth| Vec2::angled(f32::from(eighth) * TAU / 8.0) * radius)
    {
        chart
            .canvas
            .line(center + mark * 0.86, center + mark, 1.5, palette::WIRE);
    }
    let swept = (hand.arg() as f32 + 1e-4).rem_euclid(TAU);
    if hand.norm() > 0.98 && swept > 0.05 {
        let arc =
            (0..=24u8).map(|step| center + Vec2::angled(-swept * f32::from(step) / 24.0) * radius);
        chart.canvas.path(arc.collect(), 4.0, color);
    }
    let bit = 1.0 - span(hand.norm() as f32, 0.0, 0.5);
    if bit > 0.0 {
        let style = Style::strong(
            (radius * 1.1).min(90.0),
            if bright {
                palette::CREAM
            } else {
                palette::MIST
            }
            .gamma_multiply(bit),
        );
        chart.canvas.centred(
            if chance_of_one > 0.5 { "1" } else { "0" },
            style,
            center,
            radius * 2.0,
        );
    }
}
