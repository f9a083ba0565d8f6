//! Chords, the keypad, double clicks, and where Back leads.

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::keyboard::{Key, NativeKey};

use super::rig::{Rig, launch, setup};
use super::tour::tour;
use crate::game::{Choices, Opponent};
use crate::gui::Launch;
use crate::gui::model::{Action, Settings};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::play::{PlayCommand, PlayOpening, PlayPage};
use crate::store::Pace;

const COMMAND: KeyCode = if cfg!(target_vendor = "apple") {
    SuperLeft
} else {
    ControlLeft
};

fn two_people() -> Launch {
    let choices = Choices {
        opponent: Some(Opponent::Human),
        ..Choices::default()
    };
    launch(PlayOpening {
        setup: Some(setup("1,3,5,7", choices)),
    })
}

fn chord(rig: &mut Rig, modifiers: &[KeyCode], key: KeyCode) {
    modifiers.iter().for_each(|&held| rig.switch(held, true));
    rig.keys(&[key]);
    modifiers.iter().for_each(|&held| rig.switch(held, false));
}

#[test]
fn the_usual_chords_undo_redo_fill_the_screen_and_quit() {
    let mut rig = Rig::new(two_people());
    rig.keys(&[Digit4, Enter]);
    for (modifiers, redo) in [(&[COMMAND][..], KeyY), (&[ShiftRight, COMMAND], KeyZ)] {
        chord(&mut rig, &[COMMAND], KeyZ);
        assert_eq!(rig.lit(), "1,3,5,7");
        chord(&mut rig, modifiers, redo);
        assert_eq!(rig.lit(), "1,3,5,6");
    }
    rig.keys(&[Digit3]);
    chord(&mut rig, &[AltLeft], Enter);
    assert!(rig.get::<Settings>().fullscreen && rig.game().history().len() == 1 && !rig.exited());
    chord(&mut rig, &[COMMAND], KeyQ);
    assert!(rig.exited());
}

#[test]
fn any_other_chord_does_nothing() {
    let mut rig = Rig::new(two_people());
    rig.keys(&[Digit4, Enter, Digit2]);
    let before = rig.game().clone();
    for modifiers in [
        &[ControlRight][..],
        &[AltLeft],
        &[SuperLeft],
        &[ControlLeft, AltLeft],
    ] {
        for key in [Digit2, Numpad2, KeyU, KeyN, KeyH, Backspace, Escape, F11] {
            chord(&mut rig, modifiers, key);
        }
    }
    chord(&mut rig, &[COMMAND], Enter);
    chord(&mut rig, &[COMMAND, AltLeft], KeyQ);
    assert!(rig.game() == &before && !rig.has_page() && !rig.exited());
    chord(&mut rig, &[ShiftLeft], Digit2);
    assert_eq!(rig.lit(), "1,1,5,6", "some layouts need Shift for digits");
}

#[test]
fn without_num_lock_the_keypad_has_arrows_and_no_digits() {
    let mut rig = Rig::playing(setup("1,3,5,7,9", Choices::default()), Pace::Normal);
    for (place, name) in [
        (Numpad2, Key::ArrowDown),
        (Numpad4, Key::ArrowLeft),
        (Numpad1, Key::End),
        (Numpad5, Key::Unidentified(NativeKey::Unidentified)),
        (Numpad3, Key::PageDown),
    ] {
        rig.switch_named(place, name, true);
    }
    rig.frame();
    assert_eq!(rig.lit(), "1,3,5,7,9");
    rig.switch_named(Numpad2, Key::Character("2".into()), true);
    rig.keys(&[Escape]);
    rig.switch_named(Numpad2, Key::ArrowDown, true);
    rig.frame();
    assert_eq!(
        (rig.lit(), rig.scene().focus),
        ("1,2,5,7,9".into(), Some((1, 0)))
    );
}

/// A game and the tour, in each shape.
fn docks() -> impl Iterator<Item = Rig> {
    let sizes = [(1280, 720), (1024, 768), (1080, 1920)].map(Some);
    let launches =
        |size| [two_people(), launch(tour(None, None))].map(|launch| Launch { size, ..launch });
    sizes.into_iter().flat_map(launches).map(Rig::new)
}

#[test]
fn a_double_click_or_tap_on_the_menu_button_only_opens_the_menu() {
    for mut rig in docks() {
        for press in [Rig::click, Rig::tap] {
            let button = rig.control("Menu");
            (0..2).for_each(|_| press(&mut rig, button));
            assert!(rig.page() == Some(HomePage::Main) && !rig.exited());
            rig.keys(&[Escape]);
            rig.wait(1.0);
        }
    }
}

#[test]
fn a_double_click_that_closes_a_page_does_not_reach_the_dock() {
    let mut rig = Rig::new(two_people());
    rig.keys(&[Digit4, Enter]);
    let undo = rig.control("Undo");
    rig.act(Action::open(HomePage::About));
    (0..2).for_each(|_| rig.click(undo));
    assert!(!rig.has_page() && rig.lit() == "1,3,5,6");
    rig.wait(1.0);
    rig.click(undo);
    assert_eq!(rig.lit(), "1,3,5,7");
}

#[test]
fn nothing_that_ends_or_discards_opens_under_the_pointer() {
    for mut rig in docks() {
        let openers = rig.scene().sheet.controls().filter(|control| {
            let action = control.action();
            matches!(action, Some(Action::Open(_))) || action == Some(&PlayCommand::SetUp.into())
        });
        for label in Vec::from_iter(openers.map(|control| control.label.clone())) {
            let button = rig.control(&label);
            rig.events();
            for _ in 0..2 {
                rig.click(button);
                rig.wait(1.0);
            }
            let is_abandon = |event: &_| matches!(event, crate::events::Event::Abandon);
            assert!(
                !rig.exited() && !rig.events().iter().any(is_abandon),
                "{label}"
            );
            rig.act(Action::Close);
        }
    }
}

#[test]
fn back_returns_to_where_a_page_was_opened_from() {
    let mut rig = Rig::new(two_people());
    rig.act(PlayCommand::SetUp);
    rig.act(Action::Switch(PlayPage::Opponent.into()));
    rig.keys(&[Escape]);
    assert!(!rig.has_page());
    rig.keys(&[Escape]);
    rig.act(PlayCommand::SetUp);
    rig.tap_on("Back");
    assert_eq!(rig.page(), Some(HomePage::Main));
}
