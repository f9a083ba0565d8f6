//! The lab's bench, which takes the place of the instruments and, but for a game, of the cabinet.

mod card;
mod desk;
mod lamps;
mod remark;
mod scope;
mod tiles;
mod track;

pub use lamps::Glow;

use crate::gui::canvas::{BenchLayout, Canvas, Layout, Style, palette};
use crate::gui::model::{BenchScene, Form, Scene, Spot, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let has_cabinet = |layout: Res<Layout>| layout.has_cabinet();
    let has_instruments = |layout: Res<Layout>| layout.bench.is_none();
    app.configure_sets(
        Update,
        (
            Step::DrawCabinet.run_if(has_cabinet),
            Step::DrawInstruments.run_if(has_instruments),
        ),
    )
    .add_systems(
        Update,
        draw.after(Step::DrawInstruments).before(Step::DrawNotices),
    );
}

/// What every part of the bench is drawn with.
struct BenchContext<'a> {
    canvas: &'a mut Canvas,
    text: &'a Text,
    scene: &'a BenchScene,
    layout: &'a BenchLayout,
    /// What the pointer is on.
    hovered: Option<Spot>,
}

impl BenchContext<'_> {
    /// The size of ordinary lettering.
    fn size(&self) -> f32 {
        if self.layout.compact { 25.0 } else { 23.0 }
    }
}

fn draw(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>, text: Res<Wording>) {
    let (Some(bench), Some(layout)) = (&scene.bench, &layout.bench) else {
        return;
    };
    let spots = bench.spots(layout);
    let under = |point| spots.iter().rfind(|(_, rect)| rect.contains(point));
    let it = &mut BenchContext {
        canvas: &mut canvas,
        text: &text,
        scene: bench,
        layout,
        hovered: scene.pointer.and_then(under).map(|&(spot, _)| spot),
    };
    draw_caption(it, &scene);
    if !layout.has_cabinet {
        lamps::draw_crown(it);
        match bench.has_game {
            true => lamps::draw_board(it, &scene.cabinet),
            false => lamps::draw(it),
        }
        card::draw(it);
    }
    scope::draw(it, &spots);
    track::draw(it, &spots);
    desk::draw(it);
    if let (Some(carry), Some(kind)) = (bench.pointer.carried, bench.kind_in_hand()) {
        // Above the finger, which would hide it.
        let rect = Rect::from_center_size(carry.at - vec2(0.0, 26.0), vec2(132.0, 68.0));
        tiles::face(it, rect, kind, None, tiles::Finish::Lit);
    }
    // A page hides only part of the bench.
    if scene.sheet.form != Form::Dock {
        it.canvas.plate(
            layout.track.union(layout.desk).expand(3.0),
            22.0,
            palette::NIGHT.gamma_multiply(0.8),
        );
    }
}

fn draw_caption(it: &mut BenchContext, scene: &Scene) {
    let (caption, room) = (
        &scene.picture.caption,
        it.layout.caption.shrink2(vec2(4.0, 0.0)),
    );
    let [heading, title, body] = if it.layout.compact {
        [22.0, 38.0, 28.0]
    } else if room.height() > 220.0 {
        [23.0, 50.0, 32.0]
    } else {
        [21.0, 43.0, 29.0]
    };
    let color = if it.scene.is_solved {
        palette::AMBER
    } else {
        palette::MIST
    };
    // A phone has room for a remark only in place of the heading and the title.
    let head = room.with_max_y(room.top() + (heading + title) * 1.24);
    let has_head = !(it.layout.compact && remark::draw(it, head));
    if has_head {
        let (corner, width) = (Align2::LEFT_TOP, room.width());
        let style = Style::strong(heading, color).tracked(heading * 0.08);
        (it.canvas).heading(&it.scene.heading, style, room.min, corner, width);
        let (style, at) = (
            Style::display(title, palette::CREAM),
            room.min + vec2(0.0, heading * 1.24),
        );
        it.canvas.label(&caption.title, style, at, corner, width);
    }
    let style = Style::body(body, palette::CREAM);
    it.canvas.write(
        &caption.body,
        style,
        room.with_min_y(head.bottom()),
        Align2::LEFT_TOP,
    );
}
