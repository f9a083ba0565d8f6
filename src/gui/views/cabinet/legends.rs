//! The cabinet's words: the rule on the marquee, the lit legends, what each side holds, and refusals.

use crate::game::{Opponent, Side};
use crate::gui::canvas::{Build, Place};
use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::Wording;
use crate::gui::model::{Cabinet, Legend, Scene};
use crate::gui::prelude::*;
use crate::rules::Game;

const LEGENDS: [(Legend, &str, &str); 4] = [
    (
        Legend::PlayerMoves,
        "legend-your-move",
        "legend-first-moves",
    ),
    (
        Legend::OtherMoves,
        "legend-machine-moves",
        "legend-second-moves",
    ),
    (Legend::PlayerWins, "legend-you-win", "legend-first-wins"),
    (
        Legend::OtherWins,
        "legend-machine-wins",
        "legend-second-wins",
    ),
];

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    text: Res<Wording>,
) {
    let (cabinet, place) = (&scene.cabinet, layout.cabinet);
    let rule = text.rule_line(cabinet.game, cabinet.rule).to_uppercase();
    let style = Style::strong(20.0 * place.scale, palette::CREAM);
    match place.build {
        Build::Whole => {
            let style = style.tracked(2.2 * place.scale);
            canvas.centred(&rule, style, place.at(440.0, 401.0), 690.0 * place.scale);
            draw_legends(&mut canvas, place, cabinet, &text);
            let plinth = place.rect(34.0, 1018.0, 846.0, 1062.0);
            draw_plates(&mut canvas, plinth, place.scale, &cabinet.plates);
        }
        Build::Console => {
            canvas.centred(&rule, style, place.at(440.0, 407.0), 660.0 * place.scale);
            let band = place.rect(100.0, 804.0, 780.0, 868.0);
            draw_plates(&mut canvas, band, place.scale, &cabinet.plates);
        }
        Build::LampsOnly => {}
    }
    match cabinet.game {
        Game::Nim => {}
        Game::Wythoff => {
            let style = Style::body(21.0 * place.scale, palette::BRASS);
            let room = place.rect(145.0, 726.0, 735.0, 794.0);
            canvas.write(
                &text.get("panel-wythoff"),
                style,
                room,
                Align2::CENTER_CENTER,
            );
        }
        Game::Odds => draw_holdings(&mut canvas, place, cabinet, &text),
    }
}

fn draw_legends(canvas: &mut Canvas, place: Place, cabinet: &Cabinet, text: &Text) {
    for (slot, (legend, against_machine, between_people)) in (0u8..).zip(LEGENDS) {
        let left = 104.0 + 169.5 * f32::from(slot);
        let rect = place.rect(left, 812.0, left + 163.0, 858.0);
        let color = if cabinet.legend == Some(legend) {
            canvas.glow(rect, palette::ORANGE, 0.8);
            canvas.plaque(rect, 8.0, palette::AMBER, palette::BRASS_LIGHT);
            palette::INK
        } else {
            canvas.plaque(rect, 8.0, palette::BAKELITE, palette::BRASS);
            palette::UNLIT
        };
        if place.scale <= 0.4 {
            // There is no room for words at this size.
            continue;
        }
        let words = text.get(if cabinet.opponent == Opponent::Human {
            between_people
        } else {
            against_machine
        });
        let style = Style::strong(17.0 * place.scale, color).tracked(0.4);
        canvas.write(
            &words.to_uppercase(),
            style,
            rect.shrink2(vec2(5.0, 1.0)),
            Align2::CENTER_CENTER,
        );
    }
}

/// Where the plates are too long for `room`, a high one gives their words two lines.
fn draw_plates(canvas: &mut Canvas, room: Rect, scale: f32, plates: &[String]) {
    let (style, margin) = (Style::strong(25.0 * scale, palette::INK), 30.0 * scale);
    let mut measure = |words: &String| canvas.measure(words, style, room.size()).x + margin;
    let widths = Vec::from_iter(plates.iter().map(&mut measure));
    let wanted = widths.iter().map(|width| width + margin / 2.0).sum::<f32>();
    let squeeze = (room.width() / wanted).min(1.0);
    let mut left = room.center().x - (wanted - margin / 2.0) * squeeze / 2.0;
    for (words, width) in plates.iter().zip(widths) {
        let plate = room.with_min_x(left).with_max_x(left + width * squeeze);
        let inner = plate.shrink2(vec2(margin / 4.0, 0.0));
        let height = canvas.measure(words, style, inner.size()).y + 12.0 * scale;
        let plate = plate.shrink2(vec2(0.0, (room.height() - height).max(0.0) / 2.0));
        canvas.plaque(plate, 8.0, palette::BRASS, palette::BRASS_DARK);
        canvas.write(words, style, inner, Align2::CENTER_CENTER);
        left += (width + margin / 2.0) * squeeze;
    }
}

fn draw_holdings(canvas: &mut Canvas, place: Place, cabinet: &Cabinet, text: &Text) {
    let other = if cabinet.opponent == Opponent::Human {
        Side::Second
    } else {
        Side::Machine
    };
    for (left, side, held) in [
        (142.0, Side::Player, cabinet.holdings[0]),
        (448.0, other, cabinet.holdings[1]),
    ] {
        let rect = place.rect(left, 712.0, left + 290.0, 774.0);
        let (key, fill, color) = if held % 2 == 1 {
            ("panel-holds-odd", palette::AMBER, palette::INK)
        } else {
            ("panel-holds-even", palette::BAKELITE, palette::CREAM)
        };
        canvas.plaque(rect, 10.0, fill, palette::BRASS);
        let words = say!(
            text,
            key,
            who = text.side_name(side, cabinet.opponent),
            held = held
        );
        let style = Style::strong(26.0 * place.scale, color);
        let room = rect.shrink2(vec2(10.0, 0.0));
        canvas.write(&words, style, room, Align2::CENTER_CENTER);
    }
}

/// A card over the marquee, where it hides no lamp.
pub fn draw_refusal(mut canvas: ResMut<Canvas>, layout: Res<Layout>, scene: Res<Scene>) {
    let Some((words, seconds)) = &scene.cabinet.refusal else {
        return;
    };
    let place = layout.cabinet;
    let top = if layout.phone { 334.0 } else { 318.0 };
    let rect = place
        .rect(110.0, top, 770.0, 418.0)
        .translate(vec2(0.0, 14.0 * (1.0 - ease(span(*seconds, 0.0, 0.15)))));
    canvas.glow(rect, palette::ORANGE, 0.6);
    canvas.plaque(rect, 16.0, palette::CREAM, palette::ORANGE);
    canvas.write(
        words,
        Style::strong(28.0 * place.scale, palette::INK),
        rect.shrink2(vec2(18.0, 6.0)),
        Align2::CENTER_CENTER,
    );
}
