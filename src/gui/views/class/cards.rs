//! The questions of a set, as numbered cards that can be pressed.

use crate::choice::shortened;
use crate::gui::canvas::layout::GAP;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::model::Action;
use crate::gui::prelude::*;
use crate::gui::views::pieces::focus_ring;

/// A card's room, with the gap after it.
const LEAST: Vec2 = vec2(440.0, 98.0);
const MOST: Vec2 = vec2(1000.0, 138.0);

#[derive(Debug)]
pub struct Card {
    pub title: String,
    pub detail: String,
    pub is_done: bool,
    pub action: Action,
}

fn most_across_and_down(room: Rect) -> [usize; 2] {
    let count = (room.size() + Vec2::splat(GAP)) / LEAST;
    [count.x, count.y].map(|count| (count as usize).max(1))
}

pub fn per_leaf(room: Rect) -> usize {
    most_across_and_down(room).iter().product()
}

/// The place in the set and on the screen of each card of one page. They read down, then across.
pub fn places(count: usize, leaf: usize, room: Rect) -> impl Iterator<Item = (usize, Rect)> {
    let (fullest, [_, most_down]) = (count.clamp(1, per_leaf(room)), most_across_and_down(room));
    let across = fullest.div_ceil(most_down);
    let down = fullest.div_ceil(across);
    let shape = vec2(across as f32, down as f32);
    let pitch = ((room.size() + Vec2::splat(GAP)) / shape).min(MOST);
    let corner = room.center() - (pitch * shape - Vec2::splat(GAP)) / 2.0;
    let shown = (leaf * fullest..count).take(fullest).enumerate();
    shown.map(move |(index, place)| {
        let cell = vec2((index / down) as f32, (index % down) as f32);
        (
            place,
            Rect::from_min_size(corner + cell * pitch, pitch - Vec2::splat(GAP)),
        )
    })
}

impl Card {
    pub fn words(&self, number: usize, text: &Text) -> String {
        let done = self.is_done.then(|| text.get("class-done"));
        let words = [text.named(&self.title, &self.detail)]
            .into_iter()
            .chain(done);
        text.numbered(number, &text.list(words))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        number: usize,
        is_pointed: bool,
        has_focus: bool,
    ) {
        let fill = if is_pointed {
            palette::ENAMEL
        } else {
            palette::ENAMEL_DARK
        };
        canvas.plaque(rect, 13.0, fill, palette::BRASS);
        let radius = (rect.height() * 0.33).min(36.0);
        let lamp = rect.left_center() + vec2(radius + 16.0, 0.0);
        let (glass, ink, sign) = match self.is_done {
            true => (palette::AMBER, palette::INK, "✓".to_owned()),
            false => (palette::BAKELITE, palette::CREAM, number.to_string()),
        };
        canvas.disc(lamp, radius, glass);
        canvas.ring(lamp, radius, 3.0, palette::BRASS);
        canvas.centred(&sign, Style::strong(radius * 1.05, ink), lamp, radius * 1.8);
        let words = rect
            .shrink2(vec2(12.0, 6.0))
            .with_min_x(lamp.x + radius + 16.0);
        let (upper, lower) = words.split_top_bottom_at_fraction(0.5);
        let size = (rect.height() * 0.28).min(32.0);
        let line = |words: &str, size: f32| shortened(words, (lower.width() / size * 1.9) as usize);
        let (style, smaller) = (Style::strong(size, palette::CREAM), size * 0.9);
        canvas.write(&line(&self.title, size), style, upper, Align2::LEFT_BOTTOM);
        let style = Style::body(smaller, palette::CREAM);
        canvas.write(&line(&self.detail, smaller), style, lower, Align2::LEFT_TOP);
        if has_focus {
            focus_ring(canvas, rect, 13.0);
        }
    }
}
