//! Qubit Nim's picture: the possible boards, the two hands, and what the cabinet's lamps cannot say.

mod boards;
mod charts;
mod guide;
mod hands;
mod layout;
mod marks;
mod picture;

pub use picture::{
    Acting, Aim, HandRow, QubitPicture, Scope, Slot, TileGesture, Turning, WinCount,
};

use self::layout::QubitPlan;
use crate::gui::canvas::{Canvas, FloorPlan, Layout, Style, palette};
use crate::gui::model::{OwnPicture, SoundCues, Spoken, Surroundings, Target};
use crate::gui::prelude::*;
use crate::gui::views::pieces::draw_token;
use crate::qubits::Step;

impl OwnPicture for QubitPicture {
    fn floor_plan(&self) -> Option<FloorPlan> {
        Some(FloorPlan::new(QubitPlan))
    }

    fn draw(&self, canvas: &mut Canvas, around: &Surroundings) {
        let (layout, text) = (around.layout, around.text);
        // The last mode's floor plan stays for a few frames.
        if !QubitPlan::is_in_force(layout) {
            return;
        }
        marks::draw(canvas, around, self);
        let room = self.draw_heading(canvas, layout, text);
        match &self.scope {
            Scope::Guide(kinds) => guide::draw(canvas, text, room, kinds),
            Scope::Boards => boards::draw(canvas, text, room, self),
            Scope::Chances { turnings, marked } => {
                charts::draw_chances(canvas, text, room, turnings, *marked);
            }
            Scope::Tallies(tallies) => charts::draw_tallies(canvas, text, room, tallies),
            Scope::Token { is_gold, seconds } => draw_token(canvas, text, room, !is_gold, *seconds),
        }
        hands::draw(canvas, around, self);
    }

    fn targets<'a>(&'a self, layout: &'a Layout, text: &'a Text) -> Vec<Target<'a>> {
        hands::targets(self, layout, text)
    }

    fn spoken(&self, around: &Surroundings) -> Vec<Spoken> {
        let (layout, text) = (around.layout, around.text);
        let scope = match &self.scope {
            Scope::Guide(kinds) => guide::words(text, kinds),
            Scope::Boards => text.possible_boards(self.lamps),
            Scope::Tallies(tallies) => charts::tally_words(text, tallies),
            Scope::Chances { .. } | Scope::Token { .. } => String::new(),
        };
        let hands = self
            .hands
            .each_ref()
            .map(|hand| hand.words(text))
            .join("\n");
        let parts = [
            ("scope", layout.scope, scope),
            ("hands", layout.strip, hands),
        ];
        parts
            .map(|(id, rect, words)| Spoken { id, rect, words })
            .into()
    }

    fn sounds(&self) -> Option<SoundCues> {
        Some(self.sounds)
    }
}

impl QubitPicture {
    /// Names the large instrument, and returns the room under the name.
    fn draw_heading(&self, canvas: &mut Canvas, layout: &Layout, text: &Text) -> Rect {
        let (margin, height) = if layout.phone {
            (14.0, 42.0)
        } else {
            (28.0, 56.0)
        };
        let inner = layout.scope.shrink2(vec2(margin, 0.0));
        let line = inner.with_max_y(inner.top() + height + 4.0);
        let style = Style::body(layout::SMALL, palette::MIST).tracked(1.4);
        let (mut heading, mut width) = (self.heading.clone(), line.width());
        if self.scope == Scope::Boards && width > 800.0 {
            let (cyan, most) = (Style::body(layout::SMALL, palette::CYAN), width * 0.6);
            let last = &self.trail[self.trail.len().saturating_sub(3)..];
            let name = |&tile| match last.len() {
                ..=2 => text.qubit_step(Step::Tile(tile)),
                _ => text.tile_on_rows(tile),
            };
            let trail = Vec::from_iter(last.iter().map(name)).join("  →  ");
            width -= canvas.measure(&trail, cyan, vec2(most, 0.0)).x + 24.0;
            canvas.label(
                &trail,
                cyan,
                line.right_center(),
                Align2::RIGHT_CENTER,
                most,
            );
            let long = say!(text, "qubits-heading-simulator", heading = heading.as_str());
            if canvas
                .measure(&long.to_uppercase(), style, Vec2::INFINITY)
                .x
                < width
            {
                heading = long;
            }
        }
        canvas.heading(
            &heading,
            style,
            line.left_center(),
            Align2::LEFT_CENTER,
            width,
        );
        (inner.with_min_y(inner.top() + height)).with_max_y(inner.bottom() - margin / 2.0)
    }
}
