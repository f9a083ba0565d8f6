//! Where Qubit Nim's parts stand. The small instrument holds the tiles, so it must be within reach.

use crate::gui::canvas::layout::GAP;
use crate::gui::canvas::{Arrangement, Build, Layout, Place};

/// The least size of a label: 14 pixels at 1280×720, and 20 when presenting at 1024×768.
pub const SMALL: f32 = 21.0;
const HANDS: f32 = 164.0;
const PRESENTERS_KEYS: f32 = 54.0;
const PHONE_HANDS: f32 = 126.0;

#[derive(Debug, PartialEq)]
pub struct QubitPlan;

impl QubitPlan {
    pub fn is_in_force(layout: &Layout) -> bool {
        (layout.made_for.floor_plan.as_ref()).is_some_and(|plan| plan.get::<Self>().is_some())
    }
}

impl Arrangement for QubitPlan {
    fn arrange(&self, layout: &mut Layout) {
        match (layout.phone, layout.portrait) {
            (true, _) => on_phone(layout),
            (false, true) => upright(layout),
            (false, false) if layout.made_for.presenting => projected(layout),
            (false, false) => side_by_side(layout),
        }
    }
}

/// Shares out the column from the caption's top to the small instrument's foot.
fn stack(layout: &mut Layout, caption: f32, hands: f32, gap: f32) {
    layout.caption.max.y = layout.caption.top() + caption;
    layout.strip.min.y = layout.strip.bottom() - hands;
    layout.scope.min.y = layout.caption.bottom() + gap / 2.0;
    layout.scope.max.y = layout.strip.top() - gap;
}

fn side_by_side(layout: &mut Layout) {
    stack(layout, 200.0, HANDS, 16.0);
}

fn on_phone(layout: &mut Layout) {
    layout.caption_scale = 0.9;
    let caption = (layout.strip.bottom() - layout.caption.top()) * 0.32;
    stack(layout, caption.clamp(200.0, 240.0), PHONE_HANDS, GAP);
}

/// The cabinet moves up, and the tiles go between it and the dock.
fn upright(layout: &mut Layout) {
    let rise = HANDS + 2.0 * GAP;
    stack(layout, 200.0, HANDS, 2.0 * GAP);
    let top = layout.dock.top() - HANDS - GAP;
    layout.strip = (layout.strip.with_min_y(top)).with_max_y(top + HANDS);
    layout.cabinet.origin.y -= rise;
    layout.horizon -= rise;
    layout.notice = layout.notice.translate([0.0, -rise].into());
}

/// The back of the room needs the lamps large, and has no use for the cube and the desk.
fn projected(layout: &mut Layout) {
    let below = layout.caption.with_min_y(layout.scope.top());
    let below = below.with_max_y(layout.strip.bottom());
    let (left, right) = below.split_left_right_at_fraction(0.42);
    let (lamps, hands) = left.split_top_bottom_at_y(left.top() + left.width() * 0.57);
    layout.cabinet = Place::within(lamps, Build::LampsOnly);
    layout.dock = hands.with_min_y(hands.bottom() - PRESENTERS_KEYS);
    layout.strip = (hands.with_min_y(hands.top() + 14.0)).with_max_y(layout.dock.top() - GAP);
    layout.scope = right.with_min_x(right.left() + 14.0);
    layout.least_letters = SMALL;
}
