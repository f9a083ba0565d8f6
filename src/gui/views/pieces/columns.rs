//! How the room of a chart is shared out.

use crate::gui::prelude::*;

/// With less width than this for each bar, the bars before a tile get no panel of their own.
const ROOMY_BAR: f32 = 215.0;

/// `rect` cut into equal columns.
pub fn slots(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let width = rect.width() / count.max(1) as f32;
    (0..count).map(move |index| {
        let left = rect.left() + width * index as f32;
        rect.with_min_x(left).with_max_x(left + width)
    })
}

/// The panel of the bars before a tile, if there is room for one, and that of the bars after it.
pub fn halves(room: Rect, bars: usize, has_acted: bool) -> (Option<Rect>, Rect) {
    if room.width() < ROOMY_BAR * bars as f32 {
        return (None, room);
    }
    let (before, after) = room.split_left_right_at_fraction(0.34);
    match has_acted {
        true => (Some(before.with_max_x(before.right() - 14.0)), after),
        false => (None, Rect::from_center_size(room.center(), after.size())),
    }
}
