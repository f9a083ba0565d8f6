//! The instruments beside the cabinet: the caption, the large scope and the small strip.

mod axes;
mod bars;
mod blocks;
mod columns;
mod discs;
mod formula;
mod gates;
mod groups;
mod guide;
mod hands;
mod histogram;
mod lamps;
mod pairs;
mod pebbles;
mod rounds;
mod story;
mod strips;
mod tallies;
mod wires;

use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::Scene;
use crate::gui::model::Wording;
use crate::gui::prelude::*;
use crate::gui::show::{Chart, Strip};
use crate::gui::views::pieces::draw_token;
use crate::rules::Game;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_caption, draw_instruments)
            .chain()
            .in_set(Step::DrawInstruments),
    );
}

/// The least size of a label: 14 pixels at 1280×720, and 20 when presenting at 1024×768.
const SMALL: f32 = 21.0;
/// An instrument lower than this goes without its name.
const NAMED_HEIGHT: f32 = 150.0;
/// An instrument narrower than this, as a phone's is, has slimmer margins.
const NARROW: f32 = 750.0;
const HEADING: Style = Style::body(SMALL, palette::MIST).tracked(1.4);
const LABEL: Style = Style::body(22.0, palette::CREAM);
const QUIET: Style = Style::body(SMALL, palette::MIST);

/// What every instrument draws with.
struct ChartContext<'a> {
    canvas: &'a mut Canvas,
    text: &'a Text,
    pointer: Option<Pos2>,
    /// What the pointer is on, and the words for it.
    tip: Option<(Rect, String)>,
}

impl ChartContext<'_> {
    /// Names an instrument, and returns the room under the name.
    fn heading(&mut self, frame: Rect, words: &str) -> Rect {
        if frame.height() < NAMED_HEIGHT {
            return frame.shrink2(vec2(28.0, 10.0));
        }
        let margin = if frame.width() < NARROW { 18.0 } else { 28.0 };
        let (at, width) = (frame.min + vec2(margin, 31.0), frame.width() - 2.0 * margin);
        (self.canvas).heading(words, HEADING, at, Align2::LEFT_CENTER, width);
        Rect::from_min_max(
            frame.min + vec2(margin, 54.0),
            frame.max - vec2(margin, 14.0),
        )
    }

    fn offer_tip(&mut self, target: Rect, words: impl FnOnce(&Text) -> String) {
        if self.pointer.is_some_and(|pointer| target.contains(pointer)) {
            self.tip = Some((target, words(self.text)));
        }
    }

    fn draw_tip(&mut self, within: Rect) {
        let (Some((target, words)), Some(pointer)) = (self.tip.take(), self.pointer) else {
            return;
        };
        let size = self
            .canvas
            .measure(&words, LABEL, vec2(within.width() - 80.0, 90.0))
            + vec2(32.0, 18.0);
        let x = pointer
            .x
            .min(within.right() - size.x / 2.0 - 8.0)
            .max(within.left() + size.x / 2.0 + 8.0);
        let card = Align2::CENTER_BOTTOM
            .anchor_size(pos2(x, (pointer.y - 26.0).min(within.bottom() + 8.0)), size);
        self.canvas.outline(target, 6.0, 1.5, palette::MIST);
        self.canvas
            .plaque(card, 10.0, palette::NIGHT, palette::BRASS);
        self.canvas.write(
            &words,
            LABEL,
            card.shrink2(vec2(14.0, 6.0)),
            Align2::CENTER_CENTER,
        );
    }
}

fn draw_caption(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>) {
    let (caption, room) = (
        &scene.picture.caption,
        layout.caption.shrink2(vec2(4.0, 0.0)),
    );
    let scale = layout.caption_scale;
    let title = Style::display(52.0 * scale, palette::CREAM);
    let line = room
        .with_max_y(room.top() + 76.0 * scale)
        .shrink2(vec2(0.0, 8.0));
    canvas.write(&caption.title, title, line, Align2::LEFT_CENTER);
    canvas.write(
        &caption.body,
        Style::body(30.0 * scale, palette::CREAM),
        room.with_min_y(room.top() + 74.0 * scale)
            .with_max_y(room.bottom() - 3.0),
        Align2::LEFT_TOP,
    );
}

