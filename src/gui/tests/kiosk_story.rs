//! What the exhibit tells passers-by, offers visitors, and gives them to take home.

use bevy::input::keyboard::KeyCode::*;

use super::kiosk::{config, state, visited};
use super::kiosk_totals::stored;
use super::rig::Rig;
use crate::events::{Event, QubitEvent};
use crate::game::Opponent;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::model::{Action, DeskButton, SiteAddress};
use crate::gui::modes::kiosk::{AttractLoop, Beat, KioskState, KioskTotals, VisitorPage};
use crate::gui::modes::{lab, play, qubits, story};
use crate::gui::views::placard::Placard;
use crate::rules::Rule;
use crate::store::CountedGame;

fn cards(rig: &Rig) -> Vec<String> {
    let controls = rig.scene().sheet.controls();
    controls.map(|card| card.label.clone()).collect()
}

fn win_or_lose(rig: &mut Rig) {
    while rig.game().winner().is_none() {
        rig.play_well();
        rig.until_my_turn();
    }
}

#[test]
fn the_attract_loop_tells_its_story_in_large_type_and_sends_only_lamps() {
    let mut rig = Rig::exhibit(config(""));
    assert_eq!(rig.events(), [Event::Ready, Event::Attract]);
    let (mut titles, mut has_shown_cyan) = (Vec::<String>::new(), false);
    while titles.len() < 7 {
        rig.tick(0.5);
        let (scene, written) = (rig.scene(), &rig.get::<Canvas>().lettered);
        let caption = &scene.picture.caption;
        for words in [&caption.title, &caption.body] {
            let piece = written.iter().find(|piece| piece.text == *words).unwrap();
            assert!(piece.size >= 50.0, "{words}: {}", piece.size);
        }
        assert!(!written.iter().any(|piece| piece.text.contains('⟩')));
        assert!(!scene.room.audible);
        has_shown_cyan |= !scene.cabinet.cyan.is_empty();
        titles.push(caption.title.clone());
        titles.dedup();
    }
    let told = [
        "New York, 1940",
        "It won 9 in 10",
        "This is Nim",
        "A quantum lamp",
        "Now we look",
        "Can you beat it?",
        "New York, 1940",
    ];
    assert!(titles == told && has_shown_cyan, "{titles:?}");
    let events = rig.all_events();
    assert!(
        events.len() > 5 && events.iter().all(Event::is_of_lamps),
        "{events:?}"
    );
    assert!(rig.get::<KioskTotals>().sums.days().is_empty());
}

#[test]
fn the_attract_loop_s_look_finds_the_lamp_lit_in_some_rounds_and_dark_in_others() {
    let mut rig = Rig::exhibit(config(""));
    let mut found = std::collections::BTreeSet::new();
    for _round in 0..12 {
        while rig.get::<AttractLoop>().beat != Beat::Lamp {
            rig.tick(100.0);
        }
        rig.tick(11.0);
        assert!(rig.scene().cabinet.cyan.is_empty());
        found.insert(rig.lit());
        rig.tick(100.0);
    }
    assert_eq!(Vec::from_iter(found), ["0", "1"]);
}

#[test]
fn the_language_buttons_keep_off_the_cabinet() {
    for (width, height) in [(1280, 720), (1080, 1920), (800, 600)] {
        let mut rig = Rig::exhibit(config(""));
        let mut window = rig
            .app
            .world_mut()
            .get_mut::<bevy::window::Window>(rig.window)
            .unwrap();
        window.resolution.set_physical_resolution(width, height);
        rig.frame();
        let layout = rig.get::<Layout>();
        let dock = rig.scene().sheet.place(layout);
        assert!(!dock.intersects(layout.cabinet.bounds()) && !dock.intersects(layout.scope));
    }
}

