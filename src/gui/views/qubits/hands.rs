//! The two hands, face up, and a tile on its way to a lamp.

use super::layout::SMALL;
use super::marks::end_lamp;
use super::picture::{Aim, QubitPicture, Slot, TileGesture};
use crate::game::Side;
use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::{Panel, Surroundings, Target, TargetKind, Touch};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Finish, TileFace, draw_tile, focus_ring};
use crate::qubits::Kind;
use crate::rules::Game;

const WIDEST: f32 = 176.0;
const SPACE: f32 = 10.0;
const NAME: f32 = 36.0;

/// The room of each hand: side by side, or one above the other in a high frame.
fn rooms(picture: &QubitPicture, layout: &Layout) -> [Rect; 2] {
    let margin = if layout.phone {
        vec2(12.0, 5.0)
    } else {
        vec2(26.0, 14.0)
    };
    let inner = layout.strip.shrink2(margin);
    if inner.aspect_ratio() < 2.5 {
        let (upper, lower) = inner.split_top_bottom_at_fraction(0.5);
        return [upper, lower].map(|room| room.with_max_y(room.bottom() - 6.0));
    }
    let [own, other] = (picture.hands.each_ref()).map(|hand| hand.slots.len().max(2) as f32);
    let (left, right) = inner.split_left_right_at_fraction(own / (own + other));
    [
        left.with_max_x(left.right() - 6.0),
        right.with_min_x(right.left() + 6.0),
    ]
}

fn slot_rect(picture: &QubitPicture, layout: &Layout, hand: usize, slot: usize) -> Rect {
    let room = rooms(picture, layout)[hand];
    let count = picture.hands[hand].slots.len().max(1) as f32;
    let pitch = ((room.width() + SPACE) / count).min(WIDEST + SPACE);
    let name = if layout.phone { 32.0 } else { NAME };
    let size = vec2(pitch - SPACE, room.height() - name - 4.0);
    Rect::from_min_size(room.min + vec2(pitch * slot as f32, name), size)
}

fn face(kind: Kind, key: Option<String>, text: &Text) -> TileFace {
    TileFace {
        detail: key,
        ..TileFace::of(kind.into(), text)
    }
}

pub fn draw(canvas: &mut Canvas, around: &Surroundings, picture: &QubitPicture) {
    let (layout, text) = (around.layout, around.text);
    let held = match picture.aim {
        Aim::Tile { slot, .. } => Some(slot),
        _ => None,
    };
    for (index, (hand, room)) in picture.hands.iter().zip(rooms(picture, layout)).enumerate() {
        let color = if hand.is_active {
            palette::CREAM
        } else {
            palette::MIST
        };
        let (style, at) = (
            Style::body(SMALL, color).tracked(1.4),
            room.min + vec2(2.0, 15.0),
        );
        canvas.heading(&hand.name, style, at, Align2::LEFT_CENTER, room.width());
        if hand.slots.is_empty() {
            let room = slot_rect(picture, layout, index, 0);
            let style = Style::body(24.0, palette::MIST);
            canvas.write(
                &text.get("qubits-no-tiles"),
                style,
                room,
                Align2::LEFT_CENTER,
            );
        }
        for (place, slot) in hand.slots.iter().enumerate() {
            let rect = slot_rect(picture, layout, index, place);
            let finish = match around.pointer.is_some_and(|at| rect.contains(at)) {
                _ if !hand.is_active => Finish::Waiting,
                _ if held == Some(place) => Finish::Lit,
                true => Finish::Hovered,
                false => Finish::Plain,
            };
            draw_slot(canvas, text, rect, slot, finish);
        }
    }
    draw_moving_tile(canvas, around, picture);
}

fn draw_slot(canvas: &mut Canvas, text: &Text, rect: Rect, slot: &Slot, finish: Finish) {
    if slot.is_spent {
        canvas.dashed_outline(rect, 10.0, 2.0, palette::WIRE);
        let (words, style) = (
            text.get("qubits-tile-spent"),
            Style::body(SMALL, palette::MIST),
        );
        canvas.write(&words, style, rect.shrink(3.0), Align2::CENTER_CENTER);
    } else {
        draw_tile(
            canvas,
            rect,
            face(slot.kind, slot.key.clone(), text),
            finish,
        );
    }
    if slot.is_ringed {
        focus_ring(canvas, rect, 10.0);
    }
}

/// A tile under a finger, or one that flies to its lamp and stands beside it until it has acted.
fn draw_moving_tile(canvas: &mut Canvas, around: &Surroundings, picture: &QubitPicture) {
    let (layout, size) = (around.layout, vec2(132.0, 60.0));
    let mut draw = |kind, center| {
        let rect = Rect::from_center_size(center, size);
        draw_tile(canvas, rect, face(kind, None, around.text), Finish::Lit);
    };
    if let Aim::Tile {
        slot,
        dragged_to: Some(at),
        ..
    } = picture.aim
    {
        let hand = picture.hands.iter().find(|hand| hand.is_active);
        if let Some(slot) = hand.and_then(|hand| hand.slots.get(slot)) {
            draw(slot.kind, at - vec2(0.0, size.y * 0.7));
        }
    } else if let Some(acting) = picture
        .acting
        .filter(|acting| acting.entry.before.lamps == picture.lamps)
        && let Some(tile) = acting.entry.step.tile()
    {
        let hand = usize::from(acting.entry.side != Side::Player);
        let is_gone = |slot: &Slot| slot.is_spent && slot.kind == tile.kind();
        let slot = picture.hands[hand].slots.iter().rposition(is_gone);
        let start = slot_rect(picture, layout, hand, slot.unwrap_or(0)).center();
        let (lamp, radius) = end_lamp(around, acting.entry.before.lamps, tile.row());
        let mut end = lamp + vec2(radius * 1.5 + size.x / 2.0, 0.0);
        if end.x + size.x / 2.0 > layout.cabinet.bounds().right() {
            end.x = 2.0 * lamp.x - end.x;
        }
        draw(tile.kind(), start.lerp(end, ease(acting.flight)));
    }
}

pub fn targets<'a>(picture: &QubitPicture, layout: &'a Layout, text: &Text) -> Vec<Target<'a>> {
    let Some(hand) = picture.hands.iter().position(|hand| hand.is_active) else {
        return Vec::new();
    };
    let panel = Panel::holding(Game::Nim, &picture.lamps.board());
    let row_at = move |at| panel.socket_at(layout.cabinet, at).map(|socket| socket.row);
    let target = |(index, slot): (usize, &Slot)| {
        let rect = slot_rect(picture, layout, hand, index);
        let answer = move |touch| match touch {
            Touch::Tap(_) => Some(TileGesture::Tap(index)),
            // A finger that wobbles on the tile has only tapped it.
            Touch::Drag(at) => (!rect.contains(at)).then_some(TileGesture::Drag(index, at)),
            Touch::Drop(at) if rect.contains(at) => Some(TileGesture::Tap(index)),
            Touch::Drop(at) => Some(TileGesture::Drop(index, row_at(at))),
            Touch::Cancel => Some(TileGesture::Drop(index, None)),
            Touch::Hold(_) | Touch::Nudge(_) => None,
        };
        Target {
            kind: TargetKind::Handle,
            is_enabled: true,
            answer: Box::new(move |touch| answer(touch).map(Into::into)),
            ..Target::button(
                ("qubit tile", index),
                rect,
                text.tile_name(slot.kind.into()),
                None,
            )
        }
    };
    let slots = picture.hands[hand].slots.iter().enumerate();
    slots
        .filter(|(_, slot)| !slot.is_spent)
        .map(target)
        .collect()
}
