//! What is quantum in this machine: one qubit, and the choice that several of them make.

use super::drawing::{Drawing, Face};
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{SampleQubit, StoryPage};

fn lamp_part(is_lit: bool) -> Part {
    match is_lit {
        true => Part::LargeHotLamp,
        false => Part::LargeColdLamp,
    }
}

pub fn qubit(drawing: &mut Drawing, seconds: f32) {
    let qubit = SampleQubit::at(seconds);
    let (center, is_lit) = (pos2(220.0, 190.0), qubit.looks.last() == Some(&true));
    let (lamp, light) = (drawing.square(center, 290.0), drawing.square(center, 400.0));
    let amber = 0.6 * f32::from(is_lit) * (1.0 - qubit.spread);
    for (color, strength) in [
        (palette::ORANGE, amber),
        (palette::CYAN, 0.4 * qubit.spread),
    ] {
        (drawing.canvas).part(Part::Spill, light, palette::light(color, strength));
    }
    drawing.canvas.part(lamp_part(is_lit), lamp, Color32::WHITE);
    let tint = Color32::WHITE.gamma_multiply(qubit.spread);
    drawing.canvas.part(Part::LargeCyanLamp, lamp, tint);

    let text = drawing.text;
    let (title, words, color) = match qubit.spread > 0.5 || qubit.looks.is_empty() {
        true => {
            let [lit, dark] = [qubit.chance_lit, 1.0 - qubit.chance_lit].map(|it| text.percent(it));
            let chances = say!(text, "story-qubit-chances", lit = lit, dark = dark);
            ("story-qubit-before", chances, palette::CYAN)
        }
        false if is_lit => (
            "story-qubit-after",
            text.get("story-qubit-lit"),
            palette::AMBER,
        ),
        false => (
            "story-qubit-after",
            text.get("story-qubit-dark"),
            palette::AMBER,
        ),
    };
    drawing.write(
        &text.get(title),
        (Style::display, 48.0, color),
        [420.0, 70.0, 890.0, 150.0],
    );
    drawing.write(
        &words,
        (Style::body, 36.0, palette::CREAM),
        [420.0, 156.0, 890.0, 300.0],
    );
    let style = (Style::body as Face, 26.0, palette::MIST);
    drawing.write(
        &text.get("story-qubit-looks"),
        style,
        [10.0, 384.0, 240.0, 470.0],
    );
    for place in 0..SampleQubit::LOOKS {
        let center = pos2(290.0 + 80.0 * place as f32, 427.0);
        match qubit.looks.get(place as usize) {
            Some(&is_lit) => (drawing.canvas).part(
                lamp_part(is_lit),
                drawing.square(center, 68.0),
                Color32::WHITE,
            ),
            None => drawing.disc(center, 6.0, palette::WIRE),
        }
    }
}

pub fn choice(drawing: &mut Drawing, seconds: f32) {
    let (text, position) = (drawing.text, StoryPage::Choice.position(seconds));
    let handed = ease(span(seconds, 2.0, 2.8));
    for (left, title, words, color) in [
        (
            10.0,
            "story-choice-program",
            "story-choice-finds",
            palette::AMBER,
        ),
        (
            500.0,
            "story-choice-qubits",
            "story-choice-chooses",
            palette::CYAN,
        ),
    ] {
        let (right, frame) = (left + 390.0, drawing.rect(left, 10.0, left + 390.0, 470.0));
        (drawing.canvas).outline(frame, 24.0 * drawing.unit, 3.0, color);
        let [left, right] = [left + 14.0, right - 14.0];
        drawing.write(
            &text.get(title),
            (Style::display, 36.0, color),
            [left, 20.0, right, 124.0],
        );
        let style = (Style::body as Face, 30.0, palette::CREAM);
        drawing.write(&text.get(words), style, [left, 366.0, right, 460.0]);
    }
    for (place, played) in (0u8..).zip(position.candidates()) {
        let found = span(seconds - 0.3 * f32::from(place), 0.2, 0.6);
        let top = 140.0 + 74.0 * f32::from(place);
        let card = [50.0, top, 360.0, top + 62.0];
        drawing.plate(card, 31.0, palette::ENAMEL_DARK.gamma_multiply(found));
        let words = text.move_words(position.game(), played);
        drawing.write(
            &words,
            (Style::strong, 30.0, palette::CREAM.gamma_multiply(found)),
            card,
        );
    }
    drawing.plate([414.0, 238.0, 462.0, 252.0], 3.0, palette::BRASS);
    drawing.polygon(
        &[pos2(456.0, 220.0), pos2(490.0, 245.0), pos2(456.0, 270.0)],
        palette::BRASS,
    );
    for place in 0..3u8 {
        let center = pos2(578.0 + 117.0 * f32::from(place), 245.0);
        let (lamp, light) = (drawing.square(center, 106.0), drawing.square(center, 170.0));
        let glow = palette::light(palette::CYAN, 0.35 * handed);
        drawing.canvas.part(Part::Spill, light, glow);
        drawing
            .canvas
            .part(Part::LargeColdLamp, lamp, Color32::WHITE);
        (drawing.canvas).part(
            Part::LargeCyanLamp,
            lamp,
            Color32::WHITE.gamma_multiply(handed),
        );
    }
}
