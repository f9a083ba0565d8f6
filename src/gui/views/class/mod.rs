//! The class's screens: one large frame under a caption, with no cabinet.

mod cards;
mod guesses;
mod table;

use std::sync::Arc;

pub use cards::Card;

use super::pieces::QrCode;
use crate::class::{Class, GuessHistogram};
use crate::gui::canvas::layout::{CONTROL, GAP};
use crate::gui::canvas::{Arrangement, Canvas, FloorPlan, Layout, Style, palette};
use crate::gui::model::{OwnPicture, Spoken, Surroundings, Target};
use crate::gui::prelude::*;

#[derive(Debug)]
pub struct ClassScene {
    pub content: Content,
    /// Which page of a content that needs several, from 0.
    pub leaf: usize,
    pub dock_rows: usize,
}

#[derive(Debug)]
pub enum Content {
    Message(String),
    /// The questions of a set, and the one that the keys are on.
    Cards(Vec<Card>, Option<usize>),
    Code {
        name: String,
        code: String,
    },
    Qr(QrCode),
    Table(Arc<Class>),
    Guesses(Arc<[GuessHistogram]>),
}

impl Content {
    /// How many pages it takes.
    pub fn leaves(&self, layout: &Layout) -> usize {
        match self {
            Self::Cards(cards, _) => cards.len().div_ceil(cards::per_leaf(inside(layout))),
            Self::Table(class) => table::Grid::new(class, inside(layout)).leaves(),
            Self::Guesses(histograms) => histograms.len(),
            Self::Message(_) | Self::Code { .. } | Self::Qr(_) => 1,
        }
        .max(1)
    }
}

/// The page that has the card at `place`.
pub fn leaf_of_card(place: usize, layout: &Layout) -> usize {
    place / cards::per_leaf(inside(layout))
}

fn inside(layout: &Layout) -> Rect {
    layout.scope.shrink(if layout.phone { 12.0 } else { 22.0 })
}

#[derive(Debug, PartialEq)]
struct OneFrame {
    dock_rows: usize,
}

impl Arrangement for OneFrame {
    fn arrange(&self, layout: &mut Layout) {
        let margin = if layout.phone {
            vec2(GAP, GAP)
        } else {
            vec2(36.0, 16.0)
        };
        let room = layout.stage.shrink2(margin);
        let row = match layout.phone {
            true => 88.0,
            false => CONTROL.max(layout.thumb),
        };
        let (caption_height, caption_scale) = match (layout.phone, layout.portrait) {
            (true, false) => (124.0, 0.76),
            (true, true) => (226.0, 0.85),
            (false, false) => (144.0, 0.9),
            (false, true) => (226.0, 1.0),
        };
        layout.caption_scale = caption_scale;
        layout.has_cabinet = false;
        layout.dock = room.with_min_y(room.bottom() - self.dock_rows as f32 * (row + GAP) + GAP);
        layout.caption = room.with_max_y(room.top() + caption_height);
        layout.scope =
            (room.with_min_y(layout.caption.bottom() + 4.0)).with_max_y(layout.dock.top() - 14.0);
        layout.strip = Rect::NOTHING;
        layout.horizon = layout.scope.bottom() - 40.0;
        let size = vec2(room.width().min(900.0), 200.0);
        // Anywhere lower, a notice would cover a code.
        layout.notice = Align2::RIGHT_TOP.align_size_within_rect(size, room);
        if !layout.phone && !layout.portrait {
            layout.menu = Rect::from_center_size(room.center(), vec2(1060.0, room.height() + GAP));
        }
    }
}

impl OwnPicture for ClassScene {
    fn floor_plan(&self) -> Option<FloorPlan> {
        let dock_rows = self.dock_rows;
        Some(FloorPlan::new(OneFrame { dock_rows }))
    }

