//! Where everything stands, for a window of any shape. Positions are in design units, which
//! are pixels on a 1080p screen.

use crate::gui::prelude::*;

/// The cabinet's own drawing, before it is scaled into its place.
pub const CABINET: Vec2 = vec2(880.0, 1080.0);
/// The height of a control: 20 mm on a 27-inch screen.
pub const CONTROL: f32 = 66.0;
pub const GAP: f32 = 10.0;

/// Graphics hardware may refuse a larger picture.
pub const LARGEST_SIDE: u32 = 8192;

/// All that a layout depends on.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct LayoutRequest {
    pub pixels: [u32; 2],
    /// The dock has several rows, and runs under the cabinet too.
    pub tall_dock: bool,
    /// The circuit is opened to its gates.
    pub gates: bool,
    pub high_contrast: bool,
}

impl Default for LayoutRequest {
    fn default() -> Self {
        Self {
            pixels: [1920, 1080],
            tall_dock: false,
            gates: false,
            high_contrast: false,
        }
    }
}

/// The cabinet's place on the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub origin: Pos2,
    pub scale: f32,
}

impl Place {
    pub fn at(self, x: f32, y: f32) -> Pos2 {
        self.origin + vec2(x, y) * self.scale
    }

    pub fn rect(self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_min_max(self.at(left, top), self.at(right, bottom))
    }

    /// The largest cabinet that stands in `room`, on its floor.
    fn within(room: Rect) -> Self {
        let scale = (room.size() / CABINET).min_elem();
        Self {
            origin: Align2::CENTER_BOTTOM
                .align_size_within_rect(CABINET * scale, room)
                .min,
            scale,
        }
    }
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Layout {
    pub made_for: LayoutRequest,
    /// Pixels in a design unit.
    pub scale: f32,
    pub screen: Rect,
    pub portrait: bool,
    pub cabinet: Place,
    pub caption: Rect,
    /// The large instrument.
    pub scope: Rect,
    /// The small instrument, for the circuit and the moves.
    pub strip: Rect,
    /// The controls that are always there.
    pub dock: Rect,
    /// Where a menu may open.
    pub menu: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(LayoutRequest::default())
    }
}

impl Layout {
    pub fn new(wanted: LayoutRequest) -> Self {
        let pixels = vec2(wanted.pixels[0] as f32, wanted.pixels[1] as f32);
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
        let inner = stage.shrink2(vec2(36.0, 16.0));
        let mut dock = inner.with_min_y(inner.bottom() - dock_rows * (CONTROL + GAP) + GAP);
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
        Self {
            made_for: wanted,
            scale,
            screen,
            portrait,
            cabinet: Place::within(cabinet_room),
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
                    high_contrast: false,
                });
                let cabinet = layout.cabinet.rect(0.0, 0.0, CABINET.x, CABINET.y);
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
