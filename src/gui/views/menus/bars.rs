//! A small bar chart on a page.

use egui::{Id, Sense, Stroke, WidgetInfo, WidgetType};

use super::widgets::MenuUi;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;

pub const HEIGHT: f32 = 400.0;
const LINE: f32 = 30.0;
/// Narrower bars than this share a label.
const LABEL_WIDTH: f32 = 62.0;

pub fn draw(menu_ui: &mut MenuUi, id: Id, room: Rect, bars: &[(String, u64)]) {
    menu_ui
        .ui
        .interact(room, id, Sense::hover())
        .widget_info(|| {
            let lines = bars
                .iter()
                .map(|(label, value)| format!("{label}: {value}"));
            WidgetInfo::labeled(WidgetType::Label, true, Vec::from_iter(lines).join("\n"))
        });
    let most = bars
        .iter()
        .map(|&(_, value)| value)
        .max()
        .unwrap_or(0)
        .max(1);
    let pitch = (room.width() / bars.len() as f32).min(220.0);
    let (floor, every) = (
        room.bottom() - 2.0 * LINE - 6.0,
        (LABEL_WIDTH / pitch).ceil(),
    );
    let rule = Stroke::new(2.0, palette::BRASS_DARK);
    menu_ui.ui.painter().hline(room.x_range(), floor, rule);
    for (place, (label, value)) in bars.iter().enumerate() {
        let x = room.center().x + pitch * (place as f32 - (bars.len() - 1) as f32 / 2.0);
        let top = floor - (floor - room.top() - LINE) * (*value as f32 / most as f32);
        let across = |width: f32, top, bottom| {
            Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, top..=bottom)
        };
        menu_ui
            .ui
            .painter()
            .rect_filled(across(pitch * 0.72, top, floor), 3.0, palette::AMBER);
        let (figure, above) = (
            Style::strong(22.0, palette::CREAM),
            across(pitch - 2.0, top - LINE, top),
        );
        menu_ui.write(&value.to_string(), figure, above, Align2::CENTER_CENTER);
        if place % every as usize == 0 {
            let below = across(pitch * every - 2.0, floor + 6.0, room.bottom());
            menu_ui.write(
                label,
                Style::body(21.0, palette::MIST),
                below,
                Align2::CENTER_TOP,
            );
        }
    }
}
