//! The state as a grid of address by amount: a disc's area is its chance, and its hand its phase.

use super::{ChartContext, QUIET, axes};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{State, Term};

/// An amplitude of this length fills its cell; a longer one shrinks the others.
const FULL: f64 = 0.58;

pub fn draw(chart: &mut ChartContext, frame: Rect, state: &State) {
    let room = axes::state_heading(chart, frame, state);
    draw_grid(chart, room, state);
}

pub fn draw_grid(chart: &mut ChartContext, room: Rect, state: &State) {
    let run = &state.run;
    let plot = Rect::from_min_max(room.min + vec2(46.0, 28.0), room.max - vec2(0.0, 60.0));
    let canvas = &mut *chart.canvas;
    canvas.label(
        &chart.text.get("scope-amount"),
        QUIET,
        room.left_top() + vec2(0.0, 10.0),
        Align2::LEFT_CENTER,
        130.0,
    );
    let (key, width) = (chart.text.get("scope-phase-key"), room.width() - 140.0);
    if state.separable && canvas.can_read(&key, QUIET, width) {
        let at = room.right_top() + vec2(0.0, 10.0);
        canvas.label(&key, QUIET, at, Align2::RIGHT_CENTER, width);
    }

    // Sixteen amounts are too many to read, so the empty ones give way where they can.
    let used = |amount: &u8| {
        run.amounts() <= 8
            || *amount == 0
            || state
                .terms
                .iter()
                .any(|term| term.outcome.amount == *amount)
    };
    let amounts: Vec<u8> = (0..run.amounts()).filter(used).collect();
    let pitch = plot.height() / amounts.len() as f32;
    let y = |amount: u8| {
        plot.bottom()
            - pitch
                * (amounts
                    .iter()
                    .position(|&shown| shown == amount)
                    .unwrap_or(0) as f32
                    + 0.5)
    };
    let places: Vec<Rect> = axes::columns(plot, usize::from(run.addresses())).collect();
    for &amount in &amounts {
        canvas.level(plot, y(amount), 1.0, palette::RULING);
        if pitch >= 22.0 || amount % 2 == 0 {
            canvas.label(
                &amount.to_string(),
                QUIET,
                pos2(plot.left() - 12.0, y(amount)),
                Align2::RIGHT_CENTER,
                34.0,
            );
        }
    }
    for (address, &column) in (0..).zip(&places) {
        chart.canvas.line(
            column.center_top(),
            column.center_bottom(),
            1.0,
            palette::RULING,
        );
        axes::address_footing(chart, column, run, address);
    }

    let corner = pos2(plot.left() - 2.0, plot.bottom() + 20.0);
    if places[0].width() <= 72.0 {
        let row = chart.text.get("wire-row");
        chart
            .canvas
            .label(&row, QUIET, corner, Align2::RIGHT_CENTER, 66.0);
    }

    for (column, &amount) in places
        .iter()
        .flat_map(|column| amounts.iter().map(move |amount| (column, amount)))
    {
        chart
            .canvas
            .disc(pos2(column.center().x, y(amount)), 1.8, palette::WIRE);
    }

    let full = state
        .terms
        .iter()
        .map(|term| term.drawn.norm())
        .fold(FULL, f64::max);
    let cell = vec2(places[0].width(), pitch);
    let largest = (cell.x * 0.46).min(cell.y * 0.85).min(44.0);
    for term in state.terms.iter().filter(|term| term.drawn.norm() > 0.004) {
        let center = pos2(
            places[usize::from(term.outcome.address)].center().x,
            y(term.outcome.amount),
        );
        let (radius, color) = (
            largest * (term.drawn.norm() / full) as f32,
            axes::term_color(state, term),
        );
        chart.canvas.disc(center, radius, color);
        if state.separable {
            let hand = axes::direction(term.drawn).normalized();
            chart.canvas.line(
                center,
                center + hand * radius,
                (radius / 6.0).clamp(1.5, 4.0),
                palette::GLASS,
            );
            chart.canvas.line(
                center + hand * radius,
                center + hand * (radius * 1.25 + 1.0),
                2.0,
                palette::CREAM,
            );
        }
        if color != palette::CYAN_DIM && stands_out(state, term) {
            let below = center.y - radius - 30.0 < plot.top();
            let at = center + vec2(0.0, (radius + 15.0) * if below { 1.0 } else { -1.0 });
            let (chance, style) = (term.exact.norm_sqr(), Style::strong(21.0, color));
            let [fine, whole] = [chart.text.fine_percent(chance), chart.text.percent(chance)];
            let words = match cell.x < axes::LABELLED_WIDTH {
                true => whole,
                false => chart.canvas.either([fine, whole], style, cell.x),
            };
            if chart.canvas.can_read(&words, style, cell.x) {
                chart.canvas.centred(&words, style, at, cell.x);
            }
        }
        axes::term_tip(chart, Rect::from_center_size(center, cell), state, term);
    }
}

/// Whether the discs above and below leave room for this one's figure.
fn stands_out(state: &State, term: &Term) -> bool {
    let mut neighbours = state.terms.iter().filter(|other| {
        other.outcome.address == term.outcome.address && other.outcome != term.outcome
    });
    neighbours.all(|other| other.drawn.norm() < 0.1 * term.drawn.norm())
}
