//! The bench's unseen egui counterparts, through which a pointer, a finger and a screen reader
//! all work it.

use egui::accesskit::Action::{Decrement, Increment};
use egui::accesskit::Live;
use egui::{Id, Response, Sense, WidgetInfo, WidgetType};

use super::widgets::MenuUi;
use crate::gui::canvas::{BenchLayout, Layout};
use crate::gui::model::{BenchScene, Carry, Cover, Gesture, Lanes, Scene, Spot};
use crate::gui::prelude::*;
use crate::lab::Tile;

/// A dragged guess moves in twentieths, so that never, half and always are easy to hit.
const GUESS_STEPS: f64 = 20.0;

pub fn show(menu_ui: &mut MenuUi, scene: &Scene, layout: &Layout, text: &Text) {
    let (Some(bench), Some(place)) = (&scene.bench, &layout.bench) else {
        return;
    };
    speak(menu_ui, scene, bench, place, text);
    for (spot, rect) in bench.spots(place) {
        let sense = match spot {
            Spot::Rail | Spot::Tile(_) | Spot::Tray(_) | Spot::Guess(_) => Sense::click_and_drag(),
            _ => Sense::click(),
        };
        let response = menu_ui.ui.interact(rect, Id::new(spot), sense);
        response.widget_info(|| describe(bench, spot, text));
        if bench.pointer.focus == Some(spot) && !response.has_focus() {
            response.request_focus();
        }
        // A touch that turns out to be a palm is let go far off the screen.
        let at = response.interact_pointer_pos();
        let at = at.filter(|&at| layout.screen.expand(400.0).contains(at));
        let gesture = match spot {
            Spot::Guess(question) => guess(&response, at, bench, question),
            Spot::Rail => match at {
                _ if response.clicked() || response.drag_stopped() => Some(Gesture::LetGo),
                Some(at) => Some(Gesture::HoldCursor(
                    Lanes::new(bench, place).cursor_at(at.x),
                )),
                None => None,
            },
            _ if response.clicked() => Some(Gesture::Tap(spot)),
            _ => drag(&response, at, spot, bench, place),
        };
        menu_ui.actions.extend(gesture.map(Into::into));
    }
}

fn drag(
    response: &Response,
    at: Option<Pos2>,
    from: Spot,
    bench: &BenchScene,
    place: &BenchLayout,
) -> Option<Gesture> {
    let carry = at.map(|at| Carry {
        from,
        at,
        over: bench.landing(place, at),
    });
    match (carry, response.drag_stopped()) {
        // An unsteady finger still taps.
        (Some(carry), true) if response.rect.contains(carry.at) => Some(Gesture::Tap(from)),
        (Some(carry), true) => Some(Gesture::Drop(carry)),
        (None, true) => Some(Gesture::LetGo),
        (Some(carry), false) if response.dragged() && bench.pointer.carried != Some(carry) => {
            Some(Gesture::Carry(carry))
        }
        _ => None,
    }
}

fn guess(
    response: &Response,
    at: Option<Pos2>,
    bench: &BenchScene,
    question: usize,
) -> Option<Gesture> {
    let (id, now) = (response.id, bench.guesses[question].chance);
    response.ctx.accesskit_node_builder(id, |node| {
        node.add_action(Increment);
        node.add_action(Decrement);
    });
    let asked = |action| {
        response
            .ctx
            .input(|input| input.num_accesskit_action_requests(id, action)) as f64
    };
    let nudge = asked(Increment) - asked(Decrement);
    let scale = BenchScene::scale_of(response.rect);
    let wanted = match at {
        Some(at) => f64::from(span(at.x, scale.min, scale.max)),
        None if nudge != 0.0 => now.unwrap_or(0.0) + nudge / 10.0,
        None => return None,
    };
    let wanted = (wanted.clamp(0.0, 1.0) * GUESS_STEPS).round() / GUESS_STEPS;
    (now != Some(wanted)).then_some(Gesture::Guess(question, wanted))
}

fn describe(bench: &BenchScene, spot: Spot, text: &Text) -> WidgetInfo {
    let track = bench.bench.track();
    let mut enabled = true;
    let label = match spot {
        Spot::Guess(question) => {
            let guess = bench.guesses[question];
            let said = |key, chance: Option<f64>| {
                chance.map(|chance| say!(text, key, chance = text.percent(chance)))
            };
            let parts = [
                Some(text.question(guess.question)),
                said("lab-guess", guess.chance),
                said("lab-answer", guess.answer),
            ];
            let label = text.list(parts.into_iter().flatten());
            return WidgetInfo::slider(guess.answer.is_none(), guess.chance.unwrap_or(0.0), label);
        }
        Spot::Rail => {
            return WidgetInfo::labeled(
                WidgetType::Label,
                true,
                say!(text, "lab-spoken-track", count = track.tiles().len()),
            );
        }
        Spot::More(false) => text.get("lab-step-back"),
        Spot::More(true) => text.get("lab-step-on"),
        Spot::Tile(index) => {
            let tile = track.tiles()[index];
            let written = match tile {
                Tile::Sealed(_) => text.get("lab-unknown"),
                _ => tile.to_string(),
            };
            say!(
                text,
                "lab-spoken-tile",
                column = index + 1,
                name = text.tile_name(tile.kind()),
                written = written
            )
        }
        Spot::Remove(_) => text.get("lab-remove"),
        Spot::Place(index, lamp) => say!(text, "lab-place", column = index + 1, number = lamp.0),
        Spot::Bar(pattern) => say!(text, "lab-spoken-mark", pattern = track.label(pattern)),
        Spot::Tray(kind) => text.named(&text.tile_name(kind), &text.tile_rule(kind)),
        Spot::Choice(choice) => bench.choices[choice].clone(),
        Spot::Key(key) => {
            enabled = bench.keys[key].action.is_some();
            bench.keys[key].label.clone()
        }
    };
    WidgetInfo::labeled(WidgetType::Button, enabled, label)
}

/// What changes on the bench, said as it comes to rest.
fn speak(menu_ui: &MenuUi, scene: &Scene, bench: &BenchScene, place: &BenchLayout, text: &Text) {
    let say = |name: &str, rect: Rect, words: &dyn Fn() -> String| {
        let id = Id::new(("bench", name));
        let response = menu_ui.ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words()));
        response
            .ctx
            .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    };
    say("heading", place.caption, &|| bench.heading.clone());
    // The cabinet has counterparts of its own, for the caption too.
    if !place.has_cabinet {
        say("title", place.caption, &|| {
            scene.picture.caption.title.clone()
        });
        say("body", place.caption, &|| {
            scene.picture.caption.body.clone()
        });
    }
    if bench.has_game && !place.has_cabinet {
        say("board", place.lamps, &|| {
            let rows = scene.cabinet.lit.rows().iter().enumerate();
            let rows =
                rows.map(|(row, &lamps)| say!(text, "spoken-row", row = row + 1, lamps = lamps));
            rows.collect::<Vec<_>>().join(" ")
        });
    }
    if let Some(remark) = &bench.remark {
        say("remark", place.scope, &|| remark.words().to_owned());
    }
    if !bench.bench.is_moving() {
        say("bars", place.scope, &|| match bench.cover {
            Some(Cover::Guess) => text.get("lab-covered-guess"),
            Some(Cover::Sealed) => text.get("lab-covered-sealed"),
            None => text.bars_words(&bench.bench),
        });
    }
}
