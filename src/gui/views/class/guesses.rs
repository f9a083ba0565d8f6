//! The class's first guesses at one prediction, as a histogram beside the truth.

use crate::class::{Histogram, Topic};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;

fn label(bar: usize, text: &Text) -> String {
    say!(
        text,
        "class-about",
        chance = text.percent(Histogram::middle(bar))
    )
}

pub fn words(histogram: &Histogram, text: &Text) -> String {
    let bar = |bar| text.named(&label(bar, text), &histogram.count(bar).to_string());
    text.list((0..Histogram::BARS).map(bar))
}

pub fn draw(
    canvas: &mut Canvas,
    mut room: Rect,
    topic: &Topic,
    histogram: &Histogram,
    text: &Text,
) {
    let letters = (room.size() / vec2(28.0, 17.0))
        .min_elem()
        .clamp(22.0, 36.0);
    let line = letters * 1.45;
    if let Topic::Predict(track, _) = topic {
        let (head, rest) = room.split_top_bottom_at_y(room.top() + line * 2.0);
        let style = Style::strong(letters, palette::CYAN);
        canvas.write(&text.track_words(track), style, head, Align2::CENTER_CENTER);
        room = rest;
    }
    let pitch = (room.width() / Histogram::BARS as f32).min(300.0);
    let last = (Histogram::BARS - 1) as f32;
    let x_of = |chance: f64| room.center().x + (chance as f32 - 0.5) * last * pitch;
    let band = |x: f32, width: f32, top: f32, bottom: f32| {
        Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, top..=bottom)
    };
    let label_lines = if pitch < letters * 7.0 { 2.0 } else { 1.0 };
    let floor = room.bottom() - line * (label_lines + 1.6);
    let most = (0..Histogram::BARS).map(|bar| histogram.count(bar)).max();
    let unit = (floor - room.top() - line) / most.unwrap_or(1).max(1) as f32;
    for bar in 0..Histogram::BARS {
        let (x, count, right) = (
            x_of(Histogram::middle(bar)),
            histogram.count(bar),
            histogram.right[bar],
        );
        let [top, middle] = [count, right].map(|count| floor - unit * count as f32);
        if count > right {
            canvas.bar(
                band(x, pitch * 0.7, top, middle),
                palette::CYAN_DIM,
                palette::WIRE,
            );
        }
        if right > 0 {
            canvas.bar(
                band(x, pitch * 0.7, middle, floor),
                palette::CYAN,
                palette::CYAN,
            );
        }
        let figure = match right {
            0 => count.to_string(),
            _ if right == count => format!("{count} ✓"),
            _ => format!("{right} ✓  {} ✗", count - right),
        };
        let style = Style::strong(letters, palette::CREAM);
        canvas.write(
            &figure,
            style,
            band(x, pitch, top - line, top),
            Align2::CENTER_CENTER,
        );
        let below = band(x, pitch - 6.0, floor + 4.0, floor + line * label_lines);
        canvas.write(
            &label(bar, text),
            Style::body(letters, palette::CREAM),
            below,
            Align2::CENTER_CENTER,
        );
    }
    canvas.level(
        band(room.center().x, pitch * (last + 1.0), floor, floor),
        floor,
        2.5,
        palette::MIST,
    );

    let tip = pos2(x_of(histogram.truth), floor + line * label_lines + 2.0);
    let truth = text.named(&text.get("class-truth"), &text.percent(histogram.truth));
    let style = Style::strong(letters, palette::INK);
    let width = canvas.measure(&truth, style, vec2(room.width(), line)).x + letters * 1.4;
    let x = tip
        .x
        .min(room.right() - width / 2.0)
        .max(room.left() + width / 2.0);
    let plate = band(x, width, room.bottom() - line * 1.1, room.bottom());
    let base = [-0.5, 0.5].map(|side| pos2(tip.x + side * letters, plate.top() + 1.0));
    canvas.add(egui::Shape::convex_polygon(
        vec![tip, base[1], base[0]],
        palette::AMBER,
        egui::Stroke::NONE,
    ));
    canvas.plate(plate, 10.0, palette::AMBER);
    canvas.write(&truth, style, plate, Align2::CENTER_CENTER);
}
