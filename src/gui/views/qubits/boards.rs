//! The possible boards, each with its signed bar and its chance, and what a step does to them.

use num_complex::Complex64;

use super::layout::SMALL;
use super::picture::{Acting, QubitPicture};
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Layer, Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Plot, Scale, Travel, slots};
use crate::lab::{self, Lamp, State};
use crate::qubits::{Effect, Lamps, Step, Tile};
use crate::rules::Board;

/// One possible board, with its bar before a step and after it.
struct Column {
    rows: Vec<u8>,
    before: f64,
    after: f64,
}

fn amplitude(boards: &[(Board, f64)], rows: &[u8]) -> f64 {
    let found = boards.iter().find(|(board, _)| board.rows() == rows);
    found.map_or(0.0, |&(_, amplitude)| amplitude)
}

/// A column for each board that `before` may be. At a Spread, each has its partner beside it.
fn columns(before: Lamps, after: Lamps, spread: Option<usize>) -> Vec<Column> {
    let (was, is) = (before.boards(), after.boards());
    let mut all = Vec::from_iter(was.iter().map(|(board, _)| board.rows().to_vec()));
    if let Some(row) = spread {
        let end = before.in_row(row);
        let with = |rows: &Vec<u8>, lamps| [&rows[..row], &[lamps], &rows[row + 1..]].concat();
        all = all.iter().map(|rows| with(rows, end)).collect();
        all.sort();
        all.dedup();
        all = (all
            .iter()
            .flat_map(|rows| [with(rows, end - 1), rows.clone()]))
        .collect();
    }
    let column = |rows: Vec<u8>| Column {
        before: amplitude(&was, &rows),
        after: amplitude(&is, &rows),
        rows,
    };
    all.into_iter().map(column).collect()
}

/// The step whose working is on show. A finished one stays only if pieces cancelled or a look chose.
fn working(picture: &QubitPicture) -> Option<Acting> {
    let acting = picture.acting?;
    match acting.entry.effect()? {
        Effect::Cancelled { .. } | Effect::Thinned | Effect::Signed | Effect::Found { .. } => {
            Some(acting)
        }
        Effect::Split | Effect::SplitTwin if acting.progress < 1.0 => Some(acting),
        _ => None,
    }
}

pub fn draw(canvas: &mut Canvas, text: &Text, room: Rect, picture: &QubitPicture) {
    let acting = working(picture);
    let (before, after) = acting.map_or((picture.lamps, picture.lamps), |acting| {
        (acting.entry.before.lamps, acting.entry.after().lamps)
    });
    let step = acting.map(|acting| acting.entry.step);
    let spread = match step {
        Some(Step::Tile(Tile::Spread(row))) => Some(row),
        _ => None,
    };
    let progress = acting.map_or(1.0, |acting| acting.progress);
    let columns = columns(before, after, spread);
    let marked = Vec::from_iter(
        (0..columns[0].rows.len()).filter(|&row| before.is_cyan(row) || spread == Some(row)),
    );
    let chart = Chart::new(room, &columns, before, marked);
    match spread {
        Some(_) => chart.draw_pieces(canvas, text, &columns, progress),
        None => chart.draw_bars(canvas, text, &columns, step, progress),
    }
    // Until the step has acted, the chances are still those from before it.
    let has_acted = picture.lamps == after && (progress > 0.0 || before == after);
    for (place, column) in slots(chart.footing, columns.len()).zip(&columns) {
        let bar = if has_acted {
            column.after
        } else {
            column.before
        };
        chart.draw_footing(canvas, text, place, &column.rows, bar * bar);
    }
}

struct Chart {
    plot: Plot,
    footing: Rect,
    /// The board with every end lamp lit.
    whole: Board,
    /// The rows in which the boards differ.
    marked: Vec<usize>,
    pitch: f32,
    /// The heights of the line of words under a board, and of its chance.
    lines: [f32; 2],
}

impl Chart {
    fn new(room: Rect, columns: &[Column], lamps: Lamps, marked: Vec<usize>) -> Self {
        let (whole, width) = (lamps.board(), room.width() / columns.len() as f32);
        let is_roomy = room.height() > 370.0;
        let has_words = is_roomy && !marked.is_empty() && width > 165.0 * marked.len() as f32;
        let lines = [
            if has_words { 32.0 } else { 0.0 },
            if is_roomy && width > 150.0 {
                54.0
            } else {
                32.0
            },
        ];
        let cells = vec2(whole.longest().max(1).into(), whole.rows().len() as f32);
        let most = vec2(
            width - 8.0,
            room.height() * if is_roomy { 0.27 } else { 0.26 },
        );
        let pitch = (most / (cells + Vec2::splat(0.3))).min_elem().min(54.0);
        let top = room.bottom() - lines[0] - lines[1] - pitch * (cells.y + 0.3);
        let (field, footing) = room.split_top_bottom_at_y(top);
        let size = if is_roomy { 26.0 } else { SMALL };
        let heights = columns
            .iter()
            .flat_map(|column| [column.before, column.after]);
        let (lowest, highest) = heights.fold((-0.71_f64, 0.71_f64), |(low, high), bar| {
            (low.min(bar), high.max(bar))
        });
        let figures = width > 64.0;
        let margin = if figures { size * 1.35 } else { 6.0 };
        let plot = Plot {
            scale: Scale {
                columns: columns.len(),
                figures,
                size,
                ..Scale::default()
            },
            field,
            ..Plot::spanning(field.shrink2(vec2(0.0, margin)), lowest..=highest)
        };
        Self {
            plot,
            footing,
            whole,
            marked,
            pitch,
            lines,
        }
    }

