//! Text that always fits its place: it wraps, and then shrinks, but is never clipped.

use std::sync::Arc;

use egui::epaint::FontsView;
use egui::text::{ByteIndex, LayoutJob, LayoutSection, TextFormat};
use egui::{Align, FontId, Galley, Shape};

use super::bidi;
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
    right_to_left: bool,
    /// The size that fitted, as a share of the size asked for.
    #[cfg(test)]
    shrunk_to: f32,
    #[cfg(test)]
    letter_size: f32,
    #[cfg(test)]
    text: String,
}

impl Fitted {
    #[cfg(test)]
    pub fn lettered(&self, place: Rect) -> Lettered {
        Lettered {
            text: self.text.clone(),
            place,
            size: self.letter_size,
            shrunk_to: self.shrunk_to,
        }
    }

    pub fn size(&self) -> Vec2 {
        self.galley.rect.size()
    }

    /// Its place in `room`. Right-to-left text starts from the right.
    pub fn place(&self, room: Rect, align: Align2) -> Rect {
        Align2([starting_side(align.x(), self.right_to_left), align.y()])
            .align_size_within_rect(self.size(), room)
    }

    /// The shape that puts the text in `place`, a rectangle of this size.
    pub fn shape(self, place: Rect, color: Color32) -> Shape {
        Shape::galley(self.origin(place), self.galley, color)
    }

    fn origin(&self, place: Rect) -> Pos2 {
        place.min - self.galley.rect.min.to_vec2() - vec2(0.0, self.lift)
    }
}

fn starting_side(align: Align, right_to_left: bool) -> Align {
    match align {
        Align::Min if right_to_left => Align::Max,
        _ => align,
    }
}

/// A section for each piece, because epaint shapes each section alone.
fn in_sections(pieces: &[&str], format: &TextFormat) -> LayoutJob {
    let mut job = LayoutJob::default();
    for piece in pieces {
        let start = ByteIndex(job.text.len());
        job.text += piece;
        job.sections.push(LayoutSection {
            leading_space: 0.0,
            byte_range: start..ByteIndex(job.text.len()),
            format: format.clone(),
        });
    }
    job
}

/// Lays `text` out as large as `style` and `room` allow, breaking lines only between words.
pub fn fit(fonts: &mut FontsView, text: &str, style: Style, room: Vec2, align: Align) -> Fitted {
    let mut size = style.size.round().max(SMALLEST);
    let right_to_left = bidi::has_rtl(text);
    // Spacing would tear joined letters apart.
    let tracking = if right_to_left { 0.0 } else { style.tracking };
    loop {
        let font_id = FontId::new(size, style.face.family());
        let line = (size * LINE_SPACING).round();
        let mut lay = |text: &str, width: f32| {
            let format = TextFormat {
                font_id: font_id.clone(),
                extra_letter_spacing: tracking * size / style.size,
                line_height: Some(line),
                color: Color32::PLACEHOLDER,
                ..Default::default()
            };
            let mut job = if right_to_left {
                let measure = |word: &str| fonts.layout_job(in_sections(&[word], &format)).size().x;
                in_sections(&bidi::arrange(text, width, measure), &format)
            } else {
                let mut job = LayoutJob::single_section(text.to_owned(), format);
                job.wrap.max_width = width;
                job
            };
            job.halign = starting_side(align, right_to_left);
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
                right_to_left,
                lift: (fonts.row_height(&font_id) - line) / 2.0,
                #[cfg(test)]
                shrunk_to: size / style.size,
                #[cfg(test)]
                letter_size: size,
                #[cfg(test)]
                text: text.to_owned(),
            };
        }
        size -= (size * 0.05).floor().max(1.0);
    }
}

/// One piece of text as it was drawn, for the tests that look for cramped and missing letters.
#[cfg(test)]
#[derive(Debug, Clone)]
pub struct Lettered {
    pub text: String,
    pub place: Rect,
    pub size: f32,
    pub shrunk_to: f32,
}

impl Canvas {
    /// Writes `text` inside `room` and returns the place it took.
    pub fn write(&mut self, text: &str, style: Style, room: Rect, align: Align2) -> Rect {
        let fitted = self.fit(text, style, room.size(), align.x());
        let place = fitted.place(room, align);
        self.set(fitted, place, style.color)
    }

    fn fit(&mut self, text: &str, style: Style, room: Vec2, align: Align) -> Fitted {
        let mut fonts = self.fonts.with_pixels_per_point(self.scale);
        let size = style.size.max(self.least_letters);
        fit(&mut fonts, text, Style { size, ..style }, room, align)
    }

    fn set(&mut self, fitted: Fitted, place: Rect, color: Color32) -> Rect {
        #[cfg(test)]
        self.lettered.push(fitted.lettered(place));
        let (origin, color) = (fitted.origin(place), self.inked(color));
        self.mark(self.pen.0, Mark::Text(origin, Lines(fitted.galley), color));
        place
    }

