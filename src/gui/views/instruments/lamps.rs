//! The lab's lamps in the tour: the lamps beside their bars, and the track under them.

use super::{ChartContext, LABEL, QUIET, axes};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{LampView, Lamps};
use crate::gui::views::bench::Glow;
use crate::gui::views::pieces::{Cause, Change};
use crate::lab::{Lamp, State, Trace};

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
        names_rows: count == 3,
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
    let plot = Rect::from_min_max(room.min + vec2(10.0, 44.0), room.max - vec2(0.0, 36.0));
    let runs = f64::from(counts.iter().sum::<u32>().max(1));
    let chances = Trace::of(&lamps.track).chances();
    let shares = counts.iter().map(|&count| f64::from(count) / runs);
    let top = shares.chain(chances.iter().copied()).fold(0.01, f64::max);
    let y = |share: f64| plot.bottom() - plot.height() * (share / top) as f32;
    axes::gridline(chart, plot, plot.bottom(), None, true);
    for (pattern, column) in axes::columns(plot, counts.len()).enumerate() {
        let (count, predicted) = (counts[pattern], y(chances[pattern]));
        let bar = column.shrink2(vec2(column.width() * 0.2, 0.0));
        let bar = bar.with_min_y(y(f64::from(count) / runs));
        chart.canvas.bar(bar, palette::AMBER, palette::AMBER_DIM);
        chart
            .canvas
            .level(bar.expand(8.0), predicted, 3.0, palette::CYAN);
        let clear = if predicted > bar.top() - 46.0 {
            bar.top().min(predicted)
        } else {
            bar.top()
        };
        let (figure, at) = (
            chart.text.count(count.into()),
            pos2(bar.center().x, clear - 20.0),
        );
        chart.canvas.centred(
            &figure,
            Style::strong(24.0, palette::AMBER),
            at,
            column.width(),
        );
        axes::footing(
            chart,
            column,
            &[chart.text.pattern_name(&lamps.track, pattern)],
            true,
        );
    }
}

pub fn draw_track(chart: &mut ChartContext, frame: Rect, lamps: &Lamps) {
    let (count, tiles) = (lamps.track.lamps(), lamps.track.tiles());
    let room = chart.heading(frame, &chart.text.get("strip-track"));
    let track = room.with_min_x(room.left() + 110.0);
    let y = |lamp: Lamp| track.top() + track.height() * (lamp.0 as f32 - 0.5) / count as f32;
    for lamp in Lamp::all(count) {
        let (name, at) = (
            say!(chart.text, "lab-lamp", number = lamp.0),
            pos2(track.left() - 12.0, y(lamp)),
        );
        chart
            .canvas
            .label(&name, QUIET, at, Align2::RIGHT_CENTER, 110.0);
        chart.canvas.level(track, y(lamp), 1.6, palette::WIRE);
    }
    let size = vec2(140.0, (track.height() / count as f32 - 4.0).min(54.0));
    let mut place = |slot: usize, lamp: Lamp, key: &str, glow: Option<Color32>, rim: Color32| {
        let x = track.left() + track.width() * (slot as f32 + 0.5) / 4.0;
        let rect = Rect::from_center_size(pos2(x, y(lamp)), size);
        chart.canvas.plaque(
            rect,
            9.0,
            glow.unwrap_or(palette::GLASS),
            glow.unwrap_or(rim),
        );
        let style = glow.map_or(LABEL, |_| Style::strong(22.0, palette::INK));
        chart
            .canvas
            .centred(&chart.text.get(key), style, rect.center(), size.x - 10.0);
    };
    let is_measuring = !matches!(lamps.view, LampView::Tile(_));
    for (slot, lamp) in tiles.iter().filter_map(|tile| tile.lamp()).enumerate() {
        let is_waiting = slot + 1 == tiles.len() && lamps.view == LampView::Tile(0.0);
        let is_acting = slot + 1 == tiles.len() && !is_waiting && !is_measuring;
        let rim = if is_waiting {
            palette::WIRE
        } else {
            palette::CYAN
        };
        place(
            slot,
            lamp,
            "stage-spread",
            is_acting.then_some(palette::CYAN),
            rim,
        );
    }
    for lamp in Lamp::all(count) {
        place(
            3,
            lamp,
            "stage-measure",
            is_measuring.then_some(palette::AMBER),
            palette::WIRE,
        );
    }
}
