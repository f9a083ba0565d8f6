//! egui widgets in enamel and brass.

use egui::epaint::RectShape;
use egui::epaint::tessellator::path::rounded_rectangle;
use egui::{Id, Response, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType};

use crate::gui::canvas::fit;
use crate::gui::canvas::{Style, palette};
use crate::gui::model::Action;
use crate::gui::model::{Control, Icon, Widget};
use crate::gui::prelude::*;

pub struct MenuUi<'a> {
    pub ui: &'a mut Ui,
    pub high_contrast: bool,
    /// The layout's limits for a phone.
    pub thumb: f32,
    pub least_letters: f32,
    /// Quiet buttons are bare words, until the pointer is on them.
    pub has_bare_links: bool,
    pub actions: Vec<Action>,
    #[cfg(test)]
    pub lettered: Vec<crate::gui::canvas::Lettered>,
}

impl MenuUi<'_> {
    pub fn text_height(&self, text: &str, style: Style, width: f32) -> f32 {
        self.ui
            .ctx()
            .fonts_mut(|fonts| {
                fit(
                    fonts,
                    text,
                    style,
                    vec2(width, f32::INFINITY),
                    egui::Align::Min,
                )
            })
            .size()
            .y
    }

    pub fn write(&mut self, text: &str, style: Style, room: Rect, align: Align2) {
        let fitted = self
            .ui
            .ctx()
            .fonts_mut(|fonts| fit(fonts, text, style, room.size(), align.x()));
        let place = fitted.place(room, align);
        #[cfg(test)]
        self.lettered.push(fitted.lettered(place));
        let color = if self.high_contrast {
            palette::heighten(style.color())
        } else {
            style.color()
        };
        let shape = fitted.shape(place, color);
        // egui blends light, which thins dark letters. A second coat gives them their weight.
        if color.intensity() < 0.3 {
            self.ui.painter().add(shape.clone());
        }
        self.ui.painter().add(shape);
    }

    /// Words that a screen reader finds too.
    pub fn label(&mut self, id: Id, text: &str, style: Style, room: Rect, align: Align2) {
        self.ui
            .interact(room, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
        self.write(text, style, room, align);
    }

    pub fn plaque(&self, rect: Rect, radius: f32, fill: Color32, rim: (f32, Color32)) {
        self.ui.painter().add(RectShape::new(
            rect,
            radius,
            fill,
            Stroke::new(rim.0, rim.1),
            StrokeKind::Inside,
        ));
    }

    pub fn ground(&self) -> Color32 {
        if self.high_contrast {
            Color32::BLACK
        } else {
            palette::NIGHT
        }
    }

    /// `name` is what a screen reader says before the control's own label.
    pub fn control(&mut self, id: Id, rect: Rect, control: &Control, name: &str, focused: bool) {
        let spoken = control.spoken(name);
        let response = match &control.widget {
            Widget::Readout if control.art.is_some() => {
                self.plaque(rect, 13.0, palette::BAKELITE, (2.0, palette::BRASS_DARK));
                (self.ui.interact(rect, id, Sense::hover()))
                    .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
                return self.face(rect, control, palette::CREAM);
            }
            Widget::Readout => {
                let style = if control.primary {
                    Style::strong(36.0, palette::AMBER)
                } else {
                    Style::body(24.0, palette::MIST)
                };
                return self.label(id, &control.label, style, rect, Align2::CENTER_CENTER);
            }
            Widget::Button(action) => self.button(id, rect, control, action.as_ref(), &spoken),
            Widget::Slider {
                value,
                steps,
                marks,
                set,
            } => {
                let (response, moved) =
                    self.slider(id, rect, &control.label, (*value, *steps), marks);
                response.widget_info(|| WidgetInfo::slider(true, f64::from(*value), &spoken));
                self.actions.extend(moved.map(set));
                response
            }
        };
        if focused {
            self.ui.painter().rect_stroke(
                rect.expand(4.0),
                17.0,
                Stroke::new(3.0, palette::CREAM),
                StrokeKind::Middle,
            );
            if !response.has_focus() {
                response.request_focus();
            }
        }
    }

    fn button(
        &mut self,
        id: Id,
        rect: Rect,
        control: &Control,
        action: Option<&Action>,
        spoken: &str,
    ) -> Response {
        let enabled = action.is_some();
        let response = self.ui.interact(
            rect,
            id,
            if enabled {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        response.widget_info(|| match control.lit {
            Some(lit) => WidgetInfo::selected(WidgetType::Button, enabled, lit, spoken),
            None => WidgetInfo::labeled(WidgetType::Button, enabled, spoken),
        });
        self.actions
            .extend(action.filter(|_| response.clicked()).cloned());

        let (fill, rim, ink) = self.colors(control, enabled);
        let fill = if enabled && response.hovered() {
            fill.lerp_to_gamma(
                if ink == palette::INK {
                    palette::CREAM
                } else {
                    palette::ENAMEL
                },
                0.45,
            )
        } else {
            fill
        };
        let face = rect.translate(vec2(
            0.0,
            if enabled && response.is_pointer_button_down_on() {
                3.0
            } else {
                0.0
            },
        ));
        if !(control.quiet && self.has_bare_links) || response.hovered() {
            self.plaque(face, 13.0, fill, rim);
        }
        if enabled && control.primary && control.art.is_some() {
            self.shade(face, fill, rim);
        }
        if enabled && !control.quiet && !control.is_lamps() {
            let gleam = [
                face.left_top() + vec2(14.0, 5.0),
                face.right_top() + vec2(-14.0, 5.0),
            ];
            self.ui
                .painter()
                .line_segment(gleam, Stroke::new(2.0, Color32::from_white_alpha(54)));
        }
        match control.icon {
            Some(icon) => self.icon(face.center(), icon, ink),
            None if control.art.is_some() || control.detail.is_some() => {
                self.face(face, control, ink)
            }
            None => {
                let style = match control.label.chars().count() {
                    1 => Style::strong(34.0, ink),
                    _ if control.quiet => Style::body(24.0, ink),
                    _ if control.primary && rect.width() > 800.0 => Style::display(32.0, ink),
                    _ => Style::strong(if rect.height() > 72.0 { 26.0 } else { 24.0 }, ink),
                };
                self.write(
                    &control.label,
                    style,
                    face.shrink2(vec2(9.0, 6.0)),
                    Align2::CENTER_CENTER,
                );
            }
        }
        response
    }

    /// Lights a plaque from above.
    fn shade(&self, rect: Rect, fill: Color32, rim: (f32, Color32)) {
        let (mut outline, mut mesh) = (Vec::new(), egui::Mesh::default());
        rounded_rectangle(&mut outline, rect.shrink(1.0), 12.0.into());
        let (top, bottom) = (
            fill.lerp_to_gamma(palette::AMBER, 0.6),
            palette::shade(fill, 0.9),
        );
        for (index, &point) in (0u32..).zip(&outline) {
            let down = span(point.y, rect.top(), rect.bottom());
            mesh.colored_vertex(point, top.lerp_to_gamma(bottom, down));
            if index >= 2 {
                mesh.add_triangle(0, index - 1, index);
            }
        }
        self.ui.painter().add(mesh);
        self.plaque(rect, 13.0, Color32::TRANSPARENT, rim);
    }

    /// A button's fill, its rim with that rim's width, and its ink.
    fn colors(&self, control: &Control, enabled: bool) -> (Color32, (f32, Color32), Color32) {
        let (fill, rim, ink) = match (enabled, control.lit, control.primary) {
            (false, ..) => (self.ground(), palette::ENAMEL_DARK, palette::UNLIT),
            // Lamps show only on a dark ground.
            (_, Some(true), _) if control.is_lamps() => {
                return (palette::BAKELITE, (6.0, palette::AMBER), palette::CREAM);
            }
            _ if control.is_lamps() => (palette::BAKELITE, palette::BRASS_DARK, palette::CREAM),
            (_, Some(true), _) => (palette::AMBER, palette::BRASS_LIGHT, palette::INK),
            (_, _, true) => (palette::ORANGE, palette::BRASS_LIGHT, palette::INK),
            _ if self.high_contrast => (Color32::BLACK, palette::CREAM, palette::CREAM),
            _ if control.quiet => (self.ground(), palette::ENAMEL, palette::CREAM),
            _ => (palette::ENAMEL_DARK, palette::BRASS, palette::CREAM),
        };
        (fill, (2.0, rim), ink)
    }

    fn icon(&self, center: Pos2, icon: Icon, color: Color32) {
        let painter = self.ui.painter();
        let arrow = |x: f32, length: f32| {
            let corners = [vec2(x, -13.0), vec2(x + length, 0.0), vec2(x, 13.0)]
                .map(|corner| center + corner);
            painter.add(Shape::convex_polygon(corners.to_vec(), color, Stroke::NONE));
        };
        let post = |x: f32, width: f32| {
            _ = painter.rect_filled(
                Rect::from_center_size(center + vec2(x, 0.0), vec2(width, 26.0)),
                1.0,
                color,
            )
        };
        let side = if matches!(icon, Icon::StageBack | Icon::GateBack) {
            -1.0
        } else {
            1.0
        };
        match icon {
            Icon::Play => arrow(-9.0, 23.0),
            Icon::Pause => [-7.0, 7.0].into_iter().for_each(|x| post(x, 8.0)),
            Icon::StageBack | Icon::StageOn => {
                [-17.0, -2.0]
                    .into_iter()
                    .for_each(|x| arrow(x * side, 16.0 * side));
                post(16.0 * side, 4.0);
            }
            Icon::GateBack | Icon::GateOn => {
                arrow(-10.0 * side, 16.0 * side);
                post(9.0 * side, 4.0);
            }
        }
    }

    /// Returns the new value as well, if it was moved.
    fn slider(
        &mut self,
        id: Id,
        rect: Rect,
        label: &str,
        (value, steps): (f32, u16),
        marks: &[f32],
    ) -> (Response, Option<f32>) {
        use egui::accesskit::Action::{Decrement, Increment};

        let response = self.ui.interact(rect, id, Sense::click_and_drag());
        let (left, right, y) = (
            rect.left() + 24.0,
            rect.right() - 24.0,
            rect.bottom() - rect.height() * 0.29,
        );
        let at = |share: f32| pos2(left + (right - left) * share, y);
        self.plaque(rect, 13.0, self.ground(), (2.0, palette::BRASS_DARK));
        let painter = self.ui.painter();
        painter.line_segment([at(0.0), at(1.0)], Stroke::new(6.0, palette::ENAMEL));
        painter.line_segment([at(0.0), at(value)], Stroke::new(6.0, palette::AMBER));
        for &mark in marks {
            painter.line_segment(
                [at(mark) - vec2(0.0, 8.0), at(mark) + vec2(0.0, 8.0)],
                Stroke::new(2.0, palette::MIST),
            );
        }
        painter.circle(
            at(value),
            11.0,
            palette::BRASS_LIGHT,
            Stroke::new(2.0, palette::BRASS_DARK),
        );
        let words = rect.shrink2(vec2(12.0, 4.0)).with_max_y(y - 11.0);
        self.write(
            label,
            Style::strong(22.0, palette::CREAM),
            words,
            Align2::CENTER_CENTER,
        );

        self.ui.ctx().accesskit_node_builder(id, |node| {
            [Increment, Decrement]
                .into_iter()
                .for_each(|action| node.add_action(action))
        });
        let asked = |action| {
            self.ui
                .input(|input| input.num_accesskit_action_requests(id, action)) as f32
        };
        let nudged = value + (asked(Increment) - asked(Decrement)) / f32::from(steps);
        let wanted = response
            .interact_pointer_pos()
            .filter(|&pointer| self.ui.max_rect().expand(200.0).contains(pointer))
            .map_or(nudged, |pointer| span(pointer.x, left, right));
        (
            response,
            Some(wanted.clamp(0.0, 1.0)).filter(|wanted| (wanted - value).abs() > 1e-3),
        )
    }
}
