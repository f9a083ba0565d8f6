//! The scope: the bars at the cursor, one panel for each way that the Looks can go, or their cover.

use super::booths::{deal, rounds, sheet};
use super::scene::{Cover, Held, ScopeView, Spot};
use super::{BenchContext, card, nim, remark, rule, world};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Cause, Change};
use crate::lab::{Branch, Lamp, State, Tile, TileKind};

/// The height that the bars keep, whatever else would share the scope.
const LEAST_BARS: f32 = 260.0;

pub fn draw(it: &mut BenchContext, spots: &[(Spot, Rect)]) {
    let scene = it.scene;
    let whole = it.layout.scope_panels(1).next().unwrap_or(it.layout.scope);
    match (&scene.view, scene.cover) {
        (ScopeView::World(apparatus, lit), _) => return world::draw(it, *apparatus, *lit),
        (ScopeView::FirstMove(first), _) => return nim::draw(it, first),
        (ScopeView::Sheet(booths), _) => return sheet::draw(it, booths),
        (ScopeView::Rounds(booths), _) => return rounds::draw(it, booths),
        (ScopeView::AllSheets, None) => return sheet::draw_all(it),
        (ScopeView::Deal(shown), _) => deal::draw(it, *shown),
        (_, Some(Cover::Guess | Cover::Sealed | Cover::Found(_))) => draw_cover(it, whole),
        _ if scene.tally_fills_scope(it.layout) => {
            return card::draw_tally(it, it.layout.scope.shrink(14.0));
        }
        _ => {
            let branches = scene.branches(it.layout);
            for (branch, panel) in branches.iter().zip(it.layout.scope_panels(branches.len())) {
                let panel = introduce_tile(it, panel);
                draw_branch(it, panel, branch);
            }
        }
    }
    let is_picking = matches!(scene.pointer.held, Some(Held::Bar(_)));
    let aimed = scene
        .pointer
        .carried
        .map_or(scene.pointer.focus.or(it.hovered), |carry| carry.over);
    for &(spot, rect) in spots
        .iter()
        .filter(|(spot, _)| matches!(spot, Spot::Bar(_)))
    {
        let rect = rect.with_min_y(rect.top() + it.size() * 1.3).shrink(2.0);
        if aimed == Some(spot) {
            it.canvas.outline(rect, 10.0, 3.0, palette::CREAM);
        } else if is_picking {
            it.canvas.dashed_outline(rect, 10.0, 2.0, palette::CYAN_DIM);
        }
    }
    let branches = if scene.cover.is_some() {
        1
    } else {
        scene.branches(it.layout).len()
    };
    let top = it
        .layout
        .scope_panels(branches)
        .next()
        .unwrap_or(whole)
        .top();
    let band = it.layout.scope.with_max_y(top);
    if band.height() > it.size() {
        draw_heading(it, band);
    }
}

fn draw_heading(it: &mut BenchContext, band: Rect) {
    let (text, bench, size) = (it.text, &it.scene.bench, it.size());
    let band = band
        .shrink2(vec2(size * 0.6, 0.0))
        .with_min_y(band.top() + size * 0.3);
    if !it.layout.compact && remark::draw(it, band.with_max_y(band.bottom() - 4.0)) {
        return;
    }
    let branches = bench.trace().branches(bench.cursor().ceil() as usize);
    let is_complex = |branch: &Branch| branch.state.bars().iter().any(|bar| bar.im.abs() > 1e-3);
    let shown = match it.scene.cover {
        Some(Cover::Rest) => bench.ahead(),
        None if bench.collapse().is_none() => bench.acting().map(|(_, tile, _)| tile),
        _ => None,
    };
    let words = match branches.len() {
        _ if let ScopeView::Deal(shown) = it.scene.view => deal::heading(it, shown),
        _ if matches!(it.scene.view, ScopeView::AllSheets) => return,
        count @ 3.. if it.scene.branches(it.layout).len() == 2 => {
            say!(text, "lab-branches", count = count)
        }
        _ if branches.iter().any(is_complex) => text.get("lab-scope-hands"),
        _ if shown == Some(Tile::Amplify) => text.get("lab-scope-distances"),
        _ if it.scene.cover == Some(Cover::Rest) => text.get("lab-covered-rest"),
        _ if let Some(lamp) = two_colored_lamp(it) => match it.scene.lamps() {
            1 => text.get("lab-scope-colors"),
            _ => say!(text, "lab-scope-colors-of", number = lamp.0),
        },
        _ => text.get("lab-scope"),
    };
    let (mut room, style) = (
        band.shrink2(vec2(if it.layout.compact { 0.0 } else { 10.0 }, 0.0)),
        Style::body(size * 0.92, palette::MIST),
    );
    if band.width() > 1100.0 {
        let note = it.canvas.write(
            &text.get("lab-scope-simulated"),
            style,
            room,
            Align2::RIGHT_CENTER,
        );
        room.max.x = note.left() - 24.0;
    }
    it.canvas.write(&words, style, room, Align2::LEFT_CENTER);
}

/// The lamp of the Spread that is on show, if it has a bar where that lamp is lit.
fn two_colored_lamp(it: &BenchContext) -> Option<Lamp> {
    let bench = &it.scene.bench;
    let is_shown = it.scene.cover.is_none() && bench.collapse().is_none();
    match bench.acting()? {
        (index, Tile::Spread(lamp), _) if is_shown => {
            (bench.trace().chance_lit(lamp, index) > 0.0).then_some(lamp)
        }
        _ => None,
    }
}

