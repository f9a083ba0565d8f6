//! The large lamps in their case, the coin beside them, and the tasks' small lamps above.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::BenchContext;
use super::booths::rounds::ANSWERED;
use super::booths::{answer_lamps, draw_booths};
use super::scene::{BenchScene, Cover, ScopeView};
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Style, palette};
use crate::gui::model::Cabinet;
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Glow, slots};
use crate::lab::{Lamp, Tile};

/// How a lamp looks at the cursor.
pub fn glow_of(scene: &BenchScene, lamp: Lamp) -> Glow {
    let bench = &scene.bench;
    let [from, to] = [bench.cursor().floor(), bench.cursor().ceil()]
        .map(|tiles| glow_after(scene, lamp, tiles as usize));
    let has_peeked = scene.cover == Some(Cover::Guess) && to.is_seen;
    let covered = (scene.cover.is_some() && !has_peeked).then(|| Glow {
        is_covered: true,
        ..Glow::default()
    });
    match bench.collapse().filter(|collapse| collapse.progress > 0.0) {
        Some(collapse) => {
            let lit = lamp.is_lit_in(collapse.pattern, scene.lamps());
            let seen = Glow {
                amber: f32::from(lit),
                chance: Some(f64::from(lit)),
                is_seen: true,
                ..Glow::default()
            };
            covered.unwrap_or(to).toward(seen, collapse.progress)
        }
        None => covered.unwrap_or(from.toward(to, ease(span(bench.cursor().fract(), 0.5, 1.0)))),
    }
}

fn glow_after(scene: &BenchScene, lamp: Lamp, tiles: usize) -> Glow {
    let trace = scene.bench.trace();
    let chance = trace.chance_lit(lamp, tiles);
    let mut branches = trace.branches(tiles).iter();
    let is_both = branches.any(|it| {
        [false, true]
            .iter()
            .all(|&lit| it.state.look(lamp, lit).is_some())
    });
    let last = scene.bench.track().tiles()[..tiles].last();
    Glow {
        is_seen: last == Some(&Tile::Look(lamp)),
        ..Glow::shining(chance, is_both)
    }
}

/// What stands in the lamps' case: the lamps, three booths, or a game's board.
pub fn draw_well(it: &mut BenchContext, cabinet: &Cabinet) {
    let Some(well) = it.layout.lamps else { return };
    let (scene, stands) = (it.scene, well.shrink(14.0));
    let lamps = || {
        std::array::from_fn(|index| glow_after(scene, Lamp(index + 1), scene.bench.exact().tiles()))
    };
    match &scene.view {
        _ if scene.has_game() => draw_board(it, well.shrink(8.0), cabinet),
        ScopeView::Sheet(booths) => {
            let answered = booths.round().filter(|round| round.progress >= ANSWERED);
            let answers = answer_lamps(answered.map(|round| round.by_sheet));
            draw_booths(it, stands, booths.round().map(|round| round.deal), answers);
        }
        ScopeView::AllSheets => draw_booths(it, stands, None, answer_lamps(None)),
        ScopeView::Deal(deal) => draw_booths(it, stands, Some(*deal), lamps()),
        _ => draw_lamps(it, well.shrink2(vec2(8.0, 4.0))),
    }
}

fn draw_lamps(it: &mut BenchContext, room: Rect) {
    let scene = it.scene;
    let mut slots_left = slots(room, scene.lamps() + usize::from(scene.coin.is_some()));
    for (lamp, slot) in Lamp::all(scene.lamps()).zip(&mut slots_left) {
        let glow = glow_of(scene, lamp);
        let color = if glow.cyan > 0.2 {
            palette::CYAN
        } else {
            palette::AMBER
        };
        let name = say!(it.text, "lab-lamp", number = lamp.0);
        let (center, size) = letter(it, slot, &name, &glow.words(it.text), color);
        glow.paint(it.canvas, center, size);
        if let Some(chance) = glow.open_chance() {
            let point = |step: u8| {
                let turn = TAU * chance as f32 * f32::from(step) / 48.0;
                center + size * 0.5 * Vec2::angled(turn - FRAC_PI_2)
            };
            it.canvas.ring(center, size * 0.5, 2.0, palette::WIRE);
            it.canvas
                .path((0..=48).map(point).collect(), size * 0.04, color);
        }
    }
    if let (Some(chance), Some(slot)) = (scene.coin, slots_left.next()) {
        draw_coins(it, slot, chance);
    }
}

/// Writes a lamp's name and state, and returns the centre and the size that are left for it.
fn letter(
    it: &mut BenchContext,
    slot: Rect,
    name: &str,
    state: &str,
    color: Color32,
) -> (Pos2, f32) {
    let size = it.size();
    let quiet = Style::body(size, palette::BRASS);
    let is_low = slot.height() < 170.0;
    if is_low && slot.width() > slot.height() + 130.0 {
        let slot =
            Rect::from_center_size(slot.center(), vec2(slot.width().min(370.0), slot.height()));
        let socket = slot.height().min(slot.width() - 162.0);
        let (lamp, words) = slot.split_left_right_at_x(slot.left() + socket + 8.0);
        let (upper, lower) =
            words.split_top_bottom_at_fraction(if slot.height() < 90.0 { 0.48 } else { 0.38 });
        it.canvas.write(name, quiet, upper, Align2::LEFT_BOTTOM);
        it.canvas
            .write(state, Style::strong(size, color), lower, Align2::LEFT_TOP);
        return (lamp.center(), socket - 10.0);
    }
    let band = size * if is_low { 1.3 } else { 2.0 };
    let (width, mut lamp) = (slot.width() - 4.0, slot.with_max_y(slot.bottom() - band));
    if !is_low {
        lamp.min.y += band;
        it.canvas.centred(
            name,
            quiet,
            slot.center_top() + vec2(0.0, band * 0.5),
            width,
        );
    }
    // A low case has one line, which names a lamp whose state is covered.
    let (state, color) = match is_low && state.is_empty() {
        true => (name, palette::BRASS),
        false => (state, color),
    };
    let style = Style::strong((size * 1.15).min(width * 0.14), color);
    it.canvas.centred(
        state,
        style,
        slot.center_bottom() - vec2(0.0, band * 0.5),
        width,
    );
    (lamp.center(), (lamp.size().min_elem() * 0.92).min(200.0))
}

