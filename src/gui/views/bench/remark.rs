//! The card with a sentence on what has just happened.

use super::BenchContext;
use super::scene::Remark;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;

/// Returns whether there is a remark.
pub fn draw(it: &mut BenchContext, room: Rect) -> bool {
    let Some(remark) = &it.scene.remark else {
        return false;
    };
    let fill = match remark {
        Remark::Prompt(_) => palette::CYAN,
        Remark::Measured(_) => palette::AMBER,
        Remark::Refusal(_) => palette::CREAM,
    };
    let (style, inner) = (
        Style::strong(it.size(), palette::INK),
        room.shrink2(vec2(12.0, 2.0)),
    );
    let size = it.canvas.measure(remark.words(), style, inner.size()) + vec2(24.0, 6.0);
    it.canvas.plaque(
        Rect::from_center_size(room.center(), size),
        9.0,
        fill,
        palette::BRASS_LIGHT,
    );
    it.canvas
        .write(remark.words(), style, inner, Align2::CENTER_CENTER);
    true
}
