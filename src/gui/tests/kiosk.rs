//! The exhibit, with visitors, with staff, and with nobody there.

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::touch::TouchPhase;
use bevy::window::{Monitor, OnMonitor};
use jiff::civil::datetime;

use super::rig::Rig;
use crate::events::Event;
use crate::game::Side;
use crate::gui::canvas::Layout;
use crate::gui::model::Wording;
use crate::gui::model::{DeskButton, GameSession, InputLog};
use crate::gui::modes::kiosk::{Kiosk, KioskState, StaffPage};
use crate::gui::modes::tour;
use crate::gui::prelude::*;
use crate::gui::views::cabinet::{Filament, Spin};
use crate::player::Level;
use crate::rules::{Game, Rule, starts};
use crate::store::KioskConfig;

pub fn config(toml: &str) -> KioskConfig {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), toml).unwrap();
    KioskConfig::read(file.path()).unwrap()
}

pub fn visited(toml: &str) -> Rig {
    let mut rig = Rig::exhibit(config(&format!(
        "idle_seconds = 5\nwarning_seconds = 3\n{toml}"
    )));
    rig.press(&[KeyZ]);
    rig.events();
    rig
}

pub fn state(rig: &Rig) -> KioskState {
    *rig.get::<State<KioskState>>().get()
}

#[test]
fn any_press_starts_the_next_start_and_makes_no_move() {
    let mut rig = Rig::exhibit(config("idle_seconds = 1\nwarning_seconds = 1"));
    let nine = starts(Game::Nim, Rule::Misere);
    for (visit, start) in nine.iter().chain(&nine[..1]).enumerate() {
        rig.events();
        match visit % 3 {
            0 => rig.press(&[Digit4]),
            1 => rig.press(&[Enter]),
            _ => rig.tap(rig.lamp(3, 0)),
        }
        assert_eq!(
            rig.events(),
            [
                Event::Start {
                    board: start.clone(),
                    game: Game::Nim,
                    rule: Rule::Misere,
                },
                Event::Turn {
                    side: Side::Player,
                    board: start.clone()
                }
            ]
        );
        assert_eq!((rig.lit(), rig.has_page()), (start.to_string(), false));
        rig.until(|rig| state(rig) == KioskState::Attract);
    }
}

#[test]
fn an_idle_exhibit_asks_and_then_forgets_everything() {
    let mut rig = visited("");
    rig.press(&[Enter, Digit4, Digit3, Digit2, Enter, Digit4, Digit2, Digit2]);
    assert_eq!(
        (rig.get::<Wording>().language(), rig.get::<Kiosk>().level),
        ("es", Level::Medium)
    );
    rig.wait(6.0);
    assert_eq!(rig.get::<Kiosk>().countdown(), Some(2));
    rig.press(&[Digit1]);
    assert_eq!(
        (rig.get::<Kiosk>().countdown(), rig.events()),
        (None, vec![])
    );
    assert!((7.5..8.2).contains(&rig.until(|rig| state(rig) == KioskState::Attract)));
    assert_eq!(rig.events(), [Event::Abandon, Event::Attract]);
    assert_eq!(
        (
            rig.get::<Wording>().language(),
            rig.get::<Kiosk>().level,
            rig.has_page()
        ),
        ("en", Level::Easy, false)
    );
}

#[test]
fn the_machine_s_turn_is_not_idle_time() {
    let mut rig = visited("");
    rig.press(&[Digit4, Enter]);
    assert!(rig.until_my_turn() > 9.0);
    assert_eq!(
        (state(&rig), rig.get::<Kiosk>().countdown()),
        (KioskState::Visit, None)
    );
}

#[test]
fn five_remapped_buttons_do_everything() {
    let mut rig = visited(
        "games = [\"nim\", \"wythoff\"]\npace = \"instant\"\n[keys]\nrow1 = \"LeftCtrl\"\nrow2 = \"LeftAlt\"\nrow3 = \"Space\"\nrow4 = \"LeftShift\"\nend_turn = \"X\"",
    );
    rig.press(&[ShiftLeft, ShiftLeft]);
    assert_eq!(rig.lit(), "1,2,2,1");
    rig.switch(KeyX, true);
    rig.wait(1.2);
    rig.switch(KeyX, false);
    rig.wait(0.2);
    assert_eq!((rig.lit(), rig.has_page()), ("1,2,2,3".into(), false));
    rig.press(&[KeyX, ShiftLeft, AltLeft, Space, ControlLeft]);
    assert_eq!(
        (rig.game().setup().game, rig.has_page()),
        (Game::Wythoff, false)
    );
    rig.press(&[Space, KeyX]);
    rig.until_my_turn();
    rig.press(&[KeyX, ShiftLeft, ControlLeft, ShiftLeft]);
    assert!(rig.is_in(tour::MODE));
    rig.press(&[KeyX]);
    assert!(!rig.is_in(tour::MODE));
}

