//! A large lamp that is dark, lit, or cyan because it may be either.

use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;

const SURE: f64 = 1e-9;

/// How one lamp looks.
#[derive(Clone, Copy, Default)]
pub struct Glow {
    pub amber: f32,
    pub cyan: f32,
    /// Its chance of being lit, which is unknown under a cover and while a tile changes it.
    pub chance: Option<f64>,
    pub is_covered: bool,
    pub is_seen: bool,
}

impl Glow {
    /// A lamp on its own, with this chance of being lit.
    pub fn with_chance(chance: f64) -> Self {
        Self::shining(chance, (SURE..1.0 - SURE).contains(&chance))
    }

    pub fn shining(chance: f64, is_both: bool) -> Self {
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

    pub fn toward(self, next: Self, way: f32) -> Self {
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
    pub fn open_chance(self) -> Option<f64> {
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
