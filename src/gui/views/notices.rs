//! What is drawn over everything else: a notice, the call for staff, and darkness.

use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::{Scene, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::DrawNotices));
}

fn draw(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>, text: Res<Wording>) {
    if let Some(notice) = &scene.notice {
        let card = layout.notice;
        canvas.plaque(card, 16.0, palette::NIGHT, palette::ORANGE);
        canvas.write(
            notice,
            Style::body(28.0, palette::CREAM),
            card.shrink(14.0),
            Align2::CENTER_CENTER,
        );
    } else if scene.needs_staff && layout.has_cabinet() {
        let corner = match layout.phone {
            true => layout.caption.with_min_y(layout.caption.bottom() - 26.0),
            false => layout.cabinet.rect(16.0, 16.0, 236.0, 110.0),
        };
        canvas.write(
            &text.get("staff-attention"),
            Style::body(18.0, palette::MIST),
            corner,
            Align2::LEFT_TOP,
        );
    }
    if !scene.house.lights_on {
        canvas.plate(layout.screen.expand(4.0), 0.0, Color32::BLACK);
    }
}
