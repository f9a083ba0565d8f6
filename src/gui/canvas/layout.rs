//! Where everything stands, for a window of any shape. Positions are in design units, which
//! are pixels on a 1080p screen.

use std::any::Any;
use std::sync::Arc;

use super::place::{Build, CABINET, Place};
use crate::gui::any_value::Value;
use crate::gui::prelude::*;

/// A window with a side shorter than this many logical pixels is laid out as a phone.
pub const PHONE_SIDE: f32 = 500.0;
/// The height of a control: 20 mm on a 27-inch screen.
pub const CONTROL: f32 = 66.0;
/// The least height of the dock, in logical pixels.
pub const FINGER: f32 = 44.0;
/// In a tiny window, a dock for fingers would crowd out the rest.
const TALLEST_CONTROL: f32 = 88.0;
pub const GAP: f32 = 10.0;

/// Graphics hardware may refuse a larger picture.
pub const LARGEST_SIDE: u32 = 8192;

/// All that a layout depends on.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct LayoutRequest {
    pub pixels: [u32; 2],
    pub phone: bool,
    /// [`FINGER`] in pixels, or 0 where nobody can touch the picture.
    pub finger: u32,
    /// The dock has several rows, and runs under the cabinet too.
    pub tall_dock: bool,
    /// The circuit is opened to its gates.
    pub gates: bool,
    pub floor_plan: Option<FloorPlan>,
    /// For a projector: no dock, and everything large.
    pub presenting: bool,
    pub high_contrast: bool,
}

impl Default for LayoutRequest {
    fn default() -> Self {
        Self {
            pixels: [1920, 1080],
            phone: false,
            finger: 0,
            tall_dock: false,
            gates: false,
            floor_plan: None,
            presenting: false,
            high_contrast: false,
        }
    }
}

/// A mode's own arrangement of the screen.
///
/// A change of its value bakes the backdrop again, so it holds only what moves the parts.
pub trait Arrangement: Value {
    /// Moves the parts of the usual layout for this window to where the mode needs them.
    fn arrange(&self, layout: &mut Layout);

    /// SVG elements for whatever else stands still. They are baked into the backdrop.
    fn scenery(&self, _layout: &Layout) -> String {
        String::new()
    }
}

/// Any mode's [`Arrangement`].
#[derive(Debug, Clone)]
pub struct FloorPlan(Arc<dyn Arrangement>);

impl FloorPlan {
    pub fn new(arrangement: impl Arrangement) -> Self {
        Self(Arc::new(arrangement))
    }

    pub fn get<A: Arrangement>(&self) -> Option<&A> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(super) fn arrangement(&self) -> &dyn Arrangement {
        &*self.0
    }
}

impl PartialEq for FloorPlan {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0 as &dyn Any)
    }
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Layout {
    pub made_for: LayoutRequest,
    /// Pixels in a design unit.
    pub scale: f32,
    pub screen: Rect,
    /// The part of the screen that is used. A very wide or tall window has scenery around it.
    pub stage: Rect,
    /// Where the sky meets the floor.
    pub horizon: f32,
    pub portrait: bool,
    /// The screen is about 720 units by 1400, the cabinet is a console, and the instruments share a place.
    pub phone: bool,
    /// The least side of a control in the dock, and on a phone of any control.
    pub thumb: f32,
    /// Only a phone has a least size of letters.
    pub least_letters: f32,
    pub has_cabinet: bool,
    pub cabinet: Place,
    /// Without them, the caption is left to the mode too.
    pub has_instruments: bool,
    pub caption: Rect,
    /// How many times its usual size the caption is written.
    pub caption_scale: f32,
    /// The large instrument.
    pub scope: Rect,
    /// The small instrument, for the circuit and the moves. `Rect::NOTHING` leaves it out.
    pub strip: Rect,
    /// The controls that are always there.
    pub dock: Rect,
    /// Where a menu may open.
    pub menu: Rect,
    pub notice: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(LayoutRequest::default())
    }
}

impl Layout {
    pub fn new(wanted: LayoutRequest) -> Self {
        let pixels = vec2(wanted.pixels[0] as f32, wanted.pixels[1] as f32);
        let mut layout = match wanted.phone {
            true => Self::for_phone(wanted, pixels),
            false if wanted.presenting => Self::for_monitor(wanted, pixels).projected(),
            false => Self::for_monitor(wanted, pixels),
        };
        if let Some(plan) = layout.made_for.floor_plan.clone() {
            plan.arrangement().arrange(&mut layout);
        }
        layout
    }

