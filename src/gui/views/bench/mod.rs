//! The lab's bench, which takes the place of the instruments and, but for a game, of the cabinet.

mod booths;
mod card;
mod desk;
mod geometry;
mod lamps;
mod layout;
mod nim;
mod remark;
mod rule;
mod scene;
mod scenery;
mod scope;
mod targets;
mod track;
mod world;

#[cfg(test)]
pub use geometry::Lanes;
pub use layout::BenchLayout;
pub use scene::{
    BenchScene, Carry, Cover, Gesture, Held, Key, PointerState, Remark, ScopeView, Spot,
};

use self::layout::{BenchSubject, TrackNeed};
use super::pieces::{Finish, TileFace, draw_tile};
use crate::gui::canvas::{
    Arrangement, Build, Canvas, FloorPlan, Layer, Layout, Place, Style, palette,
};
use crate::gui::model::{OwnPicture, SoundCues, Spoken, Surroundings, Target};
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::lab::TileKind;

/// On a projector. Fitting may take a label one size down, which is still 20 pixels at 1024×768.
const PROJECTED_LETTERS: f32 = 22.0;

impl OwnPicture for BenchScene {
    fn floor_plan(&self) -> Option<FloorPlan> {
        Some(FloorPlan::new(BenchSubject {
            lamps: self.lamps(),
            has_game: self.has_game(),
            track: match self.view {
                ScopeView::Bars => TrackNeed::Always,
                ScopeView::Deal(_) => TrackNeed::IfRoom,
                _ => TrackNeed::Never,
            },
            desk_rows: self.desk_rows,
        }))
    }

    fn draw(&self, canvas: &mut Canvas, around: &Surroundings) {
        if let Some(layout) = BenchLayout::of(around.layout) {
            draw(canvas, self, &layout, around);
        }
    }

    fn targets<'a>(&'a self, layout: &'a Layout, text: &'a Text) -> Vec<Target<'a>> {
        BenchLayout::of(layout).map_or_else(Vec::new, |layout| targets::targets(self, layout, text))
    }

    fn spoken(&self, around: &Surroundings) -> Vec<Spoken> {
        BenchLayout::of(around.layout)
            .map_or_else(Vec::new, |layout| targets::spoken(self, &layout, around))
    }

    fn sounds(&self) -> Option<SoundCues> {
        let bench = &self.bench;
        Some(SoundCues {
            tiles: [bench.track().tiles().len(), bench.cursor().ceil() as usize],
            shots: match &self.view {
                ScopeView::Sheet(booths) | ScopeView::Rounds(booths) => booths.score().rounds,
                _ => (bench.tally()).map_or(0, |tally| tally.counts().iter().sum()),
            } as usize,
            collapsed: bench.collapse().is_some_and(|it| it.progress > 0.5),
            refused: matches!(self.remark, Some(Remark::Refusal(_))),
            over: self.is_solved,
        })
    }

    fn can_export(&self) -> bool {
        !self.keeps_a_secret
    }
}

impl Arrangement for BenchSubject {
    fn arrange(&self, layout: &mut Layout) {
        let bench = BenchLayout::new(layout, *self);
        layout.caption = bench.caption;
        layout.scope = bench.scope;
        layout.strip = bench.track.unwrap_or(Rect::NOTHING);
        layout.dock = bench.dock;
        layout.horizon = bench.desk.center().y;
        layout.has_instruments = false;
        layout.has_cabinet = bench.has_cabinet;
        if let Some(housing) = bench.housing.filter(|_| bench.has_cabinet) {
            layout.cabinet = Place::within(housing, Build::Whole);
        }
        if BenchLayout::is_projected(layout) {
            layout.least_letters = PROJECTED_LETTERS;
        } else if !layout.phone && !layout.portrait {
            layout.menu.min.x = bench.scope.left() - 6.0;
            layout.menu.max.x = bench.scope.right() + 6.0;
        }
    }

    fn scenery(&self, layout: &Layout) -> String {
        scenery::drawing(&BenchLayout::new(layout, *self))
    }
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

    /// Draws flat shapes that lamps will stand on. Other shapes cover lamps.
    fn ground(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.canvas.on(Layer::Under, Layer::Parts, draw);
    }

    fn face(&self, kind: TileKind) -> TileFace {
        let mut face = TileFace::of(kind, self.text);
        if kind != TileKind::Sealed && !self.scene.names_gates {
            face.detail = None;
        }
        face
    }
}

fn draw(canvas: &mut Canvas, bench: &BenchScene, layout: &BenchLayout, around: &Surroundings) {
    let spots = bench.spots(layout);
    let under = |point| spots.iter().rfind(|(_, rect)| rect.contains(point));
    let it = &mut BenchContext {
        canvas,
        text: around.text,
        scene: bench,
        layout,
        hovered: around.pointer.and_then(under).map(|&(spot, _)| spot),
    };
    draw_caption(it, around.caption);
    lamps::draw_crown(it);
    lamps::draw_well(it, around.cabinet);
    card::draw(it);
    scope::draw(it, &spots);
    track::draw(it, &spots);
    desk::draw(it);
    if let (Some(carry), Some(kind)) = (bench.pointer.carried, bench.kind_in_hand()) {
        // The tile is drawn above the finger, which would otherwise hide it.
        let rect = Rect::from_center_size(carry.at - vec2(0.0, 26.0), vec2(132.0, 68.0));
        let face = it.face(kind);
        draw_tile(it.canvas, rect, face, Finish::Lit);
    }
    // A page hides only part of the bench.
    if around.is_page_open {
        it.canvas.plate(
            (layout.track.unwrap_or(layout.desk).union(layout.desk)).expand(3.0),
            22.0,
            palette::NIGHT.gamma_multiply(0.8),
        );
    }
}

fn draw_caption(it: &mut BenchContext, caption: &Caption) {
    let room = it.layout.caption.shrink2(vec2(4.0, 0.0));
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
    let (corner, width) = (Align2::LEFT_TOP, room.width());
    let style = Style::strong(heading, color).tracked(heading * 0.08);
    (it.canvas).heading(&it.scene.heading, style, room.min, corner, width);
    let mut head = room.with_min_y(room.top() + heading * 1.24);
    head.max.y = head.top() + title * 1.24;
    // A compact screen has room for a remark only in place of the title.
    let lines = if width < 900.0 { 2.7 } else { 1.6 };
    let banner = head.with_max_y(head.top() + it.size() * lines);
    let banner = banner.translate(vec2(0.0, 4.0));
    if it.layout.compact && remark::draw(it, banner) {
        head = banner;
    } else {
        let style = Style::display(title, palette::CREAM);
        (it.canvas).label(&caption.title, style, head.min, corner, width);
    }
    let style = Style::body(body, palette::CREAM);
    it.canvas.write(
        &caption.body,
        style,
        room.with_min_y(head.bottom()),
        Align2::LEFT_TOP,
    );
}
