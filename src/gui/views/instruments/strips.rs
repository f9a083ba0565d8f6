//! The small instrument when no circuit is on it: the latest moves, a few steps, or the 1940 machine's relays.

use super::{ChartContext, QUIET};
use crate::game::{Entry, Opponent, Side};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::Steps;

const RELAY_BANKS: u32 = 4;
const RELAYS_IN_A_BANK: u32 = 29;

pub fn draw_moves(chart: &mut ChartContext, frame: Rect, moves: &[Entry], opponent: Opponent) {
    let room = chart.heading(frame, &chart.text.get("strip-moves"));
    let slots = 4;
    let pitch = room.width() / slots as f32;
    let first = moves.len().saturating_sub(slots);
    for slot in 0..slots {
        let card = Rect::from_min_size(
            room.min + vec2(pitch * slot as f32, 0.0),
            vec2(pitch, room.height()),
        )
        .shrink2(vec2(6.0, 5.0));
        let number = (first + slot + 1).to_string();
        let Some(entry) = moves.get(first + slot) else {
            chart.canvas.dashed_outline(card, 10.0, 1.5, palette::WIRE);
            chart.canvas.centred(
                &number,
                Style::display(34.0, palette::WIRE),
                card.center(),
                card.width(),
            );
            continue;
        };
        let rim = if entry.side == Side::Player {
            palette::BRASS
        } else {
            palette::CYAN_DIM
        };
        chart.canvas.plaque(card, 10.0, palette::GLASS, rim);
        let who = chart
            .text
            .numbered(number, &chart.text.side_name(entry.side, opponent));
        let lines = [
            (who, QUIET),
            (
                chart.text.move_words(entry.before.game(), entry.played),
                Style::strong(24.0, palette::AMBER),
            ),
            (
                entry
                    .before
                    .play(entry.played)
                    .map(|after| format!("→ {}", after.board()))
                    .unwrap_or_default(),
                QUIET,
            ),
        ];
        for ((words, style), down) in lines.into_iter().zip([0.2, 0.5, 0.8]) {
            chart.canvas.centred(
                &words,
                style,
                card.lerp_inside(vec2(0.5, down)),
                card.width() - 16.0,
            );
        }
    }
}

/// Numbered stations on a line, lit as far as the one in hand.
pub fn draw_steps(chart: &mut ChartContext, frame: Rect, steps: &Steps) {
    let room = chart.heading(frame, &steps.heading);
    let band = Rect::from_center_size(room.center(), room.size().min(vec2(f32::MAX, 150.0)));
    let pitch = band.width() / steps.names.len() as f32;
    let radius = (band.height() * 0.21).min(27.0);
    let at = |step: usize| band.left_top() + vec2(pitch * (step as f32 + 0.5), radius + 4.0);
    for (step, name) in steps.names.iter().enumerate() {
        let (fill, rim, ink) = match step.cmp(&steps.at) {
            std::cmp::Ordering::Less => (palette::GLASS, palette::AMBER_DIM, palette::AMBER),
            std::cmp::Ordering::Equal => (palette::AMBER, palette::BRASS_LIGHT, palette::INK),
            std::cmp::Ordering::Greater => (palette::GLASS, palette::WIRE, palette::MIST),
        };
        if step > 0 {
            let clear = vec2(radius + 6.0, 0.0);
            (chart.canvas).line(at(step - 1) + clear, at(step) - clear, 3.0, rim);
        }
        chart.canvas.disc(at(step), radius, fill);
        chart.canvas.ring(at(step), radius, 2.5, rim);
        let number = Style::strong(radius * 1.15, ink);
        (chart.canvas).centred(&(step + 1).to_string(), number, at(step), radius * 2.0);
        let style = match step == steps.at {
            true => Style::strong(25.0, palette::CREAM),
            false => Style::body(23.0, palette::MIST),
        };
        let top = at(step) + vec2(0.0, radius + 6.0);
        let place = Align2::CENTER_TOP.anchor_size(top, vec2(pitch - 8.0, band.bottom() - top.y));
        chart.canvas.write(name, style, place, Align2::CENTER_TOP);
    }
}

pub fn draw_relays(chart: &mut ChartContext, frame: Rect, clack: u32) {
    let room = chart.heading(frame, &chart.text.get("strip-relays"));
    let cell = room.size() / vec2(RELAYS_IN_A_BANK as f32, RELAY_BANKS as f32);
    for relay in 0..RELAY_BANKS * RELAYS_IN_A_BANK {
        let at = room.min
            + cell
                * vec2(
                    (relay % RELAYS_IN_A_BANK) as f32,
                    (relay / RELAYS_IN_A_BANK) as f32,
                );
        let coil = Rect::from_min_size(at + cell * vec2(0.18, 0.4), cell * vec2(0.6, 0.44));
        // Only for show: the real machine's wiring is not modelled.
        let closed = clack > 0 && (relay * 31 + clack * 17).wrapping_mul(2_654_435_761) >> 30 == 0;
        chart.canvas.plate(
            coil,
            2.0,
            if closed {
                palette::AMBER
            } else {
                palette::BRASS_DARK
            },
        );
        let lift = if closed { 2.0 } else { cell.y * 0.28 };
        chart.canvas.line(
            coil.left_top() - vec2(2.0, 2.0),
            coil.right_top() + vec2(2.0, -lift),
            2.0,
            palette::MIST,
        );
    }
}
