//! The chance through a whole game, with luck apart from play, and the tallies of many games.

use super::layout::SMALL;
use super::picture::{Turning, WinCount};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Count, draw_counts, slots};
use crate::qubits::RUNS;

const BEST: Color32 = palette::CYAN;
const SLIP: Color32 = palette::EMBER;
const LUCK: Color32 = palette::AMBER;

/// A line that is level through a best move, slopes at a slip, and jumps in dashes at a look.
pub fn draw_chances(
    canvas: &mut Canvas,
    text: &Text,
    room: Rect,
    turnings: &[Turning],
    marked: Option<usize>,
) {
    let quiet = Style::body(SMALL, palette::MIST);
    let (plot, key) = room.split_top_bottom_at_y(room.bottom() - 36.0);
    let plot = Rect::from_min_max(plot.min + vec2(76.0, 18.0), plot.max - vec2(8.0, 44.0));
    let y = |chance: f64| plot.bottom() - plot.height() * chance as f32;
    for chance in [0.0, 0.5, 1.0] {
        canvas.level(plot, y(chance), 1.5, palette::RULING);
        let at = pos2(plot.left() - 10.0, y(chance));
        canvas.label(&text.percent(chance), quiet, at, Align2::RIGHT_CENTER, 70.0);
    }
    for (index, (place, turning)) in slots(plot, turnings.len()).zip(turnings).enumerate() {
        let is_marked = marked == Some(index);
        if is_marked {
            let band = place.expand2(vec2(0.0, 12.0));
            canvas.plate(band, 8.0, Color32::from_white_alpha(22));
        }
        if is_marked || place.width() > 30.0 {
            let style = if is_marked {
                Style::strong(26.0, palette::CREAM)
            } else {
                quiet
            };
            let at = place.center_bottom() + vec2(0.0, 28.0);
            canvas.centred(&(index + 1).to_string(), style, at, 40.0);
        }
        let chosen = if turning.drawn.is_some() {
            place.center().x
        } else {
            place.right()
        };
        let (start, end) = (
            pos2(place.left(), y(turning.before)),
            pos2(chosen, y(turning.after)),
        );
        let color = if turning.before == turning.after {
            BEST
        } else {
            SLIP
        };
        canvas.line(start, end, 6.0, color);
        canvas.disc(start, 7.0, color);
        canvas.disc(end, 7.0, color);
        if let Some(drawn) = turning.drawn {
            let seen = pos2(place.right(), y(drawn));
            canvas.dashes(&[end, seen], 6.0, LUCK);
            canvas.disc(seen, 7.0, LUCK);
        }
    }
    let keys = [
        ("qubits-key-best", BEST, 0.0),
        ("qubits-key-slip", SLIP, 8.0),
        ("qubits-key-luck", LUCK, 0.0),
    ];
    for (place, (words, color, slope)) in slots(key, keys.len()).zip(keys) {
        let ends = [vec2(0.0, -slope), vec2(38.0, slope)].map(|end| place.left_center() + end);
        match color == LUCK {
            true => canvas.dashes(&ends, 6.0, color),
            false => canvas.line(ends[0], ends[1], 6.0, color),
        }
        let (style, at) = (
            Style::body(24.0, color),
            place.left_center() + vec2(48.0, 0.0),
        );
        canvas.label(
            &text.get(words),
            style,
            at,
            Align2::LEFT_CENTER,
            place.width() - 54.0,
        );
    }
}

pub fn draw_tallies(canvas: &mut Canvas, text: &Text, room: Rect, tallies: &[WinCount; 2]) {
    let size = if room.height() > 400.0 { 30.0 } else { 22.0 };
    let ends = [room.center_top(), room.center_bottom()];
    canvas.line(ends[0], ends[1], 1.5, palette::WIRE);
    for (place, tally) in slots(room, 2).zip(tallies) {
        let place = place.shrink2(vec2(16.0, 0.0));
        let (title, plot) = place.split_top_bottom_at_y(place.top() + size * 1.6);
        let style = Style::strong(size, palette::CREAM);
        canvas.write(&tally.name, style, title, Align2::CENTER_CENTER);
        let counts = [
            ("qubits-tally-won", tally.won, palette::AMBER, tally.chance),
            (
                "qubits-tally-lost",
                tally.lost,
                palette::MIST,
                1.0 - tally.chance,
            ),
        ];
        // Both charts have one scale, on which every game of the tally fills the height.
        let tallest = counts
            .iter()
            .fold(0.0, |tallest: f64, &(_, count, _, chance)| {
                tallest.max(chance).max(f64::from(count) / f64::from(RUNS))
            });
        let spare = (plot.height() - size * 2.6) * (1.0 - tallest as f32);
        let counts = counts.map(|(key, count, color, chance)| Count {
            name: text.get(key),
            count,
            color,
            predicted: Some(chance),
        });
        let plot = plot.with_min_y(plot.top() + spare);
        draw_counts(canvas, text, (plot, size), RUNS, &counts);
    }
}

/// Nothing is said until the count has ended.
pub fn tally_words(text: &Text, tallies: &[WinCount; 2]) -> String {
    let ended = (tallies.iter()).filter(|tally| tally.won + tally.lost == RUNS);
    let line = |tally: &WinCount| {
        let won = text.named(&text.get("qubits-tally-won"), &text.count(tally.won.into()));
        text.list([tally.name.clone(), won])
    };
    Vec::from_iter(ended.map(line)).join("\n")
}
