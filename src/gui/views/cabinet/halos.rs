//! The moves that might be, ringed on the lamps with their chances.

use crate::gui::canvas::{Canvas, Layout, Style, palette};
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
                canvas.outline(span, reach, 5.0, color);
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
        if let (Some(chance), Some(span)) = (halo.chance, spans.last()) {
            let corner = if both {
                span.right_bottom()
            } else {
                span.right_top() + vec2(0.0, reach * 0.2)
            };
            tags.push((
                corner - vec2(reach * 0.15, 0.0),
                chance,
                color,
                halo.presence,
            ));
        }
    }
    // On the small cabinet of a presentation they would hide the lamps.
    tags.retain(|_| place.scale > 0.4);
    for (at, chance, color, presence) in tags {
        let size = (radius / 30.0).clamp(0.8, 1.0);
        let size = size.max(canvas.least_letters() / 20.0);
        // It must not cover the rows' counts.
        let at = pos2(
            at.x.min(cabinet.panel.field(place).right() - 40.0 * size),
            at.y,
        );
        let tag = Rect::from_center_size(at, vec2(80.0, 29.0) * size);
        canvas.plaque(tag, 14.0, palette::GLASS.gamma_multiply(presence), color);
        canvas.centred(
            &text.fine_percent(chance),
            Style::strong(20.0 * size, color),
            at,
            tag.width() - 6.0,
        );
    }
}
