//! The bench by mouse, finger, keys, gamepad and screen reader.

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton::*;
use bevy::input::keyboard::KeyCode::*;
use bevy::input::touch::TouchPhase;
use bevy::window::{CursorLeft, WindowEvent};

use super::{free_play, task};
use crate::gui::Launch;
use crate::gui::canvas::Layout;
use crate::gui::prelude::*;
use crate::gui::tests::access::{activate, node};
use crate::gui::tests::rig::Rig;
use crate::gui::views::bench::{BenchScene, Lanes, Spot};
use crate::lab::{Lamp, TileKind};

type Drag = fn(&mut Rig, Pos2, Pos2);

fn by_mouse(rig: &mut Rig, from: Pos2, to: Pos2) {
    for (point, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
        rig.point_at(from.lerp(point, 0.5));
        rig.point_at(point);
        rig.left_button(state);
        rig.frame();
    }
    rig.frame();
}

fn by_finger(rig: &mut Rig, from: Pos2, to: Pos2) {
    use TouchPhase::*;
    for (phase, way) in [(Started, 0.0), (Moved, 0.5), (Moved, 1.0), (Ended, 1.0)] {
        rig.touch(7, phase, from.lerp(to, way));
        rig.frame();
    }
    rig.frame();
}

fn after_a_rest(rig: &mut Rig, from: Pos2, to: Pos2) {
    use TouchPhase::*;
    rig.touch(7, Started, from);
    (0..90).for_each(|_| rig.frame());
    for (phase, way) in [(Moved, 0.5), (Moved, 1.0), (Ended, 1.0)] {
        rig.touch(7, phase, from.lerp(to, way));
        rig.frame();
    }
    rig.frame();
}

fn lanes(rig: &Rig) -> Lanes {
    Lanes::new(rig.bench(), &rig.bench_layout()).unwrap()
}

#[test]
fn tiles_are_dragged_on_along_and_off_on_a_screen_of_any_shape() {
    for (drag, size) in [
        (by_mouse as Drag, (1280, 720)),
        (by_finger, (1080, 1920)),
        (by_finger, (360, 740)),
        (after_a_rest, (1024, 768)),
    ] {
        let mut rig = Rig::new(Launch {
            size: Some(size),
            ..free_play(2, "")
        });
        let mut move_tile = |from: Spot, to: Option<(usize, usize)>| {
            let from = rig.spot(from).center();
            let off = rig.get::<Layout>().caption.center();
            let to = to.map_or(off, |(index, lamp)| {
                lanes(&rig).place(index, Lamp(lamp)).center()
            });
            drag(&mut rig, from, to);
            rig.rest();
            rig.track()
        };
        assert_eq!(move_tile(Spot::Tray(TileKind::Spread), Some((0, 2))), "h2");
        assert_eq!(
            move_tile(Spot::Tray(TileKind::Link), Some((1, 2))),
            "h2 cx21"
        );
        assert_eq!(
            move_tile(Spot::Tray(TileKind::Sign), Some((1, 1))),
            "h2 z1 cx21"
        );
        assert_eq!(move_tile(Spot::Tray(TileKind::Flip), None), "h2 z1 cx21");
        assert_eq!(move_tile(Spot::Tile(0), Some((2, 1))), "z1 h1 cx21");
        assert_eq!(move_tile(Spot::Tile(2), Some((0, 1))), "cx12 z1 h1");
        assert_eq!(move_tile(Spot::Tile(1), None), "cx12 h1");
    }
}

#[test]
fn a_tap_picks_a_tile_and_further_taps_say_where_it_goes() {
    let mut rig = Rig::new(free_play(3, "h1"));
    for spot in [
        Spot::Tray(TileKind::Link),
        Spot::Place(1, Lamp(1)),
        Spot::Place(1, Lamp(3)),
        Spot::Tray(TileKind::Mark),
        Spot::Bar(5),
        Spot::Tray(TileKind::Amplify),
        Spot::Tray(TileKind::Amplify),
        Spot::Tray(TileKind::Flip),
        Spot::Place(0, Lamp(2)),
    ] {
        rig.tap_spot(spot);
    }
    assert_eq!(rig.track(), "x2 h1 cx13 mark5 amplify");
    rig.tap_spot(Spot::Tile(2));
    rig.tap_spot(Spot::Remove(2));
    assert_eq!(rig.track(), "x2 h1 mark5 amplify");
    rig.tap_on("Undo");
    assert_eq!(
        rig.scene().address.to_string(),
        "mode=lab&lamps=3&tiles=x2,h1,cx13,mark5,amplify"
    );
}

