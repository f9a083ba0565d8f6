//! The bench's desk: the tiles on offer or the guesses, and the buttons that run the track.

use super::BenchContext;
use super::booths::deal;
use super::scene::{BenchScene, Held, ScopeView, Spot};
use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::views::pieces::{Finish, draw_tile, focus_ring};
use crate::lab::Guess;

/// Turns the wide button's orange cap to Bakelite.
const BAKELITE_TINT: Color32 = Color32::from_rgb(52, 62, 110);

pub fn draw(it: &mut BenchContext) {
    let scene = it.scene;
    for (index, (spot, rect)) in scene.desk(it.layout).into_iter().enumerate() {
        let mut face = rect.shrink(if it.layout.compact { 3.0 } else { 6.0 });
        let mut radius = 10.0;
        match spot {
            Spot::Tray(kind) => {
                let finish = match scene.pointer.held.map(Held::kind) {
                    Some(held) if held == kind => Finish::Lit,
                    _ if it.hovered == Some(spot) => Finish::Hovered,
                    _ => Finish::Plain,
                };
                it.canvas.plate(
                    face.translate(vec2(0.0, 4.0)).expand(2.0),
                    12.0,
                    palette::BRASS_DARK,
                );
                let tile = it.face(kind);
                draw_tile(it.canvas, face, tile, finish);
                if !it.layout.compact {
                    let ink = if finish == Finish::Lit {
                        palette::INK
                    } else {
                        palette::MIST
                    };
                    let at = face.left_bottom() + vec2(12.0, -13.0);
                    it.canvas
                        .centred(&(index + 1).to_string(), Style::body(16.0, ink), at, 20.0);
                }
            }
            Spot::Guess(question) => {
                face = rect.shrink2(vec2(5.0, 1.0));
                draw_gauge(it, rect, face, scene.guesses[question]);
            }
            Spot::Deal(each) => {
                let is_shown = matches!(scene.view, ScopeView::Deal(shown) if shown == each);
                deal::draw_button(it, face, each, is_shown);
            }
            Spot::Choice(choice) => draw_choice(it, face, choice),
            Spot::Key(key) => {
                face = Rect::from_center_size(
                    rect.center(),
                    rect.size().min(vec2(
                        rect.width(),
                        rect.width() * if it.layout.compact { 0.7 } else { 0.5 },
                    )),
                );
                radius = face.height() / 2.0;
                draw_key(it, face, key);
            }
            _ => {}
        }
        if scene.pointer.focus == Some(spot) {
            focus_ring(it.canvas, face, radius);
        }
    }
}

fn draw_key(it: &mut BenchContext, rect: Rect, index: usize) {
    let (scene, key) = (it.scene, &it.scene.keys[index]);
    let pressed = scene.pointer.pressed.filter(|&(key, _)| key == index);
    let depth = pressed.map_or(0.0, |(_, depth)| ease(depth * 2.0));
    let cap = rect.translate(vec2(0.0, 4.0 * depth - 2.0));
    let (tint, ink) = match (key.action.is_some(), index + 1 == scene.keys.len()) {
        (true, true) => (Color32::WHITE, palette::INK),
        (true, false) => (BAKELITE_TINT, palette::CREAM),
        (false, _) => (palette::shade(BAKELITE_TINT, 0.7), palette::UNLIT),
    };
    it.canvas.part(Part::WideCollar, rect, Color32::WHITE);
    it.canvas
        .part(Part::WideCap, cap, palette::shade(tint, 1.0 - 0.25 * depth));
    if key.action.is_some() && it.hovered == Some(Spot::Key(index)) {
        it.canvas.part(Part::Spill, cap, palette::backlight(0.45));
    }
    let size = if ink == palette::INK && !it.layout.compact {
        it.size() * 1.2
    } else {
        it.size() * 0.95
    };
    let room = Rect::from_center_size(
        cap.center(),
        rect.size()
            * if it.layout.compact {
                vec2(0.86, 0.8)
            } else {
                vec2(0.78, 0.72)
            },
    );
    it.canvas.write(
        &key.label,
        Style::strong(size, ink),
        room,
        Align2::CENTER_CENTER,
    );
}

/// A round button with its answer beside it.
fn draw_choice(it: &mut BenchContext, rect: Rect, index: usize) {
    let (button, words) =
        rect.split_left_right_at_x(rect.left() + rect.height().min(rect.width() * 0.4));
    let button = Rect::from_center_size(button.center(), Vec2::splat(button.width() * 1.1));
    it.canvas.part(Part::Collar, button, Color32::WHITE);
    it.canvas
        .part(Part::Cap, button.translate(vec2(0.0, -2.0)), Color32::WHITE);
    let style = Style::display(button.height() * 0.4, palette::CREAM);
    it.canvas.centred(
        &(index + 1).to_string(),
        style,
        button.center(),
        button.width(),
    );
    let style = Style::strong(it.size() * 1.15, palette::INK);
    it.canvas.write(
        &it.scene.choices[index],
        style,
        words.shrink2(vec2(6.0, 0.0)),
        Align2::LEFT_CENTER,
    );
}

