//! Nim's method with no digits: each size of group in its own column, before and after a move.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{ChartContext, QUIET};
use crate::fair::{Group, Grouping};
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{Grouped, GroupsChart, PuzzleScore};
use crate::gui::views::cabinet::Filament;
use crate::rules::Position;

/// Between two columns, and before the first, in lamps.
const GUTTER: f32 = 0.6;
const LARGEST_PITCH: f32 = 62.0;

/// Whether it stands last, a size of group, and how many of that size come before it in its row.
type Column = (bool, Reverse<u8>, usize);

/// One board, laid out so that partners stand above each other.
struct Spread {
    grouped: Grouped,
    /// Where each group starts, and the width of them all, in lamps.
    lefts: Vec<f32>,
    width: f32,
}

impl Spread {
    fn of(position: &Position, grouping: Grouping) -> Self {
        let (grouped, rows) = (Grouped::of(position, grouping), position.board().rows());
        let keeps_order = grouping.for_position(position) == Grouping::Rows;
        // Rows that are taught whole need no column, and start at the left.
        let column = |group: &Group| -> Option<Column> {
            let is_whole = |row: usize| rows[row] == group.size;
            let is_uncut = is_whole(group.row) && group.partner.is_none_or(is_whole);
            let is_earlier = |other: &&Group| {
                (other.row, other.size) == (group.row, group.size) && other.start < group.start
            };
            let earlier = grouped.groups.iter().filter(is_earlier).count();
            let stands_last = keeps_order && group.partner.is_none();
            let is_free = grouped.counts_singles || (is_uncut && grouping == Grouping::Rows);
            (!is_free).then_some((stands_last, Reverse(group.size), earlier))
        };
        let columns = BTreeSet::from_iter(grouped.groups.iter().filter_map(column));
        let left = |group: &Group| {
            let before = columns.iter().filter(|&&other| Some(other) < column(group));
            GUTTER + (before.map(|&(_, Reverse(size), _)| f32::from(size) + GUTTER)).sum::<f32>()
        };
        let right = |group: &Group| left(group) + f32::from(group.size);
        let lefts = grouped.groups.iter().map(left).collect();
        let width = grouped.groups.iter().map(right).fold(0.0, f32::max);
        Self {
            grouped,
            lefts,
            width,
        }
    }
}

pub fn draw(chart: &mut ChartContext, frame: Rect, shown: &GroupsChart) {
    let mut room = chart.heading(frame, &shown.heading);
    if let Some(note) = &shown.note {
        let foot = room.with_min_y(room.bottom() - 74.0);
        chart.canvas.level(foot, foot.top(), 1.5, palette::RULING);
        let style = Style::body(26.0, palette::CREAM);
        (chart.canvas).write(note, style, foot.shrink(3.0), Align2::CENTER_CENTER);
        room.max.y = foot.top() - 4.0;
    }
    let after = (shown.played).and_then(|played| shown.position.play(played).ok());
    let positions = [Some(&shown.position), after.as_ref()];
    let boards =
        Vec::from_iter((positions.iter().flatten()).map(|at| Spread::of(at, shown.grouping)));
    let places = match after {
        Some(_) => vec![
            room.with_max_x(room.center().x - 30.0),
            room.with_min_x(room.center().x + 30.0),
        ],
        None => vec![room],
    };
    let rows = shown.position.board().rows().len();
    let lamps = |place: Rect| place.with_max_y(place.bottom() - 68.0);
    let widest = (boards.iter().map(|board| board.width)).fold(3.0, f32::max);
    let pitch = (lamps(places[0]).size() / vec2(widest + 1.0, rows as f32 * 1.3))
        .min_elem()
        .min(LARGEST_PITCH);
    for ((board, &place), verdict) in boards.iter().zip(&places).zip(&shown.verdicts) {
        draw_board(chart, lamps(place), board, rows, pitch);
        let foot = place.with_min_y(place.bottom() - 66.0);
        let style = Style::strong(25.0, palette::CREAM);
        (chart.canvas).write(verdict, style, foot, Align2::CENTER_CENTER);
    }
    if after.is_some() {
        let arrow = Style::body(44.0, palette::AMBER);
        chart.canvas.centred("→", arrow, lamps(room).center(), 56.0);
    }
}

fn draw_board(chart: &mut ChartContext, room: Rect, board: &Spread, rows: usize, pitch: f32) {
    let (grouped, lefts, width) = (&board.grouped, &board.lefts, board.width);
    let line = (room.height() / rows as f32).min(pitch * 1.55);
    let corner = room.center() - vec2((width - 0.6) * pitch, line * (rows as f32 - 1.0)) / 2.0;
    let frame = |group: &Group| {
        let index = grouped.groups.iter().position(|other| other == group);
        let left = index.map_or(0.0, |index| lefts[index]);
        let start = corner + vec2(left * pitch, line * group.row as f32);
        let size = vec2(f32::from(group.size) * pitch, pitch);
        Align2::LEFT_CENTER.anchor_size(start, size).expand(2.0)
    };
    for row in 0..rows {
        let at = corner + vec2(-2.0, line * row as f32);
        chart
            .canvas
            .centred(&(row + 1).to_string(), QUIET, at, 24.0);
    }
    for (upper, lower) in grouped.pairs() {
        let [from, to] = [upper, lower].map(frame);
        // A bracket at the side passes whatever lies between the two.
        let side = from.left().min(to.left()) - pitch * [0.2, 0.34][upper.row % 2];
        let points = match lower.row - upper.row == 1 && from.left() == to.left() {
            true => vec![from.center_bottom(), to.center_top()],
            false => vec![
                from.left_center(),
                pos2(side, from.center().y),
                pos2(side, to.center().y),
                to.left_center(),
            ],
        };
        chart.canvas.path(points, 4.0, palette::CYAN);
    }
    for group in &grouped.groups {
        let (rect, round) = (frame(group), pitch * 0.3);
        for lamp in 0..group.size {
            let at = rect.left_center() + vec2(2.0 + pitch * (f32::from(lamp) + 0.5), 0.0);
            Filament::at(1.0).paint(chart.canvas, at, Vec2::splat(pitch * 0.9), 1.0);
        }
        match grouped.stands_out(group) {
            true => (chart.canvas).dashed_outline(rect, round, 4.0, palette::EMBER),
            false => chart.canvas.outline(rect, round, 2.5, palette::CYAN),
        }
    }
}

/// A token for each puzzle solved, and an empty place for each still to come.
pub fn draw_score(chart: &mut ChartContext, frame: Rect, score: &PuzzleScore) {
    let room = chart.heading(frame, &score.heading);
    let pitch = (room.width() / score.places as f32).min(150.0);
    let size = pitch.min(room.height()) * 0.86;
    for place in 0..score.places {
        let across = place as f32 - (score.places - 1) as f32 / 2.0;
        let rect =
            Rect::from_center_size(room.center() + vec2(across * pitch, 0.0), Vec2::splat(size));
        match place < score.solved {
            true => chart.canvas.part(Part::Token, rect, Color32::WHITE),
            false => chart.canvas.dashed_outline(rect, size, 1.5, palette::WIRE),
        }
    }
}
