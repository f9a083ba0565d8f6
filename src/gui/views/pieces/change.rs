//! Signed bars before and after one step, with interference drawn: at a Spread each bar splits
//! into the terms of the matrix product, which travel to their new places and stack.

use num_complex::Complex64;

use super::columns::halves;
use super::plot::{NOTHING, Plot, Scale};
use super::travel::{Travel, color_of};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::lab::{State, Tile};

/// What turns one state into the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    /// Nothing has acted yet.
    Start,
    Tile(Tile),
    /// Every lamp is looked at.
    Measurement,
}

pub struct Change<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub cause: Cause,
    /// From 0 to 1, where the drawing stays as a worked sum.
    pub progress: f32,
    pub names_rows: bool,
    /// The size of the lettering.
    pub size: f32,
}

impl Change<'_> {
    pub fn draw(&self, canvas: &mut Canvas, text: &Text, room: Rect) {
        // Sixteen bars across a phone have room only for their patterns.
        let column = room.width() / self.before.bars().len() as f32;
        let scale = self.scale(column >= canvas.least_letters() * 3.0);
        let (first, second) = halves(room, self.before.bars().len(), self.cause != Cause::Start);
        let to = Plot::new(second, scale);
        // A measured bar is certain, so its chance says something only as it was before.
        let looks_back = self.cause == Cause::Measurement && first.is_none();
        let titles = match self.cause {
            _ if looks_back => [String::new(), text.get("lab-measured-from")],
            Cause::Start => [String::new(), text.get("lab-start")],
            Cause::Measurement => ["lab-before-look", "lab-measured"].map(|key| text.get(key)),
            Cause::Tile(tile) => {
                let name = || text.tile_name(tile.kind());
                let after = match tile.lamp().filter(|_| self.before.lamps() > 1) {
                    Some(lamp) => say!(text, "lab-after-on", tile = name(), number = lamp.0),
                    None => say!(text, "lab-after", tile = name()),
                };
                [say!(text, "lab-before", tile = name()), after]
            }
        };
        let from = first.map(|room| Plot::new(room, scale));
        if let Some(from) = &from {
            from.title(canvas, &titles[0], palette::MIST);
            self.draw_before(canvas, text, from);
            let at = pos2(
                (from.room.right() + second.left()) / 2.0,
                room.top() + self.size * 0.55,
            );
            if from.room.width() > self.size * 10.0 {
                canvas.centred(
                    "→",
                    Style::strong(self.size * 1.2, palette::BRASS),
                    at,
                    40.0,
                );
            }
            let ends = [at + vec2(0.0, self.size), pos2(at.x, room.bottom() - 6.0)];
            canvas.line(ends[0], ends[1], 1.5, palette::WIRE);
        }
        to.title(canvas, &titles[1], palette::CREAM);
        to.rule(canvas);
        match self.cause {
            Cause::Tile(tile @ (Tile::Spread(_) | Tile::Flip(_) | Tile::Link { .. })) => {
                let travel = Travel {
                    before: self.before,
                    tile,
                    progress: self.progress,
                    from: from.unwrap_or(to),
                    to,
                };
                travel.draw(canvas, text);
            }
            _ => self.draw_in_place(canvas, text, &to),
        }
        let (state, color) = match looks_back {
            true => (self.before, palette::CYAN),
            false => (self.after, self.color()),
        };
        for (pattern, chance) in state.chances().into_iter().enumerate() {
            let chance = (self.progress >= 1.0).then_some((chance, color));
            to.footing(canvas, text, pattern, chance);
        }
    }

    fn scale(&self, figures: bool) -> Scale {
        let bars = || self.before.bars().iter().chain(self.after.bars());
        let hands = bars().any(|bar| bar.im.abs() > NOTHING);
        let lowest = bars().map(|bar| bar.re).fold(0.0, f64::min);
        // The scale holds still for the usual heights.
        let usual = if self.before.lamps() == 1 {
            -0.71
        } else {
            -0.5
        };
        Scale {
            columns: self.before.bars().len(),
            bottom: if hands { -1.0 } else { lowest.min(usual) },
            hands,
            figures,
            names_rows: self.names_rows,
            size: self.size,
        }
    }

    /// How far bars that stay in place have come. A Look is sudden.
    fn way(&self) -> f32 {
        let is_look = matches!(self.cause, Cause::Tile(Tile::Look(_)));
        ease(span(self.progress, 0.15, if is_look { 0.25 } else { 0.95 }))
    }

    /// Amber once it is a measured fact.
    fn color(&self) -> Color32 {
        let is_certain = self
            .after
            .chances()
            .iter()
            .any(|&chance| chance > 1.0 - NOTHING);
        match self.cause {
            Cause::Measurement | Cause::Tile(Tile::Look(_)) if is_certain => {
                palette::CYAN.lerp_to_gamma(palette::AMBER, self.way())
            }
            _ => palette::CYAN,
        }
    }

    fn draw_before(&self, canvas: &mut Canvas, text: &Text, plot: &Plot) {
        plot.rule(canvas);
        for (pattern, &bar) in self.before.bars().iter().enumerate() {
            let color = match self.cause {
                _ if bar.norm() < NOTHING => palette::MIST,
                Cause::Tile(tile) => color_of(tile, pattern, self.before.lamps()),
                _ => palette::CYAN,
            };
            let x = plot.column(pattern).center().x;
            plot.bar(
                canvas,
                x,
                plot.bar_width(),
                bar,
                palette::shade(color, 0.72),
            );
            plot.figure(canvas, text, x, bar, color);
            plot.footing(canvas, text, pattern, Some((bar.norm_sqr(), palette::MIST)));
        }
    }

    /// For the steps that move no bar to another pattern.
    fn draw_in_place(&self, canvas: &mut Canvas, text: &Text, plot: &Plot) {
        let (before, after) = (self.before.bars(), self.after.bars());
        let way = f64::from(self.way());
        for (pattern, (&was, &is)) in before.iter().zip(after).enumerate() {
            let x = plot.column(pattern).center().x;
            if (was - is).norm() > NOTHING {
                plot.ghost(canvas, x, plot.bar_width() + 8.0, was);
            }
            plot.bar(
                canvas,
                x,
                plot.bar_width(),
                was + (is - was) * way,
                self.color(),
            );
        }
        let mean = (self.cause == Cause::Tile(Tile::Amplify) && !plot.scale.hands)
            .then(|| before.iter().sum::<Complex64>() / before.len() as f64);
        let plot = &Plot { mean, ..*plot };
        if let Some(mean) = mean {
            plot.average(canvas, mean);
            let key = plot.room.left_top() + vec2(0.0, self.size * 0.55);
            canvas.dashes(&[key, key + vec2(26.0, 0.0)], 2.5, palette::ORANGE);
            let style = Style::strong(self.size * 0.92, palette::ORANGE);
            let (at, width) = (key + vec2(32.0, 0.0), plot.room.width() * 0.22);
            canvas.label(
                &text.get("scope-average"),
                style,
                at,
                Align2::LEFT_CENTER,
                width,
            );
        }
        for (pattern, &bar) in after.iter().enumerate().filter(|_| self.progress >= 1.0) {
            let color = if bar.norm() > NOTHING {
                self.color()
            } else {
                palette::MIST
            };
            plot.figure(canvas, text, plot.column(pattern).center().x, bar, color);
        }
    }
}
