//! A histogram's bars: chances that collapse, and counts that pile up toward their predictions.

use super::axes::{self, LABELLED_WIDTH};
use super::{ChartContext, QUIET, SMALL};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{Bin, Column, Histogram, Reading};
use crate::gui::views::pieces::CountColumn;
use crate::player::Verdict;

/// A narrower plot has no room for a scale, and each bar has its figure anyway.
const SCALED_WIDTH: f32 = 780.0;
/// The room between the moves and the misfires.
const APART: f32 = 20.0;

pub fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Winning => "verdict-winning",
        Verdict::Blunder => "verdict-blunder",
        Verdict::Misfire => "verdict-misfire",
        Verdict::Fallback => "verdict-fallback",
    }
}

/// Shape says it as well as colour: a misfire is hollow, and a blunder is striped.
pub fn paint_count(canvas: &mut Canvas, rect: Rect, verdict: Verdict, chosen: bool) {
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
    if chosen {
        canvas.outline(rect.expand(2.0), 5.0, 3.0, palette::CREAM);
    }
    for stripe in (1..=(rect.height() / 8.0) as u16).filter(|_| verdict == Verdict::Blunder) {
        let y = rect.bottom() - 8.0 * f32::from(stripe) + 1.0;
        canvas.level(rect, y, 2.0, palette::GLASS);
    }
}

pub fn shows_prediction(histogram: &Histogram, column: &Column) -> bool {
    column.predicted > 0.0 && column.predicted <= histogram.top
}

/// One column's place in the plot.
struct Slot<'a> {
    histogram: &'a Histogram,
    column: &'a Column,
    place: Rect,
}

/// Draws the scale and the columns, and returns the highlighted bar.
pub fn draw(chart: &mut ChartContext, room: Rect, histogram: &Histogram) -> Option<Rect> {
    let (run, columns) = (&histogram.run, &histogram.columns);
    let is_scaled = room.width() >= SCALED_WIDTH;
    let is_apart = columns.last().is_some_and(|last| last.bin == Bin::Misfires);
    let corner = vec2(if is_scaled { 66.0 } else { 0.0 }, 40.0);
    let plot = Rect::from_min_max(room.min + corner, room.max - vec2(0.0, 58.0));
    draw_scale(chart, plot, histogram, is_scaled);

    let shared = plot.with_max_x(plot.right() - if is_apart { APART } else { 0.0 });
    let mut highlighted = None;
    let mut unnamed = Vec::new();
    for (column, mut place) in columns.iter().zip(axes::columns(shared, columns.len())) {
        if column.bin == Bin::Misfires {
            let x = place.left() + APART / 2.0;
            let ends = [pos2(x, plot.top() - 30.0), pos2(x, room.bottom() - 4.0)];
            chart.canvas.dashes(&ends, 1.5, palette::WIRE);
            place = place.translate(vec2(APART, 0.0));
        }
        let slot = Slot {
            histogram,
            column,
            place,
        };
        // The pool's long name may run into the gap beside it.
        let overhang = if column.bin == Bin::OtherMoves {
            APART * 0.6
        } else {
            0.0
        };
        let foot = place.with_max_x(place.right() + overhang);
        match column.bin {
            Bin::One(outcome) if columns.len() > 9 => unnamed.push(outcome),
            _ => axes::footing(
                chart,
                foot,
                &column.words(histogram, chart.text),
                slot.is_sought(),
            ),
        }
        match histogram.reading {
            Reading::Chances { collapsed } => slot.draw_chance(chart, collapsed),
            Reading::Counts(_) => slot.draw_count(chart),
        }
        slot.offer_tip(chart);
        highlighted = highlighted.or(slot.is_chosen().then(|| slot.bar()));
    }
    axes::outcome_footings(chart, shared, run, &unnamed);
    highlighted
}

fn draw_scale(chart: &mut ChartContext, plot: Rect, histogram: &Histogram, is_labelled: bool) {
    let counting = histogram.is_counted();
    let unit = match counting {
        true => histogram.run.shots().len() as f64,
        false => 100.0,
    };
    let top = histogram.top * unit;
    let step = axes::round_step(top).max(1.0);
    let values = (0..6).map(|line| f64::from(line) * step);
    for value in values.filter(|value| *value <= top + 1e-6) {
        let label = match counting {
            true => chart.text.count(value as u64),
            false => chart.text.percent(value / unit),
        };
        let y = plot.bottom() - plot.height() * (value / top) as f32;
        axes::gridline(chart, plot, y, is_labelled.then_some(&label), value == 0.0);
    }
}