    fn draw_zero(&self, canvas: &mut Canvas) {
        for column in slots(self.plot.field, self.plot.scale.columns) {
            let line = column.shrink((column.width() / 2.0 - 230.0).max(6.0));
            canvas.level(line, self.plot.zero, 2.0, palette::MIST);
        }
    }

    /// Each pair of boards is the lab's one lamp, and is drawn as the lab draws it.
    fn draw_pieces(&self, canvas: &mut Canvas, text: &Text, columns: &[Column], progress: f32) {
        self.draw_zero(canvas);
        for (field, pair) in slots(self.plot.field, columns.len() / 2).zip(columns.chunks(2)) {
            let scale = Scale {
                columns: 2,
                ..self.plot.scale
            };
            let plot = Plot {
                scale,
                field,
                ..self.plot
            };
            let travel = Travel {
                before: &State::from_bars(pair.iter().map(|it| it.before.into()).collect()),
                tile: lab::Tile::Spread(Lamp(1)),
                progress,
                from: plot,
                to: plot,
            };
            travel.draw(canvas, text);
        }
    }

    /// For bars that stay where they are.
    fn draw_bars(
        &self,
        canvas: &mut Canvas,
        text: &Text,
        columns: &[Column],
        step: Option<Step>,
        progress: f32,
    ) {
        self.draw_zero(canvas);
        let way = match step {
            // A look is sudden.
            Some(Step::Look(_)) => span(progress, 0.8, 0.86),
            _ => ease(span(progress, 0.1, 0.9)),
        };
        let (plot, width) = (&self.plot, self.plot.bar_width());
        for (place, column) in slots(plot.field, columns.len()).zip(columns) {
            let x = place.center().x;
            if column.before != column.after {
                plot.ghost(canvas, x, width + 8.0, column.before.into());
            }
            let height = column.before + (column.after - column.before) * f64::from(way);
            let color = if is_certain(height * height) {
                palette::AMBER
            } else {
                palette::CYAN
            };
            plot.bar(canvas, x, width, Complex64::from(height), color);
            if (way == 0.0 || way == 1.0) && height != 0.0 {
                plot.figure(canvas, text, x, height.into(), color);
            }
        }
    }

    fn draw_footing(
        &self,
        canvas: &mut Canvas,
        text: &Text,
        place: Rect,
        rows: &[u8],
        chance: f64,
    ) {
        let cells = vec2(self.whole.longest().max(1).into(), rows.len() as f32);
        let frame = Align2::CENTER_TOP
            .align_size_within_rect((cells + Vec2::splat(0.3)) * self.pitch, place);
        let (color, rim, brightness) = match chance > 0.0 {
            true if is_certain(chance) => (palette::AMBER, palette::BRASS, 1.0),
            true => (palette::CYAN, palette::BRASS_DARK, 1.0),
            false => (palette::MIST, palette::RULING, 0.4),
        };
        canvas.on(Layer::Under, Layer::Parts, |canvas| {
            canvas.plaque(frame, self.pitch * 0.25, palette::BAKELITE, rim);
        });
        let tint = palette::shade(Color32::WHITE, brightness);
        for (row, (&lit, &most)) in rows.iter().zip(self.whole.rows()).enumerate() {
            for lamp in 0..most {
                let cell = vec2(lamp.into(), row as f32) + Vec2::splat(0.65);
                let center = frame.min + cell * self.pitch;
                let part = if lamp < lit {
                    Part::HotLamp
                } else {
                    Part::ColdLamp
                };
                let rect = Rect::from_center_size(center, Vec2::splat(self.pitch));
                canvas.part(part, rect, tint);
                if lamp + 1 == most && self.marked.contains(&row) && chance > 0.0 {
                    canvas.ring(
                        center,
                        self.pitch * 0.5,
                        self.pitch * 0.06,
                        palette::CYAN_DIM,
                    );
                }
            }
        }
        let [words, figure] = self.lines;
        let width = place.width() - 4.0;
        if words > 0.0 {
            let is_lit = |row: usize| rows[row] == self.whole.rows()[row];
            let lamps = self
                .marked
                .iter()
                .map(|&row| text.end_lamp_words(row, is_lit(row)));
            let at = frame.center_bottom() + vec2(0.0, words * 0.6);
            canvas.centred(
                &text.list(lamps),
                Style::body(24.0, palette::CREAM),
                at,
                width,
            );
        }
        let style = match figure > 40.0 {
            true => Style::display(42.0, color),
            false => Style::strong(24.0, color),
        };
        let percents = [text.fine_percent(chance), text.percent(chance)];
        let percent = canvas.either(percents, style, width);
        canvas.centred(
            &percent,
            style,
            place.center_bottom() - vec2(0.0, figure * 0.45),
            width,
        );
    }
}

fn is_certain(chance: f64) -> bool {
    chance > 0.999
}
