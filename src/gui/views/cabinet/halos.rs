//! The moves that might be, ringed on the lamps with their chances.

use crate::gui::canvas::{Build, Canvas, Layout, Style, palette};
use crate::gui::model::Scene;
use crate::gui::model::Wording;
use crate::gui::prelude::*;
use crate::rules::Source;

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    text: Res<Wording>,
) {
    let (cabinet, place) = (&scene.cabinet, layout.cabinet);
    let radius = cabinet.panel.lamp_radius(place);
    let mut tags = Vec::new();
    for halo in scene
        .picture
        .halos
        .iter()
        .filter(|halo| halo.presence > 0.01)
    {
        let color = if halo.certain {
            palette::AMBER
        } else {
            palette::CYAN
        }
        .gamma_multiply(halo.presence);
        let mut spans = cabinet.panel.spans(place, &cabinet.board, halo.played);
        // A move from both rows rings wider, so that it can share lamps with a move from one.
        let both = halo.played.from == Source::Both;
        let reach = radius * 1.13 + if both { 13.0 } else { 4.0 };
        spans.iter_mut().for_each(|span| *span = span.expand(reach));
        for &span in &spans {
            // A dark track keeps the ring clear of the lamps' own light.
            canvas.outline(
                span,
                reach,
                9.0,
                palette::BAKELITE.gamma_multiply(halo.presence),
            );
            if halo.certain {
                canvas.outline(span, reach, 6.0, color);
                // Amber alone would be lost in the light of the lamps.
                canvas.outline(
                    span,
                    reach,
                    2.5,
                    palette::CREAM.gamma_multiply(halo.presence),
                );
            } else {
                canvas.dashed_outline(
                    span,
                    reach,
                    3.2 + 3.0 * halo.chance.unwrap_or(0.3) as f32,
                    color,
                );
            }
        }
        if let [upper, lower] = spans[..]
            && both
        {
            canvas.line(upper.center_bottom(), lower.center_top(), 3.0, color);
        }
        if let (Some(chance), Some(all)) = (halo.chance, spans.into_iter().reduce(Rect::union)) {
            tags.push((all.center().y, chance, color, halo.presence));
        }
    }
    // The figures stand beside the panel, where they hide nothing. A smaller cabinet has no room
    // there, and leaves them to the chart.
    tags.retain(|_| place.scale > 0.5 && place.build == Build::Whole);
    tags.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (size, mut free) = (vec2(84.0, 34.0) * place.scale, f32::MIN);
    for (y, chance, color, presence) in tags {
        let at = pos2(place.at(822.0, 0.0).x, y.max(free));
        free = at.y + size.y + 3.0;
        let tag = Rect::from_center_size(at, size);
        canvas.plaque(tag, 14.0, palette::GLASS.gamma_multiply(presence), color);
        let style = Style::strong(23.0 * place.scale, color);
        canvas.centred(&text.fine_percent(chance), style, at, size.x - 6.0);
    }
}