    fn for_monitor(wanted: LayoutRequest, pixels: Vec2) -> Self {
        let aspect = pixels.x / pixels.y;
        let portrait = aspect < 0.9;
        // A squarer window gives up some of the cabinet's width, so that its text stays readable.
        let least = if portrait {
            vec2(1080.0, 1920.0)
        } else {
            vec2((aspect * 1080.0).clamp(1640.0, 1920.0), 1080.0)
        };
        let scale = (pixels / least).min_elem();
        let screen = Rect::from_min_size(Pos2::ZERO, pixels / scale);
        let most = if portrait {
            vec2(1200.0, 2200.0)
        } else {
            vec2(2120.0, 1260.0)
        };
        let anchor = if portrait {
            Align2::CENTER_BOTTOM
        } else {
            Align2::CENTER_CENTER
        };
        let stage = anchor.align_size_within_rect(screen.size().min(most), screen);

        let dock_rows = match (wanted.tall_dock, portrait) {
            (false, _) => 1.0,
            (true, false) => 2.0,
            (true, true) => 4.0,
        };
        let thumb = (wanted.finger as f32 / scale).clamp(CONTROL, TALLEST_CONTROL);
        let inner = stage.shrink2(vec2(36.0, 16.0));
        let mut dock = inner.with_min_y(inner.bottom() - dock_rows * (thumb + GAP) + GAP);
        let (column, cabinet_room) = if portrait {
            let split = stage.top() + stage.height() * if wanted.tall_dock { 0.47 } else { 0.455 };
            (
                inner.with_max_y(split),
                stage.with_min_y(split + 6.0).with_max_y(dock.top()),
            )
        } else {
            let floor = if wanted.tall_dock {
                dock.top()
            } else {
                stage.bottom()
            };
            let width = (CABINET.x * (floor - stage.top()) / CABINET.y).min(stage.width() - 950.0);
            let column = inner
                .with_min_x(stage.left() + width + 24.0)
                .with_max_y(dock.top() - 16.0);
            if !wanted.tall_dock {
                dock.min.x = column.left();
            }
            (
                column,
                stage.with_max_x(stage.left() + width).with_max_y(floor),
            )
        };

        let caption = column.with_max_y(column.top() + if portrait { 190.0 } else { 186.0 });
        let strip_height = match (wanted.gates, column.height() > 900.0) {
            (true, _) => 270.0,
            (false, true) => 210.0,
            (false, false) => 180.0,
        };
        let strip = column.with_min_y(column.bottom() - strip_height);
        let cabinet = Place::within(cabinet_room, Build::Whole);
        Self {
            scale,
            screen,
            portrait,
            phone: false,
            thumb,
            least_letters: 0.0,
            stage,
            horizon: cabinet.horizon(),
            has_cabinet: true,
            has_instruments: true,
            caption_scale: 1.0,
            cabinet,
            notice: cabinet.rect(70.0, 8.0, 810.0, 254.0),
            caption,
            scope: column
                .with_min_y(caption.bottom() + 8.0)
                .with_max_y(strip.top() - 16.0),
            strip,
            dock,
            menu: if portrait {
                stage.shrink(12.0).with_min_y(column.bottom() + 12.0)
            } else {
                column.with_max_y(inner.bottom()).expand(5.0)
            },
            made_for: wanted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_a_window_of_any_shape() {
        let sizes = [
            [1, 1],
            [3, 900],
            [800, 600],
            [1000, 1000],
            [1280, 720],
            [1080, 1920],
            [768, 1024],
            [3840, 2160],
            [5120, 1440],
        ];
        for pixels in sizes {
            for (tall_dock, gates) in [(false, false), (true, false), (true, true)] {
                let layout = Layout::new(LayoutRequest {
                    pixels,
                    tall_dock,
                    gates,
                    ..LayoutRequest::default()
                });
                let cabinet = layout.cabinet.bounds();
                let parts = [
                    cabinet,
                    layout.caption,
                    layout.scope,
                    layout.strip,
                    layout.dock,
                ];
                for (index, part) in parts.iter().enumerate() {
                    assert!(
                        part.is_positive() && layout.screen.expand(0.5).contains_rect(*part),
                        "{pixels:?} {index}"
                    );
                    assert!(
                        parts[..index]
                            .iter()
                            .all(|other| !other.shrink(0.5).intersects(*part)),
                        "{pixels:?} {index}"
                    );
                }
            }
        }
    }

    #[test]
    fn portrait_keeps_the_lamps_and_the_controls_in_the_lower_half() {
        let layout = Layout::new(LayoutRequest {
            pixels: [1080, 1920],
            ..LayoutRequest::default()
        });
        assert!(layout.cabinet.at(0.0, 300.0).y > 960.0 && layout.dock.top() > 960.0);
    }
}