/// With no card, a new tile's rule stands under the bars until a tile is placed. Returns the room
/// that is left for them.
fn introduce_tile(it: &mut BenchContext, panel: Rect) -> Rect {
    let is_due = it.layout.card.is_none() && it.scene.bench.track().tiles().is_empty();
    let Some(kind) = it.scene.featured.filter(|_| is_due) else {
        return panel;
    };
    let height = rule::row_height(it, kind, panel.width()) + 12.0;
    let (bars, row) = panel.split_top_bottom_at_y(panel.bottom() - height);
    if bars.height() < LEAST_BARS {
        return panel;
    }
    it.ground(|canvas| canvas.plaque(row, 14.0, palette::ENAMEL_DARK, palette::BRASS_DARK));
    rule::draw_row(it, row.shrink2(vec2(14.0, 6.0)), kind);
    bars.with_max_y(row.top() - 8.0)
}

fn draw_branch(it: &mut BenchContext, mut panel: Rect, branch: &Branch) {
    let (text, bench, size) = (it.text, &it.scene.bench, it.size());
    let collapse = bench.collapse().filter(|collapse| collapse.progress > 0.0);
    if let (Some((lamp, lit)), None) = (branch.seen, collapse) {
        let key = match (bench.shows_one_run(), lit) {
            (true, true) => "lab-this-run-lit",
            (true, false) => "lab-this-run-dark",
            (false, true) => "lab-branch-lit",
            (false, false) => "lab-branch-dark",
        };
        let words = say!(
            text,
            key,
            number = lamp.0,
            chance = text.fine_percent(branch.chance)
        );
        let lines = if panel.width() < size * 20.0 {
            2.3
        } else {
            1.4
        };
        let (band, rest) = panel.split_top_bottom_at_y(panel.top() + size * lines);
        it.canvas.outline(
            panel.expand2(vec2(size * 0.2, 0.0)),
            10.0,
            1.5,
            palette::AMBER_DIM,
        );
        let style = Style::strong(size * if lines > 2.0 { 0.85 } else { 1.0 }, palette::AMBER);
        it.canvas.write(&words, style, band, Align2::CENTER_CENTER);
        panel = rest;
    }
    let seen = collapse.map(|collapse| State::certain(it.scene.lamps(), collapse.pattern));
    let (before, cause, progress) = match (collapse, bench.acting()) {
        _ if let (Some(Cover::Rest), Some(tile)) = (it.scene.cover, bench.ahead()) => {
            (&branch.state, Cause::Ahead(tile), 1.0)
        }
        (Some(collapse), _) => (&branch.state, Cause::Measurement, collapse.progress),
        (None, Some((index, tile, progress))) => {
            let parent = &bench.trace().branches(index)[branch.parent];
            (&parent.state, Cause::Tile(tile), progress)
        }
        (None, None) => (&branch.state, Cause::Start, 1.0),
    };
    let change = Change {
        before,
        after: seen.as_ref().unwrap_or(&branch.state),
        cause,
        progress,
        named_rows: it.scene.game_rows,
        size: if panel.height() < if it.layout.compact { 300.0 } else { 230.0 } {
            size * 0.85
        } else {
            size
        },
    };
    change.draw(it.canvas, text, panel);
}

/// A shutter. While a guess is awaited, it carries the rules of the tiles on the track.
fn draw_cover(it: &mut BenchContext, room: Rect) {
    let (size, shutter) = (it.size(), room.shrink(4.0));
    it.ground(|canvas| canvas.plaque(shutter, 14.0, palette::ENAMEL_DARK, palette::BRASS_DARK));
    let inner = shutter.shrink2(vec2(size, size * 0.4));
    let mut kinds: Vec<TileKind> = Vec::new();
    for tile in it.scene.bench.track().tiles() {
        if it.scene.cover == Some(Cover::Guess) && !kinds.contains(&tile.kind()) {
            kinds.push(tile.kind());
        }
    }
    // The rules are shown whole or not at all.
    let is_narrow = inner.width() < size * rule::NARROW;
    let height = |&kind: &TileKind| rule::row_height(it, kind, inner.width());
    let heights = Vec::from_iter(kinds.iter().map(height));
    let needed: f32 = heights.iter().sum();
    let spare = inner.height() - size * if is_narrow { 2.6 } else { 1.7 };
    if needed > spare {
        kinds.clear();
    }
    let stretch = (spare / needed).min(1.3);
    let mut top = inner.bottom()
        - heights
            .iter()
            .take(kinds.len())
            .map(|it| it * stretch)
            .sum::<f32>();
    let words = it.scene.cover_words(it.text).unwrap_or_default();
    let style = Style::strong(size * 1.2, palette::BRASS_LIGHT);
    let place = (it.canvas).write(&words, style, inner.with_max_y(top), Align2::CENTER_CENTER);
    for (drop, inset) in [(10.0, 0.0), (18.0, 50.0)] {
        if place.bottom() + 24.0 < top {
            let line = place.shrink2(vec2(inset, 0.0));
            (it.canvas).level(line, place.bottom() + drop, 2.5, palette::ORANGE);
        }
    }
    let inner = inner.shrink2(vec2((inner.width() / 2.0 - size * 19.0).max(0.0), 0.0));
    for (kind, height) in kinds.into_iter().zip(heights) {
        let row = inner.with_min_y(top).with_max_y(top + height * stretch);
        top = row.bottom();
        rule::draw_row(it, row, kind);
    }
}
