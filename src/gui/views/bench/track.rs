//! The track: a line for each lamp, the tiles on them, the cursor, and where a tile can go.

use super::BenchContext;
use super::geometry::Lanes;
use super::lamps::glow_of;
use super::scene::{Held, Spot};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Finish, draw_link, draw_tile, draw_wire};
use crate::lab::{Lamp, Tile};

const INSET: Vec2 = vec2(8.0, 3.5);

pub fn draw(it: &mut BenchContext, spots: &[(Spot, Rect)]) {
    let Some(lanes) = Lanes::new(it.scene, it.layout) else {
        return;
    };
    let (scene, frame, bulb) = (it.scene, lanes.frame, 48.0);
    for lamp in Lamp::all(scene.lamps()) {
        let left = frame.left() + if it.layout.compact { 34.0 } else { 138.0 };
        let right = frame.right()
            - if lanes.ends_in_lamps {
                14.0 + bulb
            } else {
                14.0
            };
        let line = lanes.line(lamp).with_min_x(left).with_max_x(right);
        let key = if scene.has_game() {
            "lab-qubit"
        } else {
            "lab-lamp"
        };
        let name = (!it.layout.compact).then(|| say!(it.text, key, number = lamp.0));
        draw_wire(it.canvas, line, name);
        if lanes.ends_in_lamps {
            let center = line.right_center() + vec2(bulb / 2.0, 0.0);
            glow_of(scene, lamp).paint(it.canvas, center, bulb);
        }
    }
    draw_cursor(it, &lanes);
    for (index, tile) in lanes.tiles(scene.bench.track()) {
        draw_placed(it, &lanes, index, tile);
    }
    draw_places(it, &lanes);
    draw_note(it, &lanes);
    for &(spot, rect) in spots {
        match spot {
            Spot::More(after) => {
                let count = lanes.more(after).map_or(0, |(_, count)| count);
                let side = if after {
                    Align2::LEFT_CENTER
                } else {
                    Align2::RIGHT_CENTER
                };
                let plate = side.align_size_within_rect(vec2(48.0, 44.0), rect.shrink(2.0));
                it.canvas.plaque(plate, 8.0, palette::NIGHT, palette::BRASS);
                let words = match count {
                    0 => "→".to_owned(),
                    _ => say!(it.text, "lab-track-more", count = count),
                };
                let style = Style::strong(it.size() * 0.9, palette::CREAM);
                it.canvas
                    .centred(&words, style, plate.center(), plate.width());
            }
            Spot::Remove(_) => badge(it, rect.center(), palette::ORANGE, Vec2::splat(6.0)),
            _ => {}
        }
    }
}

/// A round badge with a cross whose arm is `arm`: a plus, or an x.
fn badge(it: &mut BenchContext, center: Pos2, color: Color32, arm: Vec2) {
    it.canvas.disc(center, 16.0, palette::NIGHT);
    it.canvas.disc(center, 14.0, color);
    for arm in [arm, arm.rot90()] {
        it.canvas
            .line(center - arm, center + arm, 3.0, palette::INK);
    }
}

fn draw_cursor(it: &mut BenchContext, lanes: &Lanes) {
    let bench = &it.scene.bench;
    let color = if bench.collapse().is_some() {
        palette::AMBER
    } else {
        palette::CYAN
    };
    let (x, top) = (
        lanes.x(bench.cursor()),
        (lanes.frame.top() + lanes.field.top()) / 2.0 + 3.0,
    );
    it.canvas.line(
        pos2(lanes.field.left(), top),
        pos2(x, top),
        3.0,
        palette::shade(color, 0.6),
    );
    it.canvas
        .line(pos2(x, top), pos2(x, lanes.field.bottom()), 3.5, color);
    it.canvas.disc(pos2(x, top), 11.0, palette::BRASS_LIGHT);
    it.canvas.disc(pos2(x, top), 7.5, color);
}

