//! What is drawn over everything else: the call for staff, and darkness.

use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::{Scene, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::DrawNotices));
}

fn draw(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>, text: Res<Wording>) {
    if scene.needs_staff && layout.has_cabinet {
        let corner = match layout.phone {
            true => layout.caption.with_min_y(layout.caption.bottom() - 26.0),
            false => layout.cabinet.rect(16.0, 16.0, 236.0, 110.0),
        };
        // The staff panel opens only with a PIN.
        let key = match &scene.room.arcade {
            Some(arcade) if arcade.wiring.pin.is_some() => "staff-attention",
            _ => "staff-attention-log",
        };
        canvas.write(
            &text.get(key),
            Style::body(18.0, palette::MIST),
            corner,
            Align2::LEFT_TOP,
        );
    }
    if !scene.room.lights_on {
        canvas.plate(layout.screen.expand(4.0), 0.0, Color32::BLACK);
    }
}
