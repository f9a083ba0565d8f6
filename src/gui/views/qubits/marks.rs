//! What is drawn on the cabinet's lamps: each cyan lamp's chance, the joins, and where a tile may go.

use std::f32::consts::{PI, TAU};

use super::layout::SMALL;
use super::picture::{Aim, QubitPicture};
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::model::{Socket, Surroundings};
use crate::gui::prelude::*;
use crate::qubits::{Lamps, Step, Tie};

/// The middle and the radius of a row's end lamp.
pub fn end_lamp(around: &Surroundings, lamps: Lamps, row: usize) -> (Pos2, f32) {
    let (panel, place) = (around.cabinet.panel, around.layout.cabinet);
    let index = lamps.in_row(row).saturating_sub(1);
    (
        panel.center(place, Socket { row, index }),
        panel.lamp_radius(place),
    )
}

pub fn draw(canvas: &mut Canvas, around: &Surroundings, picture: &QubitPicture) {
    let lamps = picture.lamps;
    for row in lamps.cyan_rows() {
        let (center, radius) = end_lamp(around, lamps, row);
        let turn = lamps.chances()[row] as f32 * TAU;
        let arc = (0..=24u8).map(|step| turn * f32::from(step) / 24.0 - PI / 2.0);
        let arc = Vec::from_iter(arc.map(|angle| center + radius * 1.2 * Vec2::angled(angle)));
        canvas.path(arc, radius * 0.16, palette::CYAN);
    }
    let ties = lamps.ties();
    let joins = Vec::from_iter(ties.iter().map(|tie| join(canvas, around, lamps, tie)));
    if let Aim::Tile { rows, from, .. } = &picture.aim {
        for &row in rows {
            ring(canvas, end_lamp(around, lamps, row), palette::CREAM);
        }
        if let Some(from) = *from {
            let (center, radius) = end_lamp(around, lamps, from);
            canvas.ring(center, radius * 1.3, 6.0, palette::CYAN);
        }
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (tie, mut at) in ties.iter().zip(joins) {
        while taken
            .iter()
            .any(|tag| (tag.center().y - at.y).abs() < tag.height())
        {
            at.y += 8.0;
        }
        taken.push(tag(canvas, around, &around.text.tie_words(tie), at));
    }
    let looked = picture.acting.filter(|acting| acting.progress < 1.0);
    match (
        &picture.aim,
        looked.map(|acting| (acting, acting.entry.step)),
    ) {
        (&Aim::Look(row), _) => ring(canvas, end_lamp(around, lamps, row), palette::AMBER),
        (_, Some((acting, Step::Look(row)))) => {
            // The ring closes in until the lamp settles, and then bursts.
            let (center, radius) = end_lamp(around, acting.entry.before.lamps, row);
            let closing = ease(span(acting.progress, 0.0, 0.8));
            let burst = span(acting.progress, 0.8, 1.0);
            let reach = radius * (3.0 - 1.7 * closing + 3.0 * burst);
            let color = palette::AMBER.gamma_multiply(closing.sqrt() * (1.0 - burst));
            canvas.ring(center, reach, 6.0, color);
        }
        _ => {}
    }
}

fn ring(canvas: &mut Canvas, (center, radius): (Pos2, f32), color: Color32) {
    let rect = Rect::from_center_size(center, Vec2::splat(radius * 2.6));
    canvas.ring(center, radius * 1.3, 9.0, palette::BAKELITE);
    canvas.dashed_outline(rect, radius * 1.3, 4.5, color);
}

/// Draws a line from each of the tie's lamps to one point on their right, and returns that point.
fn join(canvas: &mut Canvas, around: &Surroundings, lamps: Lamps, tie: &Tie) -> Pos2 {
    let ends = Vec::from_iter(tie.rows.iter().map(|&row| end_lamp(around, lamps, row)));
    let centers = Vec::from_iter(ends.iter().map(|&(center, _)| center));
    let span = Rect::from_points(&centers);
    let radius = around.cabinet.panel.lamp_radius(around.layout.cabinet);
    let pitch = around.cabinet.panel.pitch(around.layout.cabinet);
    // The point lies between two rows, where its words hide the least.
    let meeting = pos2(span.right() + radius * 2.1, span.top() + pitch.y / 2.0);
    for center in centers {
        let start = center + (meeting - center).normalized() * radius * 1.2;
        let bend = pos2(meeting.x, start.y);
        let point = |step: u8| {
            let way = f32::from(step) / 16.0;
            start.lerp(bend, way).lerp(bend.lerp(meeting, way), way)
        };
        let curve = Vec::from_iter((0..=16).map(point));
        canvas.path(curve.clone(), 9.0, palette::BAKELITE);
        canvas.path(curve, 4.0, palette::CYAN);
    }
    meeting
}

fn tag(canvas: &mut Canvas, around: &Surroundings, words: &str, at: Pos2) -> Rect {
    let place = around.layout.cabinet;
    let style = Style::strong((25.0 * place.scale).max(SMALL), palette::CYAN);
    let field = around.cabinet.panel.field(place);
    let size = canvas.measure(words, style, vec2(field.width() - 40.0, 0.0)) + vec2(30.0, 8.0);
    let left = (at.x + 8.0).min(field.right() - size.x);
    let rect = Align2::LEFT_CENTER.anchor_size(pos2(left, at.y), size);
    canvas.plaque(rect, size.y / 2.0, palette::GLASS, palette::CYAN);
    canvas.centred(words, style, rect.center(), size.x - 20.0);
    rect
}
