//! The pieces of a tile on their way: they split off, travel, stack, and leave their sum.

use num_complex::Complex64;

use super::plot::{NOTHING, Plot};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::lab::{Piece, State, Tile};

/// Where the two pieces that meet and their sum stand, as shares of a column from its middle.
const PLACES: [f32; 3] = [-0.32, -0.02, 0.32];

/// The colour of a bar and its pieces: one where the Spread's lamp is dark, another where it is lit.
pub fn color_of(tile: Tile, pattern: usize, lamps: usize) -> Color32 {
    match tile {
        Tile::Spread(lamp) if lamp.is_lit_in(pattern, lamps) => palette::LILAC,
        _ => palette::CYAN,
    }
}

pub struct Travel<'a> {
    pub before: &'a State,
    pub tile: Tile,
    pub progress: f32,
    pub from: Plot,
    pub to: Plot,
}

impl Travel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, text: &Text) {
        let pieces = self.before.pieces(self.tile);
        for pattern in 0..self.before.bars().len() {
            let landing = pieces.iter().copied().filter(|piece| piece.to == pattern);
            match landing.collect::<Vec<_>>()[..] {
                [first, second] => self.meet(canvas, text, [first, second]),
                [only] => self.land(canvas, text, only),
                _ if self.has_ended() => {
                    let x = self.to.column(pattern).center().x;
                    self.to.figure(canvas, text, x, 0.0.into(), palette::MIST);
                }
                _ => {}
            }
        }
    }

    fn has_ended(&self) -> bool {
        self.progress >= 1.0
    }

    fn has_room_for_words(&self, width: f32) -> bool {
        width >= 40.0 && self.before.lamps() < 3 && !self.to.scale.hands
    }

    fn color(&self, piece: Piece) -> Color32 {
        color_of(self.tile, piece.from, self.before.lamps())
    }

    /// The line that a piece stands on, where, how wide and how tall, when it is bound for `x`.
    fn flight(
        &self,
        piece: Piece,
        (x, width): (f32, f32),
        arrives: f32,
    ) -> (Plot, f32, f32, Complex64) {
        let whole = self.before.bars()[piece.from];
        let (mut start, mut girth, mut height) = (
            self.from.column(piece.from).center().x,
            self.from.bar_width(),
            whole,
        );
        let mut leaves = 0.0;
        if let Tile::Spread(lamp) = self.tile {
            leaves = arrives * 0.35;
            let split = ease(span(self.progress, 0.0, leaves * 0.8));
            let side = if lamp.is_lit_in(piece.to, self.before.lamps()) {
                1.0
            } else {
                -1.0
            };
            start += side * girth * 0.3 * split;
            girth *= 1.0 - 0.5 * split;
            height *= 1.0 + (piece.amount.norm() / whole.norm() - 1.0) * f64::from(split);
        }
        let way = ease(span(self.progress, leaves, arrives));
        let turn = f64::from(ease(span(way, 0.55, 1.0)));
        // It flies over the patterns on its way, so as not to seem to be on one of them.
        let lift = (way * std::f32::consts::PI).sin().max(0.0).sqrt() * self.to.scale.size * 1.2;
        let zero = self.to.zero - if way < 1.0 { lift } else { 0.0 };
        (
            Plot { zero, ..self.to },
            egui::lerp(start..=x, way),
            egui::lerp(girth..=width, way),
            height + (piece.amount - height) * turn,
        )
    }

    /// A piece with a pattern to itself is the new bar.
    fn land(&self, canvas: &mut Canvas, text: &Text, piece: Piece) {
        let (column, color) = (self.to.column(piece.to), self.color(piece));
        let (air, x, width, height) =
            self.flight(piece, (column.center().x, self.to.bar_width()), 0.95);
        air.bar(canvas, x, width, height, color);
        if self.has_ended() {
            self.to.figure(canvas, text, x, height, color);
            let beside = if height.re < 0.0 { -1.0 } else { 1.0 };
            self.origin(
                canvas,
                text,
                piece,
                (pos2(x, self.to.zero), beside),
                column.width() - 6.0,
            );
        }
    }

    /// The second piece starts where the first ends, and their sum stands beside them.
    fn meet(&self, canvas: &mut Canvas, text: &Text, pieces: [Piece; 2]) {
        let (plot, zero) = (&self.to, Complex64::ZERO);
        let column = plot.column(pieces[0].to);
        let spacing = if plot.scale.hands {
            0.0
        } else {
            column.width()
        };
        let places = PLACES.map(|share| column.center().x + share * spacing);
        let width = (column.width() * 0.27).min(70.0);
        let sum = pieces[0].amount + pieces[1].amount;
        let stacked = pieces[0].amount * f64::from(ease(span(self.progress, 0.64, 0.8)));
        let grown = ease(span(self.progress, 0.82, 0.98));
        plot.bar(
            canvas,
            places[2],
            width,
            sum * f64::from(grown),
            palette::FROST,
        );
        let is_lettered = self.progress >= 0.58 && self.has_room_for_words(width);
        for ((piece, slot), foot) in pieces.into_iter().zip(places).zip([zero, stacked]) {
            let (air, x, width, height) = self.flight(piece, (slot, width), 0.58);
            air.arrow(canvas, x, width, [foot, foot + height], self.color(piece));
            let ends = [foot, foot + height].map(|end| plot.point(x, end));
            if is_lettered && ends[0].distance(ends[1]) > plot.scale.size {
                let style = Style::strong(plot.scale.size.min(width * 0.42), palette::INK);
                let at = ends[0].lerp(ends[1], 0.43);
                let figure = text.height(piece.amount.re);
                if canvas.can_read(&figure, style, width) {
                    canvas.centred(&figure, style, at, width);
                }
            }
            if is_lettered {
                let beside = if pieces[0].amount.re < 0.0 { -1.0 } else { 1.0 };
                self.origin(
                    canvas,
                    text,
                    piece,
                    (pos2(x, plot.zero), beside),
                    spacing * 0.3,
                );
            }
        }
        if self.progress >= 0.8 && !plot.scale.hands {
            for (level, from, to) in [(pieces[0].amount, 0, 1), (sum, 1, 2)] {
                let ends = [places[from], places[to]].map(|x| plot.point(x, level));
                canvas.dashes(&ends, 1.5, palette::CREAM);
            }
        }
        if self.has_ended() {
            self.verdict(
                canvas,
                text,
                (column, places[2], width),
                sum,
                pieces[0].amount,
            );
        }
    }

    fn verdict(
        &self,
        canvas: &mut Canvas,
        text: &Text,
        (column, x, width): (Rect, f32, f32),
        sum: Complex64,
        first: Complex64,
    ) {
        let plot = &self.to;
        let cancels = sum.norm() < NOTHING;
        let color = if cancels {
            palette::ORANGE
        } else {
            palette::FROST
        };
        // The words go on the side of the zero line that the first piece leaves free.
        let down = if first.re < 0.0 { -1.0 } else { 1.0 };
        // A nought stands above its line, so it is lowered when the words are there.
        let drop = f32::from(cancels && down < 0.0) * plot.scale.size * 1.4;
        let zero = plot.zero + drop;
        Plot { zero, ..*plot }.figure(canvas, text, x, sum, color);
        let is_lettered = self.has_room_for_words(width) && sum.re * f64::from(down) > -NOTHING;
        if is_lettered {
            let at = pos2(x, plot.zero + down * plot.scale.size * 0.75);
            let style = Style::strong(plot.scale.size.min(width * 0.36), color);
            let words = canvas.either([text.get("lab-sum"), "=".into()], style, width * 1.25);
            canvas.centred(&words, style, at, width * 1.25);
        }
        if cancels {
            let ends = [-0.5, 0.5].map(|side| pos2(x + side * width, plot.zero));
            canvas.line(ends[0], ends[1], 6.0, color);
        }
        let size = plot.scale.size;
        let y = plot.zero + down * size * 3.3;
        let fits =
            plot.field.y_range().shrink(size * 0.4).contains(y) && column.width() > size * 6.5;
        if fits && is_lettered && (cancels || sum.norm() > first.norm()) {
            let words = text.get(if cancels { "lab-cancel" } else { "lab-add-up" });
            let at = pos2(column.center().x, y);
            canvas.centred(
                &words,
                Style::strong(size * 1.1, color),
                at,
                column.width() - 8.0,
            );
        }
    }

    /// Names the bar that a piece came from, on the side of the zero line that it leaves free.
    fn origin(
        &self,
        canvas: &mut Canvas,
        text: &Text,
        piece: Piece,
        (at, down): (Pos2, f32),
        width: f32,
    ) {
        let Plot { scale, field, .. } = self.to;
        let at = |line: f32| at + vec2(0.0, down * scale.size * (0.75 + 1.05 * line));
        let least = (scale.size * 3.6).max(canvas.least_letters() * 4.2);
        if scale.hands || width < least || !field.shrink(4.0).contains(at(0.0)) {
            return;
        }
        let pattern = match (self.before.lamps(), piece.from) {
            (1, 0) => text.get("lab-dark"),
            (1, _) => text.get("lab-lit"),
            (lamps, from) => format!("{from:0lamps$b}"),
        };
        let mut lines = vec![say!(text, "lab-from", pattern = pattern)];
        let is_turned = piece.amount.re * self.before.bars()[piece.from].re < 0.0;
        if is_turned && field.shrink(4.0).contains(at(1.0)) {
            lines.insert(usize::from(down > 0.0), text.get("lab-turned"));
        }
        let style = Style::body(scale.size * 0.92, self.color(piece));
        lines.retain(|words| canvas.can_read(words, style, width));
        for (line, words) in lines.iter().enumerate() {
            canvas.centred(words, style, at(line as f32), width);
        }
    }
}
