//! The theory of the game of odds: the pile counted in eights, and which sizes are safe to leave.

use super::{ChartContext, axes};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::player::relay_move;
use crate::rules::{Board, Position};

/// Whether leaving `pile` is safe for someone who then holds an odd, or an even, number.
fn is_safe_to_leave(position: &Position, pile: u8, holding_odd: bool) -> bool {
    // The total of pebbles is odd, so the other numbers decide what the next player holds.
    let next_holds = (1 + u32::from(pile) + u32::from(holding_odd)) % 2;
    let left = Board::new(vec![pile])
        .and_then(|board| Position::new(position.game(), position.rule(), board));
    left.and_then(|left| left.with_held(next_holds))
        .is_ok_and(|left| left.is_safe())
}

fn paint_mark(canvas: &mut Canvas, cell: Rect, holding_odd: bool) {
    if holding_odd {
        canvas.plate(cell, cell.height() / 2.0, palette::CYAN);
    } else {
        canvas.outline(cell, 4.0, 3.0, palette::CYAN);
    }
}

pub fn draw(chart: &mut ChartContext, frame: Rect, position: &Position, done: f32) {
    let room = chart.heading(frame, &chart.text.get("theory-eights"));
    let (grid, key) =
        room.split_left_right_at_fraction(if room.width() < 720.0 { 0.52 } else { 0.6 });
    let pile = position.board().longest();
    let pitch = (grid.width() / 8.0).min(grid.height() / 4.0);
    let top = grid.center().y - pitch * f32::from(pile / 8 + 1) / 2.0;
    let cell = |size: u8| {
        let corner =
            pos2(grid.left(), top) + pitch * vec2(f32::from(size % 8), f32::from(size / 8));
        Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(pitch * 0.14)
    };
    for size in 0..=pile {
        let marked = [true, false].into_iter().find(|&odd| {
            done * f32::from(pile) >= f32::from(size) && is_safe_to_leave(position, size, odd)
        });
        if let Some(holding_odd) = marked {
            paint_mark(chart.canvas, cell(size), holding_odd);
        }
        let color = if marked == Some(true) {
            palette::INK
        } else {
            palette::CREAM
        };
        chart.canvas.centred(
            &size.to_string(),
            Style::strong(24.0, color),
            cell(size).center(),
            pitch,
        );
    }
    let underline = |canvas: &mut Canvas, cell: Rect| {
        canvas.level(cell, cell.bottom() + 7.0, 6.0, palette::AMBER)
    };
    underline(chart.canvas, cell(pile));
    if let Some(played) = relay_move(position).filter(|_| done > 2.0) {
        chart.canvas.outline(
            cell(pile - played.take).expand(7.0),
            14.0,
            4.0,
            palette::AMBER,
        );
    }

    for (index, words) in (0u8..).zip([
        "theory-if-odd",
        "theory-if-even",
        "theory-here",
        "theory-move",
    ]) {
        let at = pos2(
            key.left() + 24.0,
            key.center().y + 68.0 * (f32::from(index) - 1.5),
        );
        let sample = Rect::from_center_size(
            axes::key_entry(chart, at, &chart.text.get(words), key.width() - 24.0),
            Vec2::splat(26.0),
        );
        match index {
            0 | 1 => paint_mark(chart.canvas, sample, index == 0),
            2 => underline(chart.canvas, sample.with_max_y(sample.center().y - 7.0)),
            _ => chart.canvas.outline(sample, 9.0, 4.0, palette::AMBER),
        }
    }
}
