//! The sheet that a story's picture is drawn on, scaled to fit any frame.

use egui::{Shape, Stroke};

use crate::gui::canvas::{Canvas, Style};
use crate::gui::prelude::*;

const SIZE: Vec2 = vec2(900.0, 480.0);
/// The least size of a label, as on the other instruments.
const LEAST_LETTERS: f32 = 21.0;

pub type Face = fn(f32, Color32) -> Style;

pub struct Drawing<'a> {
    pub canvas: &'a mut Canvas,
    pub text: &'a Text,
    origin: Pos2,
    /// Design units in one of the sheet's own.
    pub unit: f32,
}

impl<'a> Drawing<'a> {
    pub fn new(canvas: &'a mut Canvas, text: &'a Text, room: Rect) -> Self {
        let unit = (room.size() / SIZE).min_elem();
        Self {
            canvas,
            text,
            origin: room.center() - SIZE * unit / 2.0,
            unit,
        }
    }

    pub fn at(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.unit
    }

    pub fn rect(&self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_min_max(self.at(pos2(left, top)), self.at(pos2(right, bottom)))
    }

    pub fn square(&self, center: Pos2, side: f32) -> Rect {
        Rect::from_center_size(self.at(center), Vec2::splat(side * self.unit))
    }

    pub fn disc(&mut self, center: Pos2, radius: f32, color: Color32) {
        (self.canvas).disc(self.at(center), radius * self.unit, color);
    }

    pub fn plate(&mut self, [left, top, right, bottom]: [f32; 4], radius: f32, color: Color32) {
        let rect = self.rect(left, top, right, bottom);
        self.canvas.plate(rect, radius * self.unit, color);
    }

    pub fn polygon(&mut self, corners: &[Pos2], color: Color32) {
        let corners = corners.iter().map(|&corner| self.at(corner)).collect();
        (self.canvas).add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    /// Words in the middle of a box.
    pub fn write(
        &mut self,
        words: &str,
        (face, size, color): (Face, f32, Color32),
        [left, top, right, bottom]: [f32; 4],
    ) {
        let style = face((size * self.unit).max(LEAST_LETTERS), color);
        let room = self.rect(left, top, right, bottom);
        self.canvas.write(words, style, room, Align2::CENTER_CENTER);
    }

    /// Someone who stands at `feet`, in a hat of the period if `has_hat`.
    pub fn person(&mut self, feet: Pos2, height: f32, has_hat: bool, color: Color32) {
        let part = |left: f32, top: f32, right: f32, bottom: f32| {
            let [x, y] = [feet.x, feet.y];
            [
                x + left * height,
                y - top * height,
                x + right * height,
                y - bottom * height,
            ]
        };
        self.plate(part(-0.13, 0.76, 0.13, 0.34), height * 0.07, color);
        self.plate(part(-0.11, 0.4, -0.012, 0.0), height * 0.03, color);
        self.plate(part(0.012, 0.4, 0.11, 0.0), height * 0.03, color);
        self.disc(feet - vec2(0.0, height * 0.865), height * 0.088, color);
        if has_hat {
            self.plate(part(-0.14, 0.935, 0.14, 0.91), height * 0.012, color);
            self.plate(part(-0.075, 1.0, 0.075, 0.92), height * 0.02, color);
        }
    }
}