/// A guess from never to always: cyan, with the result in amber once it is known.
fn draw_gauge(it: &mut BenchContext, spot: Rect, face: Rect, guess: Guess) {
    let (text, size) = (it.text, it.size() * 0.95);
    it.canvas.plaque(face, 10.0, palette::GLASS, palette::BRASS);
    let has_words = BenchScene::is_worded(spot);
    let y = face.top() + face.height() * if has_words { 0.53 } else { 0.74 };
    let scale = BenchScene::scale_of(spot);
    let at = |chance: f64| pos2(egui::lerp(scale, chance as f32), y);
    it.canvas.line(at(0.0), at(1.0), 6.0, palette::ENAMEL);
    for (chance, key, align) in [
        (0.0, "lab-never", Align2::LEFT_CENTER),
        (0.5, "lab-half", Align2::CENTER_CENTER),
        (1.0, "lab-always", Align2::RIGHT_CENTER),
    ] {
        let tick = at(chance);
        it.canvas.line(
            tick - vec2(0.0, 8.0),
            tick + vec2(0.0, 8.0),
            2.0,
            palette::MIST,
        );
        if has_words && (chance != 0.5 || scale.span() > size * 17.0) {
            let under = pos2(
                tick.x + (chance as f32 - 0.5) * 44.0,
                face.bottom() - size * 0.75,
            );
            it.canvas.label(
                &text.get(key),
                Style::body(size * 0.92, palette::MIST),
                under,
                align,
                scale.span() * 0.42,
            );
        } else if chance != 0.5 {
            let beside = tick + vec2((chance as f32 - 0.5) * 104.0, 0.0);
            it.canvas.centred(
                &text.percent(chance),
                Style::body(size * 0.92, palette::MIST),
                beside,
                72.0,
            );
        }
    }
    let mut line = face
        .shrink2(vec2(14.0, 0.0))
        .with_max_y(face.top() + size * 1.5);
    let tags = tags(text, guess, line.width() / size);
    for (words, color) in tags {
        let room = line.with_min_x(line.right() - face.width() * 0.42);
        line.max.x = it
            .canvas
            .write(
                &words,
                Style::strong(size, color),
                room,
                Align2::RIGHT_CENTER,
            )
            .left()
            - 14.0;
    }
    it.canvas.write(
        &text.question(guess.question, it.scene.lamps()),
        Style::strong(size, palette::CREAM),
        line,
        Align2::LEFT_CENTER,
    );

    match guess.chance {
        Some(chance) => {
            it.canvas.line(at(0.0), at(chance), 6.0, palette::CYAN_DIM);
            it.canvas.disc(at(chance), 13.0, palette::CYAN);
        }
        // The knob is hidden until there is a guess, so that its place suggests no answer.
        None => it.canvas.dashed_outline(
            Rect::from_two_pos(at(0.0), at(1.0)).expand(9.0),
            9.0,
            2.0,
            palette::ORANGE,
        ),
    }
    if let Some(answer) = guess.answer {
        let corners = [
            vec2(0.0, -12.0),
            vec2(10.0, 0.0),
            vec2(0.0, 12.0),
            vec2(-10.0, 0.0),
        ];
        let diamond = corners.map(|corner| at(answer) + corner).to_vec();
        it.canvas.add(egui::Shape::convex_polygon(
            diamond,
            palette::AMBER,
            (2.0, palette::INK),
        ));
    }
}

/// The result and the guess, from the right, in as many words as a line of so many `ems` holds.
fn tags(text: &Text, guess: Guess, ems: f32) -> Vec<(String, Color32)> {
    let said = |key, chance: f64, least: f32| match ems >= least {
        true => say!(text, key, chance = text.fine_percent(chance)),
        false => text.fine_percent(chance),
    };
    match (guess.chance, guess.answer) {
        (None, Some(answer)) => vec![(said("lab-answer", answer, 21.0), palette::AMBER)],
        (None, _) if ems < 21.0 => vec![(text.get("lab-unknown"), palette::ORANGE)],
        (None, _) => vec![(text.get("lab-guess-none"), palette::ORANGE)],
        (Some(chance), None) => vec![(said("lab-guess", chance, 21.0), palette::CYAN)],
        (_, Some(answer)) if ems < 21.0 => vec![(text.fine_percent(answer), palette::AMBER)],
        (Some(chance), Some(answer)) => vec![
            (said("lab-answer", answer, 21.0), palette::AMBER),
            (said("lab-guess", chance, 32.0), palette::CYAN),
        ],
    }
}
