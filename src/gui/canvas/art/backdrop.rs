//! Everything that stands still, as one picture: the night, the cabinet and the instruments' frames.

use resvg::tiny_skia::{Pixmap, Transform};

use crate::gui::canvas::{Build, Layout};
use crate::gui::prelude::*;

pub fn bake(layout: &Layout) -> Option<Pixmap> {
    let plain = layout.made_for.high_contrast;
    let place = layout.cabinet;
    let mut svg = if plain {
        svg_rect(layout.screen, 0.0, r##"fill="#000""##)
    } else {
        fairground(layout)
    };
    let case = match place.build {
        Build::Whole => concat!(
            include_str!("../../../../assets/art/mast.svg"),
            include_str!("../../../../assets/art/cabinet.svg")
        ),
        Build::Console => include_str!("../../../../assets/art/console.svg"),
        Build::LampsOnly => "",
    };
    if layout.has_cabinet {
        svg += &format!(
            r#"<g transform="translate({} {}) scale({})">{case}{}</g>"#,
            place.origin.x,
            place.origin.y,
            place.scale,
            include_str!("../../../../assets/art/panel.svg")
        );
    }
    if let Some(plan) = &layout.made_for.floor_plan {
        svg += &plan.arrangement().scenery(layout);
    }
    for frame in [layout.scope, layout.strip]
        .into_iter()
        .filter(Rect::is_positive)
    {
        let glass = if plain { "#000" } else { "url(#scope)" };
        svg += &svg_rect(
            frame,
            22.0,
            &format!(r#"fill="{glass}" stroke="url(#brass)" stroke-width="4.5""#),
        );
        svg += &svg_rect(
            frame.shrink(4.0),
            18.0,
            r##"fill="none" stroke="#000" stroke-opacity=".55" stroke-width="3""##,
        );
    }
    let [width, height] = layout.made_for.pixels;
    let mut picture = Pixmap::new(width, height)?;
    let drawing = super::parse(layout.screen.size(), &svg)?;
    resvg::render(
        &drawing,
        Transform::from_scale(layout.scale, layout.scale),
        &mut picture.as_mut(),
    );
    Some(picture)
}

/// An SVG element for a rounded rectangle, with the attributes in `paint`.
pub fn svg_rect(rect: Rect, radius: f32, paint: &str) -> String {
    let (x, y, width, height) = (rect.left(), rect.top(), rect.width(), rect.height());
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#)
}

/// Sky, stars, searchlights and floor.
fn fairground(layout: &Layout) -> String {
    let (screen, place) = (layout.screen, layout.cabinet);
    let horizon = layout.horizon;
    let mut svg = svg_rect(screen, 0.0, r#"fill="url(#sky)""#);
    for star in 1..140u8 {
        // Multiples of irrational numbers scatter evenly, and the same way each time.
        let scatter = |step: f32| (f32::from(star) * step).fract();
        let at = pos2(
            scatter(0.754_877) * screen.width(),
            scatter(0.569_84).powi(2) * horizon,
        );
        let jitter = vec2(scatter(7.389) - 0.5, scatter(12.345) - 0.5) * 90.0;
        if !layout.caption.expand(10.0).contains(at + jitter) {
            let star = Rect::from_center_size(at + jitter, Vec2::splat(1.6 + 1.6 * scatter(0.414)));
            svg += &svg_rect(
                star,
                2.0,
                &format!(
                    r##"fill="#dfe9ff" fill-opacity="{}""##,
                    0.12 + 0.45 * scatter(0.732)
                ),
            );
        }
    }
    for (foot, lean) in [
        (40.0, -120.0),
        (250.0, -90.0),
        (630.0, 90.0),
        (840.0, 120.0),
        (-160.0, 260.0),
        (1040.0, -260.0),
    ] {
        let foot = place.at(foot, 1008.0).x;
        let (left, right) = (foot + lean - 110.0, foot + lean + 110.0);
        svg += &format!(
            r#"<path d="M{} {horizon}h16L{right} 0H{left}Z" fill="url(#beam)"/>"#,
            foot - 8.0
        );
    }
    svg + &svg_rect(screen.with_min_y(horizon), 0.0, r#"fill="url(#floor)""#)
}
