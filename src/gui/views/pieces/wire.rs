//! One lamp's line on a track: its name, the dark lamp that it starts as, and the wire.

use super::glow::Glow;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;

/// The wire runs along the middle of `line` to its right end. The lamp's name needs 110 units to
/// the left of it.
pub fn draw_wire(canvas: &mut Canvas, line: Rect, name: Option<String>) {
    let (center, bulb) = (line.left_center(), line.height().min(48.0));
    let wire = line.with_min_x(center.x + bulb / 2.0);
    canvas.level(wire, center.y, 3.0, palette::WIRE);
    Glow::default().paint(canvas, center, bulb);
    if let Some(name) = name {
        let (style, at) = (Style::body(22.0, palette::MIST), center - vec2(30.0, 0.0));
        canvas.label(&name, style, at, Align2::RIGHT_CENTER, 94.0);
    }
}

/// The line from a Link's tile to the wire of the lamp that it flips.
pub fn draw_link(canvas: &mut Canvas, tile: Pos2, target: Pos2) {
    canvas.line(tile, target, 3.5, palette::CYAN);
    canvas.disc(target, 17.0, palette::GLASS);
    canvas.ring(target, 17.0, 3.5, palette::CYAN);
    for arm in [vec2(17.0, 0.0), vec2(0.0, 17.0)] {
        canvas.line(target - arm, target + arm, 3.0, palette::CYAN);
    }
}