#[test]
fn the_bars_stay_covered_until_every_guess_has_been_dragged() {
    for drag in [by_mouse as Drag, by_finger, after_a_rest] {
        let mut rig = Rig::new(task(3));
        for (question, chance) in [(0, 0.75), (1, 0.5)] {
            rig.tap_spot(Spot::Key(0));
            rig.rest();
            assert!(rig.shows("Drag your guess first") && !rig.shows("chance 0%"));
            let gauge = rig.spot(Spot::Guess(question));
            let at = |chance: f32| {
                pos2(
                    egui::lerp(BenchScene::scale_of(gauge), chance),
                    gauge.center().y,
                )
            };
            drag(&mut rig, at(0.1), at(chance));
        }
        rig.tap_spot(Spot::Key(0));
        rig.rest();
        let guesses = rig.bench().guesses.iter();
        let found =
            Vec::from_iter(guesses.map(|guess| (guess.chance.unwrap(), guess.answer.unwrap())));
        assert_eq!(found, [(0.75, 0.0), (0.5, 0.5)]);
        assert!(rig.shows("NOT WHAT YOU GUESSED") && rig.shows("they cancel"));
        assert_eq!(rig.solved(), [3]);
    }
}

#[test]
fn the_cursor_is_dragged_and_stepped_but_not_back_through_a_collapse() {
    let mut rig = Rig::new(free_play(1, "h1 z1 h1"));
    rig.rest();
    let at = |cursor: f32| pos2(lanes(&rig).x(cursor), lanes(&rig).field.top() - 10.0);
    let (from, to) = (at(3.0), at(0.9));
    by_mouse(&mut rig, from, to);
    rig.rest();
    assert!(rig.shows("After Spread") && rig.shows("50% chance"));
    rig.keys(&[ArrowRight]);
    rig.rest();
    assert!(rig.shows("After Sign") && rig.shows("−0.71"));
    rig.type_in("!");
    rig.keys(&[ArrowLeft]);
    rig.rest();
    assert!(rig.shows("cannot be undone") && rig.shows("seen lit"));
}

#[test]
fn digits_type_tiles_at_the_cursor() {
    let mut rig = Rig::new(free_play(3, ""));
    rig.type_in("21 513 70 8");
    assert_eq!(rig.track(), "h1 cx13 mark0 amplify");
    rig.keys(&[ArrowLeft, ArrowLeft, Digit3, Digit2]);
    assert_eq!(rig.track(), "h1 cx13 z2 mark0 amplify");
    rig.keys(&[Backspace, Digit1, Escape, Backspace, KeyU]);
    assert_eq!(
        (rig.track().as_str(), rig.has_page()),
        ("h1 cx13 z2 mark0", false)
    );
    rig.keys(&[Digit8; 21]);
    assert!(rig.shows("The track is full"));
}

#[test]
fn a_gamepad_builds_guesses_and_goes_on() {
    let mut rig = Rig::new(task(7));
    rig.pad(&[DPadDown, South, South, DPadRight, South, South]);
    assert_eq!(rig.track(), "h1 cx12");
    rig.rest();
    // To the dock, back to the desk, and to the dock's last button.
    rig.pad(&[DPadDown, DPadUp, DPadDown, DPadLeft, South]);
    rig.pad(&[DPadRight, DPadRight, DPadRight, South]);
    rig.rest();
    assert_eq!(rig.bench().guesses[0].chance, Some(0.2));
    assert!(rig.shows("so lamp 2 matches its twin"));
}

#[test]
fn a_screen_reader_builds_a_track_and_hears_the_bars() {
    let mut rig = Rig::new(task(4));
    rig.egui.enable_accesskit();
    node(&mut rig, "Two Spreads made");
    for (tile, place) in [
        ("Spread: Splits", "Place 1, lamp 1"),
        ("Sign: Turns", "Place 2, lamp 1"),
    ] {
        activate(&mut rig, tile);
        activate(&mut rig, place);
    }
    rig.rest();
    node(&mut rig, "Tile 2: Sign, z1");
    node(&mut rig, "dark: +0.71, 50%. lit: −0.71, 50%.");
    activate(&mut rig, "Run once");
    rig.rest();
    assert!(rig.bench().bench.collapse().is_some());
}

#[test]
fn a_double_tap_on_show_me_does_not_skip_the_showing() {
    let mut rig = Rig::new(task(5));
    rig.type_in("1");
    let key = rig.spot(Spot::Key(0)).center();
    rig.tap(key);
    rig.tap(key);
    assert!(rig.bench().bench.is_moving());
    rig.tick(0.6);
    rig.tap(key);
    assert!(!rig.bench().bench.is_moving());
}

#[test]
fn a_pen_that_is_lifted_outside_the_window_leaves_its_tile_in_place() {
    let mut rig = Rig::new(free_play(2, "h1 x2"));
    rig.rest();
    let before = rig.scene().address.clone();
    let (tile, off) = (
        rig.spot(Spot::Tile(0)),
        rig.get::<Layout>().caption.center(),
    );
    rig.point_at(tile.center());
    rig.left_button(ButtonState::Pressed);
    rig.frame();
    (0..2).for_each(|_| rig.point_at(off));
    assert!(rig.bench().pointer.carried.is_some());
    let left = WindowEvent::CursorLeft(CursorLeft { window: rig.window });
    rig.app.world_mut().write_message(left);
    (0..20).for_each(|_| rig.frame());
    assert!(rig.bench().pointer.carried.is_none());
    rig.click(off);
    assert_eq!(rig.scene().address, before);
}
