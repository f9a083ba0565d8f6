//! The unaided search: all the moves as a grid, beside the chance of success for each number of rounds.

use super::{ChartContext, QUIET, axes, discs};
use crate::gui::canvas::palette;
use crate::gui::prelude::*;
use crate::gui::show::State;

pub fn draw(chart: &mut ChartContext, frame: Rect, state: &State, rounds_done: f64) {
    let room = axes::state_heading(chart, frame, state);
    let (grid, side) = room.split_left_right_at_fraction(0.62);
    discs::draw_grid(chart, grid, state);

    let chances = &state.run.chance_by_rounds;
    let (name, width) = (chart.text.get("scope-success"), side.width() - 30.0);
    let lines = if chart.canvas.can_read(&name, QUIET, width) {
        1.0
    } else {
        2.0
    };
    let above =
        Align2::RIGHT_TOP.anchor_size(side.right_top() - vec2(0.0, 4.0), vec2(width, 28.0 * lines));
    chart.canvas.write(&name, QUIET, above, Align2::RIGHT_TOP);
    let plot = Rect::from_min_max(
        side.min + vec2(84.0, 24.0 + above.height()),
        side.max - vec2(6.0, 60.0),
    );
    let last = chances.len().saturating_sub(1).max(1);
    let point = |round: usize| {
        plot.lerp_inside(vec2(
            round as f32 / last as f32,
            1.0 - chances.get(round).map_or(0.0, |&chance| chance as f32),
        ))
    };
    for share in [0.0, 0.5, 1.0] {
        let label = chart.text.percent(f64::from(share));
        axes::gridline(
            chart,
            plot,
            plot.bottom() - share * plot.height(),
            Some(&label),
            share == 0.0,
        );
    }
    chart
        .canvas
        .path((0..=last).map(point).collect(), 2.5, palette::CYAN_DIM);
    for round in 0..=last {
        chart.canvas.disc(point(round), 4.0, palette::CYAN);
        if round % 3 == 0 {
            chart.canvas.centred(
                &round.to_string(),
                QUIET,
                pos2(point(round).x, plot.bottom() + 20.0),
                40.0,
            );
        }
    }
    chart.canvas.centred(
        &chart.text.get("scope-rounds"),
        QUIET,
        plot.center_bottom() + vec2(0.0, 45.0),
        plot.width(),
    );
    let here = point(rounds_done.floor() as usize).lerp(
        point(rounds_done.ceil() as usize),
        rounds_done.fract() as f32,
    );
    chart
        .canvas
        .dashes(&[pos2(here.x, plot.bottom()), here], 1.5, palette::CREAM);
    chart.canvas.ring(here, 10.0, 3.0, palette::CREAM);
}