fn draw_placed(it: &mut BenchContext, lanes: &Lanes, index: usize, tile: Tile) {
    let (bench, hand) = (&it.scene.bench, it.scene.pointer);
    let rect = lanes.cell(index, tile.lamp()).shrink2(INSET);
    if hand
        .carried
        .is_some_and(|carry| carry.from == Spot::Tile(index))
    {
        return it.canvas.dashed_outline(rect, 10.0, 2.0, palette::MIST);
    }
    if let Tile::Link { to, .. } = tile {
        let target = lanes.cell(index, Some(to)).center();
        draw_link(it.canvas, rect.center(), target);
    }
    let is_shown = bench.acting().is_some_and(|(acting, ..)| acting == index);
    let finish = match it.hovered {
        _ if is_shown && bench.collapse().is_none_or(|it| it.progress == 0.0) => Finish::Lit,
        Some(Spot::Tile(hovered)) if hovered == index => Finish::Hovered,
        _ if index as f32 >= bench.cursor() => Finish::Waiting,
        _ => Finish::Plain,
    };
    let mut face = it.face(tile.kind());
    face.detail = match tile {
        Tile::Mark(pattern) => Some(bench.track().label(pattern)),
        Tile::Sealed(_) => it.scene.secret_label().or(face.detail),
        _ => face.detail,
    };
    draw_tile(it.canvas, rect, face, finish);
}

/// The empty place at the end, and with a tile in hand every place between two tiles too.
fn draw_places(it: &mut BenchContext, lanes: &Lanes) {
    let (scene, hand) = (it.scene, it.scene.pointer);
    let (end, in_hand) = (scene.bench.track().tiles().len(), scene.kind_in_hand());
    let aimed = match hand.carried {
        Some(carry) => carry.over,
        None => hand.focus.or(it.hovered),
    };
    let partner = match hand.held {
        Some(Held::Partner(index, from)) => Some((index, from)),
        _ => None,
    };
    for (spot, _) in scene.places(lanes) {
        let Spot::Place(index, lamp) = spot else {
            continue;
        };
        let is_open =
            in_hand.is_some() && partner.is_none_or(|(at, from)| at == index && from != lamp);
        let color = match (
            is_open,
            aimed == Some(spot) || partner == Some((index, lamp)),
        ) {
            (_, true) => palette::CREAM,
            (true, false) => palette::CYAN,
            (false, false) => palette::WIRE,
        };
        if index == end && lanes.shown.contains(&end) {
            let rect = lanes.cell(end, Some(lamp)).shrink2(INSET);
            if is_open {
                it.canvas.glow(rect, color, 0.3);
            }
            it.canvas.plate(rect, 10.0, palette::GLASS);
            it.canvas.dashed_outline(rect, 10.0, 2.5, color);
            match (in_hand, partner == Some((index, lamp))) {
                (Some(kind), true) => {
                    let face = it.face(kind);
                    draw_tile(it.canvas, rect, face, Finish::Lit)
                }
                _ if is_open => badge(it, rect.center(), color, vec2(8.0, 0.0)),
                _ => {}
            }
        } else if is_open {
            let center = pos2(lanes.x(index as f32), lanes.line(lamp).center().y);
            badge(it, center, color, vec2(8.0, 0.0));
        }
    }
}

/// Words on the free end of the track: how to begin, or what the cursor is.
fn draw_note(it: &mut BenchContext, lanes: &Lanes) {
    let scene = it.scene;
    let keys: &[&str] = match scene.bench.track().tiles() {
        [] if !scene.tray.is_empty() => &["lab-track-empty"],
        [_, ..] if scene.explains_cursor && scene.kind_in_hand().is_none() => {
            &["lab-cursor", "lab-cursor-short"]
        }
        _ => return,
    };
    let line = lanes.line(Lamp(1));
    let room = line
        .with_min_x(lanes.x(lanes.columns as f32) + 22.0)
        .with_max_x(line.right() - 20.0);
    let style = Style::body(it.size() * 1.05, palette::MIST);
    let length = room.width() * (room.height() / it.size() / 1.1).floor() * 0.72;
    let mut wordings = keys.iter().map(|key| it.text.get(key));
    let Some(words) = wordings.find(|words| it.canvas.can_read(words, style, length)) else {
        return;
    };
    let size = it.canvas.measure(&words, style, room.size());
    let plate = Align2::LEFT_CENTER.align_size_within_rect(size, room);
    (it.canvas).plate(plate.expand2(vec2(12.0, 2.0)), 8.0, palette::GLASS);
    it.canvas.write(&words, style, room, Align2::LEFT_CENTER);
}
