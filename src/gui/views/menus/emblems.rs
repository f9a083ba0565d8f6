//! The pictures that stand for the parts of the product, and the lamp that they share.

use std::f32::consts::TAU;

use egui::{Mesh, Stroke};

use super::widgets::MenuUi;
use crate::fair::Token;
use crate::gui::canvas::{Style, palette};
use crate::gui::model::Emblem;
use crate::gui::prelude::*;

/// The radius at which a token's legend can be read.
const LETTERED_TOKEN: f32 = 36.0;
/// A smaller lamp has no room for its rim and its filament.
const DETAILED_LAMP: f32 = 15.0;
const SIDES: u32 = 32;

impl MenuUi<'_> {
    /// A lit lamp, whose glass goes from the first colour at its edge to the second.
    pub fn lamp(&self, center: Pos2, radius: f32, [edge, glass]: [Color32; 2]) {
        let painter = self.ui.painter();
        if radius < DETAILED_LAMP {
            for (share, color) in [(1.0, edge), (0.78, glass), (0.38, palette::CREAM)] {
                painter.circle_filled(center, radius * share, color);
            }
            return;
        }
        painter.circle(
            center,
            radius,
            palette::BAKELITE,
            (radius * 0.1, palette::BRASS),
        );
        let heart = glass.lerp_to_gamma(Color32::WHITE, 0.8);
        let rings = [(0.0, heart), (0.25, heart), (0.6, glass), (0.86, edge)];
        let mut glow = Mesh::default();
        for (ring, (reach, color)) in (0u32..).zip(rings) {
            for side in 0..SIDES {
                let way = Vec2::angled(TAU * side as f32 / SIDES as f32);
                glow.colored_vertex(center + way * radius * reach, color);
                let [here, next] = [side, (side + 1) % SIDES].map(|side| ring * SIDES + side);
                if ring > 0 {
                    glow.add_triangle(here, next, here - SIDES);
                    glow.add_triangle(next, next - SIDES, here - SIDES);
                }
            }
        }
        painter.add(glow);
        painter.circle_stroke(center, radius * 0.86, (1.5, edge));
        let filament = [
            (-0.2, 0.4),
            (-0.16, -0.26),
            (0.0, 0.0),
            (0.16, -0.26),
            (0.2, 0.4),
        ];
        let points = filament.map(|(x, y)| center + vec2(x, y) * radius);
        painter.line(points.into(), Stroke::new(radius * 0.06, edge));
    }

    pub fn emblem(&mut self, room: Rect, emblem: Emblem) {
        let center = room.center();
        let unit = (room.height() / 2.0).min(room.width() / 2.0);
        // A wide room spreads the picture out.
        let stretch = (room.width() / 2.0 / unit).min(1.7);
        let at = |x: f32, y: f32| center + vec2(x * stretch, y) * unit;
        let painter = self.ui.painter();
        let amber = [palette::ORANGE, palette::AMBER];
        match emblem {
            Emblem::Token => {
                self.token(center, unit * 0.86, Some(Token::Gold));
                if unit > LETTERED_TOKEN {
                    let style = Style::display(unit * 0.56, palette::INK);
                    self.write("NIM", style, room, Align2::CENTER_CENTER);
                }
            }
            Emblem::Lamps => {
                for (row, lamp) in (0..3u8).flat_map(|row| (0..=row).map(move |lamp| (row, lamp))) {
                    let place = vec2(lamp.into(), row.into()) - Vec2::splat(1.0);
                    self.lamp(center + place * unit * 0.62, unit * 0.25, amber);
                }
            }
            Emblem::Qubit => {
                let radius = unit * stretch * 0.36;
                self.lamp(at(-0.44, 0.0), radius, amber);
                self.lamp(at(0.44, 0.0), radius, [palette::CYAN_DIM, palette::CYAN]);
            }
            Emblem::OppositeBars => {
                for (x, height, color) in
                    [(-0.28, -0.8, palette::CYAN), (0.28, 0.8, palette::LILAC)]
                {
                    let bar = Rect::from_two_pos(at(x - 0.22, 0.0), at(x + 0.22, height));
                    painter.rect_filled(bar, 4.0, color);
                }
                painter.line_segment([at(-0.85, 0.0), at(0.85, 0.0)], (2.0, palette::MIST));
            }
            Emblem::Bars => {
                for (place, height) in (0u8..).zip([0.2, 1.35, 1.65, 0.16, 1.28]) {
                    let x = 0.34 * (f32::from(place) - 2.0);
                    let bar = Rect::from_two_pos(at(x - 0.13, 0.82), at(x + 0.13, 0.82 - height));
                    let color = if place == 2 {
                        palette::AMBER
                    } else {
                        palette::AMBER_DIM
                    };
                    painter.rect_filled(bar, 4.0, color);
                }
            }
        }
    }
}
