//! The strokes, plates and glows that the cabinet and the instruments are drawn with.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::epaint::{RectShape, Vertex};
use egui::{Shape, Stroke, StrokeKind};

use super::marks::Mark;
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, palette};
use crate::gui::prelude::*;

impl Canvas {
    pub(super) fn inked(&self, color: Color32) -> Color32 {
        if self.high_contrast {
            palette::heighten(color)
        } else {
            color
        }
    }

    fn stroke(&self, width: f32, color: Color32) -> Stroke {
        Stroke::new(width, self.inked(color))
    }

    pub fn plate(&mut self, rect: Rect, radius: f32, color: Color32) {
        self.add(Shape::rect_filled(rect, radius, color));
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) {
        self.add(Shape::rect_stroke(
            rect,
            radius,
            self.stroke(width, color),
            StrokeKind::Middle,
        ));
    }

    /// A plate with a rim.
    pub fn plaque(&mut self, rect: Rect, radius: f32, fill: Color32, rim: Color32) {
        self.add(RectShape::new(
            rect,
            radius,
            fill,
            self.stroke(2.0, rim),
            StrokeKind::Middle,
        ));
    }

    /// Light spilling from the edges of `rect`.
    pub fn glow(&mut self, rect: Rect, color: Color32, strength: f32) {
        self.add(
            RectShape::filled(rect.expand(3.0), 8.0, color.gamma_multiply(strength))
                .with_blur_width(22.0),
        );
    }

    /// A bar that is `tip` coloured at its top and `foot` coloured at its bottom.
    pub fn bar(&mut self, rect: Rect, tip: Color32, foot: Color32) {
        let radius = (rect.width() / 8.0).min(5.0).min(rect.height() / 2.0);
        self.plate(rect, radius, tip);
        if rect.height() > 12.0 && rect.width() > 12.0 {
            let shaft = rect.with_min_y(rect.top() + radius);
            self.gradient(
                [
                    shaft.left_top(),
                    shaft.right_top(),
                    shaft.right_bottom(),
                    shaft.left_bottom(),
                ],
                [tip, tip, foot, foot],
            );
        }
    }

    /// A four-sided patch with a colour at each corner.
    pub fn gradient(&mut self, corners: [Pos2; 4], colors: [Color32; 4]) {
        let vertex = |corner| Vertex::untextured(corners[corner], colors[corner]);
        self.mark(self.pen.0, Mark::Quad(std::array::from_fn(vertex)));
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, color: Color32) {
        self.add(Shape::line_segment([from, to], self.stroke(width, color)));
    }

    /// A level line across `rect` at height `y`.
    pub fn level(&mut self, rect: Rect, y: f32, width: f32, color: Color32) {
        self.line(pos2(rect.left(), y), pos2(rect.right(), y), width, color);
    }

    pub fn path(&mut self, points: Vec<Pos2>, width: f32, color: Color32) {
        self.add(Shape::line(points, self.stroke(width, color)));
    }

    pub fn dashes(&mut self, points: &[Pos2], width: f32, color: Color32) {
        self.add(Shape::Vec(Shape::dashed_line(
            points,
            self.stroke(width, color),
            4.0 + 2.0 * width,
            6.0,
        )));
    }

    /// A dashed outline, as round as `radius` makes it.
    pub fn dashed_outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color32) {
        let inner = rect.shrink(radius.min(rect.size().min_elem() / 2.0));
        let radius = inner.left() - rect.left();
        let steps = (radius / 4.0).ceil().max(1.0) as u8;
        let corners = [
            inner.right_bottom(),
            inner.left_bottom(),
            inner.left_top(),
            inner.right_top(),
        ];
        let mut points: Vec<Pos2> = (0u8..)
            .zip(corners)
            .flat_map(|(quarter, corner)| {
                (0..=steps).map(move |step| {
                    let turn = f32::from(quarter) + f32::from(step) / f32::from(steps);
                    corner + radius * Vec2::angled(turn * FRAC_PI_2)
                })
            })
            .collect();
        points.push(points[0]);
        points.dedup_by(|a, b| a.distance(*b) < 0.01);
        self.dashes(&points, width, color);
    }

    pub fn disc(&mut self, center: Pos2, radius: f32, color: Color32) {
        self.add(Shape::circle_filled(center, radius, color));
    }

    pub fn ring(&mut self, center: Pos2, radius: f32, width: f32, color: Color32) {
        let steps = (radius * self.scale).clamp(12.0, 48.0) as u8;
        let points = (0..steps)
            .map(|step| center + radius * Vec2::angled(TAU * f32::from(step) / f32::from(steps)));
        self.add(Shape::closed_line(
            points.collect(),
            self.stroke(width, color),
        ));
    }

    /// A baked part stretched over `rect`.
    pub fn part(&mut self, part: Part, rect: Rect, tint: Color32) {
        let uv = self.sheet.uv(part, rect.height() * self.scale);
        self.mark(self.pen.1, Mark::picture(rect, uv, tint));
    }
}
