//! Nim's theory: the rows in binary, the odd columns, and the move that makes them even.

use super::{ChartContext, LABEL, QUIET};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::player::relay_move;
use crate::rules::Position;

/// `done` runs from 0 to 3: the digits appear, the columns are judged, the move is tried.
/// A narrower table gives only the numbers of its rows.
const NARROW: f32 = 345.0;

pub fn draw(chart: &mut ChartContext, frame: Rect, position: &Position, done: f32) {
    let key = if position.is_misere_ending() {
        "theory-ending"
    } else {
        "theory-columns"
    };
    let room = chart.heading(frame, &chart.text.get(key));
    let (left, right) = room.split_left_right_at_fraction(0.5);
    let bits = (u8::BITS - position.board().longest().leading_zeros()).max(3);
    let table = Digits {
        bits,
        ending: position.is_misere_ending(),
    };
    let slide = room.width() * 0.25 * (1.0 - ease(span(done, 2.0, 2.4)));
    table.draw(
        chart,
        left.with_max_x(left.right() - 34.0)
            .translate(vec2(slide, 0.0)),
        position,
        position,
        done,
    );
    if let Some(after) = relay_move(position)
        .and_then(|played| position.play(played).ok())
        .filter(|_| done > 2.4)
    {
        chart.canvas.centred(
            "→",
            Style::body(40.0, palette::AMBER),
            room.center() - vec2(0.0, 29.0),
            60.0,
        );
        table.draw(
            chart,
            right.with_min_x(right.left() + 20.0),
            &after,
            position,
            1.0 + span(done, 2.4, 2.9),
        );
    }
}

struct Digits {
    bits: u32,
    /// The misère ending, where single lamps are counted in place of columns.
    ending: bool,
}

impl Digits {
    fn draw(
        &self,
        chart: &mut ChartContext,
        room: Rect,
        position: &Position,
        before: &Position,
        done: f32,
    ) {
        let rows = position.board().rows();
        let is_narrow = room.width() < NARROW;
        let body = Rect::from_min_max(
            room.min + vec2(room.width() * if is_narrow { 0.3 } else { 0.38 }, 34.0),
            room.max - vec2(0.0, 114.0),
        );
        let cell = vec2(
            body.width() / self.bits as f32,
            body.height() / rows.len().max(3) as f32,
        );
        let x = |bit: u32| body.right() - cell.x * (bit as f32 + 0.5);
        let radius = (cell.min_elem() * 0.42).min(27.0);
        let judged = |bit: u32| done >= 1.0 + (self.bits - bit) as f32 / (self.bits as f32 + 1.0);

        for bit in 0..self.bits {
            chart.canvas.centred(
                &(1u32 << bit).to_string(),
                Style::strong(24.0, palette::BRASS),
                pos2(x(bit), room.top() + 14.0),
                cell.x,
            );
            if judged(bit) && !self.ending {
                let odd = position.nim_sum() >> bit & 1 == 1;
                let (key, style) = if odd {
                    ("theory-odd", Style::strong(super::SMALL, palette::ORANGE))
                } else {
                    ("theory-even", QUIET)
                };
                let sign = if odd { "✗" } else { "✓" };
                let verdict =
                    chart
                        .canvas
                        .either([chart.text.get(key), sign.into()], style, cell.x);
                chart
                    .canvas
                    .centred(&verdict, style, pos2(x(bit), body.bottom() + 24.0), cell.x);
                if odd {
                    let column = Rect::from_x_y_ranges(
                        x(bit) - cell.x * 0.49..=x(bit) + cell.x * 0.49,
                        body.top() - 2.0..=body.bottom() + 42.0,
                    );
                    chart.canvas.outline(column, 12.0, 2.5, palette::ORANGE);
                }
            }
        }
        for (row, &lamps) in rows.iter().enumerate() {
            let y = body.top() + cell.y * (row as f32 + 0.5);
            let changed = before.board().rows()[row] != lamps;
            let (name, indent) = match is_narrow {
                true => (format!("{}:", row + 1), 4.0),
                false => (say!(chart.text, "bar-row", row = row + 1), 16.0),
            };
            chart.canvas.label(
                &name,
                QUIET,
                pos2(room.left() + indent, y),
                Align2::LEFT_CENTER,
                room.width() * 0.2,
            );
            let style = Style::strong(
                (radius * 1.5).min(32.0),
                if changed {
                    palette::AMBER
                } else {
                    palette::CREAM
                },
            );
            chart
                .canvas
                .centred(&lamps.to_string(), style, pos2(body.left() - 30.0, y), 52.0);
            let shown = span(done * rows.len() as f32, row as f32, row as f32 + 1.0);
            for bit in (0..self.bits).filter(|_| shown > 0.0) {
                let (at, one) = (pos2(x(bit), y), lamps >> bit & 1 == 1);
                if one {
                    chart.canvas.disc(at, radius * ease(shown), palette::AMBER);
                }
                let color = if one { palette::INK } else { palette::MIST }.gamma_multiply(shown);
                chart.canvas.centred(
                    if one { "1" } else { "0" },
                    Style::strong(radius * 1.25, color),
                    at,
                    cell.x,
                );
            }
        }
        chart
            .canvas
            .level(body, body.bottom() + 4.0, 1.5, palette::MIST);
        if judged(0) {
            if self.ending {
                let singles = say!(
                    chart.text,
                    "theory-singles",
                    count = rows.iter().filter(|&&lamps| lamps == 1).count()
                );
                chart.canvas.centred(
                    &singles,
                    LABEL,
                    pos2(body.center().x, body.bottom() + 24.0),
                    body.width(),
                );
            }
            draw_outlook(chart, room, position);
        }
    }
}

/// "Safe" alone would not say for whom.
fn draw_outlook(chart: &mut ChartContext, room: Rect, position: &Position) {
    let (key, outlook, color) = match position.is_safe() {
        true => ("theory-safe", "outlook-mover-loses", palette::CREAM),
        false => ("theory-unsafe", "outlook-mover-wins", palette::ORANGE),
    };
    let (name, outlook) = (chart.text.get(key).to_uppercase(), chart.text.get(outlook));
    let at = |rise| room.center_bottom() - vec2(0.0, rise);
    let style = Style::strong(26.0, color).tracked(3.0);
    chart.canvas.centred(&name, style, at(50.0), room.width());
    chart
        .canvas
        .centred(&outlook, LABEL, at(18.0), room.width());
}
