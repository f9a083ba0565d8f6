//! In the real world: the experiment with light that a task stands for.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::BenchContext;
use super::booths::draw_star;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::lab::{Apparatus, InArm, TileKind};

const WAVELENGTH: f32 = 34.0;
/// The colours of the two paths, which are those of the pieces from dark and from lit.
const DARK: Color32 = palette::CYAN;
const LIT: Color32 = palette::LILAC;

/// An optical table, on which places are shares of the width and the height.
struct Optics<'a, 'b> {
    it: &'a mut BenchContext<'b>,
    room: Rect,
    /// Half the size of a part.
    reach: f32,
}

/// How the light swings along one stretch.
#[derive(Clone, Copy)]
enum Wave {
    Plain,
    /// Half a wavelength late.
    Delayed,
    /// Out of the picture, and so seen end on.
    Crossed,
}

/// `lit` is the chance at the detector for lit, once the task has shown it.
pub fn draw(it: &mut BenchContext, apparatus: Apparatus, lit: Option<f64>) {
    let room = it.layout.scope.shrink(16.0);
    let size = room
        .size()
        .min(vec2(room.height() * 2.1, room.width() * 1.05));
    let mut optics = Optics {
        it,
        room: Rect::from_center_size(room.center(), size),
        reach: (size.min_elem() * 0.065).min(38.0),
    };
    match apparatus {
        Apparatus::Mirror => optics.mirror_alone(lit),
        Apparatus::Interferometer(in_arm) => optics.interferometer(in_arm, lit),
        Apparatus::ThreePhotons => optics.three_photons(),
    }
}

