//! What the charts share: columns, their labels, scales and phase dials.

use num_complex::Complex64;

use super::{ChartContext, LABEL, QUIET, SMALL};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{Run, State, Term};
use crate::player::Outcome;

/// A column narrower than this has no room for words of its own.
pub const LABELLED_WIDTH: f32 = 46.0;
const WIDEST_COLUMN: f32 = 170.0;

/// `rect` cut into equal columns, which keep to its middle when there are few.
pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let width = (rect.width() / count.max(1) as f32).min(WIDEST_COLUMN);
    let left = rect.center().x - width * count as f32 / 2.0;
    (0..count).map(move |index| {
        Rect::from_x_y_ranges(
            left + width * index as f32..=left + width * (index + 1) as f32,
            rect.y_range(),
        )
    })
}

/// Words under a column, one line each, bright where they name a candidate. A line that a phone
/// has no room for is cut to its number.
pub fn footing(chart: &mut ChartContext, column: Rect, lines: &[String], bright: bool) {
    let color = if bright {
        palette::CREAM
    } else {
        palette::MIST
    };
    for (index, line) in lines.iter().enumerate() {
        let at = column.center_bottom() + vec2(0.0, 20.0 + 25.0 * index as f32);
        let (style, width) = (Style::body(SMALL, color), column.width() - 3.0);
        let number = line.trim_matches(|letter: char| !letter.is_ascii_digit());
        let short = if number.is_empty() { "–" } else { number };
        let words = (chart.canvas).either([line.clone(), short.into()], style, width);
        chart.canvas.centred(&words, style, at, width);
    }
}

/// The name and bits of an address under its column. Where it is narrow, a row is a number and
/// "no row" a dash.
pub fn address_footing(chart: &mut ChartContext, column: Rect, run: &Run, address: u8) {
    let plan = run.plan();
    let roomy = column.width() > 72.0;
    let name = match (roomy, plan.source(address)) {
        (false, None) => "–".to_owned(),
        (false, Some(_)) => address.to_string(),
        (true, _) => chart.text.address_words(plan, address),
    };
    let bits = plan.registers().address_label(address);
    let bright = run
        .targets()
        .iter()
        .any(|(target, _)| target.address == address);
    let lines = [name, if roomy { format!("|{bits}⟩") } else { bits }];
    footing(
        chart,
        column,
        &lines[..if column.width() < 42.0 { 1 } else { 2 }],
        bright,
    );
}

/// Labels for columns of outcomes: each by itself where there is room, and else by address.
pub fn outcome_footings(chart: &mut ChartContext, plot: Rect, run: &Run, outcomes: &[Outcome]) {
    let places: Vec<Rect> = columns(plot, outcomes.len()).collect();
    if places
        .first()
        .is_some_and(|column| column.width() >= LABELLED_WIDTH)
    {
        for (&outcome, &column) in outcomes.iter().zip(&places) {
            let [mut row, mut amount] = chart.text.outcome_words(run.plan(), outcome);
            if column.width() < 66.0 && run.plan().decode(outcome).is_none() {
                amount = "–".into();
                row = if run.plan().source(outcome.address).is_none() {
                    "–".into()
                } else {
                    row
                };
            }
            footing(chart, column, &[row, amount], run.is_target(outcome));
        }
        return;
    }
    let mut first = 0;
    for group in outcomes.chunk_by(|a, b| a.address == b.address) {
        let place = places[first].union(places[first + group.len() - 1]);
        chart.canvas.line(
            place.left_top(),
            place.left_bottom() + vec2(0.0, 8.0),
            1.0,
            palette::RULING,
        );
        address_footing(chart, place, run, group[0].address);
        first += group.len();
    }
}

/// A round step that gives `range` two to five gridlines.
pub fn round_step(range: f64) -> f64 {
    let power = 10f64.powf((range / 4.5).log10().floor());
    [1.0, 2.0, 5.0, 10.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|step| range / step <= 4.5)
        .unwrap_or(range)
}

