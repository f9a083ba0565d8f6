//! The first three minutes: the front door, the story, the rules and the machine's first turn.

use std::path::Path;

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::fair::{at_table, table, win};
use super::lettering::in_every_language_and_shape;
use super::rig::{Rig, launch};
use crate::events::Event;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::model::{Action, DeskButton, GameSession, Preference, Wording};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::lab;
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::modes::story::{self, StoryCommand};
use crate::gui::prelude::*;
use crate::gui::show::{Chart, StoryPage};
use crate::gui::{DoorOpening, Launch, PlayOpening};
use crate::store::{Pace, Store};

fn bare() -> Launch {
    launch(DoorOpening::before(Box::new(PlayOpening { setup: None })))
}

fn bare_in(folder: &Path) -> Rig {
    Rig::new(Launch {
        store: Store::open(Some(folder)),
        pace: Some(Pace::Instant),
        ..bare()
    })
}

/// Every word on screen, in small letters.
fn screen(rig: &mut Rig) -> String {
    rig.frame();
    let pieces = (rig.get::<Canvas>().lettered.iter()).chain(&rig.menu_lettering);
    Vec::from_iter(pieces.map(|piece| piece.text.to_lowercase())).join(" | ")
}

fn title(rig: &Rig) -> &str {
    &rig.scene().picture.caption.title
}

#[test]
fn the_door_says_what_this_is_and_keeps_the_experts_buttons_for_later() {
    let mut rig = Rig::new(bare());
    let door = screen(&mut rig);
    for said in [
        "1940",
        "nim",
        "take turns",
        "how to play",
        "the story",
        "the lab",
    ] {
        assert!(door.contains(said), "{said} in {door}");
    }
    assert_eq!(rig.scene().address.to_string(), "");
    rig.tap_on("Play Nim");
    assert_eq!((rig.has_page(), rig.lit()), (false, "2,3".into()));
    rig.keys(&[Escape]);
    let menu = screen(&mut rig);
    assert!(menu.contains("how to play"));
    rig.act(Action::open(HomePage::More));
    let more = screen(&mut rig);
    for later in ["export the circuit", "nine boards"] {
        assert!(more.contains(later) && !door.contains(later) && !menu.contains(later));
    }
}

#[test]
fn only_a_link_that_names_nothing_opens_the_door() {
    for (query, has_door) in [
        ("", true),
        ("?language=en&mute&fbclid=x", true),
        ("?mode=play", false),
        ("?table=1", false),
        ("?board=2,3", false),
        ("?level=easy", false),
    ] {
        let opening = crate::cli::address::launch(query).unwrap().opening;
        let rig = Rig::new(Launch { opening, ..bare() });
        assert_eq!(rig.page() == Some(HomePage::Door), has_door, "{query}");
    }
}

#[test]
fn the_door_opens_again_only_while_no_game_is_under_way() {
    let folder = TempDir::new().unwrap();
    let mut rig = bare_in(folder.path());
    rig.tap(rig.desk(DeskButton::Wide));
    rig.play_well();
    rig.until_my_turn();
    drop(rig);
    let mut rig = bare_in(folder.path());
    assert!(!rig.has_page() && rig.game().history().len() == 2);
    win(&mut rig);
    drop(rig);
    let mut rig = bare_in(folder.path());
    assert!(screen(&mut rig).contains("table 2"));
    rig.keys(&[Enter]);
    assert_eq!((rig.has_page(), rig.lit()), (false, "5,3".into()));
}

#[test]
fn a_program_that_follows_the_events_meets_no_door_and_never_hangs() {
    let played = |launch| {
        let mut rig = Rig::new(launch);
        let mut events = rig.events();
        assert!(matches!(
            events[..],
            [.., Event::Start { .. }, Event::Turn { .. }]
        ));
        rig.keys(&[Digit2, Enter]);
        assert!(rig.until_my_turn() < 50.0);
        events.extend(rig.events());
        events
    };
    assert_eq!(played(bare()), played(launch(PlayOpening { setup: None })));
}

#[test]
fn the_first_table_teaches_a_rule_at_a_time_and_keeps_its_idea_until_the_end() {
    let mut rig = at_table(1, Pace::Instant);
    let expect = |rig: &mut Rig, step: u8, heading: &str| {
        let words = screen(rig);
        assert!(
            !words.contains("equal") && !words.contains("partner"),
            "{words}"
        );
        assert_eq!(
            (&rig.scene().picture.chart, title(rig)),
            (&Chart::GuideStep(step), heading)
        );
    };
    expect(&mut rig, 0, "Put out a lamp");
    let ringed = rig.scene().picture.halos[0].played;
    rig.tap(rig.lamp(1, 2));
    assert_eq!(rig.game().draft(), Some(ringed));
    expect(&mut rig, 1, "Now end your turn");
    rig.keys(&[Enter]);
    rig.until_my_turn();
    expect(&mut rig, 2, "The last lamp wins");
    win(&mut rig);
    assert!(
        rig.scene()
            .picture
            .caption
            .body
            .contains("two rows that are equal")
    );
}

#[test]
fn a_first_slip_names_the_trick() {
    let mut rig = at_table(1, Pace::Normal);
    rig.keys(&[Digit1, Enter]);
    assert!(screen(&mut rig).contains("the trick is to leave two equal rows"));
    rig.tap_on("Take it back");
    assert_eq!(title(&rig), "Put out a lamp");
}

