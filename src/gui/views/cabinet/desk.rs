//! Draws the Bakelite buttons of the desk.

use crate::gui::canvas::art::Part;
use crate::gui::canvas::{Canvas, Layout, Style, palette};
use crate::gui::model::{DeskButton, Scene, Wording};
use crate::gui::prelude::*;
use crate::rules::Source;

pub fn draw(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    scene: Res<Scene>,
    text: Res<Wording>,
) {
    let (cabinet, place) = (&scene.cabinet, layout.cabinet);
    let desk = cabinet.desk;
    for button in desk.buttons(place.build) {
        let rect = desk.rect(place, button);
        let depth = ease(scene.pushed.depth(button) * 2.0);
        let cap = rect
            .translate(vec2(0.0, (5.0 * depth - 3.0) * place.scale))
            .scale_from_center(1.0 - 0.03 * depth);
        let tint = palette::shade(Color32::WHITE, 1.0 - 0.25 * depth);
        match button {
            DeskButton::Round(index) => {
                canvas.part(Part::Collar, rect, Color32::WHITE);
                canvas.part(Part::Cap, cap, tint);
                if desk.effect(index) == Some((Source::Both, 1)) {
                    let style = Style::strong(rect.height() * 0.2, palette::CREAM);
                    engrave(&mut canvas, &text.get("desk-both"), style, cap, 0.66);
                } else {
                    canvas.centred(
                        &(index + 1).to_string(),
                        Style::display(rect.height() * 0.4, palette::CREAM),
                        cap.center(),
                        rect.width(),
                    );
                }
                if cabinet.cursor == Some(index) {
                    canvas.ring(rect.center(), rect.width() * 0.5, 5.0, palette::ENAMEL);
                }
            }
            DeskButton::Wide => {
                canvas.part(Part::WideCollar, rect, Color32::WHITE);
                canvas.part(Part::WideCap, cap, tint);
                if cabinet.wide_button_invites {
                    canvas.part(
                        Part::Spill,
                        cap.expand2(vec2(10.0, 6.0)),
                        palette::backlight(0.6),
                    );
                }
                let style = Style::strong(rect.height() * 0.29, palette::INK).tracked(1.2);
                engrave(
                    &mut canvas,
                    &text.get(cabinet.wide_button),
                    style,
                    cap,
                    0.76,
                );
            }
        }
    }
}

/// Words across this `share` of a cap: a line of capitals, or two of small letters if need be.
fn engrave(canvas: &mut Canvas, words: &str, style: Style, cap: Rect, share: f32) {
    let (capitals, width) = (words.to_uppercase(), cap.width() * share);
    if canvas.can_read(&capitals, style, width) {
        canvas.centred(&capitals, style, cap.center(), width);
    } else {
        let room = Rect::from_center_size(cap.center(), vec2(width, cap.height() * 0.66));
        canvas.write(words, style.tracked(0.0), room, Align2::CENTER_CENTER);
    }
}
