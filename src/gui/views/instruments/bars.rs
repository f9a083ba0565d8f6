//! The state as bars: signed while the amplitudes are real, and with a phase hand once they are not.

use std::ops::RangeInclusive;

use num_complex::Complex64;

use super::axes::{self, LABELLED_WIDTH};
use super::{ChartContext, QUIET, SMALL};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{State, Term};
use crate::gui::views::pieces::Plot;

/// The room for a bar's two figures, beyond its tip.
const FIGURES: f32 = 54.0;

/// Bars are signed while the amplitudes are real, and are their lengths once they are not.
fn is_signed(state: &State) -> bool {
    state.real && state.separable
}

fn height(state: &State, amplitude: Complex64) -> f64 {
    match is_signed(state) {
        true => amplitude.re,
        false => amplitude.norm(),
    }
}

pub fn draw(chart: &mut ChartContext, frame: Rect, state: &State) {
    let room = axes::state_heading(chart, frame, state);
    let with_dials = !state.real && state.separable && state.terms.len() <= 16;
    let corner = vec2(76.0, if with_dials { 54.0 } else { 0.0 });
    let rect = Rect::from_min_max(room.min + corner, room.max - vec2(0.0, 58.0));
    // The scale follows the bars smoothly, and holds still for the usual heights.
    let heights = || state.terms.iter().map(|term| height(state, term.drawn));
    let (floor, below) = if is_signed(state) {
        (-0.36, FIGURES)
    } else {
        (0.0, 0.0)
    };
    let range = heights().fold(floor, f64::min)..=heights().fold(0.54, f64::max);
    let field = rect
        .with_min_y(rect.top() + FIGURES)
        .with_max_y(rect.bottom() - below);
    let plot = Plot::spanning(field, range.clone());
    draw_scale(chart, &plot, &range, state.mean);

    let columns = axes::columns(rect, state.terms.len());
    for (term, column) in state.terms.iter().zip(columns) {
        draw_bar(chart, &plot, column, state, term);
        if with_dials && term.drawn.norm() > 0.01 {
            let center = pos2(column.center().x, room.top() + 26.0);
            let (hand, color) = (
                term.drawn / term.drawn.norm(),
                axes::term_color(state, term),
            );
            axes::dial(
                chart.canvas,
                center,
                (column.width() * 0.4).min(25.0),
                hand,
                color,
            );
        }
        if state.by_address {
            axes::address_footing(chart, column, &state.run, term.outcome.address);
        }
        axes::term_tip(chart, column, state, term);
    }
    if !state.by_address {
        let outcomes = Vec::from_iter(state.terms.iter().map(|term| term.outcome));
        axes::outcome_footings(chart, rect, &state.run, &outcomes);
    }
}

fn draw_scale(
    chart: &mut ChartContext,
    plot: &Plot,
    range: &RangeInclusive<f64>,
    mean: Option<f64>,
) {
    let step = if plot.y(0.0) - plot.y(0.25) < 40.0 {
        0.5
    } else {
        0.25
    };
    let values = (-4..=4).map(|line| f64::from(line) * step);
    for value in values.filter(|value| range.contains(value)) {
        let label = match value {
            0.0 => "0".to_owned(),
            _ => axes::signed(chart.text, value, 2),
        };
        let is_clear = mean.is_none_or(|mean| (plot.y(mean) - plot.y(value)).abs() >= 22.0);
        let label = is_clear.then_some(label.as_str());
        axes::gridline(chart, plot.field, plot.y(value), label, value == 0.0);
    }
    if let Some(mean) = mean {
        plot.average(chart.canvas, mean.into());
        let (words, style) = (
            chart.text.get("scope-average"),
            Style::strong(SMALL, palette::ORANGE),
        );
        chart.canvas.label(
            &words,
            style,
            pos2(plot.field.left() - 4.0, plot.y(mean)),
            Align2::RIGHT_CENTER,
            94.0,
        );
    }
}

fn draw_bar(chart: &mut ChartContext, plot: &Plot, column: Rect, state: &State, term: &Term) {
    let x = column.center().x;
    let [value, before, exact] =
        [term.drawn, term.before, term.exact].map(|each| height(state, each));
    let (color, roomy) = (
        axes::term_color(state, term),
        column.width() >= LABELLED_WIDTH,
    );
    let has_moved = (before - value).abs() > 0.01 && before.abs() > 0.01;
    if roomy && has_moved && plot.field.y_range().expand(0.5).contains(plot.y(before)) {
        plot.ghost(chart.canvas, x, column.width() * 0.64, before.into());
    }
    let width = column.width() * if roomy { 0.5 } else { 0.72 };
    plot.bar(chart.canvas, x, width, value.into(), color);
    // The figure is true only of the finished state, so it appears when its bar stops moving.
    if !roomy || (exact - value).abs() >= 0.03 {
        return;
    }
    let places = if column.width() < 72.0 { 2 } else { 3 };
    let amplitude = match exact.abs() < 1e-9 || !state.separable {
        true => None,
        // "+1.000" is a thousand in some languages.
        false if exact.abs() > 1.0 - 1e-9 => Some(axes::signed(chart.text, exact, 0)),
        false if is_signed(state) => Some(axes::signed(chart.text, exact, places)),
        false => Some(chart.text.decimal(exact, places)),
    };
    let style = match color {
        palette::CYAN_DIM => QUIET,
        _ => Style::strong((column.width() * 0.24).clamp(SMALL, 24.0), color),
    };
    let chance =
        [Text::fine_percent, Text::percent].map(|put| put(chart.text, term.exact.norm_sqr()));
    let chance = chart.canvas.either(chance, style, column.width() - 4.0);
    let figures = amplitude
        .map(|words| (words, QUIET))
        .into_iter()
        .chain([(chance, style)]);
    let outwards = if value < -0.002 { 1.0 } else { -1.0 };
    for ((words, style), distance) in figures.zip([16.0, 41.0]) {
        let at = pos2(x, plot.y(value) + outwards * distance);
        chart
            .canvas
            .centred(&words, style, at, column.width() - 2.0);
    }
}
