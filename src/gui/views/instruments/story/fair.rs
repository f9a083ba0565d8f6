//! The World's Fair by night, and how its visitors fared.

use super::drawing::Drawing;
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;

const GROUND: f32 = 440.0;
const VISITORS: u8 = 10;

pub fn fairground(drawing: &mut Drawing, seconds: f32) {
    for (foot, phase) in [(110.0, 0.0), (330.0, 2.0), (560.0, 4.0), (790.0, 1.0)] {
        let top = foot + 60.0 * (seconds * 0.5 + phase).sin();
        let corners = [
            (foot - 4.0, GROUND),
            (foot + 4.0, GROUND),
            (top + 48.0, 0.0),
            (top - 48.0, 0.0),
        ];
        let [bright, faint] = [0.24, 0.0].map(|strength| palette::light(palette::MIST, strength));
        let corners = corners.map(|(x, y)| drawing.at(pos2(x, y)));
        (drawing.canvas).gradient(corners, [bright, bright, faint, faint]);
    }
    // The fair's spire and sphere.
    let tip = pos2(96.0, 14.0);
    drawing.polygon(
        &[tip, pos2(104.0, GROUND), pos2(58.0, GROUND)],
        palette::CREAM,
    );
    drawing.polygon(
        &[tip, pos2(132.0, GROUND), pos2(104.0, GROUND)],
        palette::MIST,
    );
    for layer in 0..12u8 {
        let share = f32::from(layer) / 12.0;
        let color = palette::ENAMEL.lerp_to_gamma(palette::CREAM, 0.35 + 0.65 * share);
        let center = pos2(232.0, GROUND - 96.0) - Vec2::splat(30.0 * share);
        drawing.disc(center, 92.0 - 62.0 * share, color);
    }
    drawing.write(
        "1940",
        (Style::display, 150.0, palette::AMBER),
        [230.0, 10.0, 660.0, 200.0],
    );
    let place = drawing.text.get("story-fair-place");
    drawing.write(
        &place,
        (Style::strong, 30.0, palette::CREAM),
        [230.0, 186.0, 660.0, 236.0],
    );
    machine(drawing, seconds);
    for visitor in 0..6u8 {
        let height = [128.0, 112.0, 122.0, 84.0, 126.0, 116.0][usize::from(visitor)];
        let feet = pos2(660.0 - 56.0 * f32::from(visitor), GROUND);
        drawing.person(feet, height, visitor % 2 == 0, palette::BRASS);
    }
    drawing.plate([10.0, GROUND, 890.0, GROUND + 6.0], 3.0, palette::ORANGE);
    drawing.plate(
        [70.0, GROUND + 14.0, 830.0, GROUND + 18.0],
        2.0,
        palette::ORANGE,
    );
}

/// The machine beside its queue, with the cube above it. A lamp goes out now and then.
fn machine(drawing: &mut Drawing, seconds: f32) {
    drawing.plate([783.0, 160.0, 797.0, 220.0], 0.0, palette::MIST);
    for (case, pitch) in [
        ([738.0, 98.0, 842.0, 170.0], 12.0),
        ([702.0, 212.0, 878.0, GROUND], 21.0),
    ] {
        let [left, top, right, bottom] = case;
        drawing.plate(
            [left - 3.0, top - 3.0, right + 3.0, bottom],
            pitch,
            palette::BRASS,
        );
        drawing.plate([left, top, right, bottom - 3.0], pitch, palette::ENAMEL);
        let first = pos2(790.0 - 3.0 * pitch, top + 2.4 * pitch - 12.0);
        let [from, to] = [vec2(-0.7, -0.7), vec2(6.7, 3.7)].map(|cell| first + cell * pitch);
        drawing.plate([from.x, from.y, to.x, to.y], 5.0, palette::BAKELITE);
        for (row, column) in (0..4u8).flat_map(|row| (0..7u8).map(move |column| (row, column))) {
            let out = (seconds * 0.5) as u8 % 4 * u8::from(row == 3);
            let color = match column + out < 2 * row + 1 {
                true => palette::AMBER,
                false => palette::AMBER_FAINT,
            };
            drawing.disc(
                first + vec2(column.into(), row.into()) * pitch,
                pitch * 0.36,
                color,
            );
        }
    }
    drawing.plate([692.0, 346.0, 888.0, 376.0], 8.0, palette::CREAM);
    for button in 0..4u8 {
        drawing.disc(
            pos2(716.0 + 26.0 * f32::from(button), 361.0),
            9.0,
            palette::BAKELITE,
        );
    }
    drawing.plate([818.0, 352.0, 874.0, 370.0], 9.0, palette::ORANGE);
}

pub fn champion(drawing: &mut Drawing, seconds: f32) {
    for visitor in 0..VISITORS - 1 {
        let feet = pos2(48.0 + 68.0 * f32::from(visitor), 370.0);
        let beaten = span(seconds - 0.3 * f32::from(visitor), 0.4, 0.7);
        let color = palette::CREAM.lerp_to_gamma(palette::WIRE, beaten);
        drawing.person(
            feet,
            [190.0, 172.0, 182.0][usize::from(visitor % 3)],
            visitor % 2 == 0,
            color,
        );
    }
    let won = ease(span(seconds, 3.2, 3.9));
    let color = palette::CREAM.lerp_to_gamma(palette::AMBER, won);
    drawing.person(pos2(770.0, 370.0), 160.0, false, color);
    let token = pos2(770.0, 200.0 - 98.0 * won);
    let shine = palette::light(palette::ORANGE, 0.5 * won);
    (drawing.canvas).part(Part::Spill, drawing.square(token, 230.0 * won), shine);
    (drawing.canvas).part(
        Part::Token,
        drawing.square(token, 190.0 * won),
        Color32::WHITE,
    );
    for (key, left, right, color) in [
        ("story-champion-lost", 16.0, 624.0, palette::MIST),
        ("story-champion-won", 660.0, 880.0, palette::AMBER),
    ] {
        drawing.plate([left, 384.0, right, 389.0], 2.0, color);
        let words = drawing.text.get(key);
        drawing.write(
            &words,
            (Style::display, 44.0, color),
            [left, 398.0, right, 466.0],
        );
    }
}
