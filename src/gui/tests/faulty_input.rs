//! An exhibit whose switches and touch screen misbehave, or are leant on.

use bevy::input::keyboard::KeyCode::*;
use bevy::input::touch::TouchPhase;

use super::kiosk::visited;
use super::rig::Rig;
use crate::events::Event;
use crate::gui::canvas::Layout;
use crate::gui::model::DeskButton;

/// Runs `fault` each frame for a minute, during a visit with one lamp already out.
fn endure(mut fault: impl FnMut(&mut Rig, u32)) {
    let mut rig = visited("");
    rig.press(&[Digit4]);
    for frame in 0..1800 {
        fault(&mut rig, frame);
        rig.frame();
    }
    assert_eq!(rig.events(), [Event::Abandon, Event::Attract]);
}

#[test]
fn a_stuck_key_plays_no_move_and_does_not_hold_off_the_reset() {
    for key in [Digit4, Enter] {
        endure(|rig, _| rig.switch(key, true));
    }
}

#[test]
fn a_chattering_switch_plays_no_move_and_does_not_hold_off_the_reset() {
    for (key, frames) in [(Digit4, 1), (Enter, 1), (Digit4, 5)] {
        endure(|rig, frame| rig.switch(key, (frame / frames) % 2 == 0));
    }
}

#[test]
fn a_palm_or_ten_fingers_play_no_move_and_do_not_hold_off_the_reset() {
    endure(|rig, frame| {
        rig.touch(
            1,
            if frame == 0 {
                TouchPhase::Started
            } else {
                TouchPhase::Moved
            },
            rig.desk(DeskButton::Wide),
        )
    });
    endure(|rig, frame| {
        let phase = [
            Some(TouchPhase::Started),
            None,
            Some(TouchPhase::Ended),
            None,
        ][frame as usize % 4];
        let places = [
            rig.desk(DeskButton::Wide),
            rig.lamp(3, 0),
            rig.get::<Layout>().dock.center(),
        ];
        (0..10)
            .filter_map(|finger| Some((finger, phase?)))
            .for_each(|(finger, phase)| rig.touch(finger, phase, places[finger as usize % 3]));
    });
    endure(|rig, frame| {
        [Digit1, Digit2, Digit3, Digit4, Enter]
            .into_iter()
            .for_each(|key| rig.switch(key, frame % 30 < 10))
    });
}

#[test]
fn a_hand_on_the_dock_presses_nothing_however_its_fingers_land() {
    let mut rig = visited("");
    let point = rig.control("How to play");
    for fingers in [1, 3] {
        for finger in 0..fingers {
            rig.touch(finger, TouchPhase::Started, point);
            rig.frame();
        }
        (0..if fingers == 1 { 40 } else { 1 }).for_each(|_| rig.frame());
        (0..fingers).for_each(|finger| rig.touch(finger, TouchPhase::Ended, point));
        (0..3).for_each(|_| rig.frame());
        assert!(!rig.has_page());
    }
}

#[test]
fn a_bouncing_switch_is_one_press_and_a_slap_is_no_move() {
    let mut rig = visited("");
    rig.keys(&[Digit4, Digit4, Digit4]);
    assert_eq!(rig.lit(), "1,2,2,2");
    [true, false, true]
        .into_iter()
        .for_each(|down| rig.switch(Enter, down));
    rig.wait(1.2);
    rig.switch(Enter, false);
    rig.wait(0.3);
    assert_eq!(rig.lit(), "1,2,2,3");
    for down in [true, false] {
        [Digit4, Enter]
            .into_iter()
            .for_each(|key| rig.switch(key, down));
        rig.wait(0.2);
    }
    assert_eq!(rig.events(), []);
}

#[test]
fn a_switch_that_closes_now_and_then_cannot_hold_a_visit_for_ever() {
    let mut rig = visited("");
    for _ in 0..80 {
        rig.press(&[KeyZ]);
        rig.tick(4.0);
    }
    assert!(rig.events().starts_with(&[Event::Abandon, Event::Attract]));
}

#[test]
fn a_mashed_button_works_again_within_two_seconds() {
    let mut rig = visited("");
    for _child in 0..3 {
        for half in 0..90 {
            rig.switch(Digit4, half % 2 == 0);
            rig.tick(1.0 / 12.0);
        }
        rig.act(crate::gui::model::Action::Presence);
        rig.act(crate::gui::model::Action::RelightAll);
        rig.wait(1.5);
        rig.press(&[Digit4, Digit4]);
        assert_eq!(rig.lit(), "1,2,2,1");
    }
}
