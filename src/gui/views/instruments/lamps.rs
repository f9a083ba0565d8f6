//! The lab's lamps in the tour: the lamps beside their bars, and the track under them.

use super::{ChartContext, LABEL, QUIET, axes};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{LampView, Lamps};
use crate::lab::{Lamp, Trace};

pub fn draw(chart: &mut ChartContext, frame: Rect, lamps: &Lamps) {
    let runs: u32 = lamps.counts().iter().sum();
    let heading = match lamps.view {
        LampView::Tile(_) => chart.text.get("scope-amplitudes"),
        LampView::Look(..) if runs == 0 => chart.text.get("scope-chances"),
        LampView::Look(..) => chart.text.get("scope-measured"),
        LampView::Tally(_) => say!(chart.text, "scope-counts-done", all = runs),
    };
    let room = chart.heading(frame, &heading);
    let (side, room) = room.split_left_right_at_x(room.left() + (room.width() * 0.19).max(136.0));
    let trace = Trace::of(&lamps.done());
    draw_lamps(chart, side, lamps, &trace);
    draw_bars(chart, room, lamps, &trace.chances());
}

/// Cyan while a lamp might be either; amber or dark once that is certain.
fn draw_lamps(chart: &mut ChartContext, room: Rect, lamps: &Lamps, trace: &Trace) {
    let count = lamps.track.lamps();
    let pitch = room.height() / count as f32;
    let radius = ((pitch - 38.0) / 2.0).min(room.width() * 0.4);
    for lamp in Lamp::all(count) {
        let chance = match lamps.measured() {
            Some(pattern) => f64::from(lamp.is_lit_in(pattern, count)),
            None => trace.chance_lit(lamp, trace.tiles()),
        };
        let down = pitch * (lamp.0 as f32 - 0.5) - 15.0;
        let center = room.center_top() + vec2(-8.0, down);
        let color = match chance {
            ..1e-9 => palette::UNLIT,
            0.999.. => palette::AMBER,
            _ => palette::CYAN,
        };
        chart.canvas.disc(center, radius, palette::BAKELITE);
        for ring in (0..12u8).filter(|_| color != palette::UNLIT) {
            let light = palette::light(color, 0.03 + 0.1 * chance as f32);
            chart
                .canvas
                .disc(center, radius * (1.0 - f32::from(ring) / 16.0), light);
        }
        chart.canvas.ring(center, radius, 5.0, palette::BRASS);
        let words = say!(
            chart.text,
            "lab-lamp-chance",
            chance = chart.text.percent(chance)
        );
        let at = center + vec2(0.0, radius + 19.0);
        chart
            .canvas
            .centred(&words, Style::strong(22.0, color), at, room.width() + 16.0);
    }
}

/// The chances giving way to one pattern, or the counts beside their predictions.
fn draw_bars(chart: &mut ChartContext, room: Rect, lamps: &Lamps, chances: &[f64]) {
    let plot = Rect::from_min_max(room.min + vec2(10.0, 44.0), room.max - vec2(0.0, 36.0));
    let counts = lamps.counts();
    let runs = f64::from(counts.iter().sum::<u32>().max(1));
    let share = |pattern: usize| match lamps.view {
        LampView::Look(seen, collapsed) => {
            chances[pattern] + (f64::from(pattern == seen) - chances[pattern]) * collapsed
        }
        _ => f64::from(counts[pattern]) / runs,
    };
    let heights = (0..chances.len()).map(share).chain(chances.iter().copied());
    let top = heights.fold(0.01, f64::max);
    let y = |share: f64| plot.bottom() - plot.height() * (share / top) as f32;
    axes::gridline(chart, plot, plot.bottom(), None, true);
    for (pattern, column) in axes::columns(plot, chances.len()).enumerate() {
        let bar = column.shrink2(vec2(column.width() * 0.2, 0.0));
        let (bar, predicted) = (bar.with_min_y(y(share(pattern))), y(chances[pattern]));
        let (figure, color) = match (&lamps.view, lamps.measured()) {
            (LampView::Tally(_), _) => (chart.text.count(counts[pattern].into()), palette::AMBER),
            (_, Some(_)) => (chart.text.percent(counts[pattern].into()), palette::AMBER),
            (_, None) => (chart.text.fine_percent(chances[pattern]), palette::CYAN),
        };
        if bar.height() > 0.3 {
            chart.canvas.bar(bar, color, palette::shade(color, 0.8));
        }
        let mut clear = bar.top();
        if matches!(lamps.view, LampView::Tally(_)) {
            chart
                .canvas
                .level(bar.expand(8.0), predicted, 3.0, palette::CYAN);
            clear = if predicted > clear - 46.0 {
                clear.min(predicted)
            } else {
                clear
            };
        }
        let at = pos2(bar.center().x, clear - 20.0);
        chart
            .canvas
            .centred(&figure, Style::strong(24.0, color), at, column.width());
        axes::footing(chart, column, &[lamps.track.label(pattern)], true);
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
