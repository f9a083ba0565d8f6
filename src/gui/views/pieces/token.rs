//! The "Nim Champ" token, dropping into its tray.

use std::f32::consts::{PI, TAU};

use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;

const FALL_SECONDS: f32 = 0.55;
const SETTLED_SECONDS: f32 = 1.7;

pub fn draw_token(canvas: &mut Canvas, text: &Text, room: Rect, helped: bool, seconds: f32) {
    let size = (room.height() - 44.0).min(360.0);
    let rest = pos2(room.center().x, room.bottom() - 26.0 - size / 2.0);
    let bouncing = span(seconds, FALL_SECONDS, SETTLED_SECONDS);
    let height = if seconds < FALL_SECONDS {
        (rest.y + size) * (1.0 - (seconds / FALL_SECONDS).powi(2))
    } else {
        70.0 * (bouncing * 2.0 * PI).sin().abs() * (1.0 - bouncing).powi(2)
    };
    let twirl = (TAU * (1.0 - span(seconds, 0.0, SETTLED_SECONDS)).powi(2))
        .cos()
        .abs()
        .max(0.08);

    let shine = palette::light(palette::ORANGE, 0.45 * bouncing);
    canvas.part(
        Part::Spill,
        Rect::from_center_size(rest, vec2(size * 2.2, size * 1.14)),
        shine,
    );
    for side in [-1.0, 1.0] {
        for (down, length) in [(-26.0, 150.0), (0.0, 190.0), (26.0, 150.0)] {
            let start = rest + vec2(side * (size / 2.0 + 34.0), down);
            canvas.line(
                start,
                start + vec2(side * length * ease(bouncing), 0.0),
                5.0,
                palette::BRASS,
            );
        }
    }
    canvas.plate(
        Rect::from_center_size(rest + vec2(0.0, size / 2.0 + 4.0), vec2(size * 1.3, 12.0)),
        6.0,
        palette::MIST,
    );
    canvas.part(
        if helped {
            Part::SilverToken
        } else {
            Part::Token
        },
        Rect::from_center_size(rest - vec2(0.0, height), vec2(size * twirl, size)),
        Color32::WHITE,
    );
    let stamp = text
        .get(if helped {
            "token-helped"
        } else {
            "token-unhelped"
        })
        .to_uppercase();
    let style = Style::strong(
        size * 0.062,
        palette::INK.gamma_multiply(span(bouncing, 0.8, 1.0)),
    )
    .tracked(1.0);
    canvas.centred(&stamp, style, rest + vec2(0.0, size * 0.25), size * 0.54);
}
