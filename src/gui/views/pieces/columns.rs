//! How the room of a chart is shared out.

use crate::gui::prelude::*;

/// With less width than this for each bar, the bars before a tile get no panel of their own.
const ROOMY_BAR: f32 = 215.0;
const NARROW_BAR: f32 = 122.0;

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
    // Among few bars, those after a tile need room for their pieces and their words.
    let (least, share) = match bars {
        ..=2 => (ROOMY_BAR, 0.34),
        3..=4 => (ROOMY_BAR, 0.42),
        _ => (NARROW_BAR, 0.49),
    };
    if room.width() < least * bars as f32 {
        return (None, room);
    }
    let (before, after) = room.split_left_right_at_fraction(share);
    match has_acted {
        true => (Some(before.with_max_x(before.right() - 14.0)), after),
        false if bars > 4 => (None, room),
        false => (None, Rect::from_center_size(room.center(), after.size())),
    }
}
