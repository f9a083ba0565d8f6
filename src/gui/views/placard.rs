//! The exhibit's signs, which are read from a distance: a few large words, and perhaps a QR code.

use super::pieces::QrCode;
use crate::gui::canvas::layout::{CONTROL, GAP};
use crate::gui::canvas::{Arrangement, Canvas, Layout, Place, Style, palette};
use crate::gui::model::{OwnPicture, Spoken, Surroundings};
use crate::gui::prelude::*;

/// On a 27-inch screen a caption's capitals are then 12 mm high, and its title's 21 mm.
const CAPTION_SCALE: f32 = 1.9;
const FAREWELL_SCALE: f32 = 1.4;
/// The height of a title and three lines of a caption, at their usual size.
const CAPTION_HEIGHT: f32 = 206.0;

/// The attract loop's screen: a very large caption over one picture.
#[derive(Debug, PartialEq)]
pub struct Billboard {
    pub dock_rows: usize,
}

/// The farewell's screen: the usual one, with a larger caption over one picture.
#[derive(Debug, PartialEq)]
pub struct OnePicture;

impl Arrangement for OnePicture {
    fn arrange(&self, layout: &mut Layout) {
        layout.scope = layout.scope.union(layout.strip);
        layout.strip = Rect::NOTHING;
        if !layout.phone {
            enlarge_caption(layout, FAREWELL_SCALE);
        }
    }
}

impl Arrangement for Billboard {
    fn arrange(&self, layout: &mut Layout) {
        let mut floor = layout.strip.bottom();
        layout.strip = Rect::NOTHING;
        if layout.phone {
            layout.caption_scale = 1.25;
            return;
        }
        layout.dock.min.y -= (self.dock_rows - 1) as f32 * (CONTROL + GAP);
        if layout.portrait {
            let room = layout.cabinet.bounds().with_max_y(layout.dock.top() - GAP);
            layout.cabinet = Place::within(room, layout.cabinet.build);
            layout.horizon = layout.cabinet.horizon();
        } else {
            floor = layout.dock.top() - 16.0;
        }
        enlarge_caption(layout, CAPTION_SCALE);
        layout.scope.max.y = floor;
    }
}

fn enlarge_caption(layout: &mut Layout, scale: f32) {
    layout.caption_scale = scale;
    layout.caption.set_height(CAPTION_HEIGHT * scale);
    layout.scope.min.y = layout.caption.bottom() + 8.0;
}

/// Fills the place of the instruments.
#[derive(Debug)]
pub struct Placard {
    pub words: String,
    /// A link, and its code.
    pub link: Option<(String, QrCode)>,
}

impl OwnPicture for Placard {
    fn draw(&self, canvas: &mut Canvas, around: &Surroundings) {
        let layout = around.layout;
        let room = layout.scope.shrink(24.0);
        let Some((link, code)) = &self.link else {
            let lines = self.words.lines().count().max(2) as f32;
            let size = (room.height() / lines / 1.5).min(if layout.phone { 56.0 } else { 84.0 });
            let style = Style::strong(size.floor(), palette::AMBER);
            canvas.write(&self.words, style, room, Align2::CENTER_CENTER);
            return;
        };
        let side = room.height().min(room.width() * 0.55);
        let (square, beside) = room.split_left_right_at_x(room.left() + side);
        code.draw(canvas, square);
        let (words, address) =
            (beside.with_min_x(beside.left() + 24.0)).split_top_bottom_at_fraction(0.55);
        let style = Style::strong(if layout.phone { 32.0 } else { 44.0 }, palette::AMBER);
        canvas.write(&self.words, style, words, Align2::LEFT_CENTER);
        // A long address is only for the camera.
        let site = link.split("://").last().unwrap_or(link);
        let [whole, host] = [
            site.trim_end_matches('/'),
            site.split('/').next().unwrap_or(site),
        ];
        let style = Style::body(28.0, palette::CREAM);
        let shown = canvas.either([whole, host].map(str::to_owned), style, address.width());
        canvas.label(
            &shown,
            style,
            address.min,
            Align2::LEFT_TOP,
            address.width(),
        );
    }

    fn spoken(&self, around: &Surroundings) -> Vec<Spoken> {
        let link = self.link.iter().map(|(link, _)| link.as_str());
        let words = Vec::from_iter([self.words.as_str()].into_iter().chain(link)).join("\n");
        let (id, rect) = ("placard", around.layout.scope);
        vec![Spoken { id, rect, words }]
    }
}
