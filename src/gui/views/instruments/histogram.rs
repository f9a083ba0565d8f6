//! Outcomes as columns: chances that collapse, and counts that pile up toward their predictions.

use super::axes::{self, LABELLED_WIDTH};
use super::{ChartContext, QUIET};
use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::Cabinet;
use crate::gui::prelude::*;
use crate::gui::show::{Column, Histogram, Reading};
use crate::player::Verdict;

pub fn draw(chart: &mut ChartContext, layout: &Layout, histogram: &Histogram, cabinet: &Cabinet) {
    let (frame, all) = (layout.scope, histogram.run.shots().len());
    let heading = match histogram.reading {
        Reading::Chances { collapsed } => chart.text.get(if collapsed < 0.5 {
            "scope-chances"
        } else {
            "scope-measured"
        }),
        Reading::Counts(shots) if shots < all => {
            say!(chart.text, "scope-counts", shots = shots, all = all)
        }
        Reading::Counts(_) => say!(chart.text, "scope-counts-done", all = all),
    };
    let room = chart.heading(frame, &heading);
    let (key, room) = room.split_top_bottom_at_y(room.top() + 22.0);
    draw_key(chart, key, histogram);
    let bar = draw_plot(chart, room, histogram);

    let played = histogram
        .run
        .turn
        .played()
        .filter(|_| histogram.flight > 0.0 && histogram.flight < 1.0);
    if let (Some(bar), Some((_, played))) = (bar, played) {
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

pub fn draw_pair(chart: &mut ChartContext, frame: Rect, pair: &[(&'static str, Histogram); 2]) {
    let halves = frame.split_left_right_at_fraction(0.5);
    chart.canvas.line(
        frame.center_top() + vec2(0.0, 20.0),
        frame.center_bottom() - vec2(0.0, 20.0),
        1.5,
        palette::WIRE,
    );
    for ((key, histogram), half) in pair.iter().zip([halves.0, halves.1]) {
        let run = &histogram.run;
        let room = chart.heading(half, &say!(chart.text, key, cx = run.cx));
        let (share, color) = match histogram.reading {
            Reading::Chances { .. } => (run.predicted_share(), palette::CYAN),
            Reading::Counts(shots) => {
                let hits: u32 = histogram
                    .columns
                    .iter()
                    .filter(|column| run.is_target(column.outcome))
                    .map(|column| column.count)
                    .sum();
                (f64::from(hits) / shots.max(1) as f64, palette::AMBER)
            }
        };
        let words = say!(chart.text, "pair-share", share = chart.text.percent(share));
        chart.canvas.label(
            &words,
            Style::strong(28.0, color),
            room.left_top() + vec2(0.0, 12.0),
            Align2::LEFT_CENTER,
            room.width(),
        );
        draw_plot(
            chart,
            Rect::from_min_max(room.min + vec2(-20.0, 34.0), room.max + vec2(10.0, 0.0)),
            histogram,
        );
    }
}

fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Winning => "verdict-winning",
        Verdict::Blunder => "verdict-blunder",
        Verdict::Misfire => "verdict-misfire",
        _ => "verdict-fallback",
    }
}

/// Shape says it as well as colour: a misfire is hollow, and a blunder is striped.
fn paint_count(canvas: &mut Canvas, rect: Rect, verdict: Verdict, chosen: bool) {
    let color = match verdict {
        Verdict::Blunder => palette::EMBER,
        _ if chosen => palette::AMBER,
        _ => palette::AMBER_DIM,
    };
    if verdict == Verdict::Misfire {
        canvas.plate(rect, 0.0, palette::AMBER_FAINT.gamma_multiply(0.4));
        return canvas.outline(rect, 0.0, (rect.width() / 4.0).min(1.6), palette::UNLIT);
    }
    if chosen {
        canvas.glow(rect, palette::ORANGE, 0.6);
    }
    canvas.bar(rect, color, palette::shade(color, 0.8));
    for stripe in (1..=(rect.height() / 8.0) as u16).filter(|_| verdict == Verdict::Blunder) {
        canvas.level(
            rect,
            rect.bottom() - 8.0 * f32::from(stripe) + 1.0,
            2.0,
            palette::GLASS,
        );
    }
}

/// Names each kind of bar that the finished histogram will have, from right to left.
fn draw_key(chart: &mut ChartContext, rect: Rect, histogram: &Histogram) {
    if matches!(histogram.reading, Reading::Chances { .. }) {
        return;
    }
    let (run, mut right) = (&histogram.run, rect.right());
    let mut entry = |chart: &mut ChartContext, key: &str, style: Style| {
        let words = chart.canvas.label(
            &chart.text.get(key),
            style,
            pos2(right, rect.center().y - 4.0),
            Align2::RIGHT_CENTER,
            170.0,
        );
        right = words.left() - 54.0;
        Rect::from_center_size(words.left_center() - vec2(20.0, 0.0), vec2(22.0, 16.0))
    };
    let sample = entry(chart, "scope-predicted", Style::body(20.0, palette::CYAN));
    chart
        .canvas
        .level(sample, sample.center().y, 3.0, palette::CYAN);
    let counted = run.tally(usize::MAX);
    for verdict in [
        Verdict::Misfire,
        Verdict::Blunder,
        Verdict::Fallback,
        Verdict::Winning,
    ] {
        if counted
            .iter()
            .any(|&(outcome, count)| count > 0 && run.plan().verdict(outcome) == verdict)
        {
            let sample = entry(chart, verdict_key(verdict), QUIET);
            paint_count(chart.canvas, sample, verdict, false);
        }
    }
}

/// Draws the scale and the columns, and returns the highlighted bar.
fn draw_plot(chart: &mut ChartContext, room: Rect, histogram: &Histogram) -> Option<Rect> {
    let (run, columns) = (&histogram.run, &histogram.columns);
    let roomy = (room.width() - 66.0) / columns.len() as f32 >= LABELLED_WIDTH;
    let plot = Rect::from_min_max(
        room.min + vec2(66.0, 34.0),
        room.max - vec2(0.0, if roomy { 84.0 } else { 60.0 }),
    );
    let y = |share: f64| plot.bottom() - plot.height() * (share / histogram.top) as f32;
    let counting = matches!(histogram.reading, Reading::Counts(_));
    let unit = if counting {
        run.shots().len() as f64
    } else {
        100.0
    };
    let step = axes::round_step(histogram.top * unit).max(1.0);
    for value in (0..6)
        .map(|line| f64::from(line) * step)
        .filter(|value| *value <= histogram.top * unit + 1e-6)
    {
        let label = if counting {
            chart.text.count(value as u64)
        } else {
            chart.text.percent(value / unit)
        };
        axes::gridline(chart, plot, y(value / unit), Some(&label), value == 0.0);
    }
    axes::outcome_footings(
        chart,
        plot,
        run,
        &Vec::from_iter(columns.iter().map(|column| column.outcome)),
    );

    let mut highlighted = None;
    for (column, place) in columns.iter().zip(axes::columns(plot, columns.len())) {
        let chosen = histogram.highlight == Some(column.outcome);
        let sought = run.is_target(column.outcome);
        let bar = place
            .shrink2(vec2(place.width() * if roomy { 0.22 } else { 0.14 }, 0.0))
            .with_min_y(y(column.share));
        let (figure, color) = match histogram.reading {
            Reading::Chances { collapsed } => {
                let possible = if sought {
                    palette::CYAN
                } else {
                    palette::CYAN_DIM
                };
                let color = if chosen {
                    possible.lerp_to_gamma(palette::AMBER, span(collapsed as f32, 0.0, 0.4))
                } else {
                    possible
                };
                if roomy && collapsed > 0.0 && !chosen && column.predicted > 0.0 {
                    chart.canvas.dashed_outline(
                        bar.with_min_y(y(column.predicted)),
                        0.0,
                        1.5,
                        palette::WIRE,
                    );
                }
                if bar.height() > 0.3 {
                    chart.canvas.bar(bar, color, palette::shade(color, 0.8));
                }
                let chance = if collapsed < 0.5 {
                    column.predicted
                } else {
                    f64::from(chosen)
                };
                (
                    (chance > 0.0).then(|| chart.text.percent(chance)),
                    if sought || chosen {
                        color
                    } else {
                        palette::MIST
                    },
                )
            }
            Reading::Counts(_) => {
                if column.count > 0 {
                    paint_count(
                        chart.canvas,
                        bar,
                        run.plan().verdict(column.outcome),
                        chosen,
                    );
                }
                if column.predicted > 0.0 {
                    chart.canvas.level(
                        bar.expand((place.width() * 0.1).max(2.0)),
                        y(column.predicted),
                        3.0,
                        palette::CYAN,
                    );
                }
                (
                    Some(chart.text.count(column.count.into())),
                    if chosen {
                        palette::AMBER
                    } else {
                        palette::MIST
                    },
                )
            }
        };
        if histogram.latest == Some(column.outcome) {
            chart
                .canvas
                .disc(pos2(bar.center().x, plot.bottom()), 5.0, palette::CREAM);
        }
        if let Some(figure) = figure.filter(|_| roomy || chosen || sought) {
            let above = if counting && y(column.predicted) > bar.top() - 46.0 {
                bar.top().min(y(column.predicted))
            } else {
                bar.top()
            };
            let style = if chosen {
                Style::strong(26.0, color)
            } else {
                Style::body(20.0, color)
            };
            chart.canvas.centred(
                &figure,
                style,
                pos2(bar.center().x, above - 18.0),
                place.width().max(LABELLED_WIDTH + 6.0),
            );
        }
        offer_tip(chart, place, histogram, column);
        highlighted = highlighted.or(chosen.then_some(bar));
    }
    highlighted
}

fn offer_tip(chart: &mut ChartContext, target: Rect, histogram: &Histogram, column: &Column) {
    let plan = histogram.run.plan();
    chart.offer_tip(target, |text| {
        let line = say!(
            text,
            "tip-column",
            words = text.outcome_words(plan, column.outcome).join(", "),
            bits = plan.registers().label(column.outcome),
            verdict = text.get(verdict_key(plan.verdict(column.outcome))),
            chance = text.percent(column.predicted),
        );
        match histogram.reading {
            Reading::Counts(_) => say!(text, "tip-count", line = line, count = column.count),
            Reading::Chances { .. } => line,
        }
    });
}
