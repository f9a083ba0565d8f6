//! The button desk: a button for each row, and the wide one that ends the turn.

use std::collections::HashMap;

use super::panel::Panel;
use crate::gui::canvas::{Build, Place};
use crate::gui::prelude::*;
use crate::rules::{Game, Source};

const SPRING_SECONDS: f32 = 0.22;
/// With more round buttons than this, a desk is crowded.
const ROOMY: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DeskButton {
    Round(usize),
    Wide,
}

#[derive(Debug, Default)]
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

    pub fn depth(&self, button: DeskButton) -> f32 {
        self.depths.get(&button).copied().unwrap_or(0.0)
    }

    pub fn spring_back(&mut self, seconds: f32) {
        self.depths.retain(|_, depth| {
            *depth -= seconds / SPRING_SECONDS;
            *depth > 0.0
        });
    }

    pub fn count(&self) -> u32 {
        self.count
    }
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

    /// A crowded console has no room for it, and leaves it to the dock.
    pub fn has_wide_button(self, build: Build) -> bool {
        build == Build::Whole || (build == Build::Console && self.round_buttons() <= ROOMY)
    }

    pub fn buttons(self, build: Build) -> impl Iterator<Item = DeskButton> {
        let round = (0..self.round_buttons()).filter(move |_| build != Build::LampsOnly);
        let wide = self.has_wide_button(build).then_some(DeskButton::Wide);
        round.map(DeskButton::Round).chain(wide)
    }

    /// Where round button `index` takes from, and how many lamps a press.
    pub fn effect(self, index: usize) -> Option<(Source, u8)> {
        (index < self.round_buttons()).then_some(match (self.0.game, index) {
            (Game::Odds, _) => (Source::Row(0), index as u8 + 1),
            (Game::Wythoff, 2) => (Source::Both, 1),
            (Game::Nim | Game::Wythoff, _) => (Source::Row(index), 1),
        })
    }

    pub fn rect(self, place: Place, button: DeskButton) -> Rect {
        let count = self.round_buttons();
        // The buttons' height, the two ends of the round ones, and the wide one's middle and width.
        let (y, left, right, wide_x, wide_width) = match (place.build, count > ROOMY) {
            (Build::Whole, false) => (935.0, 84.0, 522.0, 672.0, 256.0),
            (Build::Whole, true) => (935.0, 60.0, 628.0, 728.0, 196.0),
            (_, false) => (924.0, 98.0, 530.0, 660.0, 250.0),
            (_, true) => (924.0, 96.0, 784.0, 0.0, 0.0),
        };
        let pitch = (right - left) / count as f32;
        let (x, size) = match button {
            DeskButton::Round(index) => (
                left + pitch * (index as f32 + 0.5),
                Vec2::splat((pitch * 1.04).min(100.0)),
            ),
            DeskButton::Wide => (wide_x, vec2(wide_width, wide_width * 0.375)),
        };
        Rect::from_center_size(place.at(x, y), size * place.scale)
    }

    pub fn button_at(self, place: Place, point: Pos2) -> Option<DeskButton> {
        self.buttons(place.build)
            .find(|&button| self.rect(place, button).contains(point))
    }
}
