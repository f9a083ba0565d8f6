//! A tile's face: its word first, and its gate's letter second.

use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::lab::TileKind;

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// On the desk, or on the track behind the cursor.
    Plain,
    Hovered,
    /// Acting, or in the hand.
    Lit,
    /// Ahead of the cursor.
    Waiting,
}

pub struct TileFace {
    pub name: String,
    /// A small second line, which is left out where there is no room.
    pub detail: Option<String>,
    pub accent: Color32,
}

impl TileFace {
    pub fn of(kind: TileKind, text: &Text) -> Self {
        let sealed = (kind == TileKind::Sealed).then_some("?");
        Self {
            name: text.tile_name(kind),
            detail: kind.gate().or(sealed).map(str::to_owned),
            // A Look is a measurement, and so amber.
            accent: if kind == TileKind::Look {
                palette::AMBER
            } else {
                palette::CYAN
            },
        }
    }
}

pub fn draw_tile(canvas: &mut Canvas, rect: Rect, face: TileFace, finish: Finish) {
    let TileFace {
        name,
        detail,
        accent,
    } = face;
    let (fill, rim, ink, quiet) = match finish {
        Finish::Lit => (accent, palette::CREAM, palette::INK, palette::INK),
        Finish::Plain => (palette::ENAMEL_DARK, accent, palette::CREAM, accent),
        Finish::Hovered => (palette::ENAMEL, accent, palette::CREAM, palette::CREAM),
        Finish::Waiting => (
            palette::NIGHT,
            palette::shade(accent, 0.6),
            palette::CREAM,
            palette::MIST,
        ),
    };
    if finish == Finish::Lit {
        canvas.glow(rect, accent, 0.45);
    }
    canvas.plaque(rect, 10.0, fill, rim);
    let gleam = rect.shrink2(vec2(11.0, 0.0));
    canvas.level(gleam, rect.top() + 4.5, 2.0, Color32::from_white_alpha(34));

    let wraps = name.contains([' ', '-']) && rect.height() >= 76.0;
    let lines = name.split(|letter| wraps && matches!(letter, ' ' | '-'));
    let letters = lines.map(|line| line.chars().count()).fold(7, usize::max);
    let size = (rect.width() * 1.8 / letters as f32).min(27.0);
    let size = size.min(rect.height() * if wraps { 0.26 } else { 0.42 });
    let size = size.max(canvas.least_letters());
    let style = Style::strong(size, ink);
    let margin = match wraps {
        true if rect.width() > 140.0 => 12.0,
        false if !canvas.can_read(&name, style, rect.width() - 8.0) => 1.0,
        _ => 4.0,
    };
    let mut room = rect.shrink2(vec2(margin, 2.0));
    let word = canvas.measure(&name, style, vec2(room.width(), size * 2.7));
    if let Some(detail) = detail.filter(|_| room.height() >= word.y + size * 0.8) {
        let top = room.center().y - (word.y + size * 0.85) / 2.0;
        room = room.with_min_y(top).with_max_y(top + word.y + 1.0);
        let at = room.center_bottom() + vec2(0.0, size * 0.3);
        canvas.centred(&detail, Style::body(size * 0.8, quiet), at, room.width());
    }
    canvas.write(&name, style, room, Align2::CENTER_CENTER);
}

/// The ring that shows where the keys and the gamepad are.
pub fn focus_ring(canvas: &mut Canvas, rect: Rect, radius: f32) {
    canvas.outline(rect.expand(3.0), radius + 3.0, 8.0, palette::NIGHT);
    canvas.outline(rect.expand(3.0), radius + 3.0, 3.5, palette::CREAM);
}