#[test]
fn touch_alone_does_everything_even_with_a_palm_resting() {
    let mut rig = visited("pace = \"instant\"");
    rig.touch(1, TouchPhase::Started, rig.lamp(0, 0));
    rig.wait(0.5);
    rig.tap(rig.lamp(3, 2));
    rig.tap(rig.desk(DeskButton::Wide));
    rig.until_my_turn();
    assert_eq!(rig.game().history()[0].before.board().rows(), [1, 2, 2, 3]);
    rig.tap_on("How to play");
    rig.tap_on("What just happened?");
    assert!(rig.is_in(tour::MODE));
    rig.tap_on("Back to game");
    rig.tap_on("How to play");
    rig.tap_on("Continue");
    rig.tap_on("Language");
    rig.tap_on("Deutsch\n(model-translated)");
    assert_eq!(
        (rig.get::<Wording>().language(), rig.game().history().len()),
        ("de", 2)
    );
}

#[test]
fn no_key_quits_or_reaches_the_settings() {
    let mut rig = visited("");
    let keys: [KeyCode; 12] = [
        Escape, F11, F12, F4, KeyQ, Tab, ArrowUp, ArrowDown, Space, Backspace, KeyW, Escape,
    ];
    rig.press(&keys);
    assert!(!rig.exited() && !rig.has_page());
}

#[test]
fn the_staff_panel_needs_a_long_press_and_the_pin() {
    let mut rig = Rig::exhibit(config("pin = \"1940\""));
    rig.touch(
        1,
        TouchPhase::Started,
        rig.get::<Layout>().cabinet.at(440.0, 350.0),
    );
    rig.wait(3.5);
    rig.touch(1, TouchPhase::Ended, Pos2::ZERO);
    rig.press(&[
        Digit1, Digit9, Digit4, Digit1, Enter, Digit1, Digit9, Digit4, Digit0, Enter,
    ]);
    assert_eq!(
        rig.page(),
        Some(StaffPage::Pin),
        "the right PIN came too soon after a wrong one"
    );
    rig.press(&[Escape]);
    rig.wait(2.0);
    assert_eq!(state(&rig), KioskState::Attract);
    rig.press(&[F12, Digit1, Digit9, Digit4, Digit0, Enter]);
    rig.tap_on("Input test");
    assert_eq!(rig.get::<InputLog>().0, [""; 0], "the PIN is on show");
    rig.press(&[Digit2, Escape]);
    assert_eq!(
        (rig.get::<InputLog>().0[1].as_str(), rig.page()),
        ("Digit2 → row2", Some(StaffPage::Overview))
    );
    rig.tap_on("Quit");
    assert!(rig.exited());
}

#[test]
fn outside_its_hours_the_exhibit_is_dark_until_touched_however_the_clock_jumps() {
    let mut rig = Rig::exhibit(config(
        "idle_seconds = 2\nwarning_seconds = 1\n[hours]\ndaily = \"09:00-17:00\"",
    ));
    let mut lights_at = |clock, press: bool| {
        rig.app.world_mut().resource_mut::<Kiosk>().clock = clock;
        rig.wait(4.0);
        if press {
            rig.press(&[Digit1]);
        }
        (rig.scene().room.lights_on, rig.scene().room.audible)
    };
    assert_eq!(
        lights_at(|| datetime(2030, 1, 1, 3, 0, 0, 0), false),
        (false, false)
    );
    assert_eq!(
        lights_at(|| datetime(2030, 1, 1, 3, 0, 0, 0), true),
        (true, true)
    );
    assert_eq!(
        lights_at(|| datetime(1970, 1, 1, 0, 0, 0, 0), false),
        (false, false)
    );
    assert_eq!(
        lights_at(|| datetime(2031, 6, 1, 12, 0, 0, 0), false),
        (true, false)
    );
}

