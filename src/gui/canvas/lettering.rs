//! Text that always fits its place: it wraps, and then shrinks, but is never clipped.

use std::sync::Arc;

use egui::epaint::FontsView;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, FontId, Galley, Shape};

use super::fonts::Face;
use super::marks::{Lines, Mark};
use crate::gui::canvas::Canvas;
use crate::gui::prelude::*;

const LINE_SPACING: f32 = 1.28;
const SMALLEST: f32 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    face: Face,
    size: f32,
    color: Color32,
    tracking: f32,
}

impl Style {
    pub const fn body(size: f32, color: Color32) -> Self {
        Self {
            face: Face::Body,
            size,
            color,
            tracking: 0.0,
        }
    }

    pub const fn strong(size: f32, color: Color32) -> Self {
        Self {
            face: Face::Strong,
            ..Self::body(size, color)
        }
    }

    pub const fn display(size: f32, color: Color32) -> Self {
        Self {
            face: Face::Display,
            ..Self::body(size, color)
        }
    }

    pub fn color(self) -> Color32 {
        self.color
    }

    /// Widely spaced, for capitals.
    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }
}

/// Text laid out to fit.
pub struct Fitted {
    galley: Arc<Galley>,
    /// The first line's overhang, which tight line spacing leaves above the box.
    lift: f32,
    /// The size that fitted, as a share of the size asked for.
    #[cfg(test)]
    pub shrunk_to: f32,
}

impl Fitted {
    pub fn size(&self) -> Vec2 {
        self.galley.rect.size()
    }

    /// The shape that puts the text in `place`, a rectangle of this size.
    pub fn shape(self, place: Rect, color: Color32) -> Shape {
        Shape::galley(self.origin(place), self.galley, color)
    }

    fn origin(&self, place: Rect) -> Pos2 {
        place.min - self.galley.rect.min.to_vec2() - vec2(0.0, self.lift)
    }
}

/// Lays `text` out as large as `style` and `room` allow, breaking lines only between words.
pub fn fit(fonts: &mut FontsView, text: &str, style: Style, room: Vec2, align: Align) -> Fitted {
    let mut size = style.size.round().max(SMALLEST);
    loop {
        let font_id = FontId::new(size, style.face.family());
        let line = (size * LINE_SPACING).round();
        let mut lay = |text: &str, width: f32| {
            let format = TextFormat {
                font_id: font_id.clone(),
                extra_letter_spacing: style.tracking * size / style.size,
                line_height: Some(line),
                color: Color32::PLACEHOLDER,
                ..Default::default()
            };
            let mut job = LayoutJob::single_section(text.to_owned(), format);
            job.wrap.max_width = width;
            job.halign = align;
            fonts.layout_job(job)
        };
        let wraps = room.y >= 2.0 * line;
        let galley = lay(text, if wraps { room.x } else { f32::INFINITY });
        let mut fits =
            galley.rect.width() <= room.x + 1.0 && galley.rect.height() <= room.y.max(line) + 2.0;
        if fits && galley.rows.len() > 1 {
            // Scripts written without spaces may break anywhere.
            let words = text
                .split([' ', '\n', '-'])
                .filter(|word| word.chars().all(|c| c < '\u{0e00}'));
            let longest = words.max_by_key(|word| word.len()).unwrap_or_default();
            fits = lay(longest, f32::INFINITY).rect.width() <= room.x;
        }
        if fits || size <= SMALLEST {
            return Fitted {
                galley,
                lift: (fonts.row_height(&font_id) - line) / 2.0,
                #[cfg(test)]
                shrunk_to: size / style.size,
            };
        }
        size = (size * 0.95).floor().max(SMALLEST);
    }
}

/// One piece of text as it was drawn, for the tests that look for cramped and missing letters.
#[cfg(test)]
#[derive(Debug, Clone)]
pub struct Lettered {
    pub text: String,
    pub place: Rect,
    pub shrunk_to: f32,
}

impl Canvas {
    /// Writes `text` inside `room` and returns the place it took.
    pub fn write(&mut self, text: &str, style: Style, room: Rect, align: Align2) -> Rect {
        let fitted = fit(
            &mut self.fonts.with_pixels_per_point(self.scale),
            text,
            style,
            room.size(),
            align.x(),
        );
        let place = align.align_size_within_rect(fitted.size(), room);
        #[cfg(test)]
        self.lettered.push(Lettered {
            text: text.to_owned(),
            place,
            shrunk_to: fitted.shrunk_to,
        });
        let (origin, color) = (fitted.origin(place), self.inked(style.color));
        self.mark(self.pen.0, Mark::Text(origin, Lines(fitted.galley), color));
        place
    }

    /// Writes one line, no wider than `width`, anchored at a point.
    pub fn label(&mut self, text: &str, style: Style, at: Pos2, align: Align2, width: f32) -> Rect {
        self.write(
            text,
            style,
            align.anchor_size(at, vec2(width, style.size * LINE_SPACING)),
            align,
        )
    }

    /// Writes one line centred on a point.
    pub fn centred(&mut self, text: &str, style: Style, at: Pos2, width: f32) -> Rect {
        self.label(text, style, at, Align2::CENTER_CENTER, width)
    }

    pub fn measure(&mut self, text: &str, style: Style, room: Vec2) -> Vec2 {
        fit(
            &mut self.fonts.with_pixels_per_point(self.scale),
            text,
            style,
            room,
            Align::Center,
        )
        .size()
    }
}
