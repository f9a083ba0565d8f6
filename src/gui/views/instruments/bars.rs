//! The state as bars: signed while the amplitudes are real, and with a phase hand once they are not.

use super::ChartContext;
use super::axes::{self, LABELLED_WIDTH};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::State;

pub fn draw(chart: &mut ChartContext, frame: Rect, state: &State) {
    let room = axes::state_heading(chart, frame, state);
    let signed = state.real && state.separable;
    let with_dials = !state.real && state.separable && state.terms.len() <= 16;
    let footing = if state.by_address { 62.0 } else { 86.0 };
    let plot = Rect::from_min_max(
        room.min + vec2(82.0, if with_dials { 92.0 } else { 30.0 }),
        room.max - vec2(0.0, footing),
    );
    let height = |amplitude: num_complex::Complex64| {
        if signed {
            amplitude.re
        } else {
            amplitude.norm()
        }
    };

    // The scale follows the bars smoothly, and holds still for the usual heights.
    let heights = || state.terms.iter().map(|term| height(term.drawn));
    let top = heights().fold(0.56, f64::max);
    let bottom = if signed {
        heights().fold(-0.38, f64::min) - 0.1 * top
    } else {
        0.0
    };
    let y = |value: f64| {
        egui::remap(
            value as f32,
            bottom as f32..=top as f32,
            plot.bottom()..=plot.top(),
        )
    };
    let step = if top - bottom > 1.25 || plot.height() < 200.0 {
        0.5
    } else {
        0.25
    };
    for value in (-4..=4)
        .map(|line| f64::from(line) * step)
        .filter(|value| (bottom..=top).contains(value))
    {
        let label = if value == 0.0 {
            "0".to_owned()
        } else {
            axes::signed(chart.text, value, 2)
        };
        let hidden = state
            .mean
            .is_some_and(|mean| (y(mean) - y(value)).abs() < 22.0);
        axes::gridline(
            chart,
            plot,
            y(value),
            (!hidden).then_some(&label),
            value == 0.0,
        );
    }

    for (term, column) in state
        .terms
        .iter()
        .zip(axes::columns(plot, state.terms.len()))
    {
        let bar = |value: f64, width: f32| {
            let half = vec2(column.width() * width / 2.0, 0.0);
            Rect::from_two_pos(
                pos2(column.center().x, y(0.0)) - half,
                pos2(column.center().x, y(value.clamp(bottom, top))) + half,
            )
        };
        let (value, color) = (height(term.drawn), axes::term_color(state, term));
        let roomy = column.width() >= LABELLED_WIDTH;
        if roomy
            && (height(term.before) - value).abs() > 0.01
            && (0.01..=top).contains(&term.before.norm())
        {
            chart
                .canvas
                .dashed_outline(bar(height(term.before), 0.64), 0.0, 1.5, palette::WIRE);
        }
        let rect = bar(value, if roomy { 0.5 } else { 0.72 });
        if value.abs() > 0.002 {
            if roomy && color != palette::CYAN_DIM {
                chart.canvas.glow(rect, color, 0.3);
            }
            chart.canvas.bar(rect, color, palette::shade(color, 0.8));
        }
        // A figure belongs to a real state, so it waits until its bar is there.
        if roomy && (height(term.exact) - value).abs() < 0.03 {
            let at = pos2(
                column.center().x,
                y(value) + if value < -0.002 { 17.0 } else { -18.0 },
            );
            let style = if color == palette::CYAN_DIM {
                Style::body(20.0, palette::MIST)
            } else {
                Style::strong(24.0, color)
            };
            chart.canvas.centred(
                &chart.text.percent(term.exact.norm_sqr()),
                style,
                at,
                column.width() - 2.0,
            );
        }
        if with_dials && value > 0.01 {
            let radius = (column.width() * 0.4).min(25.0);
            axes::dial(
                chart.canvas,
                pos2(column.center().x, room.top() + 28.0),
                radius,
                term.drawn / value,
                color,
            );
        }
        if state.by_address {
            axes::address_footing(chart, column, &state.run, term.outcome.address);
        }
        axes::term_tip(chart, column, state, term);
    }
    if !state.by_address {
        axes::outcome_footings(
            chart,
            plot,
            &state.run,
            &Vec::from_iter(state.terms.iter().map(|term| term.outcome)),
        );
    }
    if let Some(mean) = state.mean {
        let ends = [pos2(plot.left(), y(mean)), pos2(plot.right(), y(mean))];
        chart.canvas.dashes(&ends, 2.5, palette::ORANGE);
        let style = Style::strong(20.0, palette::ORANGE);
        chart.canvas.label(
            &chart.text.get("scope-average"),
            style,
            ends[0] - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            90.0,
        );
    }
}
