//! Where everything stands, for a window of any shape. Positions are in design units, which
//! are pixels on a 1080p screen.

use super::bench_layout::{BenchLayout, Stand};
use crate::gui::prelude::*;

/// The cabinet's own drawing, before it is scaled into its place.
pub const CABINET: Vec2 = vec2(880.0, 1080.0);
/// The cabinet without its cube, which is all that a phone shows.
const CABINET_BODY: Rect = Rect::from_min_max(pos2(20.0, 280.0), pos2(860.0, 1072.0));
/// A window with a side shorter than this many logical pixels is laid out as a phone.
pub const PHONE_SIDE: f32 = 500.0;
/// The height of a control: 20 mm on a 27-inch screen.
pub const CONTROL: f32 = 66.0;
/// The height of a control on a phone: 44 logical pixels, for a thumb.
const PHONE_CONTROL: f32 = 88.0;
pub const GAP: f32 = 10.0;

/// Graphics hardware may refuse a larger picture.
pub const LARGEST_SIDE: u32 = 8192;

/// All that a layout depends on.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct LayoutRequest {
    pub pixels: [u32; 2],
    pub phone: bool,
    /// The dock has several rows, and runs under the cabinet too.
    pub tall_dock: bool,
    /// The circuit is opened to its gates.
    pub gates: bool,
    /// The lab's bench takes the place of the instruments.
    pub bench: Option<Stand>,
    /// For a projector: no dock, and everything large.
    pub presenting: bool,
    pub high_contrast: bool,
}

impl Default for LayoutRequest {
    fn default() -> Self {
        Self {
            pixels: [1920, 1080],
            phone: false,
            tall_dock: false,
            gates: false,
            bench: None,
            presenting: false,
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

    /// The largest cabinet of which `part` stands in `room`, on its floor.
    pub(super) fn within(room: Rect, part: Rect) -> Self {
        let scale = (room.size() / part.size()).min_elem();
        let place = Align2::CENTER_BOTTOM.align_size_within_rect(part.size() * scale, room);
        Self {
            origin: place.min - part.min.to_vec2() * scale,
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
    /// The screen is about 720 units by 1400, the cube is gone, and the instruments share a place.
    pub phone: bool,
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
    pub notice: Rect,
    pub bench: Option<BenchLayout>,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(LayoutRequest::default())
    }
}

impl Layout {
    pub fn new(wanted: LayoutRequest) -> Self {
        let pixels = vec2(wanted.pixels[0] as f32, wanted.pixels[1] as f32);
        let layout = match wanted.phone {
            true => Self::for_phone(wanted, pixels),
            false if wanted.presenting => Self::for_monitor(wanted, pixels).projected(),
            false => Self::for_monitor(wanted, pixels),
        };
        wanted.bench.into_iter().fold(layout, Self::with_bench)
    }

    fn with_bench(mut self, stand: Stand) -> Self {
        let bench = BenchLayout::new(self.screen, self.phone, stand);
        (self.caption, self.scope) = (bench.caption, bench.scope);
        (self.strip, self.dock) = (bench.track, bench.dock);
        if !self.phone && !self.portrait {
            self.menu.min.x = bench.scope.left() - 6.0;
            self.menu.max.x = bench.scope.right() + 6.0;
        }
        if bench.has_cabinet {
            self.cabinet = Place::within(bench.housing, Rect::from_min_size(Pos2::ZERO, CABINET));
        }
        self.bench = Some(bench);
        self
    }

    pub fn has_cabinet(&self) -> bool {
        self.bench.is_none_or(|bench| bench.has_cabinet)
    }

    /// The cabinet and the dock go under one thumb, and what is only read goes above or beside.
    fn for_phone(wanted: LayoutRequest, pixels: Vec2) -> Self {
        let portrait = pixels.x < pixels.y;
        let least = match portrait {
            true => vec2(720.0, 1280.0),
            false => vec2(1400.0, 680.0),
        };
        let scale = (pixels / least).min_elem();
        let screen = Rect::from_min_size(Pos2::ZERO, pixels / scale);
        let stage = Align2::CENTER_CENTER
            .align_size_within_rect(screen.size().min(least * 1.25), screen)
            .shrink(GAP);
        let dock_height = match wanted.tall_dock {
            true => 4.0 * (CONTROL + GAP) - GAP,
            false => PHONE_CONTROL,
        };
        let (column, console) = if portrait {
            let cabinet = (stage.height() - dock_height) * 0.43;
            let split = stage.bottom() - dock_height - cabinet - GAP;
            (stage.with_max_y(split - GAP), stage.with_min_y(split))
        } else {
            let split = stage.left() + stage.width() * 0.45;
            (stage.with_min_x(split + 2.0 * GAP), stage.with_max_x(split))
        };
        let dock = console.with_min_y(console.bottom() - dock_height);
        let caption = column.with_max_y(column.top() + (column.height() * 0.38).min(290.0));
        let instrument = column.with_min_y(caption.bottom() + 4.0);
        Self {
            made_for: wanted,
            scale,
            screen,
            portrait,
            phone: true,
            bench: None,
            cabinet: Place::within(console.with_max_y(dock.top() - GAP), CABINET_BODY),
            caption,
            scope: instrument,
            strip: instrument,
            dock,
            menu: stage.expand(6.0),
            notice: instrument.with_max_y(instrument.top() + 250.0).shrink(GAP),
        }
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
        let cabinet = Place::within(cabinet_room, Rect::from_min_size(Pos2::ZERO, CABINET));
        Self {
            made_for: wanted,
            scale,
            screen,
            portrait,
            phone: false,
            bench: None,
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
    fn a_phone_keeps_text_readable_and_its_parts_apart() {
        for pixels in [[360, 740], [740, 360], [360, 640], [412, 915], [844, 340]] {
            for tall_dock in [false, true] {
                let layout = Layout::new(LayoutRequest {
                    pixels,
                    tall_dock,
                    phone: true,
                    ..LayoutRequest::default()
                });
                assert!(26.0 * layout.scale >= 13.0, "{pixels:?}");
                assert!(layout.dock.height() * layout.scale >= 44.0, "{pixels:?}");
                let Rect { min, max } = CABINET_BODY;
                let cabinet = layout.cabinet.rect(min.x, min.y, max.x, max.y);
                let parts = [cabinet, layout.caption, layout.scope, layout.dock];
                for (index, part) in parts.iter().enumerate() {
                    let is_apart = parts[..index].iter().all(|other| !other.intersects(*part));
                    let is_inside = part.is_positive() && layout.screen.contains_rect(*part);
                    assert!(is_apart && is_inside, "{pixels:?} {index}");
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
