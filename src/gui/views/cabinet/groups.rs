//! The method drawn on the lamps: each group boxed, and neighbouring partners joined.

use crate::fair::Group;
use crate::gui::canvas::{Canvas, Layout, Place, Style, palette};
use crate::gui::model::{Panel, Scene, Socket, Wording};
use crate::gui::prelude::*;
use crate::gui::show::Grouped;

fn frame(panel: Panel, place: Place, group: &Group) -> Rect {
    let (row, radius) = (group.row, panel.lamp_radius(place));
    let reach =
        (panel.pitch(place) / 2.0 - Vec2::splat(radius * 0.1)).min(Vec2::splat(radius * 1.3));
    let lamp = |index| panel.center(place, Socket { row, index });
    Rect::from_two_pos(lamp(group.start), lamp(group.start + group.size - 1)).expand2(reach)
}

/// Lines are finer among small lamps.
fn weight(panel: Panel, place: Place) -> f32 {
    (panel.lamp_radius(place) / 30.0).clamp(0.7, 1.0)
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    text: Res<Wording>,
) {
    let (panel, grouped, place) = (scene.cabinet.panel, &scene.cabinet.grouped, layout.cabinet);
    let radius = panel.lamp_radius(place);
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
    for (upper, lower) in grouped
        .pairs()
        .filter(|(upper, lower)| lower.row == upper.row + 1)
    {
        // Any longer line would cross lamps, so the chart beside the cabinet joins the others.
        let [from, to] = [upper, lower].map(frame);
        let (left, right) = (from.left().max(to.left()), from.right().min(to.right()));
        if right - left > radius {
            let tie = Rect::from_x_y_ranges(
                left + radius * 0.7..=right - radius * 0.7,
                from.bottom()..=to.top(),
            );
            canvas.plate(tie, 0.0, palette::CYAN);
        }
    }
    draw_key(&mut canvas, place, grouped, &text);
}

/// Names each kind of box on the panel's lower rim, where it hides no lamp.
fn draw_key(canvas: &mut Canvas, place: Place, grouped: &Grouped, text: &Text) {
    let has = |stands_out| (grouped.groups.iter()).any(|it| grouped.stands_out(it) == stands_out);
    let lone = match grouped.counts_singles {
        true => "groups-tag-long",
        false => "groups-tag-lone",
    };
    for (is_there, key, color, x) in [
        (
            has(false) && !grouped.counts_singles,
            "groups-tag-paired",
            palette::CYAN,
            300.0,
        ),
        (has(true), lone, palette::EMBER, 580.0),
    ] {
        if is_there && place.scale > 0.4 {
            let (words, style) = (
                text.get(key),
                Style::strong(21.0 * place.scale, palette::INK),
            );
            let size = canvas.measure(&words, style, vec2(250.0 * place.scale, 26.0));
            let tag = Rect::from_center_size(place.at(x, 796.0), size + vec2(20.0, -2.0));
            canvas.plaque(tag, 12.0, color, palette::BAKELITE);
            canvas.centred(&words, style, tag.center(), tag.width());
        }
    }
}