#[test]
fn the_story_the_lab_and_qubit_nim_are_one_touch_or_two_presses_away() {
    for (name, key, mode) in [
        ("The story", Digit1, story::MODE),
        ("One-minute lab", Digit2, lab::MODE),
        ("Qubit Nim", Digit3, qubits::MODE),
    ] {
        let mut rig = visited("");
        assert_eq!(rig.scene().cabinet.wide_button, "card-try");
        rig.press(&[Enter, key]);
        assert!(rig.is_in(mode), "{name} by the buttons");
        let mut rig = visited("");
        rig.tap_on(name);
        assert!(rig.is_in(mode), "{name} by touch");
        rig.until(|rig| rig.scene().picture.caption.title == "One thing to remember");
        rig.until(|rig| state(rig) == KioskState::Attract);
        assert!(!rig.is_in(mode));
    }
}

#[test]
fn no_card_offers_a_choice_of_one_or_what_staff_have_turned_off() {
    let mut rig =
        visited("lab = false\nqubits = false\nvisitor_levels = false\nlanguages = ['en']");
    rig.act(qubits::QubitCommand::Minute);
    rig.press(&[Enter]);
    assert!(rig.is_in(play::MODE));
    assert_eq!(cards(&rig), ["The story", "Help and new game"]);
    rig.press(&[Digit2]);
    assert_eq!(cards(&rig), ["How to play", "New game"]);
    rig.press(&[Digit2]);
    assert_eq!(cards(&rig)[1..], ["Play the 1940 machine"]);
}

#[test]
fn the_1940_machine_plays_under_its_own_rule() {
    let mut rig = visited("rule = 'misere'\npace = 'instant'");
    rig.press(&[Enter, Digit4, Digit2, Digit3]);
    let setup = rig.game().setup();
    assert_eq!(
        (setup.opponent, setup.rule),
        (Opponent::Relay, Rule::Normal)
    );
    win_or_lose(&mut rig);
    assert_eq!(rig.game().winner(), Some(crate::game::Side::Player));
}

#[test]
fn a_game_ends_with_a_sentence_and_the_address_to_take_home() {
    let site = "https://example.org/site/";
    for (toml, own, link) in [
        ("", None, None),
        ("", Some(site), Some(site)),
        (
            "address = 'https://example.org/a'",
            Some(site),
            Some("https://example.org/a"),
        ),
    ] {
        let mut rig = Rig::exhibit(config(&format!("pace = 'instant'\n{toml}")));
        rig.app.insert_resource(SiteAddress(own.map(str::to_owned)));
        rig.press(&[KeyZ]);
        win_or_lose(&mut rig);
        assert!(rig.until(|rig| rig.page() == Some(VisitorPage::Farewell)) > 10.0);
        assert_eq!(rig.scene().picture.caption.title, "One thing to remember");
        let shown = rig
            .scene()
            .own_picture::<Placard>()
            .and_then(|it| it.link.as_ref());
        assert_eq!(shown.map(|(link, _)| link.as_str()), link);
        rig.press(&[Digit1]);
        assert!(rig.game().history().is_empty() && !rig.has_page());
    }
}

#[test]
fn qubit_nim_is_counted_as_its_events_tell_it() {
    let mut rig = visited("pace = 'instant'");
    rig.press(&[Digit4, Enter]);
    rig.until_my_turn();
    rig.press(&[Enter, Digit3]);
    // Whatever these presses do, they play on, since the wide button also ends each game.
    for press in 0..200 {
        if !rig.is_in(qubits::MODE) {
            break;
        }
        let button = [
            DeskButton::Round(0),
            DeskButton::Wide,
            DeskButton::Round(1),
            DeskButton::Wide,
        ];
        rig.act(Action::Desk(button[press % 4]));
        rig.settle();
        rig.tick(2.0);
    }
    rig.frame();
    assert_eq!(rig.page(), Some(VisitorPage::Farewell));
    let ends = rig
        .events()
        .into_iter()
        .filter(|event| matches!(event, Event::Qubits(QubitEvent::End { .. })));
    let games = stored(&rig).tables().games;
    let [nim, qubits] = [CountedGame::Nim, CountedGame::Qubits].map(|game| games[&game]);
    assert_eq!((nim.started, nim.abandoned()), (1, 1));
    assert!(qubits.finished > 0);
    assert_eq!([qubits.started, qubits.finished], [ends.count() as u64; 2]);
}
