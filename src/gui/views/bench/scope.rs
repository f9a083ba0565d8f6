//! The scope: the bars at the cursor, one panel for each way that the Looks can go, or their cover.

use super::booths::{deal, rounds, sheet};
use super::scene::{Cover, Held, ScopeView, Spot};
use super::{BenchContext, card, nim, remark, rule, world};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Cause, Change, Finish, draw_tile};
use crate::lab::{Branch, State, Tile, TileKind};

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
        _ if has_two_colors(it) => text.get("lab-scope-colors"),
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

/// Whether a Spread is on show, with a bar where its lamp is lit.
fn has_two_colors(it: &BenchContext) -> bool {
    let bench = &it.scene.bench;
    let is_shown = it.scene.cover.is_none() && bench.collapse().is_none();
    matches!(bench.acting(), Some((index, Tile::Spread(lamp), _)) if is_shown && bench.trace().chance_lit(lamp, index) > 0.0)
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
        names_rows: it.scene.has_game,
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
    // Spread's pictures are taller than a sentence. The rules are shown whole or not at all.
    let is_narrow = inner.width() < size * 32.0;
    let height = |kind: &TileKind| match kind {
        TileKind::Spread => size * 6.6,
        _ => size * if is_narrow { 4.6 } else { 2.8 },
    };
    let needed: f32 = kinds.iter().map(height).sum();
    let spare = inner.height() - size * if is_narrow { 2.6 } else { 1.7 };
    if needed > spare {
        kinds.clear();
    }
    let stretch = (spare / needed).min(1.3);
    let mut top = inner.bottom() - kinds.iter().map(|it| height(it) * stretch).sum::<f32>();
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
    for kind in kinds {
        let row = inner
            .with_min_y(top)
            .with_max_y(top + height(&kind) * stretch);
        top = row.bottom();
        let (slot, words) = row.split_left_right_at_x(row.left() + size * 6.6);
        let center = slot.center() - vec2(size * 0.4, 0.0);
        let (tile, face) = (
            Rect::from_center_size(center, vec2(5.8, 2.5) * size),
            it.face(kind),
        );
        draw_tile(it.canvas, tile, face, Finish::Waiting);
        rule::draw(it, words, kind, size * 1.05, Align2::LEFT_CENTER);
    }
}
