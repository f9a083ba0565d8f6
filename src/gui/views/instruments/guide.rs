//! The large instrument with nothing to measure: how to play, or how far a long run has got.

use super::ChartContext;
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::cabinet::Filament;
use crate::rules::{Game, Rule};

/// With a step `in_hand`, that one is lit and those after it are still to come.
pub fn draw(chart: &mut ChartContext, frame: Rect, game: Game, rule: Rule, in_hand: Option<u8>) {
    let room = chart.heading(frame, &chart.text.get("guide-heading"));
    let first = match game {
        Game::Nim => "guide-take-nim",
        Game::Wythoff => "guide-take-wythoff",
        Game::Odds => "guide-take-odds",
    };
    let pitch = room.height() / 3.0;
    let lines = [
        chart.text.get(first),
        chart.text.get("guide-end"),
        chart.text.rule_line(game, rule),
    ];
    for (step, line) in (0u8..).zip(lines) {
        let band = Rect::from_min_size(
            room.min + vec2(0.0, pitch * f32::from(step)),
            vec2(room.width(), pitch),
        );
        if step > 0 {
            chart.canvas.level(band, band.top(), 1.5, palette::RULING);
        }
        let (is_lit, is_to_come) = (in_hand == Some(step), in_hand.is_some_and(|at| at < step));
        if is_lit {
            let rim = band.expand2(vec2(8.0, -3.0));
            chart.canvas.outline(rim, 16.0, 3.0, palette::AMBER);
        }
        let color = match is_to_come {
            true => palette::WIRE,
            false => palette::BRASS,
        };
        let at = band.left_center() + vec2(30.0, 0.0);
        (chart.canvas).centred(
            &(step + 1).to_string(),
            Style::display(50.0, color),
            at,
            50.0,
        );
        if is_to_come {
            continue;
        }
        let figure = band.left_center() + vec2(200.0, 0.0);
        match (step, game) {
            (0, _) => draw_lamps(chart.canvas, figure, &[1.0, 1.0, 0.3, 0.0], 2),
            (1, _) => {
                let button = Rect::from_center_size(figure, vec2(240.0, 90.0));
                chart.canvas.part(Part::WideCollar, button, Color32::WHITE);
                chart.canvas.part(Part::WideCap, button, Color32::WHITE);
                let words = chart.text.get("desk-end-turn").to_uppercase();
                chart.canvas.centred(
                    &words,
                    Style::strong(26.0, palette::INK).tracked(1.2),
                    figure,
                    180.0,
                );
            }
            (_, Game::Odds) => draw_lamps(chart.canvas, figure, &[1.0; 3], 0),
            _ => draw_lamps(chart.canvas, figure, &[1.0, 0.0, 0.0, 0.0], 0),
        }
        let words = band.with_min_x(band.left() + 356.0).shrink2(vec2(0.0, 6.0));
        chart.canvas.write(
            &line,
            match is_lit {
                true => Style::strong(30.0, palette::AMBER),
                false => Style::body(28.0, palette::CREAM),
            },
            words,
            Align2::LEFT_CENTER,
        );
    }
}

/// A short row of lamps with the last `ringed` of them picked out.
fn draw_lamps(canvas: &mut Canvas, center: Pos2, heats: &[f32], ringed: usize) {
    let at =
        |index: usize| center + vec2(62.0 * (index as f32 - (heats.len() - 1) as f32 / 2.0), 0.0);
    for (index, &heat) in heats.iter().enumerate() {
        Filament::at(heat).paint_spill(canvas, at(index), Vec2::splat(104.0), 0.7);
        Filament::at(heat).paint(canvas, at(index), Vec2::splat(56.0), 1.0);
    }
    if ringed > 0 {
        canvas.outline(
            Rect::from_two_pos(at(heats.len() - ringed), at(heats.len() - 1)).expand(32.0),
            32.0,
            2.5,
            palette::CREAM,
        );
    }
}

pub fn draw_waiting(chart: &mut ChartContext, frame: Rect, progress: f32) {
    let room = chart.heading(frame, &chart.text.get("scope-waiting"));
    let track = Rect::from_center_size(room.center(), vec2(room.width() * 0.7, 26.0));
    chart
        .canvas
        .plaque(track, 13.0, palette::GLASS, palette::WIRE);
    chart.canvas.plate(
        track.with_max_x(track.left() + 26.0 + (track.width() - 26.0) * progress),
        13.0,
        palette::CYAN,
    );
    chart.canvas.centred(
        &chart.text.percent(progress.into()),
        Style::strong(30.0, palette::CYAN),
        track.center() - vec2(0.0, 50.0),
        200.0,
    );
}
