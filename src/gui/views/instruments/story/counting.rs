//! Two counting games being played: mancala with seeds, and Nim with pebbles.

use std::f32::consts::PI;

use super::drawing::Drawing;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::SampleGame;

const PITS: usize = 12;
/// The pits that the two players empty in turn, before the board is laid out again.
const SOWN: [usize; 6] = [2, 8, 0, 7, 4, 10];
const SEED_SECONDS: f32 = 0.6;
const SEEDS: [Color32; 3] = [palette::CREAM, palette::AMBER, palette::EMBER];

/// The pits run anticlockwise from the lower left.
fn pit(index: usize) -> Pos2 {
    match index % PITS {
        lower @ ..6 => pos2(125.0 + 130.0 * lower as f32, 315.0),
        upper => pos2(125.0 + 130.0 * (11 - upper) as f32, 175.0),
    }
}

fn heap(drawing: &mut Drawing, center: Pos2, seeds: usize) {
    for seed in 0..seeds {
        // A sunflower's spiral packs any number evenly.
        let offset = 14.0 * (seed as f32 + 0.4).sqrt() * Vec2::angled(2.4 * seed as f32 + 0.5);
        pebble(drawing, center + offset, 11.0, SEEDS[seed % SEEDS.len()]);
    }
}

fn pebble(drawing: &mut Drawing, center: Pos2, radius: f32, color: Color32) {
    drawing.disc(center, radius, palette::shade(color, 0.62));
    drawing.disc(center - Vec2::splat(radius * 0.1), radius * 0.84, color);
    let gleam = color.lerp_to_gamma(
        Color32::WHITE.gamma_multiply(f32::from(color.a()) / 255.0),
        0.6,
    );
    drawing.disc(center - Vec2::splat(radius * 0.36), radius * 0.22, gleam);
}

/// The seeds in each pit, and those in the hand with its place.
fn sowing(seconds: f32) -> ([usize; PITS], usize, Pos2) {
    let mut left = seconds / SEED_SECONDS;
    loop {
        let mut pits = [4; PITS];
        for from in SOWN {
            if left < 2.0 {
                return (pits, 0, Pos2::ZERO);
            }
            left -= 2.0;
            let taken = std::mem::take(&mut pits[from]);
            for seed in 0..taken {
                if left < 1.0 {
                    let along = pit(from + seed).lerp(pit(from + seed + 1), ease(left));
                    return (
                        pits,
                        taken - seed,
                        along - vec2(0.0, 50.0 + 30.0 * (left * PI).sin()),
                    );
                }
                left -= 1.0;
                pits[(from + seed + 1) % PITS] += 1;
            }
        }
    }
}

pub fn mancala(drawing: &mut Drawing, seconds: f32) {
    let wood = |brightness| palette::shade(palette::AMBER_DIM, brightness);
    drawing.plate([30.0, 100.0, 870.0, 418.0], 90.0, wood(0.4));
    drawing.plate([30.0, 86.0, 870.0, 402.0], 90.0, wood(0.72));
    drawing.plate([70.0, 243.0, 830.0, 247.0], 2.0, wood(0.55));
    let (pits, in_hand, hand) = sowing(seconds);
    for (index, seeds) in pits.into_iter().enumerate() {
        drawing.disc(pit(index) + vec2(0.0, 3.0), 57.0, wood(0.95));
        drawing.disc(pit(index), 56.0, wood(0.26));
        drawing.disc(pit(index) + vec2(0.0, 6.0), 48.0, wood(0.34));
        heap(drawing, pit(index), seeds);
    }
    heap(drawing, hand, in_hand);
    let name = drawing.text.get("story-mancala-name");
    drawing.write(
        &name,
        (Style::display, 44.0, palette::BRASS),
        [200.0, 6.0, 700.0, 70.0],
    );
}

pub fn nim(drawing: &mut Drawing, seconds: f32) {
    let game = SampleGame::at(seconds);
    let sides = [pos2(105.0, 400.0), pos2(795.0, 400.0)];
    // With nothing left, the one who moved last stays lit.
    let in_hand = (game.moves_made + usize::from(game.next.is_none())) % 2;
    drawing.plate([215.0, 70.0, 685.0, 410.0], 30.0, palette::ENAMEL_DARK);
    for (side, feet) in sides.into_iter().enumerate() {
        let color = match side == in_hand {
            true => palette::AMBER,
            false => palette::WIRE,
        };
        drawing.person(feet, 300.0, side == 0, color);
    }
    let key = game.next.map_or("story-nim-wins", |_| "story-nim-takes");
    let (words, x) = (drawing.text.get(key), sides[in_hand].x);
    drawing.write(
        &words,
        (Style::strong, 30.0, palette::AMBER),
        [x - 105.0, 8.0, x + 105.0, 92.0],
    );
    let rows = game.start.rows().iter().zip(game.position.board().rows());
    for (row, (&places, &left)) in rows.enumerate() {
        for index in 0..places {
            let home = pos2(300.0 + 100.0 * f32::from(index), 138.0 + 102.0 * row as f32);
            drawing.disc(home, 6.0, palette::ENAMEL);
            let gone = match game.next {
                _ if index >= left => continue,
                Some((played, gone)) if played.from.covers(row) && index >= left - played.take => {
                    ease(span(gone, 0.55, 1.0))
                }
                _ => 0.0,
            };
            let at = home.lerp(sides[in_hand] - vec2(0.0, 170.0), gone);
            pebble(drawing, at, 36.0 * (1.0 - 0.7 * gone), palette::SILVER);
        }
    }
}
