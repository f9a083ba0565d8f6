//! Signed bars before and after one step, with interference drawn: at a Spread each bar splits
//! into the terms of the matrix product, which travel to their new places and stack.

use super::average::average_of;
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
    /// This tile is next, and only the bars that it starts from are shown.
    Ahead(Tile),
    /// Every lamp is looked at.
    Measurement,
}

pub struct Change<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub cause: Cause,
    /// From 0 to 1, where the drawing stays as a worked sum.
    pub progress: f32,
    /// Patterns name so many rows of a game, whose lamps are others. These are then called qubits.
    pub named_rows: usize,
    /// The size of the lettering.
    pub size: f32,
}

impl Change<'_> {
    pub fn draw(&self, canvas: &mut Canvas, text: &Text, room: Rect) {
        // Sixteen bars across a phone have room only for their patterns.
        let column = room.width() / self.before.bars().len() as f32;
        let scale = self.scale(column >= canvas.least_letters() * 3.0);
        let (first, second) = match self.cause {
            Cause::Start | Cause::Ahead(_) => halves(room, self.before.bars().len(), false),
            _ => halves(room, self.before.bars().len(), true),
        };
        let is_mirrored = matches!(
            self.cause,
            Cause::Tile(Tile::Amplify) | Cause::Ahead(Tile::Amplify)
        );
        let mean = (is_mirrored && !scale.hands).then(|| average_of(self.before));
        let plot = |room| Plot {
            mean,
            ..Plot::new(room, scale)
        };
        let (from, to) = (first.map(plot), plot(second));
        let titles = self.titles(text, from.is_some());
        if let Some(from) = &from {
            from.title(canvas, &titles[0], palette::MIST);
            self.draw_before(canvas, text, from);
            let x = (from.room.right() + second.left()) / 2.0;
            let at = pos2(x, room.top() + self.size * 0.55);
            if from.room.width() > self.size * 10.0 && mean.is_none() {
                let style = Style::strong(self.size * 1.2, palette::BRASS);
                canvas.centred("→", style, at, 40.0);
            }
            let ends = [at + vec2(0.0, self.size), pos2(at.x, room.bottom() - 6.0)];
            canvas.line(ends[0], ends[1], 1.5, palette::WIRE);
        }
        match mean {
            Some(mean) => to.title_with_average(canvas, text, &titles[1], mean.re),
            None => to.title(canvas, &titles[1], palette::CREAM),
        }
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
        for (pattern, chance) in self.after.chances().into_iter().enumerate() {
            let chance = (self.progress >= 1.0).then_some((chance, self.color()));
            to.footing(canvas, text, pattern, chance);
        }
    }

    /// Those of the bars before and after.
    fn titles(&self, text: &Text, has_both: bool) -> [String; 2] {
        let before = |tile: Tile| say!(text, "lab-before", tile = text.tile_name(tile.kind()));
        match self.cause {
            Cause::Start => [String::new(), text.get("lab-start")],
            Cause::Ahead(tile) => [String::new(), before(tile)],
            Cause::Measurement if !has_both => [String::new(), text.get("lab-measured-from")],
            Cause::Measurement => ["lab-before-look", "lab-measured"].map(|key| text.get(key)),
            Cause::Tile(tile) => {
                let key = match tile.lamp().filter(|_| self.before.lamps() > 1) {
                    Some(_) if self.named_rows > 0 => "lab-after-on-qubit",
                    Some(_) => "lab-after-on",
                    None => "lab-after",
                };
                let (name, number) = (
                    text.tile_name(tile.kind()),
                    tile.lamp().map_or(0, |it| it.0),
                );
                [before(tile), say!(text, key, tile = name, number = number)]
            }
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
            named_rows: self.named_rows,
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
        if let Some(mean) = plot.mean {
            plot.average(canvas, mean);
            plot.distances(canvas, text, self.before, mean.re);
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
        if let Some(mean) = plot.mean {
            plot.average(canvas, mean);
            if self.progress >= 1.0 {
                plot.distances(canvas, text, self.after, mean.re);
            }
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
