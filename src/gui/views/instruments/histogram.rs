//! A histogram with its heading and its key, or two side by side.

use super::tallies::{self, paint_count, verdict_key};
use super::{ChartContext, LABEL, QUIET, SMALL};
use crate::gui::canvas::{Layout, Style, palette};
use crate::gui::model::Cabinet;
use crate::gui::prelude::*;
use crate::gui::show::{Bin, Contrast, Histogram, Pair, Reading};
use crate::player::Verdict;

pub fn draw(chart: &mut ChartContext, layout: &Layout, histogram: &Histogram, cabinet: &Cabinet) {
    let (frame, all) = (layout.scope, histogram.run.shots().len());
    let heading = match histogram.reading {
        Reading::Chances { .. } if histogram.is_plain => chart.text.get(match histogram.measured {
            Some(_) => "plain-scope-look",
            None => "plain-scope-chances",
        }),
        Reading::Counts(shots) if histogram.is_plain && !histogram.run.turn.is_imported() => {
            say!(chart.text, "plain-scope-counts", shots = shots, all = all)
        }
        Reading::Chances { .. } if histogram.measured.is_some() => chart.text.get("scope-measured"),
        Reading::Chances { .. } if histogram.run.has_simulated_noise() => {
            chart.text.get("scope-chances-noisy")
        }
        Reading::Chances { .. } => chart.text.get("scope-chances"),
        _ if !histogram.is_counted() => chart.text.get("scope-imported-shares"),
        Reading::Counts(shots) => {
            let key = match (histogram.run.turn.is_imported(), shots < all) {
                (true, true) => "scope-imported",
                (true, false) => "scope-imported-done",
                (false, true) => "scope-counts",
                (false, false) => "scope-counts-done",
            };
            say!(chart.text, key, shots = shots, all = all)
        }
    };
    let room = chart.heading(frame, &heading);
    let (key, room) = room.split_top_bottom_at_y(room.top() + 22.0);
    draw_key(chart, key, histogram);
    let bar = tallies::draw(chart, room, histogram);

    let is_flying = histogram.flight > 0.0 && histogram.flight < 1.0;
    if let (Some(bar), Some((_, played)), true) = (bar, histogram.run.turn.played(), is_flying) {
        let lamps = cabinet
            .panel
            .spans(layout.cabinet, &cabinet.board, played)
            .into_iter()
            .reduce(Rect::union);
        let target = lamps
            .unwrap_or(bar)
            .expand(cabinet.panel.lamp_radius(layout.cabinet));
        let progress = ease(histogram.flight);
        let arc = vec2(0.0, -110.0 * (progress * std::f32::consts::PI).sin());
        let flying = bar.lerp_towards(&target, progress).translate(arc);
        chart.canvas.glow(flying, palette::ORANGE, 0.9);
        chart
            .canvas
            .plate(flying, 5.0 + 27.0 * progress, palette::AMBER);
    }
}

/// On a phone, one stands above the other.
pub fn draw_pair(chart: &mut ChartContext, layout: &Layout, pair: &Pair) {
    let (is_stacked, frame, inner) = (layout.phone, layout.scope, layout.scope.shrink(20.0));
    let ((first, second), [from, to]) = match is_stacked {
        true => (
            frame.split_top_bottom_at_fraction(0.5),
            [inner.left_center(), inner.right_center()],
        ),
        false => (
            frame.split_left_right_at_fraction(0.5),
            [inner.center_top(), inner.center_bottom()],
        ),
    };
    chart.canvas.line(from, to, 1.5, palette::WIRE);
    let keys = match pair.contrast {
        Contrast::EarlyLook => ["pair-undisturbed", "pair-looked"],
        Contrast::Circuit => ["pair-textbook", "pair-lean"],
    };
    for ((key, histogram), half) in keys.into_iter().zip(&pair.sides).zip([first, second]) {
        let (run, room) = (
            &histogram.run,
            half.shrink2(vec2(14.0, if is_stacked { 4.0 } else { 14.0 })),
        );
        let (head, plot) =
            room.split_top_bottom_at_y(room.top() + if is_stacked { 36.0 } else { 76.0 });
        let (name, figure) = match is_stacked {
            true => head.split_left_right_at_fraction(0.5),
            false => head.split_top_bottom_at_y(head.top() + 34.0),
        };
        let words = say!(chart.text, key, cx = run.cx);
        chart
            .canvas
            .centred(&words, LABEL, name.center(), name.width());
        if pair.covered && half == second {
            let style = Style::display(150.0, palette::CYAN_DIM);
            chart
                .canvas
                .centred("?", style, plot.center(), room.width());
            continue;
        }
        let (key, share, color) = match histogram.reading {
            Reading::Chances { .. } => ("pair-share", run.predicted_share(), palette::CYAN),
            Reading::Counts(shots) => ("pair-share", run.measured_share(shots), palette::AMBER),
        };
        let words = say!(chart.text, key, share = chart.text.percent(share));
        chart.canvas.centred(
            &words,
            Style::strong(if is_stacked { 24.0 } else { 30.0 }, color),
            figure.center(),
            figure.width(),
        );
        tallies::draw(chart, plot, histogram);
    }
}

/// Names each kind of bar that needs it, from right to left.
fn draw_key(chart: &mut ChartContext, rect: Rect, histogram: &Histogram) {
    if matches!(histogram.reading, Reading::Chances { .. }) {
        return;
    }
    let (run, mut right) = (&histogram.run, rect.right());
    let mut entry = |chart: &mut ChartContext, key: &str, style: Style| {
        let at = pos2(right, rect.center().y - 2.0);
        let words = chart.text.get(key);
        let words = chart
            .canvas
            .label(&words, style, at, Align2::RIGHT_CENTER, 180.0);
        right = words.left() - 48.0;
        Rect::from_center_size(words.left_center() - vec2(18.0, 0.0), vec2(22.0, 16.0))
    };
    let columns = || histogram.columns.iter();
    if columns().any(|column| tallies::shows_prediction(histogram, column)) {
        let key = match run.turn.is_imported() {
            true => "scope-noiseless",
            false => "scope-predicted",
        };
        let sample = entry(chart, key, Style::body(SMALL, palette::CYAN));
        chart
            .canvas
            .level(sample, sample.center().y, 3.0, palette::CYAN);
    }
    use Verdict::*;
    for verdict in [Misfire, Blunder, Fallback, Winning] {
        let is_one = |bin| matches!(bin, Bin::One(each) if run.observed(each) > 0.0 && run.plan().verdict(each) == verdict);
        if !histogram.is_plain
            && !run.names_rows_only()
            && columns().any(|column| is_one(column.bin))
        {
            let sample = entry(chart, verdict_key(verdict), QUIET);
            paint_count(chart.canvas, sample, verdict, false);
        }
    }
}
