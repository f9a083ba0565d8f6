//! What is drawn over everything else: a notice, the call for staff, and darkness.

use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::{Scene, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::DrawNotices));
}

fn draw(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>, text: Res<Wording>) {
    if let Some(notice) = &scene.notice {
        let (style, room) = (
            Style::body(28.0, palette::CREAM),
            layout.notice.shrink(14.0),
        );
        let height = canvas.measure(notice, style, room.size()).y;
        let room = room.with_max_y(room.bottom().min(room.top() + height + 20.0));
        canvas.plaque(room.expand(14.0), 16.0, palette::NIGHT, palette::ORANGE);
        canvas.write(notice, style, room, Align2::CENTER_CENTER);
    } else if scene.needs_staff && layout.has_cabinet {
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
    if !scene.room.lights_on {
        canvas.plate(layout.screen.expand(4.0), 0.0, Color32::BLACK);
    }
}