impl Slot<'_> {
    fn scale(&self) -> CountColumn {
        CountColumn {
            place: self.place,
            top: self.histogram.top,
        }
    }

    fn is_roomy(&self) -> bool {
        self.place.width() >= LABELLED_WIDTH
    }

    fn is_chosen(&self) -> bool {
        self.column.holds(self.histogram.highlight)
    }

    fn is_sought(&self) -> bool {
        let is_hit = |&outcome| self.histogram.run.is_hit(outcome);
        self.column.members.iter().all(is_hit)
    }

    fn bar(&self) -> Rect {
        let margin = self.place.width() * if self.is_roomy() { 0.2 } else { 0.14 };
        self.scale().bar(self.column.share, margin)
    }

    fn verdict(&self) -> Verdict {
        let run = &self.histogram.run;
        match self.column.bin {
            Bin::One(_) if self.histogram.is_plain => Verdict::Fallback,
            Bin::One(outcome) if !run.names_rows_only() => run.plan().verdict(outcome),
            Bin::Misfires => Verdict::Misfire,
            _ => Verdict::Fallback,
        }
    }

    /// Writes the bar's figure above `y`, if it has room or is one that matters.
    fn figure(&self, chart: &mut ChartContext, figure: &str, color: Color32, y: f32) {
        if self.is_roomy() || self.is_chosen() || self.is_sought() {
            let figure = match self.column.bin {
                Bin::OtherMoves if !self.is_chosen() && self.column.share > 0.0 => {
                    &format!("≤ {figure}")
                }
                _ => figure,
            };
            let style = match self.is_chosen() {
                true => Style::strong(27.0, color),
                false => Style::body(SMALL, color),
            };
            let width = self.place.width().max(LABELLED_WIDTH + 6.0);
            chart
                .canvas
                .centred(figure, style, pos2(self.place.center().x, y - 18.0), width);
        }
    }

    fn draw_chance(&self, chart: &mut ChartContext, collapsed: f64) {
        let (bar, chosen, predicted) = (self.bar(), self.is_chosen(), self.column.predicted);
        let mut color = if self.is_sought() {
            palette::CYAN
        } else {
            palette::CYAN_DIM
        };
        if chosen {
            color = color.lerp_to_gamma(palette::AMBER, span(collapsed as f32, 0.0, 0.4));
        } else if self.is_roomy() && collapsed > 0.0 && predicted > 0.0 {
            let ghost = bar.with_min_y(self.scale().y(predicted));
            chart.canvas.dashed_outline(ghost, 0.0, 1.5, palette::WIRE);
        }
        if bar.height() > 0.3 {
            chart.canvas.bar(bar, color, palette::shade(color, 0.8));
        }
        // The figure is true only of the finished state, so it appears when its bar stops moving.
        let chance = match collapsed {
            ..=0.05 => predicted,
            0.95.. => f64::from(chosen),
            _ => 0.0,
        };
        if chance > 0.0 {
            let color = if color == palette::CYAN_DIM {
                palette::MIST
            } else {
                color
            };
            let figure = match self.histogram.is_plain && collapsed > 0.5 {
                true => chart.text.get("plain-seen"),
                false => chart.text.fine_percent(chance),
            };
            self.figure(chart, &figure, color, bar.top());
        }
    }

    fn draw_count(&self, chart: &mut ChartContext) {
        let (histogram, column, bar) = (self.histogram, self.column, self.bar());
        let chosen = self.is_chosen();
        if column.bin == Bin::OtherMoves && column.share > 0.0 {
            // A comb of thin bars, for the many moves that it stands for.
            for tooth in [0.0, 0.36, 0.72].map(|along| bar.left() + bar.width() * along) {
                let tooth = bar.with_min_x(tooth).with_max_x(tooth + bar.width() * 0.28);
                chart
                    .canvas
                    .bar(tooth, palette::UNLIT, palette::AMBER_FAINT);
            }
        } else if column.share > 0.0 {
            paint_count(chart.canvas, bar, self.verdict(), chosen);
        }
        if column.share > histogram.top {
            // It runs off the scale.
            let at = |side: f32| {
                bar.center_top() + vec2(side * (bar.width() / 2.0 + 5.0), 30.0 - side * 7.0)
            };
            chart.canvas.line(at(-1.0), at(1.0), 16.0, palette::UNLIT);
            chart.canvas.line(at(-1.02), at(1.02), 12.0, palette::GLASS);
        }
        let clear = match shows_prediction(histogram, column) {
            true => self.scale().predict(chart.canvas, bar, column.predicted),
            false => bar.top(),
        };
        if column.holds(histogram.latest) {
            chart.canvas.disc(bar.center_bottom(), 5.0, palette::CREAM);
        }
        let height = (column.share * histogram.run.shots().len() as f64).round();
        let color = if chosen {
            palette::AMBER
        } else {
            palette::MIST
        };
        let figure = match histogram.is_counted() {
            true => chart.text.count(height as u64),
            false => chart.text.fine_percent(column.share),
        };
        self.figure(chart, &figure, color, clear);
        if self.is_roomy() && histogram.is_tied(column) {
            let size = vec2((self.place.width() - 14.0).min(84.0), 30.0);
            let tag = Rect::from_center_size(bar.center_top() + vec2(0.0, 26.0), size);
            let (fill, style) = match chosen {
                true => (palette::CREAM, Style::strong(SMALL, palette::INK)),
                false => (palette::GLASS, QUIET),
            };
            chart.canvas.plaque(tag, 12.0, fill, palette::AMBER);
            chart.canvas.centred(
                &chart.text.get("pool-tie"),
                style,
                tag.center(),
                size.x - 6.0,
            );
        }
    }

    fn offer_tip(&self, chart: &mut ChartContext) {
        // A plain bar's labels say it all, and the pointer is still here after a click on Play.
        if self.histogram.is_plain {
            return;
        }
        let (run, column) = (&self.histogram.run, self.column);
        chart.offer_tip(self.place, |text| {
            let words = column.words(self.histogram, text).join(" ");
            let line = match column.bin {
                Bin::One(outcome) if !run.names_rows_only() => say!(
                    text,
                    "tip-column",
                    words = words,
                    bits = axes::kets(run, outcome),
                    verdict = text.get(verdict_key(self.verdict())),
                    chance = text.fine_percent(column.predicted),
                ),
                _ => words,
            };
            match self.histogram.reading {
                Reading::Counts(_) if !self.histogram.is_counted() => {
                    let members = column.members.iter();
                    let share = text.fine_percent(members.map(|&each| run.observed(each)).sum());
                    say!(text, "tip-share", line = line, share = share)
                }
                Reading::Counts(_) => say!(text, "tip-count", line = line, count = column.count),
                Reading::Chances { .. } => line,
            }
        });
    }
}
