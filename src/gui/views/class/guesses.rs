//! The class's first guesses at one prediction, as a histogram beside the truth.

use crate::class::{Diagram, GuessHistogram};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Finish, TileFace, draw_link, draw_tile, draw_wire};
use crate::lab::Track;

/// The least and the most width of a tile over the histogram, with the gap after it.
const TILE: [f32; 2] = [130.0, 210.0];
/// The room for the dark lamp at the start of each line.
const LAMP: f32 = 50.0;

fn label(bar: usize, text: &Text) -> String {
    say!(
        text,
        "class-about",
        chance = text.percent(GuessHistogram::middle(bar))
    )
}

pub fn words(histogram: &GuessHistogram, text: &Text) -> String {
    let bar = |bar| text.named(&label(bar, text), &histogram.count(bar).to_string());
    text.list((0..GuessHistogram::BARS).map(bar))
}

pub fn draw(canvas: &mut Canvas, mut room: Rect, histogram: &GuessHistogram, text: &Text) {
    let letters = (room.size() / vec2(28.0, 17.0))
        .min_elem()
        .clamp(22.0, 36.0);
    let line = letters * 1.45;
    if let Some(track) = &histogram.track {
        let height = (line * 1.25 * track.lamps() as f32).max(line * 1.5);
        let (head, rest) = room.split_top_bottom_at_y(room.top() + height.min(room.height() * 0.3));
        draw_track(canvas, head, track, letters, text);
        room = rest.with_min_y(rest.top() + letters * 0.4);
    }
    let pitch = (room.width() / GuessHistogram::BARS as f32).min(300.0);
    let last = (GuessHistogram::BARS - 1) as f32;
    let x_of = |chance: f64| room.center().x + (chance as f32 - 0.5) * last * pitch;
    let band = |x: f32, width: f32, top: f32, bottom: f32| {
        Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, top..=bottom)
    };
    let label_lines = if pitch < letters * 7.0 { 2.0 } else { 1.0 };
    let floor = room.bottom() - line * (label_lines + 1.6);
    let most = (0..GuessHistogram::BARS)
        .map(|bar| histogram.count(bar))
        .max();
    let unit = (floor - room.top() - line) / most.unwrap_or(1).max(1) as f32;
    for bar in 0..GuessHistogram::BARS {
        let (x, count, right) = (
            x_of(GuessHistogram::middle(bar)),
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
    let truth = text.named(
        &text.get("class-truth"),
        &text.fine_percent(histogram.truth),
    );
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

/// A track whose tiles would be too small to read is given in words.
fn draw_track(canvas: &mut Canvas, room: Rect, track: &Track, letters: f32, text: &Text) {
    let diagram = Diagram::of(track);
    let columns = diagram.columns as f32;
    let pitch = vec2(
        ((room.width() - 2.0 * LAMP) / columns).min(TILE[1]),
        room.height() / track.lamps() as f32,
    );
    if pitch.x < TILE[0] || pitch.y < letters * 1.4 {
        let style = Style::strong(letters, palette::CYAN);
        canvas.write(&text.track_words(track), style, room, Align2::CENTER_CENTER);
        return;
    }
    let size = vec2(pitch.x * columns + LAMP, room.height());
    let whole = Rect::from_center_size(room.center(), size);
    for line in 0..track.lamps() {
        let corner = whole.min + vec2(0.0, pitch.y * line as f32);
        let line = Rect::from_min_size(corner, vec2(whole.width() + LAMP / 2.0, pitch.y));
        draw_wire(canvas, line, None);
    }
    for placed in diagram.tiles {
        let cell = vec2(placed.column as f32, placed.lines.start as f32);
        let size = pitch * vec2(1.0, placed.lines.len() as f32);
        let rect = Rect::from_min_size(whole.min + vec2(LAMP, 0.0) + cell * pitch, size);
        if let Some(line) = placed.target {
            let y = whole.top() + pitch.y * (line as f32 + 0.5);
            draw_link(canvas, rect.center(), pos2(rect.center().x, y));
        }
        let face = TileFace {
            detail: placed.detail,
            ..TileFace::of(placed.tile.kind(), text)
        };
        draw_tile(canvas, rect.shrink2(vec2(8.0, 3.0)), face, Finish::Plain);
    }
}
