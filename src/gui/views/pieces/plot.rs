//! One panel of signed bars: its scale, its bars and the patterns under them.

use std::ops::RangeInclusive;

use num_complex::Complex64;

use super::columns::slots;
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::lab::Lamp;

/// A bar shorter than this is drawn as none.
pub const NOTHING: f64 = 1e-3;

/// In narrower columns the patterns of three lamps would run together.
const TIGHT_COLUMN: f32 = 46.0;

/// The glow of narrower bars would run together.
const LEAST_GLOWING: f32 = 20.0;

/// What all the panels of one drawing share.
#[derive(Clone, Copy, Default)]
pub struct Scale {
    /// One for each bar.
    pub columns: usize,
    /// The lowest value that must fit.
    pub bottom: f64,
    /// Some amplitude is not real, so each is drawn as a hand.
    pub hands: bool,
    /// The patterns from 1 up to this name the rows of a game.
    pub named_rows: usize,
    /// Heights and chances are written out.
    pub figures: bool,
    /// The size of the lettering.
    pub size: f32,
}

#[derive(Clone, Copy)]
pub struct Plot {
    pub scale: Scale,
    pub room: Rect,
    /// The bars' own part of the room.
    pub field: Rect,
    pub zero: f32,
    pub unit: f32,
    /// The average's line, which the figures keep clear of.
    pub mean: Option<Complex64>,
    /// Every other pattern is written a line lower.
    pub is_staggered: bool,
}

impl Plot {
    pub fn new(room: Rect, scale: Scale) -> Self {
        let is_staggered = room.width() < TIGHT_COLUMN * scale.columns as f32 && !scale.figures;
        let lines =
            1.1 * f32::from(scale.named_rows > 0 || is_staggered) + 1.3 * f32::from(scale.figures);
        let footing = scale.size * (1.5 + lines);
        let field = room
            .with_min_y(room.top() + scale.size * 1.3)
            .with_max_y(room.bottom() - footing);
        // A figure stands beyond the tip of the tallest bar, and of the lowest.
        let margin = scale.size * if scale.figures { 1.3 } else { 0.2 };
        let mut unit = (field.height() - 2.0 * margin).max(8.0) / (1.0 - scale.bottom) as f32;
        let zero = field.top() + margin + unit;
        if scale.hands {
            unit = unit.min(field.width() * 0.48 / scale.columns as f32);
        }
        Self {
            scale,
            room,
            field,
            zero,
            unit,
            mean: None,
            is_staggered,
        }
    }

    /// A plot whose columns and lettering are the caller's. `values` fill `field` from its foot to its top.
    pub fn spanning(field: Rect, values: RangeInclusive<f64>) -> Self {
        let unit = field.height() / (values.end() - values.start()) as f32;
        Self {
            scale: Scale::default(),
            room: field,
            field,
            zero: field.bottom() + *values.start() as f32 * unit,
            unit,
            mean: None,
            is_staggered: false,
        }
    }

    pub fn y(&self, value: f64) -> f32 {
        self.point(0.0, value.into()).y
    }

    /// The dashed line of the bars' average.
    pub fn average(&self, canvas: &mut Canvas, mean: Complex64) {
        let ends = [self.field.left(), self.field.right()].map(|x| self.point(x, mean));
        canvas.dashes(&ends, 2.5, palette::ORANGE);
    }

    pub fn column(&self, pattern: usize) -> Rect {
        let column = slots(self.field, self.scale.columns).nth(pattern);
        column.unwrap_or(self.field)
    }

    pub fn bar_width(&self) -> f32 {
        // Beside the average's line, each bar leaves room for its distance.
        (self.column(0).width() * 0.5).min(if self.mean.is_some() { 56.0 } else { 84.0 })
    }

    pub fn point(&self, x: f32, value: Complex64) -> Pos2 {
        pos2(x, self.zero) + vec2(value.im as f32, -value.re as f32) * self.unit
    }

