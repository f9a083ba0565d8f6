//! The lamps: one entity each, with a filament that warms quickly and cools through red.

use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Layout, Place, Style, palette};
use crate::gui::model::{Cabinet, Scene};
use crate::gui::model::{Panel, Socket};
use crate::gui::prelude::*;
use crate::rules::Game;

const WARMING_SECONDS: f32 = 0.08;
const COOLING_SECONDS: f32 = 0.4;
const TURNING_CYAN_SECONDS: f32 = 0.15;
/// A lamp that a click would put out sinks to this heat.
const PREVIEW_HEAT: f32 = 0.7;

#[derive(Component, Debug, Default, Clone, Copy)]
pub struct Filament {
    /// From 0, cold, to 1, fully lit.
    pub heat: f32,
    /// From 0 to 1, for a lamp that may be lit or dark.
    pub cyan: f32,
}

impl Filament {
    pub fn at(heat: f32) -> Self {
        Self { heat, cyan: 0.0 }
    }

    fn approach(&mut self, target: f32, seconds: f32) {
        self.heat = if self.heat < target {
            (self.heat + seconds / WARMING_SECONDS).min(target)
        } else {
            (self.heat - seconds / COOLING_SECONDS).max(target)
        };
    }

    /// The lamp itself. `size` is the room it takes, socket included.
    pub fn paint(self, canvas: &mut Canvas, center: Pos2, size: Vec2, brightness: f32) {
        let rect = Rect::from_center_size(center, size);
        let lit = palette::shade(Color32::WHITE, brightness);
        if self.heat < 1.0 {
            canvas.part(Part::ColdLamp, rect, lit);
        }
        if self.heat > 0.0 && self.heat < 1.0 {
            canvas.part(
                Part::Ember,
                rect,
                lit.gamma_multiply(span(self.heat, 0.0, 0.4)),
            );
        }
        let white_heat = span(self.heat, 0.35, 1.0);
        if white_heat > 0.0 {
            // A dimmed filament reddens; it does not turn grey.
            let tint = palette::shade(palette::ORANGE, brightness)
                .lerp_to_gamma(lit, white_heat * brightness * brightness);
            canvas.part(Part::HotLamp, rect, tint.gamma_multiply(white_heat.sqrt()));
        }
        if self.cyan > 0.0 {
            canvas.part(Part::LargeCyanLamp, rect, lit.gamma_multiply(self.cyan));
        }
    }

    /// The light that it throws on the panel.
    pub fn paint_spill(self, canvas: &mut Canvas, center: Pos2, size: Vec2, brightness: f32) {
        if self.cyan > 0.0 {
            let light = palette::light(palette::CYAN, 0.5 * self.cyan * brightness);
            canvas.part(Part::Spill, Rect::from_center_size(center, size), light);
        }
        if self.heat > 0.2 {
            let color = Color32::from_rgb(255, 60, 10)
                .lerp_to_gamma(Color32::from_rgb(255, 146, 36), self.heat);
            let strength = 0.62 * self.heat * self.heat * brightness;
            canvas.part(
                Part::Spill,
                Rect::from_center_size(center, size),
                palette::light(color, strength),
            );
        }
    }
}

pub fn fit_lamps(
    mut commands: Commands,
    scene: Res<Scene>,
    lamps: Query<Entity, With<Socket>>,
    mut fitted: Local<Option<Panel>>,
) {
    let panel = scene.cabinet.panel;
    if fitted.replace(panel) != Some(panel) {
        lamps
            .iter()
            .for_each(|lamp| commands.entity(lamp).despawn());
        for socket in panel.sockets() {
            let heat = f32::from(socket.is_lit(&scene.cabinet.lit));
            commands.spawn((socket, Filament::at(heat)));
        }
    }
}

pub fn heat_filaments(
    time: Res<Time>,
    scene: Res<Scene>,
    mut lamps: Query<(&Socket, &mut Filament)>,
) {
    let cabinet = &scene.cabinet;
    for (&socket, mut filament) in &mut lamps {
        let would_go = cabinet
            .preview
            .is_some_and(|preview| Panel::goes(&cabinet.board, preview, socket));
        let cyan = cabinet.cyan.iter().find(|lamp| lamp.socket == socket);
        let tint = cyan.map_or(0.0, |lamp| 1.0 - lamp.flicker.abs());
        if filament.cyan != tint {
            let most = time.delta_secs() / TURNING_CYAN_SECONDS;
            filament.cyan = tint.clamp(filament.cyan - most, filament.cyan + most);
        }
        let target = match (socket.is_lit(&cabinet.lit), would_go) {
            _ if let Some(lamp) = cyan => lamp.flicker.max(0.0),
            (false, _) => 0.0,
            (true, true) => PREVIEW_HEAT,
            (true, false) => 1.0,
        };
        if filament.heat != target {
            filament.approach(target, time.delta_secs());
        }
    }
}