impl Optics<'_, '_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.room.lerp_inside(vec2(x, y))
    }

    fn mirror_alone(&mut self, lit: Option<f64>) {
        let (source, splitter) = (self.at(0.12, 0.7), self.at(0.48, 0.7));
        let ends = [self.at(0.86, 0.7), self.at(0.48, 0.14)];
        self.beam(source, splitter, DARK, Wave::Plain);
        self.beam(splitter, ends[0], DARK, Wave::Plain);
        self.beam(splitter, ends[1], LIT, Wave::Plain);
        self.source(source, Align2::CENTER_BOTTOM, "lab-part-source");
        self.splitter(splitter, Align2::CENTER_TOP);
        self.detectors(splitter, ends, lit);
    }

    fn interferometer(&mut self, in_arm: InArm, lit: Option<f64>) {
        let (left, right, top, bottom) = (0.29, 0.69, 0.38, 0.78);
        let [first, upper] = [bottom, top].map(|y| self.at(left, y));
        let [lower, second] = [bottom, top].map(|y| self.at(right, y));
        let (source, ends) = (
            self.at(0.08, bottom),
            [self.at(0.9, top), self.at(right, 0.09)],
        );
        let parts: &[(TileKind, Wave)] = match in_arm {
            InArm::Nothing => &[],
            InArm::Delay => &[(TileKind::Sign, Wave::Delayed)],
            InArm::Detector => &[(TileKind::Look, Wave::Plain)],
            InArm::Marker => &[(TileKind::Link, Wave::Crossed)],
            InArm::MarkerAndEraser => &[
                (TileKind::Link, Wave::Crossed),
                (TileKind::Link, Wave::Plain),
            ],
        };
        let place = |index: usize| upper.lerp(second, index as f32 / (parts.len() + 1) as f32);
        for (from, to) in [(source, first), (first, lower), (lower, second)] {
            self.beam(from, to, DARK, Wave::Plain);
        }
        self.beam(first, upper, LIT, Wave::Plain);
        let waves = [Wave::Plain]
            .into_iter()
            .chain(parts.iter().map(|part| part.1));
        for (index, wave) in waves.enumerate() {
            self.beam(place(index), place(index + 1), LIT, wave);
        }
        for (end, chance) in ends.into_iter().zip([lit.map(|lit| 1.0 - lit), lit]) {
            match chance {
                Some(chance) if chance > 1e-9 => {
                    self.beam(second, end, palette::FROST, Wave::Plain)
                }
                _ => self.it.canvas.dashes(&[second, end], 2.0, palette::WIRE),
            }
        }
        for (index, &(kind, _)) in parts.iter().enumerate() {
            self.in_arm(place(index + 1), kind);
        }
        if let Some(&(kind, _)) = parts.first() {
            let key = match kind {
                TileKind::Sign => "lab-part-glass",
                TileKind::Look => "lab-part-detector",
                _ => "lab-part-crystal",
            };
            self.name_as_tile(upper.lerp(second, 0.5), Align2::CENTER_TOP, key, kind);
        }
        self.source(source, Align2::CENTER_BOTTOM, "lab-part-source");
        self.splitter(first, Align2::CENTER_TOP);
        self.splitter(second, Align2::LEFT_TOP);
        for (at, side) in [(upper, Align2::RIGHT_BOTTOM), (lower, Align2::CENTER_TOP)] {
            self.slant(at, 9.0, palette::SILVER);
            self.name(
                at,
                side,
                &[(self.it.text.get("lab-part-mirror"), palette::CREAM)],
            );
        }
        let names = [
            (
                first.lerp(lower, 0.5),
                Align2::CENTER_BOTTOM,
                "lab-dark",
                DARK,
            ),
            (first.lerp(upper, 0.5), Align2::RIGHT_CENTER, "lab-lit", LIT),
        ];
        for (at, side, key, color) in names {
            let nearer = at + side.to_sign() * self.reach * 0.7;
            self.name(nearer, side, &[(self.it.text.get(key), color)]);
        }
        self.detectors(second, ends, lit);
    }

    fn three_photons(&mut self) {
        let source = self.at(0.5, 0.62);
        let ends = [self.at(0.14, 0.74), self.at(0.5, 0.12), self.at(0.86, 0.74)];
        for (index, end) in ends.into_iter().enumerate() {
            self.beam(source, end, DARK, Wave::Plain);
            self.detector(end, (end - source).normalized());
            let sign = source.lerp(end, 0.66);
            (self.it.canvas).disc(sign, self.reach * 0.9, palette::ENAMEL_DARK);
            (self.it.canvas).ring(sign, self.reach * 0.9, 3.0, palette::BRASS);
            draw_star(self.it.canvas, sign, self.reach * 0.7, index == 0);
            let text = self.it.text;
            let lines = [
                (text.get("lab-part-detector"), palette::CREAM),
                (say!(text, "lab-friend", number = index + 1), palette::AMBER),
            ];
            let side = if index == 1 {
                Align2::LEFT_CENTER
            } else {
                Align2::CENTER_TOP
            };
            self.name(end, side, &lines);
        }
        self.source(source, Align2::CENTER_TOP, "lab-part-three");
    }

    fn beam(&mut self, from: Pos2, to: Pos2, color: Color32, wave: Wave) {
        let (canvas, length) = (&mut *self.it.canvas, from.distance(to));
        let along = (to - from) / length;
        canvas.line(from, to, 1.5, palette::shade(color, 0.5));
        // The wave's place is counted from the picture's corner, so that a delay shows as a jump.
        let start = along.dot(from - self.room.min);
        let point = |step: u16, swing: f32| {
            let way = 2.0 * f32::from(step);
            let height = swing * (TAU * (start + way) / WAVELENGTH).sin();
            from + along * way + along.rot90() * height
        };
        let steps = 0..=(length / 2.0) as u16;
        match wave {
            Wave::Plain => canvas.path(steps.map(|it| point(it, 9.0)).collect(), 3.0, color),
            Wave::Delayed => canvas.path(steps.map(|it| point(it, -9.0)).collect(), 3.0, color),
            Wave::Crossed => {
                (steps.step_by(8)).for_each(|it| canvas.disc(point(it, 0.0), 4.5, color))
            }
        }
    }

    fn source(&mut self, at: Pos2, side: Align2, key: &str) {
        let case = Rect::from_center_size(at, vec2(2.2, 1.5) * self.reach);
        (self.it.canvas).plaque(case, 12.0, palette::ENAMEL, palette::BRASS);
        let lens = Rect::from_center_size(at, Vec2::splat(self.reach * 0.6));
        self.it.canvas.glow(lens, DARK, 0.7);
        self.it.canvas.disc(at, self.reach * 0.34, palette::FROST);
        self.name(at, side, &[(self.it.text.get(key), palette::CREAM)]);
    }

    /// A plate that turns light from the left upward, and light from below to the right.
    fn slant(&mut self, at: Pos2, thickness: f32, color: Color32) {
        let arm = vec2(0.85, -0.85) * self.reach;
        (self.it.canvas).line(at - arm, at + arm, thickness, color);
    }

    fn splitter(&mut self, at: Pos2, side: Align2) {
        let cube = Rect::from_center_size(at, Vec2::splat(self.reach * 1.8));
        let glass = palette::ENAMEL.gamma_multiply(0.7);
        self.it.canvas.plaque(cube, 4.0, glass, palette::MIST);
        self.slant(at, 3.5, palette::SILVER);
        self.name_as_tile(at, side, "lab-part-splitter", TileKind::Spread);
    }

    fn in_arm(&mut self, at: Pos2, kind: TileKind) {
        let (canvas, reach) = (&mut *self.it.canvas, self.reach);
        match kind {
            TileKind::Look => {
                canvas.ring(at, reach * 0.8, 7.0, palette::AMBER);
                canvas.ring(at, reach * 0.5, 2.0, palette::AMBER_DIM);
            }
            TileKind::Sign => {
                let sheet = Rect::from_center_size(at, vec2(0.45, 2.0) * reach);
                canvas.plaque(sheet, 3.0, palette::ENAMEL, palette::FROST);
            }
            _ => {
                let corner = |step: u8| Vec2::angled(FRAC_PI_2 + TAU * f32::from(step) / 6.0);
                let corners = (0..6).map(|step| at + corner(step) * vec2(0.55, 1.0) * reach);
                let rim = (2.5, palette::FROST);
                canvas.add(egui::Shape::convex_polygon(
                    corners.collect(),
                    palette::ENAMEL,
                    rim,
                ));
            }
        }
    }

    /// A half-round case that faces the light coming `along`.
    fn detector(&mut self, at: Pos2, along: Vec2) {
        let back = at - along * self.reach * 0.4;
        let point = |step: u8| {
            let turn = along.angle() + TAU * (f32::from(step) / 32.0 - 0.25);
            back + self.reach * Vec2::angled(turn)
        };
        let rim = (3.0, palette::BRASS);
        let case =
            egui::Shape::convex_polygon((0..=16).map(point).collect(), palette::AMBER_FAINT, rim);
        let face = [point(0), point(16)];
        self.it.canvas.add(case);
        self.it.canvas.line(face[0], face[1], 6.0, palette::AMBER);
    }

    /// The detectors for dark and for lit, with their chances if those may be told.
    fn detectors(&mut self, from: Pos2, ends: [Pos2; 2], lit: Option<f64>) {
        let sides = [
            ("lab-dark", Align2::CENTER_BOTTOM, lit.map(|lit| 1.0 - lit)),
            ("lab-lit", Align2::RIGHT_CENTER, lit),
        ];
        for (end, (key, side, chance)) in ends.into_iter().zip(sides) {
            self.detector(end, (end - from).normalized());
            let text = self.it.text;
            let mut lines = vec![
                (text.get("lab-part-detector"), palette::CREAM),
                (
                    say!(text, "lab-part-means", result = text.get(key)),
                    palette::AMBER,
                ),
            ];
            lines.extend(chance.map(|it| (text.fine_percent(it.max(0.0)), palette::AMBER)));
            self.name(end, side, &lines);
        }
    }

    fn name_as_tile(&mut self, at: Pos2, side: Align2, key: &str, kind: TileKind) {
        let tile = format!("= {}", self.it.text.tile_name(kind));
        let lines = [
            (self.it.text.get(key), palette::CREAM),
            (tile, palette::ORANGE),
        ];
        self.name(at, side, &lines);
    }

    /// Lines of words beside the part at `at`. `side` is the point of their block that is nearest it.
    fn name(&mut self, at: Pos2, side: Align2, lines: &[(String, Color32)]) {
        let size = self.it.size();
        let anchor = at - side.to_sign() * (self.reach + 6.0);
        let block = side.anchor_size(anchor, vec2(0.0, size * 1.25 * lines.len() as f32));
        let align = Align2([side.x(), egui::Align::Min]);
        for (index, (words, color)) in lines.iter().enumerate() {
            let at = pos2(anchor.x, block.top() + size * 1.25 * index as f32);
            let width = self.room.width()
                * if side.x() == egui::Align::Min {
                    0.25
                } else {
                    0.45
                };
            (self.it.canvas).label(words, Style::strong(size, *color), at, align, width);
        }
    }
}