#[test]
fn each_step_of_the_first_turn_brings_one_new_word_and_waits() {
    let new_words = ["superposition", "measurement", "histogram"];
    let mut rig = at_table(1, Pace::Normal);
    rig.keys(&[Digit2, Enter, Enter]);
    rig.settle();
    for word in new_words {
        rig.wait(7.0);
        let words = screen(&mut rig);
        assert_eq!(
            new_words.map(|it| words.contains(it)),
            new_words.map(|it| it == word)
        );
        for later in [
            "amplitude",
            "⟩",
            "flag",
            "adder",
            "misfire",
            "noise",
            "qubit",
            "circuit",
        ] {
            assert!(!words.contains(later), "{later} in {words}");
        }
        rig.tap(rig.desk(DeskButton::Wide));
    }
    assert!(rig.until_my_turn() < 5.0);
}

#[test]
fn noise_is_introduced_at_the_second_table_before_it_spoils_a_look() {
    let mut rig = at_table(1, Pace::Normal);
    rig.play_well();
    rig.until_my_turn();
    rig.act(PlayCommand::Table(table(2)));
    rig.play_well();
    let chances = |rig: &Rig| -> f64 {
        let halos = rig.scene().picture.halos.iter();
        halos.filter_map(|halo| halo.chance).sum()
    };
    rig.until(|rig| rig.get::<GameSession>().is_introducing());
    assert!(chances(&rig) > 0.999 && screen(&mut rig).contains("this is called noise"));
    rig.wait(3.0);
    assert!(chances(&rig) < 0.5 && rig.get::<GameSession>().is_introducing());
    rig.until_my_turn();
    rig.play_well();
    assert!(rig.until_my_turn() < 4.5);
}

#[test]
fn a_setting_brings_the_amplitudes_back() {
    let mut rig = at_table(1, Pace::Normal);
    rig.act(Preference::ShowCircuit(true));
    rig.play_well();
    rig.until(|rig| matches!(rig.scene().picture.chart, Chart::Bars(_)));
    assert!(screen(&mut rig).contains('⟩'));
}

#[test]
fn every_table_has_a_sentence_of_its_own_and_a_win_points_onward() {
    let mut rig = at_table(2, Pace::Instant);
    let text = rig.get::<Wording>();
    let ideas = (1..=30).map(|number| text.get(&format!("table-idea-{number}")));
    let ideas = std::collections::BTreeSet::from_iter(ideas.filter(|idea| idea.contains(' ')));
    assert!(ideas.len() == 30 && ideas.contains(&rig.scene().picture.caption.body));
    win(&mut rig);
    assert!(rig.scene().picture.caption.body.ends_with("Try the lab."));
    rig.tap_on("The lab");
    assert!(rig.is_in(lab::MODE));
}

#[test]
fn no_word_or_figure_of_a_mark_lies_on_the_lamps() {
    for number in [11, 14, 20, 23, 29] {
        let mut rig = at_table(number, Pace::Normal);
        let check = |rig: &mut Rig| {
            rig.frame();
            let (panel, place) = (rig.scene().cabinet.panel, rig.get::<Layout>().cabinet);
            let side = Vec2::splat(2.0 * panel.lamp_radius(place));
            for piece in &rig.get::<Canvas>().lettered {
                let mut lamps = panel.sockets().map(|lamp| panel.center(place, lamp));
                let is_hidden = |at| Rect::from_center_size(at, side).intersects(piece.place);
                assert!(!lamps.any(is_hidden), "table {number}: {}", piece.text);
            }
        };
        rig.act(Action::Hint);
        check(&mut rig);
        rig.play_well();
        rig.until(|rig| {
            rig.scene()
                .picture
                .halos
                .iter()
                .any(|halo| halo.presence >= 1.0)
        });
        check(&mut rig);
    }
}

#[test]
fn the_story_says_what_is_quantum_and_ends_in_the_game() {
    let mut rig = Rig::new(bare());
    rig.tap_on("The story");
    for page in StoryPage::ALL {
        assert!(rig.is_in(story::MODE) && !rig.has_page());
        assert!(matches!(rig.scene().picture.chart, Chart::Story(shown, _) if shown == page));
        let body = rig.scene().picture.caption.body.clone();
        let says_it =
            body.starts_with("An ordinary program finds the good moves, and qubits choose");
        assert_eq!(says_it, page == StoryPage::Choice);
        rig.keys(&[Enter]);
    }
    assert!(rig.is_in(play::MODE) && rig.game().history().is_empty());
}

#[test]
fn the_door_the_story_and_the_first_turns_are_legible() {
    in_every_language_and_shape(|faults, open| {
        let mut rig = open(bare());
        faults.inspect(&mut rig);
        faults.inspect_pages(
            &mut rig,
            &[HomePage::HowToPlay, HomePage::Language, HomePage::More],
        );
        rig.act(StoryCommand::Enter);
        for _ in StoryPage::ALL {
            for seconds in [4.0, 2.0] {
                rig.tick(seconds);
                faults.inspect(&mut rig);
            }
            rig.act(StoryCommand::Next);
        }
        for number in [1, 2] {
            rig.act(PlayCommand::Table(table(number)));
            faults.inspect(&mut rig);
            rig.keys(&vec![
                [Digit2, Digit1][usize::from(number - 1)];
                number.into()
            ]);
            faults.inspect(&mut rig);
            rig.keys(&[Enter]);
            rig.settle();
            while rig.get::<GameSession>().machine_is_moving() {
                rig.tick([4.0, 0.9][usize::from(!rig.get::<GameSession>().is_introducing())]);
                faults.inspect(&mut rig);
            }
            win(&mut rig);
            faults.inspect(&mut rig);
        }
    });
}