    pub fn title(&self, canvas: &mut Canvas, words: &str, color: Color32) {
        let at = self.room.center_top() + vec2(0.0, self.scale.size * 0.55);
        let style = Style::strong(self.scale.size, color);
        canvas.centred(words, style, at, self.room.width() - 4.0);
    }

    pub fn rule(&self, canvas: &mut Canvas) {
        for level in [1.0, 0.5] {
            if !self.scale.hands {
                canvas.level(self.field, self.y(level), 1.5, palette::RULING);
            }
        }
        for pattern in 0..self.scale.columns {
            let column = self.column(pattern);
            canvas.level(column.shrink(4.0), self.zero, 2.0, palette::MIST);
            if self.scale.hands {
                canvas.ring(
                    pos2(column.center().x, self.zero),
                    self.unit,
                    1.5,
                    palette::RULING,
                );
            }
        }
    }

    fn rect(&self, x: f32, width: f32, [foot, tip]: [Complex64; 2]) -> Rect {
        let ends = [foot, tip].map(|end| self.point(x, end));
        Rect::from_points(&ends).expand2(vec2(width / 2.0, 0.0))
    }

    pub fn bar(&self, canvas: &mut Canvas, x: f32, width: f32, value: Complex64, color: Color32) {
        if self.scale.hands {
            return self.arrow(canvas, x, width, [0.0.into(), value], color);
        }
        if value.norm() > NOTHING {
            let rect = self.rect(x, width, [0.0.into(), value]);
            if width >= LEAST_GLOWING {
                canvas.glow(rect, color, 0.22);
            }
            canvas.bar(rect, color, palette::shade(color, 0.8));
        }
    }

    /// A bar with a point, so that a piece shows which way it goes wherever it starts.
    pub fn arrow(
        &self,
        canvas: &mut Canvas,
        x: f32,
        width: f32,
        ends: [Complex64; 2],
        color: Color32,
    ) {
        let [foot, tip] = ends.map(|end| self.point(x, end));
        let length = foot.distance(tip);
        if length < 1.0 {
            return;
        }
        let along = (tip - foot) / length;
        let (shaft, head) = if self.scale.hands {
            (2.5, 8.0)
        } else {
            (width / 2.0, width / 2.0)
        };
        let neck = tip - along * (length * 0.4).min(15.0);
        let side = |point: Pos2, reach: f32| {
            [point + along.rot90() * reach, point - along.rot90() * reach]
        };
        let polygon =
            |points: Vec<Pos2>| egui::Shape::convex_polygon(points, color, egui::Stroke::NONE);
        let ([a, b], [c, d]) = (side(foot, shaft), side(neck + along * 0.7, shaft));
        canvas.add(polygon(vec![a, c, d, b]));
        let [a, b] = side(neck, head);
        canvas.add(polygon(vec![a, tip, b]));
    }

    /// Where a bar stood.
    pub fn ghost(&self, canvas: &mut Canvas, x: f32, width: f32, value: Complex64) {
        if value.norm() > NOTHING && !self.scale.hands {
            let rect = self.rect(x, width, [0.0.into(), value]);
            canvas.dashed_outline(rect, 0.0, 1.5, palette::WIRE);
        }
    }

    /// A bar's height, written beyond its tip.
    pub fn figure(
        &self,
        canvas: &mut Canvas,
        text: &Text,
        x: f32,
        value: Complex64,
        color: Color32,
    ) {
        let (size, mut tip) = (self.scale.size, self.point(x, value));
        if self.scale.hands {
            tip = self.point(x, 1.0.into());
        }
        let way = if value.re < -NOTHING && !self.scale.hands {
            0.7
        } else {
            -0.7
        };
        let line = self.mean.map(|mean| self.point(x, mean));
        let tip = line
            .filter(|line| (0.0..size).contains(&((line.y - tip.y) * way)))
            .unwrap_or(tip);
        let words = match self.scale.hands {
            true => text.decimal(value.norm(), 2),
            false => text.height(value.re),
        };
        let width = self.column(0).width() - 2.0;
        let style = Style::strong(size.min(width * 0.36), color);
        if self.scale.figures {
            canvas.centred(&words, style, tip + vec2(0.0, size * way), width);
        }
    }

