//! The staff panel: its lock, its clock, its input test and its notices.

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyCode::*;

use super::kiosk::{config, state, visited};
use super::rig::{Rig, launch};
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, InputLog, Storage};
use crate::gui::modes::kiosk::{Kiosk, KioskState, KioskTotals, StaffPage};
use crate::gui::prelude::*;
use crate::gui::{KioskOpening, Launch};
use crate::store::Store;

pub const PIN: &str = "pin = '1940'";

pub fn unlock(rig: &mut Rig) {
    rig.press(&[F12, Digit1, Digit9, Digit4, Digit0, Enter]);
    assert_eq!(rig.page(), Some(StaffPage::Overview));
}

#[test]
fn the_idle_warning_locks_the_panel() {
    let alone = Rig::exhibit(config(&format!("idle_seconds = 5\n{PIN}")));
    for mut rig in [alone, visited(PIN)] {
        unlock(&mut rig);
        rig.until(|rig| rig.get::<Kiosk>().countdown().is_some());
        rig.tap_on("I am still here");
        rig.act(Action::Quit);
        assert_eq!((rig.page(), rig.exited()), (Some(StaffPage::Pin), false));
    }
}

#[test]
fn time_in_the_panel_is_no_visitor_s_but_a_faulty_switch_cannot_keep_it_open() {
    let mut rig = visited(PIN);
    let press_now_and_then = |rig: &mut Rig, minutes: u32| {
        for _ in 0..minutes * 15 {
            rig.send(Action::Presence);
            rig.tick(4.0);
        }
    };
    unlock(&mut rig);
    press_now_and_then(&mut rig, 10);
    assert_eq!(rig.page(), Some(StaffPage::Overview));
    rig.act(Action::Close);
    press_now_and_then(&mut rig, 1);
    assert_eq!(rig.events(), []);
    assert!((55..66).contains(&rig.get::<Kiosk>().visit.length()));
    unlock(&mut rig);
    press_now_and_then(&mut rig, 31);
    assert!(!rig.has_page());
}

#[test]
fn holding_the_marquee_with_a_mouse_starts_no_visit_and_a_click_on_it_does() {
    let mut rig = Rig::exhibit(config(PIN));
    let marquee = rig.get::<Layout>().cabinet.at(440.0, 350.0);
    rig.point_at(marquee);
    rig.events();
    for state in [ButtonState::Pressed, ButtonState::Released] {
        rig.left_button(state);
        rig.wait(3.5);
    }
    assert_eq!((rig.page(), rig.events()), (Some(StaffPage::Pin), vec![]));
    assert!(rig.get::<KioskTotals>().sums.days().is_empty());
    rig.press(&[Escape]);
    rig.click(marquee);
    assert_eq!(state(&rig), KioskState::Visit);
}

#[test]
fn the_input_test_shows_the_pointer_and_touch_on_the_panel_and_off_it() {
    let mut rig = Rig::exhibit(config(PIN));
    unlock(&mut rig);
    rig.tap_on("Input test");
    for point in [pos2(1400.0, 700.0), pos2(100.0, 200.0)] {
        rig.tap(point);
        rig.click(point);
    }
    assert_eq!(
        rig.get::<InputLog>().0,
        [
            "Mouse 100, 200",
            "Touch 100, 200",
            "Mouse 1400, 700",
            "Touch 1400, 700"
        ]
    );
}

#[test]
fn the_notice_of_a_failing_disk_goes_by_itself_when_the_disk_is_back() {
    let parent = tempfile::tempdir().unwrap();
    let obstacle = parent.path().join("disk");
    let store = Store::open(Some(&obstacle.join("data")));
    let (config, problem, brain) = (config(""), None, Default::default());
    let mut rig = Rig::new(Launch {
        store,
        ..launch(KioskOpening {
            config,
            problem,
            brain,
        })
    });
    std::fs::write(&obstacle, "").unwrap();
    rig.press(&[Digit1]);
    rig.get::<Storage>().flush();
    rig.wait(1.0);
    assert!(rig.scene().needs_staff);
    std::fs::remove_file(&obstacle).unwrap();
    rig.wait(11.0);
    // Reading waits for the writer, but gives it nothing to do.
    rig.get::<Storage>().record();
    rig.wait(1.0);
    assert!(!rig.scene().needs_staff && obstacle.join("data/totals.json").exists());
}
