//! The last three tasks, by every kind of input.

use bevy::input::gamepad::GamepadButton::*;

use super::{ANSWERS, task};
use crate::gui::Launch;
use crate::gui::tests::access::{activate, node};
use crate::gui::tests::rig::Rig;
use crate::gui::views::bench::Spot;
use crate::lab::{Deal, Lamp};

#[test]
fn the_last_three_tasks_are_solved_by_keys_and_lead_to_free_play() {
    let mut rig = Rig::new(task(13));
    for (number, shown) in [
        (13, "cancel as in task 3"),
        (14, "0 sheets win 4 of the 4 rounds"),
        (15, "101 of 101 won: 100%"),
    ] {
        rig.type_in(ANSWERS[number - 1]);
        assert!(rig.shows(shown) && rig.solved() == [number], "{shown}");
        if number == 15 {
            assert!(rig.shows("in the long run: 75%") && rig.shows("in the long run: 100%"));
        }
        rig.type_in(">");
        rig.settle();
    }
    assert_eq!(rig.scene().picture.caption.title, "Free play");
}

#[test]
fn a_finger_sets_the_sheet_and_marks_the_bars_on_any_screen() {
    for size in [(1280, 720), (1080, 1920), (360, 640), (740, 360)] {
        let open = |number| {
            Rig::new(Launch {
                size: Some(size),
                ..task(number)
            })
        };
        let mut rig = open(14);
        for (has_star, wins) in [(true, "wins 1 of"), (false, "wins 3 of")] {
            rig.tap_spot(Spot::Switch(Lamp(2), has_star));
            rig.rest();
            assert!(rig.shows(wins), "{size:?}");
        }
        let mut rig = open(15);
        for bar in [1, 5, 1, 6] {
            rig.tap_spot(Spot::Bar(bar));
            rig.rest();
        }
        assert_eq!(rig.track(), "h1 h2 h3 mark5 mark6", "{size:?}");
        rig.type_in(">");
        rig.tap_spot(Spot::Deal(Deal::ALL[3]));
        rig.rest();
        assert!(rig.shows("After all three have Spread"), "{size:?}");
    }
}

#[test]
fn a_gamepad_reaches_the_switches_the_moves_and_the_deals() {
    let mut rig = Rig::new(task(14));
    rig.pad(&[DPadDown, DPadRight, South]);
    rig.rest();
    assert!(rig.shows("Your sheet wins three"));
    let mut rig = Rig::new(task(12));
    rig.pad(&[DPadDown, DPadDown, South]);
    rig.rest();
    assert!(rig.shows("So row 2 holds a winning move"));
    let mut rig = Rig::new(task(15));
    rig.type_in("15 16 >");
    rig.pad(&[DPadDown, DPadRight, DPadRight, South]);
    rig.rest();
    assert!(rig.shows("After friend 2's Spread"));
}

#[test]
fn a_screen_reader_hears_each_round_of_the_sheet() {
    let mut rig = Rig::new(task(14));
    rig.egui.enable_accesskit();
    activate(&mut rig, "Friend 1: With no star, say lit");
    rig.rest();
    node(&mut rig, "Friend 1: With no star, say dark");
    node(&mut rig, "If just one friend has a star");
}
