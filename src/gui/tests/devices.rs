//! Mouse, touch, keyboard alone and gamepad.

use bevy::input::gamepad::GamepadButton::*;
use bevy::input::keyboard::KeyCode::*;
use bevy::window::Window;

use super::rig::{Rig, setup};
use crate::game::{Choices, Opponent};
use crate::gui::model::DeskButton;
use crate::gui::modes::home::HomePage;
use crate::gui::modes::play::PlayPage;
use crate::rules::{Game, Move, Source};
use crate::store::Pace;

fn two_people(game: Game, rows: &str) -> Rig {
    Rig::playing(
        setup(
            rows,
            Choices {
                game: Some(game),
                opponent: Some(Opponent::Human),
                ..Choices::default()
            },
        ),
        Pace::Normal,
    )
}

#[test]
fn the_mouse_previews_puts_out_and_relights_at_every_scale_factor() {
    for scale in [1.0, 1.5, 2.0] {
        let mut rig = two_people(Game::Nim, "1,3,5,7");
        rig.app
            .world_mut()
            .get_mut::<Window>(rig.window)
            .unwrap()
            .resolution
            .set_scale_factor(scale);
        rig.point_at(rig.lamp(3, 4));
        assert_eq!(
            (rig.scene().cabinet.preview, rig.lit()),
            (
                Some(Move {
                    from: Source::Row(3),
                    take: 3
                }),
                "1,3,5,7".into()
            )
        );
        rig.click(rig.lamp(3, 4));
        assert_eq!(rig.lit(), "1,3,5,4");
        rig.click(rig.lamp(3, 5));
        rig.click(rig.desk(DeskButton::Wide));
        assert_eq!(rig.game().position().board().rows(), [1, 3, 5, 6]);
    }
}

#[test]
fn wythoff_s_both_rows_are_reached_by_key_by_button_and_by_lamps() {
    let mut rig = two_people(Game::Wythoff, "7,10");
    rig.keys(&[Digit3, Enter]);
    rig.tap(rig.desk(DeskButton::Round(2)));
    rig.keys(&[Enter]);
    rig.tap(rig.lamp(0, 3));
    rig.tap(rig.lamp(1, 6));
    rig.keys(&[Enter]);
    assert_eq!(
        Vec::from_iter(rig.game().history().iter().map(|entry| entry.played)),
        [1, 1, 2].map(|take| Move {
            from: Source::Both,
            take
        })
    );
}

#[test]
fn the_game_of_odds_shows_what_each_side_holds() {
    let mut rig = two_people(Game::Odds, "15");
    rig.keys(&[Digit2, Enter, Digit1, Digit2, Digit1]);
    assert_eq!(
        (rig.lit(), rig.scene().cabinet.holdings),
        ("10".into(), [2, 3])
    );
}

#[test]
fn nothing_passes_through_an_open_panel() {
    let mut rig = two_people(Game::Nim, "1,3,5,7");
    rig.keys(&[Digit4, Escape, Digit4, KeyU, KeyH, KeyR]);
    rig.click(rig.lamp(3, 0));
    rig.tap(rig.desk(DeskButton::Wide));
    assert_eq!(
        (rig.page(), rig.lit(), rig.game().history().len()),
        (Some(HomePage::Main), "1,3,5,6".into(), 0)
    );
}

fn focus_is_on(rig: &Rig, label: &str) -> bool {
    let (sheet, focus) = (&rig.scene().sheet, rig.scene().focus);
    focus.is_some_and(|(row, place)| sheet.rows[row].controls()[place].label.starts_with(label))
}

/// Repeats `step` until the focus is on the control whose label begins so.
fn walk_to(rig: &mut Rig, label: &str, step: fn(&mut Rig)) {
    let arrives = (0..40).any(|_| {
        step(rig);
        focus_is_on(rig, label)
    });
    assert!(arrives, "{label} is never reached");
}

fn choose_by_keys(rig: &mut Rig, label: &str) {
    walk_to(rig, label, |rig| rig.keys(&[Tab]));
    rig.keys(&[Enter]);
}

#[test]
fn the_keyboard_alone_sets_up_a_game() {
    let mut rig = two_people(Game::Nim, "1,3,5,7");
    rig.keys(&[Escape]);
    choose_by_keys(&mut rig, "Free play");
    assert_eq!(rig.page(), Some(PlayPage::Board));
    choose_by_keys(&mut rig, "Wythoff");
    choose_by_keys(&mut rig, "Start");
    assert_eq!(
        (rig.has_page(), rig.game().setup().game),
        (false, Game::Wythoff)
    );
}

#[test]
fn a_gamepad_plays_and_walks_the_menus() {
    let mut rig = two_people(Game::Nim, "1,3,5,7");
    rig.pad(&[DPadRight, DPadRight, South, South, South, East, West]);
    assert_eq!(rig.game().position().board().rows(), [1, 3, 3, 7]);
    rig.pad(&[LeftTrigger, Start]);
    assert_eq!(
        (rig.lit(), rig.page()),
        ("1,3,5,7".into(), Some(HomePage::Main))
    );
    rig.pad(&[DPadUp]);
    walk_to(&mut rig, "Quit", |rig| rig.pad(&[DPadRight]));
    rig.pad(&[South]);
    assert!(rig.exited());
}

#[test]
fn a_minimised_or_tiny_window_goes_on_playing() {
    let mut rig = two_people(Game::Nim, "1,3,5,7");
    for (width, height) in [(0, 0), (1, 1), (2, 3000), (3840, 2160)] {
        rig.app
            .world_mut()
            .get_mut::<Window>(rig.window)
            .unwrap()
            .resolution
            .set_physical_resolution(width, height);
        rig.keys(&[Digit4, Escape]);
        rig.keys(&[Escape]);
    }
    assert_eq!(rig.lit(), "1,3,5,3");
}

#[test]
fn the_menu_button_works_from_the_keyboard_in_the_game_and_in_the_tour() {
    let demo = Rig::new(super::rig::launch(super::tour::tour(None, None)));
    for mut rig in [two_people(Game::Nim, "3,4"), demo] {
        rig.frame();
        choose_by_keys(&mut rig, "Menu");
        assert_eq!(rig.page(), Some(HomePage::Main));
    }
}
