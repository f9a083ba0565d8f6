//! Bars that count runs, each with its figure and the line of its prediction.

use super::columns::slots;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;

/// The place of one bar. Its height stands for the share `top` of all runs.
#[derive(Clone, Copy)]
pub struct CountColumn {
    pub place: Rect,
    pub top: f64,
}

impl CountColumn {
    pub fn y(self, share: f64) -> f32 {
        self.place.bottom() - self.place.height() * (share / self.top).min(1.0) as f32
    }

    /// `margin` is the room left free on each side.
    pub fn bar(self, share: f64, margin: f32) -> Rect {
        (self.place.shrink2(vec2(margin, 0.0))).with_min_y(self.y(share))
    }

    /// Draws the prediction across `bar`, and returns the height above which a figure is clear of both.
    pub fn predict(self, canvas: &mut Canvas, bar: Rect, chance: f64) -> f32 {
        let y = self.y(chance);
        let line = bar.expand((self.place.width() * 0.1).clamp(2.0, 14.0));
        canvas.level(line, y, 3.0, palette::CYAN);
        match y > bar.top() - 46.0 {
            true => bar.top().min(y),
            false => bar.top(),
        }
    }
}

pub struct Count {
    pub name: String,
    pub count: u32,
    pub color: Color32,
    pub predicted: Option<f64>,
}

/// A whole chart of `runs` runs, lettered at `size`.
pub fn draw_counts(
    canvas: &mut Canvas,
    text: &Text,
    (room, size): (Rect, f32),
    runs: u32,
    counts: &[Count],
) {
    let plot = room.shrink2(vec2(0.0, size * 1.3));
    let share = |each: &Count| f64::from(each.count) / f64::from(runs.max(1));
    let heights = (counts.iter()).map(|each| share(each).max(each.predicted.unwrap_or(0.0)));
    let top = heights.fold(0.01, f64::max);
    canvas.level(plot, plot.bottom(), 2.0, palette::WIRE);
    for (place, each) in slots(plot, counts.len()).zip(counts) {
        let column = CountColumn { place, top };
        let margin = (place.width() * 0.2).max(place.width() / 2.0 - 40.0);
        let bar = column.bar(share(each), margin);
        canvas.bar(bar, each.color, palette::shade(each.color, 0.75));
        let clear =
            (each.predicted).map_or(bar.top(), |chance| column.predict(canvas, bar, chance));
        let style = |color| Style::strong(size.min(place.width() * 0.36), color);
        let width = place.width() - 2.0;
        let figure = text.count(each.count.into());
        let above = pos2(bar.center().x, clear - size * 0.65);
        canvas.centred(&figure, style(each.color), above, width);
        let below = place.center_bottom() + vec2(0.0, size * 0.75);
        canvas.centred(&each.name, style(palette::CREAM), below, width);
    }
}
