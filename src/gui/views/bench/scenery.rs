//! The parts of the lab's bench that stand still: the lamps' case and the desk.

use super::layout::BenchLayout;
use crate::gui::canvas::art::svg_rect as rect;
use crate::gui::prelude::*;

const MATERIALS: &str = r##"<defs>
<linearGradient id="well" x2="0" y2="1"><stop stop-color="#060404"/><stop offset=".07" stop-color="#1d1511"/><stop offset="1" stop-color="#100b09"/></linearGradient>
<linearGradient id="top" x2="0" y2="1"><stop stop-color="#b3a685"/><stop offset=".1" stop-color="#efe4c6"/><stop offset=".5" stop-color="#eadebd"/><stop offset="1" stop-color="#d3c49e"/></linearGradient>
</defs>"##;

pub fn drawing(bench: &BenchLayout) -> String {
    let desk = bench.desk;
    let lip = desk.with_min_y(desk.bottom() - if bench.compact { 7.0 } else { 11.0 });
    let mut svg = MATERIALS.to_owned();
    if desk.is_positive() {
        svg += &rect(desk.shrink2(vec2(4.0, 0.0)), 12.0, r#"fill="url(#top)""#);
        svg += &rect(lip, lip.height() / 2.0, r#"fill="url(#chrome)""#);
    }
    let (Some(housing), Some(lamps)) = (bench.housing, bench.lamps) else {
        return svg;
    };
    let rim = if bench.compact { 4.0 } else { 6.0 };
    let paint = format!(r#"fill="url(#well)" stroke="url(#brass)" stroke-width="{rim}""#);
    let well = rect(lamps, 23.0, &paint);
    let (Some(crown), Some(card)) = (bench.crown, bench.card) else {
        return svg + &well;
    };
    let (left, right) = (housing.left(), housing.right());
    let (top, bottom) = (housing.top(), housing.bottom());
    let shoulder = 84.0;
    svg += &format!(
        r#"<path d="M{left} {bottom}V{0}Q{left} {top} {1} {top}H{2}Q{right} {top} {right} {0}V{bottom}Z" fill="url(#enamel)" stroke="url(#brass)" stroke-width="4" stroke-linejoin="round"/>"#,
        top + shoulder,
        left + shoulder,
        right - shoulder,
    );
    svg += &well;
    let glass = r#"fill="url(#scope)" stroke="url(#brass)" stroke-width="3""#;
    svg += &rect(card, 18.0, glass);
    for (step, side) in [0.0, 1.0, 2.0]
        .into_iter()
        .flat_map(|n| [(n, -1.0), (n, 1.0)])
        .filter(|_| crown.width() > 460.0)
    {
        let reach = (crown.width() / 2.0 - 36.0).min(300.0);
        let end = |out: f32, y| pos2(crown.center().x + side * out, crown.top() + y);
        let y = 20.0 + 11.0 * step;
        let line = [end(reach - 58.0, y), end(reach - 11.0 * step, y + 5.0)];
        svg += &rect(Rect::from_points(&line), 2.5, r#"fill="url(#chrome)""#);
    }
    svg
}
