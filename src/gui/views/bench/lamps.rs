//! The large lamps in their case, the coin beside them, and the tasks' small lamps above.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::BenchContext;
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::model::{BenchScene, Cabinet, Cover, slots};
use crate::gui::prelude::*;
use crate::lab::{Lamp, Tile};

const SURE: f64 = 1e-9;

/// How one lamp looks.
#[derive(Clone, Copy, Default)]
pub struct Glow {
    amber: f32,
    cyan: f32,
    /// Its chance of being lit, which is unknown under a cover and while a tile changes it.
    chance: Option<f64>,
    is_covered: bool,
    is_seen: bool,
}

impl Glow {
    pub fn of(scene: &BenchScene, lamp: Lamp) -> Self {
        let bench = &scene.bench;
        let [from, to] = [bench.cursor().floor(), bench.cursor().ceil()]
            .map(|tiles| Self::after(scene, lamp, tiles as usize));
        let has_peeked = scene.cover == Some(Cover::Guess) && to.is_seen;
        match bench.collapse().filter(|collapse| collapse.progress > 0.0) {
            _ if scene.cover.is_some() && !has_peeked => Self {
                is_covered: true,
                ..Self::default()
            },
            Some(collapse) => {
                let lit = lamp.is_lit_in(collapse.pattern, scene.lamps());
                let seen = Self {
                    amber: f32::from(lit),
                    chance: Some(f64::from(lit)),
                    is_seen: true,
                    ..Self::default()
                };
                to.toward(seen, collapse.progress)
            }
            None => from.toward(to, ease(span(bench.cursor().fract(), 0.5, 1.0))),
        }
    }

    /// A lamp on its own, with this chance of being lit.
    pub fn with_chance(chance: f64) -> Self {
        Self::shining(chance, (SURE..1.0 - SURE).contains(&chance))
    }

    fn shining(chance: f64, is_both: bool) -> Self {
        Self {
            amber: if is_both { 0.0 } else { chance as f32 },
            cyan: if is_both {
                0.45 + 0.55 * chance as f32
            } else {
                0.0
            },
            chance: Some(chance),
            ..Self::default()
        }
    }

    fn after(scene: &BenchScene, lamp: Lamp, tiles: usize) -> Self {
        let trace = scene.bench.trace();
        let chance = trace.chance_lit(lamp, tiles);
        let mut branches = trace.branches(tiles).iter();
        let is_both = branches.any(|it| {
            [false, true]
                .iter()
                .all(|&lit| it.state.look(lamp, lit).is_some())
        });
        let last = scene.bench.track().tiles()[..tiles].last();
        Self {
            is_seen: last == Some(&Tile::Look(lamp)),
            ..Self::shining(chance, is_both)
        }
    }

    fn toward(self, next: Self, way: f32) -> Self {
        let settled = if way < 0.5 { self } else { next };
        Self {
            amber: egui::lerp(self.amber..=next.amber, way),
            cyan: egui::lerp(self.cyan..=next.cyan, way),
            ..settled
        }
    }

    pub fn paint(self, canvas: &mut Canvas, center: Pos2, size: f32) {
        let rect = Rect::from_center_size(center, Vec2::splat(size));
        let lights = [
            (Part::LargeHotLamp, palette::ORANGE, self.amber),
            (Part::LargeCyanLamp, palette::CYAN, self.cyan),
        ];
        let lights = lights.into_iter().filter(|&(.., strength)| strength > 0.01);
        for (_, color, strength) in lights.clone() {
            canvas.part(
                Part::Spill,
                rect.expand(size * 0.3),
                palette::light(color, 0.6 * strength),
            );
        }
        canvas.part(Part::LargeColdLamp, rect, Color32::WHITE);
        for (part, _, strength) in lights {
            canvas.part(part, rect, Color32::WHITE.gamma_multiply(strength.min(1.0)));
        }
        if self.is_covered {
            canvas.disc(center, size * 0.39, palette::ENAMEL_DARK);
            canvas.centred("?", Style::strong(size * 0.5, palette::CREAM), center, size);
        }
    }

