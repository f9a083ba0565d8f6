//! The notice, which lies over any page and goes away at a tap.

use egui::accesskit::Live;
use egui::{Id, Sense, Stroke, WidgetInfo, WidgetType};

use super::widgets::MenuUi;
use crate::gui::canvas::{Layout, Style, palette};
use crate::gui::model::DismissNotice;
use crate::gui::prelude::*;

const MARGIN: f32 = 18.0;
/// The width that the cross in the corner takes from the words.
const CROSS: f32 = 36.0;

impl MenuUi<'_> {
    pub fn notice(&mut self, words: &str, layout: &Layout) {
        let style = Style::body(28.0, palette::CREAM);
        let inner = layout.notice.shrink(MARGIN);
        let room = inner.with_max_x(inner.right() - CROSS);
        let height = self.text_height(words, style, room.width()) + 4.0;
        let room = room.with_max_y(room.bottom().min(room.top() + height));
        let plaque = layout.notice.with_max_y(room.bottom() + MARGIN);
        self.plaque(plaque, 16.0, self.ground(), (3.0, palette::ORANGE));
        self.write(words, style, room, Align2::CENTER_CENTER);
        let cross = inner.right_top() + vec2(-12.0, 16.0);
        for arm in [vec2(9.0, 9.0), vec2(9.0, -9.0)] {
            let stroke = Stroke::new(3.0, palette::ORANGE);
            (self.ui.painter()).line_segment([cross - arm, cross + arm], stroke);
        }

        let id = Id::new("notice");
        let response = self.ui.interact(plaque, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
        (response.ctx).accesskit_node_builder(id, |node| node.set_live(Live::Polite));
        if response.clicked() {
            self.actions.push(DismissNotice.into());
        }
    }
}