    /// Writes one line, no wider than `width`, anchored at a point.
    pub fn label(&mut self, text: &str, style: Style, at: Pos2, align: Align2, width: f32) -> Rect {
        let fitted = self.fit(
            text,
            style,
            vec2(width, style.size * LINE_SPACING),
            align.x(),
        );
        let place = align.anchor_size(at, fitted.size());
        self.set(fitted, place, style.color)
    }

    /// Writes one line centred on a point.
    pub fn centred(&mut self, text: &str, style: Style, at: Pos2, width: f32) -> Rect {
        self.label(text, style, at, Align2::CENTER_CENTER, width)
    }

    /// Whether one line in `width` is still large enough for a phone. On a monitor it always is.
    pub fn can_read(&mut self, text: &str, style: Style, width: f32) -> bool {
        if self.least_letters == 0.0 {
            return true;
        }
        // Fitting may take it one size down.
        let size = self.least_letters - 1.0;
        let mut fonts = self.fonts.with_pixels_per_point(self.scale);
        let (style, room) = (Style { size, ..style }, Vec2::INFINITY);
        fit(&mut fonts, text, style, room, Align::Min).size().x <= width
    }

    /// `long`, unless it would be too small to read in `width`.
    pub fn either(&mut self, [long, short]: [String; 2], style: Style, width: f32) -> String {
        match self.can_read(&long, style, width) {
            true => long,
            false => short,
        }
    }

    /// Writes a heading in spaced capitals or, where those would be too small, as it is given.
    pub fn heading(&mut self, text: &str, style: Style, at: Pos2, align: Align2, width: f32) {
        let capitals = text.to_uppercase();
        match self.can_read(&capitals, style, width) {
            true => self.label(&capitals, style, at, align, width),
            false => self.label(text, style.tracked(0.0), at, align, width),
        };
    }

    pub fn measure(&mut self, text: &str, style: Style, room: Vec2) -> Vec2 {
        self.fit(text, style, room, Align::Center).size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::canvas::{Typefaces, new_fonts};

    fn fitted(text: &str, room: Vec2) -> Fitted {
        let mut fonts = new_fonts(Typefaces::default().definitions, 1.0);
        let style = Style::body(20.0, Color32::WHITE);
        fit(
            &mut fonts.with_pixels_per_point(1.0),
            text,
            style,
            room,
            Align::Min,
        )
    }

    /// The letters of each line as they stand, from left to right.
    fn seen(fitted: &Fitted) -> Vec<String> {
        let line = |row: &egui::epaint::text::PlacedRow| {
            let mut glyphs = row.glyphs.clone();
            glyphs.retain(|glyph| glyph.advance_width > 0.0);
            glyphs.sort_by(|one, other| one.pos.x.total_cmp(&other.pos.x));
            glyphs.iter().map(|glyph| glyph.chr).collect()
        };
        fitted.galley.rows.iter().map(line).collect()
    }

    #[test]
    fn right_to_left_text_keeps_numbers_and_latin_words_in_their_own_order() {
        // Escaped, because an editor would reorder the letters.
        let [a, b, c, d] = ['\u{5d0}', '\u{5d1}', '\u{5d2}', '\u{5d3}'];
        let [beh, reh, one, two] = ['\u{628}', '\u{631}', '\u{661}', '\u{662}'];
        for (written, expected) in [
            (format!("{a}{b} {c}{d}."), format!(".{d}{c} {b}{a}")),
            (
                format!("{a} 1,024 ({b} 84%)"),
                format!("(84% {b}) 1,024 {a}"),
            ),
            (format!("Nim Champ {a}{b}"), format!("{b}{a} Nim Champ")),
            (
                format!("{beh}{reh} {one}{two}"),
                format!("{one}{two} {reh}{beh}"),
            ),
        ] {
            assert_eq!(seen(&fitted(&written, vec2(900.0, 30.0))), [expected]);
        }
    }

    #[test]
    fn right_to_left_text_wraps_from_the_top_and_stands_on_the_right() {
        let words = ['\u{5d0}', '\u{5d1}', '\u{5d2}'].map(|letter| letter.to_string().repeat(5));
        let room = Rect::from_min_size(pos2(50.0, 0.0), vec2(160.0, 200.0));
        let fitted = fitted(&words.join(" "), room.size());
        let [first, second, third] = words;
        assert_eq!(seen(&fitted), [format!("{second} {first}"), third]);
        let origin = fitted.origin(fitted.place(room, Align2::LEFT_TOP));
        for row in &fitted.galley.rows {
            assert!((origin.x + row.rect().right() - room.right()).abs() < 2.0);
        }
    }
}
