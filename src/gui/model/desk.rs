//! The button desk: a button for each row, and the wide one that ends the turn.

use std::collections::HashMap;

use super::panel::Panel;
use crate::gui::canvas::Place;
use crate::gui::prelude::*;
use crate::rules::{Game, Source};

const SPRING_SECONDS: f32 = 0.22;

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
