//! The move by hand: what each of its few moves leaves on the board.

use super::{BenchContext, Spot};
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{focus_ring, slots};
use crate::lab::FirstMove;
use crate::rules::{Game, Move};

/// The card of each move, in the order of the scene's choices.
pub fn cards(scope: Rect, count: usize) -> Vec<Rect> {
    let room = scope.shrink(14.0).with_min_y(scope.top() + 56.0);
    let across = count.div_ceil(2);
    let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
    let cells = slots(upper, across).chain(slots(lower, across));
    cells.take(count).map(|cell| cell.shrink(6.0)).collect()
}

pub fn draw(it: &mut BenchContext, first: &FirstMove) {
    let (scope, size) = (it.layout.scope, it.size());
    let (words, style) = (
        it.text.get("lab-nim-leaves"),
        Style::body(size, palette::MIST),
    );
    let at = scope.center_top() + vec2(0.0, 32.0);
    it.canvas.centred(&words, style, at, scope.width() - 30.0);
    let moves = first.position.legal_moves();
    for (index, card) in cards(scope, moves.len()).into_iter().enumerate() {
        let spot = Some(Spot::Choice(index));
        let fill = if it.hovered == spot {
            palette::ENAMEL
        } else {
            palette::ENAMEL_DARK
        };
        draw_move(it, (card, fill), first, moves[index]);
        if it.scene.pointer.focus == spot {
            focus_ring(it.canvas, card, 14.0);
        }
    }
}

fn draw_move(
    it: &mut BenchContext,
    (card, fill): (Rect, Color32),
    first: &FirstMove,
    played: Move,
) {
    let size = it.size();
    let is_judged = first.played == Some(played) || first.is_won();
    let (verdict, rim) = match (is_judged, first.wins(played)) {
        (false, _) => (None, palette::CYAN),
        (true, true) => (Some("lab-wins"), palette::AMBER),
        (true, false) => (Some("lab-loses"), palette::EMBER),
    };
    it.ground(|canvas| canvas.plaque(card, 14.0, fill, rim));
    let inner = card.shrink2(vec2(14.0, 8.0));
    let (head, rest) = inner.split_top_bottom_at_y(inner.top() + size * 1.5);
    let (board, foot) = rest.split_top_bottom_at_y(rest.bottom() - size * 1.4);
    let name = it.text.move_words(Game::Nim, played);
    let style = Style::strong(size * 1.1, palette::CREAM);
    it.canvas.write(&name, style, head, Align2::CENTER_CENTER);
    if let Some(key) = verdict {
        let style = Style::strong(size * 1.1, rim);
        (it.canvas).write(&it.text.get(key), style, foot, Align2::CENTER_CENTER);
    }
    let Ok(after) = first.position.play(played) else {
        return;
    };
    let rows = first.position.board().rows();
    let pitch = (board.height() / rows.len() as f32).min(board.width() / 5.5);
    let corner = board.center() - vec2(0.6, rows.len() as f32 / 2.0) * pitch;
    for (row, (&had, &has)) in rows.iter().zip(after.board().rows()).enumerate() {
        let start = corner + vec2(0.0, pitch * (row as f32 + 0.5));
        let name = say!(it.text, "lab-row", row = row + 1);
        let (style, at) = (Style::body(size, palette::BRASS), start - vec2(8.0, 0.0));
        (it.canvas).label(&name, style, at, Align2::RIGHT_CENTER, at.x - board.left());
        for lamp in 0..had {
            let center = start + vec2(pitch * (f32::from(lamp) + 0.5), 0.0);
            let part = if lamp < has {
                Part::HotLamp
            } else {
                Part::ColdLamp
            };
            let socket = Rect::from_center_size(center, Vec2::splat(pitch * 0.92));
            it.canvas.part(part, socket, Color32::WHITE);
        }
    }
}