#[test]
fn a_window_outlives_its_monitor() {
    let mut world = World::new();
    world.add_observer(crate::gui::platform::desktop::window::outlive_monitors);
    let monitor = Monitor {
        name: None,
        physical_height: 1,
        physical_width: 1,
        physical_position: Default::default(),
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = world.spawn(monitor).id();
    let window = world.spawn(OnMonitor(monitor)).id();
    world.flush();
    world.despawn(monitor);
    assert!(world.get_entity(window).is_ok());
}

#[test]
fn animation_is_as_smooth_after_400_days_as_at_the_start() {
    let film = |days: f64| {
        let mut rig = Rig::exhibit(config("level = \"perfect\""));
        rig.settle();
        let uptime = std::time::Duration::from_secs_f64(days * 86_400.0);
        rig.app
            .world_mut()
            .resource_mut::<Time<bevy::time::Real>>()
            .advance_by(uptime);
        rig.app
            .world_mut()
            .resource_mut::<Time<bevy::time::Virtual>>()
            .advance_by(uptime);
        rig.tick(0.0);
        assert!(rig.get::<Time>().elapsed() >= uptime);
        rig.press(&[KeyZ, Digit4]);
        // No time may pass while the circuit runs, or the two films would start at different moments.
        rig.send(crate::gui::model::Action::Desk(DeskButton::Wide));
        rig.settle();
        rig.app.insert_resource(Spin(0.0));
        let frame = |_| {
            rig.tick(1.0 / 60.0);
            let world = rig.app.world_mut();
            let heat: f32 = world
                .query::<&Filament>()
                .iter(world)
                .map(|filament| filament.heat)
                .sum();
            assert!(rig.get::<GameSession>().machine_is_moving());
            (rig.get::<Spin>().0, heat, rig.scene().picture.clone())
        };
        Vec::from_iter((0..120).map(frame))
    };
    let fresh = film(0.0);
    assert!(fresh.windows(2).all(|pair| pair[1].0 > pair[0].0) && fresh[30].2 != fresh[31].2);
    assert!(film(400.0) == fresh);
}

#[test]
fn the_invitation_goes_round_the_languages_and_each_can_be_chosen_at_once() {
    let toml =
        "idle_seconds = 1\nwarning_seconds = 1\nlanguages = ['de', 'fr', 'es']\nlanguage = 'fr'";
    let mut rig = Rig::exhibit(config(toml));
    let invitation = |rig: &Rig| rig.scene().sheet.controls().last().unwrap().label.clone();
    for opening in ["Battrez", "¿Puedes", "Schlägst", "Battrez"] {
        assert!(invitation(&rig).starts_with(opening), "{opening}");
        rig.wait(5.1);
    }
    assert_eq!(rig.scene().sheet.controls().count(), 4);
    let mut visit_by = |wake: &dyn std::ops::Fn(&mut Rig)| {
        wake(&mut rig);
        assert_eq!((state(&rig), rig.has_page()), (KioskState::Visit, false));
        assert!(rig.game().draft().is_none());
        let language = rig.get::<Wording>().language().to_owned();
        rig.until(|rig| state(rig) == KioskState::Attract);
        language
    };
    assert_eq!(visit_by(&|rig| rig.tap_on(&invitation(rig))), "es");
    assert_eq!(visit_by(&|rig| rig.tap_on("Deutsch")), "de");
    assert_eq!(visit_by(&|rig| rig.press(&[Digit1])), "fr");
    let hold_and_choose = |rig: &mut Rig| {
        rig.switch(Enter, true);
        rig.wait(1.2);
        rig.switch(Enter, false);
        rig.wait(0.2);
        rig.press(&[Digit1]);
    };
    assert_eq!(visit_by(&hold_and_choose), "de");
}

#[test]
#[cfg(target_os = "linux")]
fn an_encoder_s_unnamed_buttons_play_and_show_in_the_input_test() {
    use gilrs::{Button, EventType};
    let push = |rig: &mut Rig, name, place: Button| {
        for change in [EventType::ButtonPressed, EventType::ButtonReleased] {
            let event = change(name, place.to_nec().unwrap());
            let changes = crate::gui::platform::desktop::encoder::unnamed_button(event);
            rig.app.world_mut().write_message_batch(changes);
            rig.wait(0.2);
        }
    };
    // The codes of South and East are Linux's 0x130 and 0x131.
    let mut rig = visited("[gamepad]\nrow4 = 16\nend_turn = 'Button17'");
    push(&mut rig, Button::South, Button::South);
    push(&mut rig, Button::Unknown, Button::South);
    push(&mut rig, Button::Unknown, Button::East);
    assert_eq!(rig.game().position().board().rows(), [1, 2, 2, 2]);
    assert_eq!(
        rig.get::<InputLog>().0[..2],
        ["Button17 → end_turn", "Button16 → row4"]
    );
}