fn draw_instruments(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    text: Res<Wording>,
) {
    if scene.own_picture.is_some() {
        return;
    }
    let chart = &mut ChartContext {
        canvas: &mut canvas,
        text: &text,
        pointer: scene.pointer,
        tip: None,
    };
    let shows_strip = layout.strip.is_positive() && (!layout.phone || scene.shows_strip);
    if shows_strip {
        draw_strip(chart, &layout, &scene);
    }
    if !layout.phone || !shows_strip {
        draw_scope(chart, &layout, &scene);
    }
    if !layout.phone {
        chart.draw_tip(layout.scope);
    } else if layout.strip.is_positive() {
        draw_leaves(chart.canvas, layout.scope, shows_strip);
    }
}

/// Two lamps on the frame's rim, which say that there is another instrument behind this one.
fn draw_leaves(canvas: &mut Canvas, frame: Rect, is_second: bool) {
    let tab = Rect::from_center_size(frame.center_top(), vec2(72.0, 22.0));
    canvas.plaque(tab, 11.0, palette::NIGHT, palette::BRASS);
    for (offset, is_lit) in [(-14.0, !is_second), (14.0, is_second)] {
        let color = if is_lit {
            palette::AMBER
        } else {
            palette::UNLIT
        };
        canvas.disc(tab.center() + vec2(offset, 0.0), 6.0, color);
    }
}

fn draw_strip(chart: &mut ChartContext, layout: &Layout, scene: &Scene) {
    match &scene.picture.strip {
        Strip::Circuit {
            run,
            playhead,
            open: true,
            ..
        } => gates::draw(chart, layout.strip, run, *playhead),
        Strip::Circuit {
            run,
            playhead,
            stage,
            measuring,
            ..
        } => blocks::draw(chart, layout.strip, run, *playhead, *stage, *measuring),
        Strip::Moves(moves, opponent) => strips::draw_moves(chart, layout.strip, moves, *opponent),
        Strip::Track(lamps) => lamps::draw_track(chart, layout.strip, lamps),
        Strip::PuzzleScore(score) => groups::draw_score(chart, layout.strip, score),
        Strip::Steps(steps) => strips::draw_steps(chart, layout.strip, steps),
        Strip::Relays(clack) => strips::draw_relays(chart, layout.strip, *clack),
    }
}

fn draw_scope(chart: &mut ChartContext, layout: &Layout, scene: &Scene) {
    let (scope, game, rule) = (layout.scope, scene.cabinet.game, scene.cabinet.rule);
    match &scene.picture.chart {
        Chart::Guide => guide::draw(chart, scope, game, rule, None),
        Chart::GuideStep(step) => guide::draw(chart, scope, game, rule, Some(*step)),
        Chart::Story(page, seconds) => story::draw(chart, scope, *page, *seconds),
        Chart::Waiting(progress) => guide::draw_waiting(chart, scope, *progress),
        Chart::Bars(state) => bars::draw(chart, scope, state),
        Chart::Discs(state) => discs::draw(chart, scope, state),
        Chart::Search(state, rounds) => rounds::draw(chart, scope, state, *rounds),
        Chart::Formula(state) => formula::draw(chart, scope, state),
        Chart::PhaseDials(hands) => hands::draw(chart, scope, hands),
        Chart::Histogram(histogram) => histogram::draw(chart, layout, histogram, &scene.cabinet),
        Chart::Pair(pair) => histogram::draw_pair(chart, layout, pair),
        Chart::Lamps(lamps) => lamps::draw(chart, scope, lamps),
        Chart::Theory(position, done) => match position.game() {
            Game::Nim => columns::draw(chart, scope, position, *done),
            Game::Wythoff => pairs::draw(chart, scope, position, *done),
            Game::Odds => pebbles::draw(chart, scope, position, *done),
        },
        Chart::Groups(shown) => groups::draw(chart, scope, shown),
        Chart::Token { helped, seconds } => {
            let room = chart.heading(scope, &chart.text.get("token-heading"));
            draw_token(chart.canvas, chart.text, room, *helped, *seconds);
        }
    }
}
