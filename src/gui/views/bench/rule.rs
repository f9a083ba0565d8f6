//! A tile's rule. Spread's is two small pictures, and every other is a sentence.

use super::BenchContext;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Finish, Glow, Plot, color_of, draw_tile, slots};
use crate::lab::{Lamp, State, Tile, TileKind};

/// The pictures need this much room, in the size of the lettering.
const LEAST_PICTURES: Vec2 = vec2(16.0, 6.4);

/// In a row narrower than this, in the same measure, a sentence takes more lines.
pub const NARROW: f32 = 32.0;

/// Spread's pictures are taller than a sentence.
pub fn row_height(it: &BenchContext, kind: TileKind, width: f32) -> f32 {
    let lines = match kind {
        TileKind::Spread => 6.6,
        _ if width < it.size() * NARROW => 4.6,
        _ => 2.8,
    };
    it.size() * lines
}

/// A tile, and beside it its rule.
pub fn draw_row(it: &mut BenchContext, row: Rect, kind: TileKind) {
    let size = it.size();
    let (slot, words) = row.split_left_right_at_x(row.left() + size * 6.6);
    let center = slot.center() - vec2(size * 0.4, 0.0);
    let tile = Rect::from_center_size(center, vec2(5.8, 2.5) * size);
    let face = it.face(kind);
    draw_tile(it.canvas, tile, face, Finish::Waiting);
    draw(it, words, kind, size * 1.05, Align2::LEFT_CENTER);
}

pub fn draw(it: &mut BenchContext, room: Rect, kind: TileKind, size: f32, align: Align2) {
    let least = LEAST_PICTURES * it.size();
    if kind == TileKind::Spread && room.width() >= least.x && room.height() >= least.y {
        let room = Rect::from_center_size(room.center(), room.size().min(vec2(680.0, 230.0)));
        for (pattern, half) in slots(room, 2).enumerate() {
            let panel = half.shrink2(vec2(3.0, 0.0));
            it.ground(|canvas| canvas.plaque(panel, 10.0, palette::NIGHT, palette::WIRE));
            draw_spread(it, panel.shrink(4.0), pattern);
        }
    } else {
        let style = Style::body(size, palette::CREAM);
        (it.canvas).write(&it.text.tile_rule(kind), style, room, align);
    }
}

/// One whole bar, and the two that a Spread makes of it.
fn draw_spread(it: &mut BenchContext, room: Rect, pattern: usize) {
    let (size, tile) = (it.size() * 0.92, Tile::Spread(Lamp(1)));
    let color = color_of(tile, pattern, 1);
    let name = it.text.get(["lab-spread-dark", "lab-spread-lit"][pattern]);
    let at = room.center_top() + vec2(0.0, size * 0.6);
    (it.canvas).centred(&name, Style::strong(size, color), at, room.width());
    let field = room
        .with_min_y(room.top() + size * 2.4)
        .with_max_y(room.bottom() - size * 1.4);
    let plot = Plot::spanning(field, -0.71..=1.0);
    let x = |share: f32| egui::lerp(room.x_range(), share);
    let after = State::certain(1, pattern).after(tile);
    let bars = [
        (0.13, pattern, 1.0.into()),
        (0.51, 0, after.bars()[0]),
        (0.84, 1, after.bars()[1]),
    ];
    for (share, lamp, bar) in bars {
        let (x, width) = (x(share), room.width() * 0.15);
        plot.bar(it.canvas, x, width, bar, color);
        let ends = [-0.8, 0.8].map(|side| pos2(x + side * width, plot.zero));
        it.canvas.line(ends[0], ends[1], 2.0, palette::MIST);
        let above = pos2(x, plot.y(bar.re.max(0.0)) - size * 0.6);
        let (figure, style) = (it.text.height(bar.re), Style::strong(size, color));
        (it.canvas).centred(&figure, style, above, room.width() * 0.33);
        let foot = pos2(x, room.bottom() - size * 0.6);
        Glow::with_chance(lamp as f64).paint(it.canvas, foot, size * 1.3);
    }
    let arrow = pos2(x(0.32), plot.y(0.3));
    (it.canvas).centred("→", Style::strong(size, palette::BRASS), arrow, 30.0);
}