    /// The chance of a lamp that may be either.
    fn open_chance(self) -> Option<f64> {
        self.chance
            .filter(|chance| (SURE..1.0 - SURE).contains(chance))
    }

    pub fn words(self, text: &Text) -> String {
        let percent = || text.fine_percent(self.chance.unwrap_or(0.0));
        match (
            self.open_chance(),
            self.chance.map(|chance| chance > 0.5),
            self.is_seen,
        ) {
            (_, None, _) => String::new(),
            (Some(_), _, true) => say!(text, "lab-seen-either", chance = percent()),
            (Some(_), _, false) => say!(text, "lab-lamp-chance", chance = percent()),
            (None, Some(true), true) => text.get("lab-seen-lit"),
            (None, Some(false), true) => text.get("lab-seen-dark"),
            (None, Some(true), false) => text.get("lab-lit"),
            (None, Some(false), false) => text.get("lab-dark"),
        }
    }
}

pub fn draw(it: &mut BenchContext) {
    let (scene, room) = (it.scene, it.layout.lamps.shrink2(vec2(8.0, 4.0)));
    let mut slots_left = slots(room, scene.lamps() + usize::from(scene.coin.is_some()));
    for (lamp, slot) in Lamp::all(scene.lamps()).zip(&mut slots_left) {
        let glow = Glow::of(scene, lamp);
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
    if let (Some(heads), Some(slot)) = (scene.coin, slots_left.next()) {
        draw_coin(it, slot, heads);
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
        let (lamp, words) = slot.split_left_right_at_x(slot.left() + slot.height() + 16.0);
        let (upper, lower) = words.split_top_bottom_at_fraction(0.38);
        it.canvas.write(name, quiet, upper, Align2::LEFT_BOTTOM);
        it.canvas
            .write(state, Style::strong(size, color), lower, Align2::LEFT_TOP);
        return (lamp.center(), slot.height() - 14.0);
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
    let style = Style::strong((size * 1.15).min(width * 0.14), color);
    it.canvas.centred(
        state,
        style,
        slot.center_bottom() - vec2(0.0, band * 0.5),
        width,
    );
    (lamp.center(), (lamp.size().min_elem() * 0.92).min(200.0))
}

/// An ordinary coin. It spins while a Spread acts, and lands under a pointer: one side is up, unseen.
fn draw_coin(it: &mut BenchContext, slot: Rect, heads: f64) {
    let is_covered = it.scene.cover.is_some();
    let words = match (is_covered, heads > 0.0) {
        (true, _) => String::new(),
        (false, true) => say!(
            it.text,
            "lab-coin-chance",
            chance = it.text.fine_percent(heads)
        ),
        (false, false) => it.text.get("lab-tails"),
    };
    let (center, size) = letter(it, slot, &it.text.get("lab-coin"), &words, palette::CREAM);
    let spin = match it.scene.bench.acting() {
        Some((_, Tile::Spread(_), progress)) if it.scene.tray.is_empty() => {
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
        let side = if is_covered || heads > 0.0 { "?" } else { "0" };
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
    let strip = Rect::from_center_size(crown.center_bottom() - vec2(0.0, 13.0), vec2(330.0, 24.0));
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
pub fn draw_board(it: &mut BenchContext, cabinet: &Cabinet) {
    let (room, rows) = (it.layout.lamps.shrink(8.0), cabinet.lit.rows());
    let longest = cabinet.board.longest().max(3);
    for ((row, &lit), slot) in rows.iter().enumerate().zip(slots(room, rows.len())) {
        let (name, lamps) = slot
            .shrink2(vec2(7.0, 0.0))
            .split_top_bottom_at_fraction(0.42);
        let style = Style::body(it.size(), palette::BRASS);
        it.canvas.write(
            &say!(it.text, "lab-row", row = row + 1),
            style,
            name,
            Align2::CENTER_CENTER,
        );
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