/// An ordinary coin for each lamp. `chance` is that of heads, or with two that they agree.
fn draw_coins(it: &mut BenchContext, slot: Rect, chance: f64) {
    let (text, lamps) = (it.text, it.scene.lamps());
    let is_covered = it.scene.cover.is_some();
    let (name, key) = match lamps {
        1 => ("lab-coin", "lab-coin-chance"),
        _ => ("lab-coins", "lab-coins-chance"),
    };
    let words = match (is_covered, chance > 0.0) {
        (true, _) => String::new(),
        (false, true) => say!(text, key, chance = text.fine_percent(chance)),
        (false, false) => text.get("lab-tails"),
    };
    let (center, size) = letter(it, slot, &text.get(name), &words, palette::CREAM);
    let side = if is_covered || chance > 0.0 { "?" } else { "0" };
    for lamp in Lamp::all(lamps) {
        let place = lamp.0 as f32 - (lamps + 1) as f32 / 2.0;
        let size = size / (lamps as f32).powf(0.7);
        draw_coin(
            it,
            lamp,
            center + vec2(0.7, 0.56) * size * place,
            size,
            side,
        );
    }
}

/// It spins while its lamp is Spread, and lands with one side up, unseen.
fn draw_coin(it: &mut BenchContext, lamp: Lamp, center: Pos2, size: f32, side: &str) {
    let spin = match it.scene.bench.acting() {
        Some((_, tile, progress)) if tile == Tile::Spread(lamp) && it.scene.tray.is_empty() => {
            (ease(progress) * 3.0 * PI).cos().abs()
        }
        _ => 1.0,
    };
    let rings = [
        (0.42, palette::CREAM),
        (0.39, palette::WIRE),
        (0.375, palette::MIST),
    ];
    for (radius, color) in rings {
        let radii = vec2(1.0, spin.max(0.06)) * size * radius;
        it.canvas
            .add(egui::Shape::ellipse_filled(center, radii, color));
    }
    if spin > 0.85 {
        it.canvas
            .ring(center, size * 0.31 * spin, size * 0.012, palette::WIRE);
        it.canvas.centred(
            side,
            Style::strong(size * 0.42, palette::NIGHT),
            center,
            size,
        );
    }
}

pub fn draw_crown(it: &mut BenchContext) {
    let Some(crown) = it.layout.crown else { return };
    let (name, at) = (
        it.text.get("lab-name").to_uppercase(),
        crown.center_top() + vec2(0.0, 34.0),
    );
    let width = (crown.width() - if crown.width() > 460.0 { 200.0 } else { 90.0 }).min(460.0);
    let size = (1.5 * width / name.chars().count() as f32).min(38.0);
    let style = Style::display(size, palette::BRASS_LIGHT);
    it.canvas.centred(&name, style, at, width);
    let (solved, now) = &it.scene.progress;
    let strip = Rect::from_center_size(
        crown.center_bottom() - vec2(0.0, 13.0),
        vec2(crown.width().min(27.0 * solved.len() as f32), 24.0),
    );
    for (index, slot) in slots(strip, solved.len()).enumerate() {
        let part = if solved[index] {
            Part::HotLamp
        } else {
            Part::ColdLamp
        };
        it.canvas.part(
            part,
            Rect::from_center_size(slot.center(), Vec2::splat(22.0)),
            Color32::WHITE,
        );
        if *now == Some(index + 1) {
            it.canvas.ring(slot.center(), 12.5, 2.5, palette::CREAM);
        }
    }
}

/// The game's rows side by side, where there is no room for the cabinet.
fn draw_board(it: &mut BenchContext, room: Rect, cabinet: &Cabinet) {
    let rows = cabinet.lit.rows();
    let longest = cabinet.board.longest().max(3);
    for ((row, &lit), slot) in rows.iter().enumerate().zip(slots(room, rows.len())) {
        let (name, lamps) = slot
            .shrink2(vec2(7.0, 0.0))
            .split_top_bottom_at_fraction(0.42);
        if row > 0 {
            (it.canvas).line(
                slot.left_top(),
                slot.left_bottom(),
                2.0,
                palette::BRASS_DARK,
            );
        }
        let style = Style::body(it.size(), palette::BRASS);
        let names = [
            say!(it.text, "lab-row", row = row + 1),
            (row + 1).to_string(),
        ];
        let words = it.canvas.either(names, style, name.width());
        it.canvas.write(&words, style, name, Align2::CENTER_CENTER);
        for (index, socket) in (0..).zip(slots(lamps, longest.into())) {
            let part = if index < lit {
                Part::HotLamp
            } else {
                Part::ColdLamp
            };
            let rect =
                Rect::from_center_size(socket.center(), Vec2::splat(socket.size().min_elem()));
            it.canvas.part(part, rect, Color32::WHITE);
        }
    }
}
