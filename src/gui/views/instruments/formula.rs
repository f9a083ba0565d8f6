//! The state as a sum of kets.

use super::{ChartContext, QUIET, SMALL, axes};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{State, Term};

const MOST_TERMS: usize = 8;

pub fn draw(chart: &mut ChartContext, frame: Rect, state: &State) {
    let room = axes::state_heading(chart, frame, state);
    let mut terms: Vec<&Term> = state
        .terms
        .iter()
        .filter(|term| term.exact.norm() > 1e-9)
        .collect();
    let hidden = terms.len().saturating_sub(MOST_TERMS);
    terms.sort_by_key(|term| (-term.exact.norm() * 1e6).round() as i64);
    terms.truncate(MOST_TERMS);
    terms.sort_by_key(|term| term.outcome);

    let (sum, foot) = room.split_top_bottom_at_y(room.bottom() - 92.0);
    let cell = vec2((sum.width() - 100.0) / 2.0, sum.height() / 4.0);
    let size = (cell.y * 0.42).min(32.0);
    let line = |index: usize| {
        sum.min
            + vec2(
                100.0 + cell.x * (index % 2) as f32,
                cell.y * ((index / 2) as f32 + 0.32),
            )
    };
    chart.canvas.label(
        "|ψ⟩ =",
        Style::body(size, palette::CREAM),
        pos2(sum.left(), line(0).y),
        Align2::LEFT_CENTER,
        96.0,
    );
    for (index, term) in terms.into_iter().enumerate() {
        let kets = axes::kets(&state.run, term.outcome);
        let color = match axes::term_color(state, term) {
            palette::CYAN_DIM => palette::CREAM,
            color => color,
        };
        let chance = chart.text.fine_percent(term.exact.norm_sqr());
        let factor = if state.separable {
            axes::amplitude_words(chart.text, term.exact)
        } else {
            format!("{chance}:")
        };
        let ket = chart.canvas.label(
            &format!("{factor} {kets}"),
            Style::body(size, color),
            line(index),
            Align2::LEFT_CENTER,
            cell.x - 16.0,
        );
        let words = format!("{} · {chance}", axes::term_words(chart.text, state, term));
        let gloss = Style::body((size * 0.8).min(SMALL), palette::MIST);
        chart.canvas.label(
            &words,
            gloss,
            line(index) + vec2(18.0, size * 1.05),
            Align2::LEFT_CENTER,
            cell.x - 34.0,
        );
        axes::term_tip(chart, ket, state, term);
    }

    let mut tail =
        Vec::from_iter((hidden > 0).then(|| say!(chart.text, "scope-more-terms", count = hidden)));
    if let Some([zero, one]) = state.flag {
        let ket = match (zero.norm() > 0.01, one.norm() > 0.01) {
            (true, false) => "|0⟩",
            (false, _) => "|1⟩",
            _ if (one / zero).re < 0.0 => "(|0⟩ − |1⟩)/√2",
            _ => "(|0⟩ + |1⟩)/√2",
        };
        tail.push(format!("⊗ {} {ket}", chart.text.get("scope-flag")));
    }
    let (rest, key) = foot.split_top_bottom_at_y(foot.top() + 36.0);
    chart.canvas.write(
        &tail.join("   "),
        Style::body(24.0, palette::CREAM),
        rest,
        Align2::LEFT_CENTER,
    );
    chart.canvas.write(
        &chart.text.get("scope-kets"),
        QUIET,
        key,
        Align2::LEFT_CENTER,
    );
}
