//! The method drawn on the lamps: each group boxed, partners joined, and the one left over named.

use egui::epaint::QuadraticBezierShape;

use crate::fair::Group;
use crate::gui::canvas::{Canvas, Layout, Place, Style, palette};
use crate::gui::model::{Panel, Scene, Socket, Wording};
use crate::gui::prelude::*;

fn frame(panel: Panel, place: Place, group: &Group) -> Rect {
    let (row, radius) = (group.row, panel.lamp_radius(place));
    let reach =
        (panel.pitch(place) / 2.0 - Vec2::splat(radius * 0.1)).min(Vec2::splat(radius * 1.3));
    let lamp = |index| panel.center(place, Socket { row, index });
    Rect::from_two_pos(lamp(group.start), lamp(group.start + group.size - 1)).expand2(reach)
}

/// Lines and words are finer among small lamps.
fn weight(panel: Panel, place: Place) -> f32 {
    (panel.lamp_radius(place) / 30.0).clamp(0.7, 1.0)
}

pub fn draw(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>) {
    let (panel, grouped, place) = (scene.cabinet.panel, &scene.cabinet.grouped, layout.cabinet);
    let (pitch, radius) = (panel.pitch(place), panel.lamp_radius(place));
    let frame = |group: &Group| frame(panel, place, group);
    let color = |group: &Group| match grouped.stands_out(group) {
        true => palette::EMBER,
        false => palette::CYAN,
    };
    let weight = weight(panel, place);
    for group in &grouped.groups {
        // A dark track keeps the line clear of the lamps' own light.
        canvas.outline(frame(group), radius * 0.6, 8.0 * weight, palette::BAKELITE);
        match grouped.stands_out(group) {
            true => canvas.dashed_outline(frame(group), radius * 0.6, 5.0 * weight, color(group)),
            false => canvas.outline(frame(group), radius * 0.6, 3.0 * weight, color(group)),
        }
    }
    for (upper, lower) in grouped.pairs() {
        let [from, to] = [upper, lower].map(|group| frame(group).center());
        // The line curves around the figures of the rows in between.
        let bow = pitch.x * if lower.row - upper.row > 1 { 1.0 } else { 0.0 };
        let points = [from, from.lerp(to, 0.5) + vec2(bow, 0.0), to];
        let curve = QuadraticBezierShape::from_points_stroke(
            points,
            false,
            Color32::TRANSPARENT,
            egui::Stroke::NONE,
        );
        let line = curve.flatten(Some(0.3));
        canvas.path(line.clone(), 9.0 * weight, palette::BAKELITE);
        canvas.path(line, 4.0 * weight, palette::CYAN);
    }
    for group in &grouped.groups {
        let (at, size) = (frame(group).center(), (radius * 0.56).max(12.0));
        let size = size.max(canvas.least_letters() * 0.62);
        canvas.disc(at, size, palette::BAKELITE);
        canvas.ring(at, size, 2.0, color(group));
        let style = Style::strong(size * 1.4, color(group));
        canvas.centred(&group.size.to_string(), style, at, size * 1.9);
    }
}

/// Names the largest group that stands out, over any halo.
pub fn draw_tag(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    text: Res<Wording>,
) {
    let (panel, grouped, place) = (scene.cabinet.panel, &scene.cabinet.grouped, layout.cabinet);
    let lone = (grouped.groups.iter()).filter(|group| grouped.stands_out(group));
    if let Some(group) = lone.max_by_key(|group| group.size) {
        let words = text.get(match grouped.counts_singles {
            true => "groups-tag-long",
            false => "groups-tag-lone",
        });
        let style = Style::strong(21.0 * weight(panel, place), palette::INK);
        let size = canvas.measure(&words, style, vec2(240.0, 26.0)) + vec2(18.0, 0.0);
        let (frame, field) = (frame(panel, place, group), panel.field(place));
        // Among dark lamps it hides nothing. Otherwise it keeps off the rows' counts.
        let ends_row =
            scene.cabinet.board.rows().get(group.row) == Some(&(group.start + group.size));
        let beside = Align2::LEFT_CENTER.anchor_size(frame.right_center() + vec2(4.0, 0.0), size);
        let above = pos2(
            frame.center().x.min(field.right() - size.x / 2.0),
            frame.top() - 4.0,
        );
        let tag = match ends_row && beside.right() <= field.right() {
            true => beside,
            false => Rect::from_center_size(above, size),
        };
        canvas.plaque(tag, 12.0, palette::EMBER, palette::BAKELITE);
        canvas.centred(&words, style, tag.center(), tag.width());
    }
}
