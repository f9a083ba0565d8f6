//! The lab's lamps in the tour: the lamps beside their bars, and the track under them.

use super::{ChartContext, LABEL};
use crate::gui::canvas::palette;
use crate::gui::prelude::*;
use crate::gui::show::{LampView, Lamps};
use crate::gui::views::pieces::{
    Cause, Change, Count, Finish, Glow, TileFace, draw_counts, draw_link, draw_tile, draw_wire,
    slots,
};
use crate::lab::{Lamp, State, Tile, Trace};

pub fn draw(chart: &mut ChartContext, frame: Rect, lamps: &Lamps) {
    let runs: u32 = lamps.counts().iter().sum();
    let heading = match lamps.view {
        LampView::Counts(_) => say!(chart.text, "scope-counts-done", all = runs),
        _ => chart.text.get("scope-amplitudes"),
    };
    let room = chart.heading(frame, &heading);
    let (side, room) = room.split_left_right_at_x(room.left() + (room.width() * 0.16).max(110.0));
    draw_lamps(chart, side, lamps);
    let (count, tiles) = (lamps.track.lamps(), lamps.track.tiles());
    let whole = Trace::of(&lamps.track);
    let state = |tiles: usize| &whole.branches(tiles)[0].state;
    let seen;
    let (before, after, cause, progress) = match (&lamps.view, tiles.split_last()) {
        (LampView::Counts(counts), _) => return draw_tally(chart, room, lamps, counts),
        (&LampView::Look(pattern, collapsed), _) => {
            seen = State::certain(count, pattern);
            (tiles.len(), &seen, Cause::Measurement, collapsed as f32)
        }
        (&LampView::Tile(progress), Some((&tile, earlier))) => (
            earlier.len(),
            state(tiles.len()),
            Cause::Tile(tile),
            progress,
        ),
        (LampView::Tile(_), None) => (0, state(0), Cause::Start, 1.0),
    };
    let change = Change {
        before: state(before),
        after,
        cause,
        progress,
        named_rows: if count == 3 { 7 } else { 0 },
        size: 23.0,
    };
    change.draw(chart.canvas, chart.text, room);
}

fn draw_lamps(chart: &mut ChartContext, room: Rect, lamps: &Lamps) {
    let (count, trace) = (lamps.track.lamps(), Trace::of(&lamps.done()));
    let pitch = room.height() / count as f32;
    let size = (pitch - 34.0).min(room.width() * 0.9);
    for lamp in Lamp::all(count) {
        let glow = Glow::with_chance(match lamps.measured() {
            Some(pattern) => f64::from(lamp.is_lit_in(pattern, count)),
            None => trace.chance_lit(lamp, trace.tiles()),
        });
        let center = room.center_top() + vec2(-8.0, pitch * (lamp.0 as f32 - 0.5) - 15.0);
        glow.paint(chart.canvas, center, size);
        let at = center + vec2(0.0, size / 2.0 + 15.0);
        chart
            .canvas
            .centred(&glow.words(chart.text), LABEL, at, room.width() + 20.0);
    }
}

/// The counts, beside their predictions.
fn draw_tally(chart: &mut ChartContext, room: Rect, lamps: &Lamps, counts: &[u32]) {
    let chances = Trace::of(&lamps.track).chances();
    let columns = counts.iter().enumerate().map(|(pattern, &count)| Count {
        name: chart.text.pattern_name(&lamps.track, pattern),
        count,
        color: palette::AMBER,
        predicted: Some(chances[pattern]),
    });
    let (runs, columns) = (counts.iter().sum(), Vec::from_iter(columns));
    draw_counts(chart.canvas, chart.text, (room, 23.0), runs, &columns);
}

pub fn draw_track(chart: &mut ChartContext, frame: Rect, lamps: &Lamps) {
    let (count, tiles) = (lamps.track.lamps(), lamps.track.tiles());
    let room = chart.heading(frame, &chart.text.get("strip-track"));
    let track = room.with_min_x(room.left() + 118.0);
    let line = |lamp: Lamp| {
        let height = track.height() / count as f32;
        let top = track.top() + height * (lamp.0 - 1) as f32;
        track.with_min_y(top).with_max_y(top + height)
    };
    for lamp in Lamp::all(count) {
        let name = say!(chart.text, "lab-lamp", number = lamp.0);
        draw_wire(chart.canvas, line(lamp), Some(name));
    }
    // The measurement has the last column.
    let last = tiles.len().max(3);
    let cell = |column: usize, lamp: Lamp| {
        let line = line(lamp).with_min_x(track.left() + 24.0);
        let cell = slots(line, last + 1).nth(column).unwrap_or(line);
        let size = (cell.size() - Vec2::splat(4.0)).min(vec2(140.0, 54.0));
        Rect::from_center_size(cell.center(), size)
    };
    let is_measuring = !matches!(lamps.view, LampView::Tile(_));
    for (column, &tile) in tiles.iter().enumerate() {
        let Some(rect) = tile.lamp().map(|lamp| cell(column, lamp)) else {
            continue;
        };
        if let Tile::Link { to, .. } = tile {
            draw_link(chart.canvas, rect.center(), cell(column, to).center());
        }
        let finish = match column + 1 == tiles.len() && !is_measuring {
            true if lamps.view == LampView::Tile(0.0) => Finish::Waiting,
            true => Finish::Lit,
            false => Finish::Plain,
        };
        let face = TileFace {
            detail: None,
            ..TileFace::of(tile.kind(), chart.text)
        };
        draw_tile(chart.canvas, rect, face, finish);
    }
    let finish = if is_measuring {
        Finish::Lit
    } else {
        Finish::Waiting
    };
    for lamp in Lamp::all(count) {
        let face = TileFace {
            name: chart.text.get("stage-measure"),
            detail: None,
            accent: palette::AMBER,
        };
        draw_tile(chart.canvas, cell(last, lamp), face, finish);
    }
}