    fn draw(&self, canvas: &mut Canvas, around: &Surroundings) {
        // Names and codes must not peep out from behind a page.
        if around.is_page_open {
            return;
        }
        let (room, text) = (inside(around.layout), around.text);
        match &self.content {
            Content::Message(words) => {
                let (style, room) = (Style::body(32.0, palette::MIST), room.shrink(30.0));
                canvas.write(words, style, room, Align2::CENTER_CENTER);
            }
            Content::Cards(all, cursor) => {
                for (place, rect) in cards::places(all.len(), self.leaf, room) {
                    let is_pointed = around.pointer.is_some_and(|at| rect.contains(at));
                    all[place].draw(canvas, rect, place + 1, is_pointed, *cursor == Some(place));
                }
            }
            Content::Code { name, code } => draw_code(canvas, room, name, code, text),
            Content::Qr(code) => code.draw(canvas, room),
            Content::Table(class) => table::Grid::new(class, room).draw(canvas, self.leaf, text),
            Content::Guesses(histograms) => {
                if let Some(histogram) = histograms.get(self.leaf) {
                    guesses::draw(canvas, room, histogram, text);
                }
            }
        }
    }

    fn targets<'a>(&'a self, layout: &'a Layout, text: &'a Text) -> Vec<Target<'a>> {
        let Content::Cards(all, cursor) = &self.content else {
            return Vec::new();
        };
        let target = |(place, rect): (usize, Rect)| {
            let (card, id) = (&all[place], ("card", place));
            Target {
                has_focus: *cursor == Some(place),
                ..Target::button(
                    id,
                    rect,
                    card.words(place + 1, text),
                    Some(card.action.clone()),
                )
            }
        };
        cards::places(all.len(), self.leaf, inside(layout))
            .map(target)
            .collect()
    }

    fn spoken(&self, around: &Surroundings) -> Vec<Spoken> {
        let (layout, text) = (around.layout, around.text);
        let content = match &self.content {
            Content::Message(words) => words.clone(),
            Content::Code { name, code } => format!("{name}\n{code}"),
            Content::Table(class) => table::Grid::new(class, inside(layout)).words(self.leaf, text),
            Content::Guesses(histograms) => {
                (histograms.get(self.leaf)).map_or_else(String::new, |it| guesses::words(it, text))
            }
            Content::Cards(..) | Content::Qr(_) => String::new(),
        };
        let lines = [
            ("title", layout.caption, around.caption.title.clone()),
            ("body", layout.caption, around.caption.body.clone()),
            ("content", layout.scope, content),
        ];
        let said = lines.into_iter().filter(|(.., words)| !words.is_empty());
        said.map(|(id, rect, words)| Spoken { id, rect, words })
            .collect()
    }
}

/// The code stands on a ticket, in lines of whole groups so that it can be copied by hand.
fn draw_code(canvas: &mut Canvas, room: Rect, name: &str, code: &str, text: &Text) {
    const GROUP_SHAPE: Vec2 = vec2(4.5, 1.3);
    let (room, foot) = room.split_top_bottom_at_y(room.bottom() - 60.0);
    let style = Style::body(23.0, palette::MIST);
    canvas.write(
        &text.get("class-honesty"),
        style,
        foot,
        Align2::CENTER_CENTER,
    );
    let ticket = Rect::from_center_size(room.center(), room.size().min(vec2(1300.0, 560.0)));
    canvas.plaque(ticket, 18.0, palette::CREAM, palette::BRASS);
    let inner = ticket.shrink2(vec2(18.0, 10.0));
    let (head, rest) = inner.split_top_bottom_at_y(inner.top() + (inner.height() * 0.22).min(96.0));
    let style = Style::strong((head.height() * 0.6).min(48.0), palette::ENAMEL_DARK);
    canvas.write(name, style, head, Align2::CENTER_CENTER);
    canvas.dashes(
        &[head.left_bottom(), head.right_bottom()],
        2.5,
        palette::ORANGE,
    );
    let groups = Vec::from_iter(code.split_inclusive('-'));
    let size = |across: usize| {
        let shape = vec2(across as f32, groups.len().div_ceil(across) as f32) * GROUP_SHAPE;
        (rest.size() / shape).min_elem().min(58.0)
    };
    let across = (1..=groups.len())
        .min_by_key(|&it| -size(it) as i32)
        .unwrap_or(1);
    let lines = Vec::from_iter(groups.chunks(across).map(<[_]>::concat)).join("\n");
    canvas.write(
        &lines,
        Style::strong(size(across), palette::INK),
        rest,
        Align2::CENTER_CENTER,
    );
}