fn is_locked(cabinet: &Cabinet, row: usize) -> bool {
    // In Wythoff's game the other row can still join in.
    cabinet.game == Game::Nim && cabinet.touched.is_some_and(|touched| !touched.covers(row))
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    lamps: Query<(&Socket, &Filament)>,
) {
    let (cabinet, place) = (&scene.cabinet, layout.cabinet);
    let panel = cabinet.panel;
    let radius = panel.lamp_radius(place);
    let brightness = |socket: &Socket| {
        let is_passed_over = cabinet.pointed.is_some_and(|row| !row.covers(socket.row));
        if is_locked(cabinet, socket.row) || is_passed_over {
            0.74
        } else {
            1.0
        }
    };
    for (socket, filament) in &lamps {
        filament.paint_spill(
            &mut canvas,
            panel.center(place, *socket),
            Vec2::splat(radius * 4.0),
            brightness(socket),
        );
    }
    for (socket, filament) in &lamps {
        let center = panel.center(place, *socket);
        filament.paint(
            &mut canvas,
            center,
            Vec2::splat(radius * 2.25),
            brightness(socket),
        );
        if socket.is_lit(&cabinet.board) && !socket.is_lit(&cabinet.lit) {
            let ring = Rect::from_center_size(center, Vec2::splat(radius * 1.45));
            canvas.dashed_outline(ring, radius, 2.0, palette::AMBER_DIM);
        }
    }
    for span in cabinet
        .preview
        .iter()
        .flat_map(|&preview| panel.spans(place, &cabinet.board, preview))
    {
        canvas.outline(span.expand(radius * 1.2), radius * 1.2, 3.0, palette::CREAM);
    }
    paint_margins(&mut canvas, cabinet, place);
}

/// Each row's number on its left, and its count of lit lamps on its right.
fn paint_margins(canvas: &mut Canvas, cabinet: &Cabinet, place: Place) {
    let panel = cabinet.panel;
    let size = (panel.pitch(place).y * 0.6).min(32.0 * place.scale);
    let at = |x, row| {
        let y = match cabinet.game {
            Game::Odds => panel.field(place).center().y,
            _ => panel.center(place, Socket { row, index: 0 }).y,
        };
        pos2(place.at(x, 0.0).x, y)
    };
    for row in (0..panel.lines).filter(|_| cabinet.game != Game::Odds) {
        let mut color = palette::BRASS;
        if is_locked(cabinet, row) {
            paint_padlock(canvas, at(144.0, row), place.scale);
            continue;
        } else if cabinet.pointed.is_some_and(|pointed| pointed.covers(row)) {
            canvas.disc(at(144.0, row), size * 0.68, palette::AMBER);
            color = palette::INK;
        }
        let style = Style::display(size, color);
        canvas.centred(&(row + 1).to_string(), style, at(144.0, row), 40.0);
    }
    for (row, lamps) in cabinet.lit.rows().iter().enumerate() {
        let color = cabinet
            .cyan_in(row)
            .map_or(palette::AMBER, |_| palette::CYAN);
        let window = Rect::from_center_size(at(744.0, row), vec2(36.0 * place.scale, size * 1.2));
        canvas.plaque(window, 6.0, Color32::BLACK, palette::BRASS_DARK);
        let style = Style::strong(size * 0.86, color);
        canvas.centred(&lamps.to_string(), style, window.center(), window.width());
    }
}

fn paint_padlock(canvas: &mut Canvas, at: Pos2, scale: f32) {
    canvas.ring(
        at - vec2(0.0, 5.0) * scale,
        6.5 * scale,
        2.8 * scale,
        palette::UNLIT,
    );
    canvas.plate(
        Rect::from_center_size(at + vec2(0.0, 4.0) * scale, vec2(21.0, 16.0) * scale),
        3.0,
        palette::UNLIT,
    );
    canvas.disc(at + vec2(0.0, 4.0) * scale, 2.6 * scale, palette::BAKELITE);
}
