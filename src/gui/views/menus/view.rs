//! Lays a sheet out and shows it through egui.

use bevy_egui::{EguiContext, PrimaryEguiContext};
use egui::{Id, LayerId, Stroke, Ui, UiBuilder};

use super::access;
use super::bars;
use super::widgets::MenuUi;
use crate::gui::canvas::layout::{CONTROL, GAP};
use crate::gui::canvas::{Layout, Style, palette};
use crate::gui::model::{ActionQueue, Control, DeskButton, Form, Row, Scene, Wording};
use crate::gui::prelude::*;

const LABEL_WIDTH: f32 = 190.0;
const WORDS_SIZE: f32 = 26.0;

pub fn show_menus(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    (scene, layout, text): (Res<Scene>, Res<Layout>, Res<Wording>),
    mut actions: ResMut<ActionQueue>,
) {
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(layout.screen);
    let mut ui = Ui::new(context.get_mut().clone(), Id::new("menus"), builder);
    let mut menu_ui = MenuUi::new(&mut ui, scene.layout.high_contrast);
    menu_ui.show(&scene, &layout, &text);
    actions.extend(menu_ui.actions);
}

impl<'a> MenuUi<'a> {
    pub fn new(ui: &'a mut Ui, high_contrast: bool) -> Self {
        Self {
            ui,
            high_contrast,
            actions: Vec::new(),
            #[cfg(test)]
            lettered: Vec::new(),
        }
    }

    pub fn show(&mut self, scene: &Scene, layout: &Layout, text: &Text) {
        let sheet = &scene.sheet;
        let frame = sheet.place(layout);
        if sheet.form == Form::Dock {
            if layout.has_cabinet() {
                access::describe(self, scene, layout, text);
            }
            super::bench::show(self, scene, layout, text);
            return self.rows(scene, frame);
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

    /// Stacks the rows, as large as they fit.
    fn rows(&mut self, scene: &Scene, room: Rect) {
        let sheet = &scene.sheet;
        let words = |scale: f32| {
            Style::body(
                if sheet.form == Form::Question {
                    32.0
                } else {
                    WORDS_SIZE
                } * scale.min(1.15),
                palette::CREAM,
            )
        };
        let heights = |menu_ui: &Self, scale: f32| -> Vec<f32> {
            let height = |row: &Row| match row {
                Row::Words(text) => {
                    menu_ui.text_height(text, words(scale), room.width()) + 14.0 + GAP
                }
                Row::Controls(..) => (CONTROL + GAP) * scale,
                Row::Bars(_) => bars::HEIGHT * scale,
                Row::Gap => 0.0,
            };
            sheet.rows.iter().map(height).collect()
        };
        let fits =
            |&scale: &f32| heights(self, scale).iter().sum::<f32>() <= room.height() + GAP + 0.5;
        let scale = [1.4, 1.3, 1.2, 1.1, 1.0, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6]
            .into_iter()
            .filter(|&scale| scale <= 1.0 || sheet.form == Form::Panel)
            .find(fits)
            .unwrap_or(0.5);
        let heights = heights(self, scale);
        let spare = (room.height() + GAP - heights.iter().sum::<f32>()).max(0.0);

        let mut top = room.top();
        for (index, (row, height)) in sheet.rows.iter().zip(heights).enumerate() {
            let (id, band) = (
                Id::new((&sheet.title, index)),
                room.with_min_y(top)
                    .with_max_y(top + height - GAP * scale.max(1.0).powi(2)),
            );
            match row {
                Row::Words(text) => self.label(
                    id,
                    text,
                    words(scale),
                    band,
                    if sheet.form == Form::Question {
                        Align2::CENTER_CENTER
                    } else {
                        Align2::LEFT_CENTER
                    },
                ),
                Row::Bars(figures) => bars::draw(self, id, band, figures),
                Row::Gap => top += spare,
                Row::Controls(label, controls) => {
                    let (margin, rest) = band.split_left_right_at_x(
                        band.left() + if label.is_some() { LABEL_WIDTH } else { 0.0 },
                    );
                    let name = label.as_deref().unwrap_or_default();
                    self.write(
                        name,
                        Style::body(23.0, palette::MIST),
                        margin.with_max_x(margin.right() - GAP),
                        Align2::LEFT_CENTER,
                    );
                    for (place, (control, rect)) in
                        controls.iter().zip(share_out(rest, controls)).enumerate()
                    {
                        self.control(
                            id.with(place),
                            rect,
                            control,
                            name,
                            scene.focus == Some((index, place)),
                        );
                    }
                }
            }
            top += height;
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

/// `band` divided among `controls` by their weights.
fn share_out(band: Rect, controls: &[Control]) -> impl Iterator<Item = Rect> {
    let unit = (band.width() + GAP) / controls.iter().map(|control| control.weight).sum::<f32>();
    controls.iter().scan(band.left(), move |left, control| {
        let rect = band
            .with_min_x(*left)
            .with_max_x(*left + unit * control.weight - GAP);
        *left += unit * control.weight;
        Some(rect)
    })
}
