//! What each tile of this game does and what a look does, as small pictures of lamps.

use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::Glow;
use crate::lab::TileKind;
use crate::qubits::Kind;

/// A tile, or with none, the look.
fn subjects(kinds: &[Kind]) -> impl Iterator<Item = Option<Kind>> {
    kinds.iter().copied().map(Some).chain([None])
}

fn name(text: &Text, subject: Option<Kind>) -> String {
    text.tile_name(subject.map_or(TileKind::Look, Into::into))
}

fn rule(text: &Text, subject: Option<Kind>) -> String {
    subject.map_or_else(
        || text.get("qubits-rule-look"),
        |kind| text.qubit_rule(kind),
    )
}

pub fn words(text: &Text, kinds: &[Kind]) -> String {
    let line = |subject| text.named(&name(text, subject), &rule(text, subject));
    Vec::from_iter(subjects(kinds).map(line)).join("\n")
}

pub fn draw(canvas: &mut Canvas, text: &Text, room: Rect, kinds: &[Kind]) {
    let height = (room.height() / (kinds.len() + 1) as f32).min(220.0);
    let top = room.center().y - height * (kinds.len() + 1) as f32 / 2.0;
    for (index, subject) in subjects(kinds).enumerate() {
        let top = top + height * index as f32;
        let line = room.with_min_y(top).with_max_y(top + height);
        if index > 0 {
            canvas.level(line, top, 1.5, palette::RULING);
        }
        let size = (height * 0.62).min(room.width() * 0.085);
        let (picture, words) = line.split_left_right_at_x(line.left() + size * 4.7);
        draw_picture(canvas, picture, size, subject);
        let color = subject.map_or(palette::AMBER, |_| palette::CYAN);
        let (name, rule) = (name(text, subject), rule(text, subject));
        let style = Style::body(28.0, palette::CREAM);
        if height < 115.0 {
            canvas.write(&text.named(&name, &rule), style, words, Align2::LEFT_CENTER);
            continue;
        }
        let most = words.size() - vec2(0.0, 50.0);
        let used = canvas.measure(&rule, style, most).y + 42.0;
        let top = words.center().y - used / 2.0;
        let (title, at) = (Style::strong(32.0, color), pos2(words.left(), top + 19.0));
        canvas.label(&name, title, at, Align2::LEFT_CENTER, words.width());
        let rest = Rect::from_min_size(pos2(words.left(), top + 42.0), most);
        canvas.write(&rule, style, rest, Align2::LEFT_TOP);
    }
}

/// Before on the left of an arrow, and after on its right.
fn draw_picture(canvas: &mut Canvas, room: Rect, size: f32, subject: Option<Kind>) {
    let at = |across: f32| room.left_center() + vec2(size * across, 0.0);
    let [dark, cyan, lit] = [0.0, 0.5, 1.0].map(Glow::with_chance);
    let arrow = Style::strong(size * 0.6, palette::BRASS);
    canvas.centred("→", arrow, at(1.55), size);
    match subject {
        Some(Kind::Spread) => {
            lit.paint(canvas, at(0.6), size);
            cyan.paint(canvas, at(2.5), size);
        }
        Some(Kind::Sign) => {
            for (across, heights) in [(0.6, [1.0, -1.0]), (2.5, [1.0, 1.0])] {
                for (offset, height) in [-0.24, 0.24].into_iter().zip(heights) {
                    let foot = at(across + offset - 0.16);
                    let bar = Rect::from_two_pos(foot, foot + vec2(0.32, -0.55 * height) * size);
                    canvas.plate(bar, 3.0, palette::CYAN);
                }
                canvas.line(at(across - 0.5), at(across + 0.5), 2.0, palette::MIST);
            }
        }
        Some(Kind::Link) => {
            cyan.paint(canvas, at(0.6), size);
            canvas.line(at(2.9), at(3.4), 5.0, palette::CYAN);
            cyan.paint(canvas, at(2.5), size);
            cyan.paint(canvas, at(3.8), size);
        }
        None => {
            cyan.paint(canvas, at(0.6), size);
            lit.paint(canvas, at(2.5), size);
            let slash = vec2(0.1, -0.4) * size;
            canvas.line(at(3.15) - slash, at(3.15) + slash, 3.0, palette::BRASS);
            dark.paint(canvas, at(3.8), size);
        }
    }
}