pub fn gridline(chart: &mut ChartContext, plot: Rect, y: f32, label: Option<&str>, is_zero: bool) {
    chart.canvas.level(
        plot,
        y,
        1.5,
        if is_zero {
            palette::MIST
        } else {
            palette::RULING
        },
    );
    if let Some(label) = label {
        chart.canvas.label(
            label,
            QUIET,
            pos2(plot.left() - 12.0, y),
            Align2::RIGHT_CENTER,
            86.0,
        );
    }
}

pub fn direction(amplitude: Complex64) -> Vec2 {
    vec2(amplitude.re as f32, -amplitude.im as f32)
}

/// A clock face with one hand; `hand` has length 1 when it reaches the rim.
pub fn dial(canvas: &mut Canvas, center: Pos2, radius: f32, hand: Complex64, color: Color32) {
    canvas.disc(center, radius, palette::GLASS);
    canvas.ring(center, radius, 2.0, palette::WIRE);
    if hand.norm() > 0.02 {
        let tip = center + direction(hand) * radius * 0.9;
        canvas.line(center, tip, (radius / 9.0).clamp(2.5, 5.0), color);
        canvas.disc(tip, (radius / 8.0).max(2.5), color);
    }
}

pub fn signed(text: &Text, value: f64, places: usize) -> String {
    format!(
        "{}{}",
        if value < 0.0 { "−" } else { "+" },
        text.decimal(value.abs(), places)
    )
}

/// An amplitude as a signed number, or as a length and an angle.
pub fn amplitude_words(text: &Text, amplitude: Complex64) -> String {
    if amplitude.im.abs() < 1e-9 {
        signed(text, amplitude.re, 3)
    } else {
        format!(
            "+{} ∠{:.0}°",
            text.decimal(amplitude.norm(), 3),
            amplitude.arg().to_degrees().rem_euclid(360.0)
        )
    }
}

/// An outcome as two kets, each with its high bit first.
pub fn kets(run: &Run, Outcome { address, amount }: Outcome) -> String {
    let registers = run.plan().registers();
    let (row, width) = (registers.address_label(address), registers.amount_bits());
    format!("|{row}⟩|{amount:0width$b}⟩")
}

pub fn state_heading(chart: &mut ChartContext, frame: Rect, state: &State) -> Rect {
    chart.heading(
        frame,
        &chart.text.get(match state.separable {
            true if state.run.has_simulated_noise() => "scope-amplitudes-noiseless",
            true => "scope-amplitudes",
            false => "scope-lengths",
        }),
    )
}

pub fn term_words(text: &Text, state: &State, term: &Term) -> String {
    if state.by_address {
        text.address_words(state.run.plan(), term.outcome.address)
    } else {
        text.list(text.outcome_words(state.run.plan(), term.outcome))
    }
}

pub fn term_tip(chart: &mut ChartContext, target: Rect, state: &State, term: &Term) {
    chart.offer_tip(target, |text| {
        let amplitude = if state.separable {
            amplitude_words(text, term.exact)
        } else {
            "–".to_owned()
        };
        say!(
            text,
            "tip-amplitude",
            words = term_words(text, state, term),
            amplitude = amplitude,
            chance = text.fine_percent(term.exact.norm_sqr())
        )
    });
}

/// Amber once measured, bright for a candidate, dim for the rest.
pub fn term_color(state: &State, term: &Term) -> Color32 {
    let sought = |(target, _): &(Outcome, _)| {
        *target == term.outcome
            || (!state.run.is_unaided() && target.address == term.outcome.address)
    };
    if state.measured == Some(term.outcome) {
        palette::AMBER
    } else if state.run.targets().iter().any(sought) {
        palette::CYAN
    } else {
        palette::CYAN_DIM
    }
}

/// One entry of a key: the words at `at`, and the centre of the sample to their left.
pub fn key_entry(chart: &mut ChartContext, at: Pos2, words: &str, width: f32) -> Pos2 {
    chart.canvas.write(
        words,
        LABEL,
        Align2::LEFT_CENTER.anchor_size(at + vec2(40.0, 0.0), vec2(width - 40.0, 58.0)),
        Align2::LEFT_CENTER,
    );
    at + vec2(14.0, 0.0)
}