    /// The lamps of a pattern under its column, and its chance once that is a real state's.
    pub fn footing(
        &self,
        canvas: &mut Canvas,
        text: &Text,
        pattern: usize,
        chance: Option<(f64, Color32)>,
    ) {
        let (lamps, size) = (self.scale.columns.ilog2() as usize, self.scale.size);
        let column = self.column(pattern);
        let width = column.width() - if self.scale.figures { 4.0 } else { 0.0 };
        let mut at = column.center_bottom() + vec2(0.0, size * 0.75);
        at.y += size * f32::from(self.is_staggered && pattern % 2 == 1);
        let pitch = (width * 0.84 / lamps as f32).min(size * 1.4);
        let word =
            (lamps == 1).then(|| text.get(if pattern == 1 { "lab-lit" } else { "lab-dark" }));
        let style = Style::strong(size, palette::CREAM);
        let word = word.map(|word| {
            (
                canvas.measure(&word, style, vec2(f32::INFINITY, size)).x + 8.0,
                word,
            )
        });
        let word = word.filter(|(reach, _)| reach + pitch <= width);
        let whole = pitch * lamps as f32 + word.as_ref().map_or(0.0, |(reach, _)| *reach);
        let has_lamps = pitch >= size * 1.1;
        if !has_lamps {
            let style = Style::strong(size.min(width * 0.42), palette::CREAM);
            canvas.centred(&format!("{pattern:0lamps$b}"), style, at, width);
        }
        for lamp in Lamp::all(lamps).filter(|_| has_lamps) {
            let center = at + vec2(pitch * (lamp.0 as f32 - 0.5) - whole / 2.0, 0.0);
            bit(canvas, center, pitch, lamp.is_lit_in(pattern, lamps));
        }
        if let Some((reach, word)) = word {
            canvas.label(
                &word,
                style,
                at + vec2(whole / 2.0, 0.0),
                Align2::RIGHT_CENTER,
                reach,
            );
        }
        let small = size.min(width * 0.32);
        if self.scale.named_rows > 0 {
            at.y += size * 1.15;
            let style = Style::body(small, palette::CREAM);
            // The widest name decides for all, and must leave a gap to its neighbours.
            let name = |row| say!(text, "lab-row", row = row);
            let needed = canvas.measure(&name(0), style, vec2(f32::INFINITY, size)).x;
            let row = match needed + 8.0 <= width {
                _ if !(1..=self.scale.named_rows).contains(&pattern) => "–".to_owned(),
                true => name(pattern),
                false => pattern.to_string(),
            };
            canvas.centred(&row, style, at, width);
        }
        if let Some((chance, color)) = chance.filter(|_| self.scale.figures) {
            // Beside 100% there is only 0%, which leaves room.
            let width = width + if chance > 1.0 - NOTHING { 10.0 } else { 0.0 };
            let percents = [text.fine_percent(chance), text.percent(chance)];
            let percent = canvas.either(percents, Style::strong(small, color), width);
            let words = match width > size * 9.0 {
                true => say!(text, "lab-chance", chance = percent),
                false => percent,
            };
            let color = if chance > NOTHING * NOTHING {
                color
            } else {
                palette::MIST
            };
            canvas.centred(
                &words,
                Style::strong(small, color),
                at + vec2(0.0, size * 1.3),
                width,
            );
        }
    }
}

/// A small lamp that carries its own digit.
fn bit(canvas: &mut Canvas, center: Pos2, size: f32, lit: bool) {
    let (part, digit, ink) = match lit {
        true => (Part::HotLamp, "1", palette::INK),
        false => (Part::ColdLamp, "0", palette::CREAM),
    };
    canvas.part(
        part,
        Rect::from_center_size(center, Vec2::splat(size * 1.06)),
        Color32::WHITE,
    );
    let glass = if lit {
        palette::AMBER
    } else {
        palette::BAKELITE
    };
    canvas.disc(center, size * 0.38, glass);
    canvas.centred(digit, Style::strong(size * 0.68, ink), center, size);
}
