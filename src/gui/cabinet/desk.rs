//! The button desk: a Bakelite button for each row, and the wide one that ends the turn.

use std::collections::HashMap;

use super::Panel;
use crate::gui::art::Part;
use crate::gui::layout::Place;
use crate::gui::prelude::*;
use crate::gui::scene::Scene;
use crate::rules::{Game, Source};

const SPRING_SECONDS: f32 = 0.22;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DeskButton {
    Round(usize),
    Wide,
}

#[derive(Resource, Default)]
pub struct Pushed {
    /// How far down each button that was lately pushed still is, from 1 to 0.
    depths: HashMap<DeskButton, f32>,
    count: u32,
}

impl Pushed {
    pub fn push(&mut self, button: DeskButton) {
        self.depths.insert(button, 1.0);
        self.count = self.count.wrapping_add(1);
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn any(&self) -> bool {
        !self.depths.is_empty()
    }
}

pub fn spring_back(time: Res<Time>, mut pushed: ResMut<Pushed>) {
    pushed.depths.retain(|_, depth| {
        *depth -= time.delta_secs() / SPRING_SECONDS;
        *depth > 0.0
    });
}

/// The buttons that a panel needs, and what each does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Desk(pub Panel);

impl Desk {
    pub fn round_buttons(self) -> usize {
        match self.0.game {
            Game::Nim => self.0.lines,
            Game::Wythoff | Game::Odds => 3,
        }
    }

    pub fn buttons(self) -> impl Iterator<Item = DeskButton> {
        (0..self.round_buttons())
            .map(DeskButton::Round)
            .chain([DeskButton::Wide])
    }

    /// Where round button `index` takes from, and how many lamps a press.
    pub fn effect(self, index: usize) -> Option<(Source, u8)> {
        (index < self.round_buttons()).then_some(match (self.0.game, index) {
            (Game::Odds, _) => (Source::Row(0), index as u8 + 1),
            (Game::Wythoff, 2) => (Source::Both, 1),
            _ => (Source::Row(index), 1),
        })
    }

    pub fn rect(self, place: Place, button: DeskButton) -> Rect {
        let count = self.round_buttons() as f32;
        let (left, right, wide_width) = if count > 5.0 {
            (60.0, 628.0, 196.0)
        } else {
            (84.0, 522.0, 256.0)
        };
        let pitch = (right - left) / count;
        let (x, size) = match button {
            DeskButton::Round(index) => (
                left + pitch * (index as f32 + 0.5),
                Vec2::splat((pitch * 1.04).min(100.0)),
            ),
            DeskButton::Wide => (
                if count > 5.0 { 728.0 } else { 672.0 },
                vec2(wide_width, wide_width * 0.375),
            ),
        };
        Rect::from_center_size(place.at(x, 935.0), size * place.scale)
    }

    pub fn button_at(self, place: Place, point: Pos2) -> Option<DeskButton> {
        self.buttons()
            .find(|&button| self.rect(place, button).contains(point))
    }
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    pushed: Res<Pushed>,
    text: Res<Wording>,
) {
    let (cabinet, place) = (&scene.cabinet, layout.cabinet);
    let desk = cabinet.desk;
    for button in desk.buttons() {
        let rect = desk.rect(place, button);
        let depth = ease(pushed.depths.get(&button).map_or(0.0, |depth| depth * 2.0));
        let cap = rect
            .translate(vec2(0.0, (5.0 * depth - 3.0) * place.scale))
            .scale_from_center(1.0 - 0.03 * depth);
        let tint = palette::shade(Color32::WHITE, 1.0 - 0.25 * depth);
        match button {
            DeskButton::Round(index) => {
                canvas.part(Part::Collar, rect, Color32::WHITE);
                canvas.part(Part::Cap, cap, tint);
                if desk.effect(index) == Some((Source::Both, 1)) {
                    let style = Style::strong(rect.height() * 0.2, palette::CREAM);
                    canvas.centred(
                        &text.get("desk-both").to_uppercase(),
                        style,
                        cap.center(),
                        rect.width() * 0.66,
                    );
                } else {
                    canvas.centred(
                        &(index + 1).to_string(),
                        Style::display(rect.height() * 0.4, palette::CREAM),
                        cap.center(),
                        rect.width(),
                    );
                }
                if cabinet.cursor == Some(index) {
                    canvas.ring(rect.center(), rect.width() * 0.5, 5.0, palette::ENAMEL);
                }
            }
            DeskButton::Wide => {
                canvas.part(Part::WideCollar, rect, Color32::WHITE);
                canvas.part(Part::WideCap, cap, tint);
                if cabinet.wide_button_invites {
                    canvas.part(
                        Part::Spill,
                        cap.expand2(vec2(10.0, 6.0)),
                        palette::light(palette::CREAM, 0.3),
                    );
                }
                let style = Style::strong(rect.height() * 0.29, palette::INK).tracked(1.2);
                canvas.centred(
                    &text.get(cabinet.wide_button).to_uppercase(),
                    style,
                    cap.center(),
                    rect.width() * 0.76,
                );
            }
        }
    }
}
