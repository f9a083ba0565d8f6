//! The layout for a phone, where a design unit is about half a logical pixel.

use super::layout::{GAP, Layout, LayoutRequest};
use super::place::{Build, Place};
use crate::gui::prelude::*;

/// The height of the dock's one row: 44 logical pixels.
const DOCK: f32 = 88.0;
const LEAST_LETTERS: f32 = 21.0;

impl Layout {
    /// The cabinet and the dock go under one thumb, and what is only read goes above or beside.
    pub(super) fn for_phone(wanted: LayoutRequest, pixels: Vec2) -> Self {
        let portrait = pixels.x < pixels.y;
        let least = match portrait {
            true => vec2(720.0, 1280.0),
            false => vec2(1400.0, 680.0),
        };
        let scale = (pixels / least).min_elem();
        // 40 logical pixels, at 360×740 and at 740×360.
        let thumb = if portrait { 80.0 } else { 76.0 };
        let screen = Rect::from_min_size(Pos2::ZERO, pixels / scale);
        let whole =
            Align2::CENTER_CENTER.align_size_within_rect(screen.size().min(least * 1.25), screen);
        let stage = whole.shrink(GAP);
        let (column, console) = if portrait {
            let split = stage.bottom() - (stage.height() * 0.48).max(676.0);
            (stage.with_max_y(split - 2.0 * GAP), stage.with_min_y(split))
        } else {
            let split = stage.left() + stage.width() * 0.45;
            (stage.with_min_x(split + 2.0 * GAP), stage.with_max_x(split))
        };
        let (dock_height, build) = match wanted.tall_dock {
            true => (4.0 * (thumb + GAP) - GAP, Build::LampsOnly),
            false => (DOCK, Build::Console),
        };
        let dock = console.with_min_y(console.bottom() - dock_height);
        let caption = column.with_max_y(column.top() + (column.height() * 0.38).min(290.0));
        let instrument = column.with_min_y(caption.bottom() + GAP);
        let cabinet = Place::within(console.with_max_y(dock.top() - GAP), build);
        Self {
            made_for: wanted,
            scale,
            screen,
            portrait,
            phone: true,
            thumb,
            least_letters: LEAST_LETTERS,
            stage: whole,
            horizon: cabinet.horizon(),
            has_cabinet: true,
            has_instruments: true,
            caption_scale: 1.0,
            cabinet,
            caption,
            scope: instrument,
            strip: instrument,
            dock,
            menu: stage.expand(6.0),
            notice: instrument.with_max_y(instrument.top() + 250.0).shrink(GAP),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
                assert!(layout.least_letters * layout.scale >= 10.0, "{pixels:?}");
                assert!(layout.dock.height() * layout.scale >= 44.0, "{pixels:?}");
                let cabinet = layout.cabinet.bounds();
                let parts = [cabinet, layout.caption, layout.scope, layout.dock];
                for (index, part) in parts.iter().enumerate() {
                    let is_apart = parts[..index].iter().all(|other| !other.intersects(*part));
                    let is_inside = part.is_positive() && layout.screen.contains_rect(*part);
                    assert!(is_apart && is_inside, "{pixels:?} {index}");
                }
            }
        }
    }
}
