//! Lays a sheet out and shows it through egui.

use bevy_egui::{EguiContext, PrimaryEguiContext};
use egui::{Id, LayerId, Stroke, Ui, UiBuilder};

use super::access;
use super::widgets::MenuUi;
use crate::gui::canvas::layout::GAP;
use crate::gui::canvas::{Layout, Style, palette};
use crate::gui::model::{ActionQueue, DeskButton, Form, Scene, Wording};
use crate::gui::prelude::*;

pub fn show_menus(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    (scene, layout, text): (Res<Scene>, Res<Layout>, Res<Wording>),
    mut actions: ResMut<ActionQueue>,
) {
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(layout.screen);
    let mut ui = Ui::new(context.get_mut().clone(), Id::new("menus"), builder);
    let mut menu_ui = MenuUi::new(&mut ui, &layout);
    menu_ui.show(&scene, &layout, &text);
    actions.extend(menu_ui.actions);
}

impl<'a> MenuUi<'a> {
    pub fn new(ui: &'a mut Ui, layout: &Layout) -> Self {
        Self {
            ui,
            high_contrast: layout.made_for.high_contrast,
            thumb: layout.thumb,
            least_letters: layout.least_letters,
            has_bare_links: false,
            actions: Vec::new(),
            #[cfg(test)]
            lettered: Vec::new(),
        }
    }

    pub fn show(&mut self, scene: &Scene, layout: &Layout, text: &Text) {
        self.sheet(scene, layout, text);
        if let Some(notice) = scene.notice.as_ref().filter(|_| scene.room.lights_on) {
            self.notice(notice, layout);
        }
    }

    fn sheet(&mut self, scene: &Scene, layout: &Layout, text: &Text) {
        let sheet = &scene.sheet;
        let frame = sheet.place(layout);
        if !layout.phone && sheet.form != Form::Dock {
            // A tablet has a monitor's pages, whose rows grow as far as they fit.
            self.thumb = 0.0;
        }
        if sheet.form == Form::Dock {
            if layout.has_cabinet {
                access::describe(self, scene, layout, text);
            }
            super::targets::show(self, scene, layout, text);
            return self.rows(scene, frame);
        }
        if sheet.form == Form::Door {
            // Until its own backdrop is baked, the instruments are still there.
            if !layout.has_instruments {
                self.has_bare_links = !self.high_contrast;
                super::targets::show(self, scene, layout, text);
                self.rows(scene, frame);
            }
            return;
        }
        self.plaque(frame, 26.0, self.ground(), (4.5, palette::BRASS));
        let (head, body) = frame
            .shrink2(vec2(30.0, 26.0))
            .split_top_bottom_at_y(frame.top() + 104.0);
        self.label(
            Id::new("title"),
            &sheet.title,
            Style::display(44.0, palette::CREAM),
            head.with_max_y(head.bottom() - 24.0),
            Align2::CENTER_CENTER,
        );
        (self.ui.ctx()).accesskit_node_builder(Id::new("title"), |node| {
            node.set_role(egui::accesskit::Role::Heading);
            node.set_label(sheet.title.as_str());
        });
        for (rise, inset) in [(20.0, 0.0), (13.0, 60.0)] {
            self.ui.painter().hline(
                head.x_range().shrink(inset),
                head.bottom() - rise,
                Stroke::new(2.5, palette::ORANGE),
            );
        }
        if sheet.form == Form::Cards {
            self.cards(scene, layout, body)
        } else {
            self.rows(scene, body)
        }
    }

    /// Each card has a number, and a line down to the desk button that picks it.
    fn cards(&mut self, scene: &Scene, layout: &Layout, room: Rect) {
        let pitch = (room.width() + GAP) / 4.0;
        for (place, card) in scene.sheet.controls().enumerate() {
            let left = room.left() + pitch * place as f32;
            let rect = Rect::from_x_y_ranges(
                left..=left + pitch - GAP,
                room.top() + 6.0..=room.bottom() - 78.0,
            );
            let badge = rect.center_bottom() + vec2(0.0, 34.0);
            let button = scene
                .cabinet
                .desk
                .rect(layout.cabinet, DeskButton::Round(place))
                .center_top();
            let elbow = badge.y + 34.0 + 8.0 * place as f32;
            let lead = vec![
                rect.center_bottom(),
                pos2(badge.x, elbow),
                pos2(button.x, elbow),
                button,
            ];
            self.ui
                .painter()
                .line(lead, Stroke::new(3.0, palette::ORANGE));
            self.ui.painter().circle(
                badge,
                22.0,
                palette::BAKELITE,
                Stroke::new(3.0, palette::MIST),
            );
            let number = (place + 1).to_string();
            self.write(
                &number,
                Style::display(28.0, palette::CREAM),
                Rect::from_center_size(badge, Vec2::splat(40.0)),
                Align2::CENTER_CENTER,
            );
            self.control(
                Id::new((&scene.sheet.title, place)),
                rect,
                card,
                &number,
                scene.focus == Some((0, place)),
            );
        }
    }
}
