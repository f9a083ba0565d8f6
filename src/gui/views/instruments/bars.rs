//! The state as bars: signed while the amplitudes are real, and with a phase hand once they are not.

use std::ops::RangeInclusive;

use num_complex::Complex64;

use super::axes::{self, LABELLED_WIDTH};
use super::{ChartContext, QUIET, SMALL};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{State, Term};

/// The room for a bar's two figures, beyond its tip.
const FIGURES: f32 = 54.0;

/// Where the amplitudes go.
struct Plot {
    rect: Rect,
    range: RangeInclusive<f64>,
    signed: bool,
}

impl Plot {
    fn height(&self, amplitude: Complex64) -> f64 {
        if self.signed {
            amplitude.re
        } else {
            amplitude.norm()
        }
    }

    fn y(&self, value: f64) -> f32 {
        let foot = self.rect.bottom() - if self.signed { FIGURES } else { 0.0 };
        let range = *self.range.start() as f32..=*self.range.end() as f32;
        egui::remap_clamp(value as f32, range, foot..=self.rect.top() + FIGURES)
    }
}

pub fn draw(chart: &mut ChartContext, frame: Rect, state: &State) {
    let room = axes::state_heading(chart, frame, state);
    let with_dials = !state.real && state.separable && state.terms.len() <= 16;
    let corner = vec2(76.0, if with_dials { 54.0 } else { 0.0 });
    let mut plot = Plot {
        rect: Rect::from_min_max(room.min + corner, room.max - vec2(0.0, 58.0)),
        range: 0.0..=1.0,
        signed: state.real && state.separable,
    };
    // The scale follows the bars smoothly, and holds still for the usual heights.
    let heights = || state.terms.iter().map(|term| plot.height(term.drawn));
    let floor = if plot.signed { -0.36 } else { 0.0 };
    plot.range = heights().fold(floor, f64::min)..=heights().fold(0.54, f64::max);
    draw_scale(chart, &plot, state.mean);

    let columns = axes::columns(plot.rect, state.terms.len());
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
        axes::outcome_footings(chart, plot.rect, &state.run, &outcomes);
    }
}

fn draw_scale(chart: &mut ChartContext, plot: &Plot, mean: Option<f64>) {
    let step = if plot.y(0.0) - plot.y(0.25) < 40.0 {
        0.5
    } else {
        0.25
    };
    let values = (-4..=4).map(|line| f64::from(line) * step);
    for value in values.filter(|value| plot.range.contains(value)) {
        let label = match value {
            0.0 => "0".to_owned(),
            _ => axes::signed(chart.text, value, 2),
        };
        let is_clear = mean.is_none_or(|mean| (plot.y(mean) - plot.y(value)).abs() >= 22.0);
        let label = is_clear.then_some(label.as_str());
        axes::gridline(chart, plot.rect, plot.y(value), label, value == 0.0);
    }
    if let Some(y) = mean.map(|mean| plot.y(mean)) {
        let ends = [pos2(plot.rect.left(), y), pos2(plot.rect.right(), y)];
        chart.canvas.dashes(&ends, 2.5, palette::ORANGE);
        let (words, style) = (
            chart.text.get("scope-average"),
            Style::strong(SMALL, palette::ORANGE),
        );
        chart.canvas.label(
            &words,
            style,
            ends[0] - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
            94.0,
        );
    }
}

fn draw_bar(chart: &mut ChartContext, plot: &Plot, column: Rect, state: &State, term: &Term) {
    let x = column.center().x;
    let bar = |value: f64, width: f32| {
        let half = column.width() * width / 2.0;
        Rect::from_two_pos(pos2(x - half, plot.y(0.0)), pos2(x + half, plot.y(value)))
    };
    let [value, before, exact] =
        [term.drawn, term.before, term.exact].map(|each| plot.height(each));
    let (color, roomy) = (
        axes::term_color(state, term),
        column.width() >= LABELLED_WIDTH,
    );
    if roomy && (before - value).abs() > 0.01 && before.abs() > 0.01 && plot.range.contains(&before)
    {
        chart
            .canvas
            .dashed_outline(bar(before, 0.64), 0.0, 1.5, palette::WIRE);
    }
    let rect = bar(value, if roomy { 0.5 } else { 0.72 });
    if value.abs() > 0.002 {
        if roomy && color != palette::CYAN_DIM {
            chart.canvas.glow(rect, color, 0.3);
        }
        chart.canvas.bar(rect, color, palette::shade(color, 0.8));
    }
    // A figure belongs to a real state, so it waits until its bar is there.
    if !roomy || (exact - value).abs() >= 0.03 {
        return;
    }
    let places = if column.width() < 72.0 { 2 } else { 3 };
    let amplitude = match exact.abs() < 1e-9 || !state.separable {
        true => None,
        // "+1.000" is a thousand in some languages.
        false if exact.abs() > 1.0 - 1e-9 => Some(axes::signed(chart.text, exact, 0)),
        false if plot.signed => Some(axes::signed(chart.text, exact, places)),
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
