//! Wythoff's theory: the safe pairs on their two golden-ratio lines, and where the game stands.

use super::{ChartContext, QUIET, axes};
use crate::gui::canvas::palette;
use crate::gui::prelude::*;
use crate::player::relay_move;
use crate::rules::{Position, wythoff_safe_pairs};

const GOLDEN_RATIO: f32 = 1.618_034;

pub fn draw(chart: &mut ChartContext, frame: Rect, position: &Position, done: f32) {
    let room = chart.heading(frame, &chart.text.get("theory-pairs"));
    let top = position.board().longest().max(7);
    let side = (room.height() - 74.0).min(room.width() * 0.5);
    let plot = Rect::from_min_size(room.min + vec2(110.0, 22.0), Vec2::splat(side));
    let at = |first: f32, second: f32| {
        plot.lerp_inside(vec2(first / f32::from(top), 1.0 - second / f32::from(top)))
    };
    let place = |position: &Position| match position.board().rows() {
        &[first, second] => at(first.into(), second.into()),
        _ => plot.left_bottom(),
    };
    let end = f32::from(top);
    for line in 0..=top {
        let value = f32::from(line);
        chart
            .canvas
            .line(at(value, 0.0), at(value, end), 1.0, palette::RULING);
        chart
            .canvas
            .line(at(0.0, value), at(end, value), 1.0, palette::RULING);
        if line % (1 + top / 8) == 0 {
            chart.canvas.centred(
                &line.to_string(),
                QUIET,
                at(value, 0.0) + vec2(0.0, 21.0),
                34.0,
            );
            chart.canvas.label(
                &line.to_string(),
                QUIET,
                at(0.0, value) - vec2(14.0, 0.0),
                Align2::RIGHT_CENTER,
                34.0,
            );
        }
    }
    chart.canvas.centred(
        &say!(chart.text, "bar-row", row = 1),
        QUIET,
        plot.center_bottom() + vec2(0.0, 43.0),
        120.0,
    );
    chart.canvas.label(
        &say!(chart.text, "bar-row", row = 2),
        QUIET,
        pos2(room.left() - 8.0, plot.center().y),
        Align2::LEFT_CENTER,
        78.0,
    );

    let reach = end * ease(done);
    for tip in [
        at(reach, reach / GOLDEN_RATIO),
        at(reach / GOLDEN_RATIO, reach),
    ] {
        chart.canvas.line(at(0.0, 0.0), tip, 2.0, palette::BRASS);
    }
    for (small, large) in wythoff_safe_pairs(position.rule(), top)
        .into_iter()
        .filter(|&(_, large)| f32::from(large) <= reach)
    {
        for (first, second) in [(small, large), (large, small)] {
            chart
                .canvas
                .disc(at(first.into(), second.into()), 8.0, palette::CYAN);
        }
    }

    let here = place(position);
    if done > 1.0 {
        // The three ways to move: left, down, and along the diagonal.
        let diagonal = (here.x - plot.left()).min(plot.bottom() - here.y);
        for far in [
            pos2(plot.left(), here.y),
            pos2(here.x, plot.bottom()),
            here + vec2(-diagonal, diagonal),
        ] {
            chart.canvas.dashes(
                &[here, here.lerp(far, span(done, 1.0, 2.0))],
                1.5,
                palette::MIST,
            );
        }
    }
    if let Some(after) = relay_move(position)
        .and_then(|played| position.play(played).ok())
        .filter(|_| done > 2.0)
    {
        let tip = here.lerp(place(&after), ease(done - 2.0));
        chart.canvas.line(here, tip, 5.0, palette::AMBER);
        chart.canvas.ring(tip, 13.0, 3.5, palette::AMBER);
    }
    chart.canvas.plate(
        Rect::from_center_size(here, Vec2::splat(18.0)),
        2.0,
        palette::AMBER,
    );

    let (left, width) = (plot.right() + 50.0, room.right() - plot.right() - 50.0);
    let entry = |chart: &mut ChartContext, down: f32, key: &str| {
        axes::key_entry(
            chart,
            pos2(left, plot.center().y + down),
            &chart.text.get(key),
            width,
        )
    };
    let samples = [
        entry(chart, -60.0, "theory-safe-pair"),
        entry(chart, 0.0, "theory-here"),
        entry(chart, 60.0, "theory-move"),
    ];
    chart.canvas.disc(samples[0], 8.0, palette::CYAN);
    chart.canvas.plate(
        Rect::from_center_size(samples[1], Vec2::splat(18.0)),
        2.0,
        palette::AMBER,
    );
    chart.canvas.ring(samples[2], 12.0, 3.5, palette::AMBER);
}
