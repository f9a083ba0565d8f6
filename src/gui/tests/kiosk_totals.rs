//! What the exhibit counts, as it is found on disk.

use bevy::input::keyboard::KeyCode::*;
use jiff::civil::datetime;

use super::kiosk::{config, state, visited};
use super::rig::Rig;
use crate::gui::model::{Action, Storage, Wording};
use crate::gui::modes::kiosk::{Kiosk, KioskCommand, KioskState, KioskTotals};
use crate::gui::modes::lab::{self, LabCommand};
use crate::gui::prelude::*;
use crate::player::Level;
use crate::store::{Counts, Totals};

pub fn stored(rig: &Rig) -> Totals {
    let totals = rig.get::<Storage>().totals();
    assert_eq!(totals, rig.get::<KioskTotals>().sums);
    totals
}

/// Visits, and games started, finished, abandoned and won.
fn figures(counts: &Counts) -> [u64; 5] {
    [
        counts.visits,
        counts.started,
        counts.finished,
        counts.abandoned(),
        counts.won,
    ]
}

pub fn sum(rig: &Rig) -> Counts {
    stored(rig).days().values().sum()
}

#[test]
fn a_wake_with_no_move_is_a_visit_that_lasts_until_its_last_press() {
    let mut rig = visited("");
    rig.wait(3.7);
    rig.press(&[Digit4]);
    rig.act(Action::NewGame);
    rig.until(|rig| state(rig) == KioskState::Attract);
    assert_eq!(
        (figures(&sum(&rig)), sum(&rig).visit_seconds),
        ([1, 0, 0, 0, 0], 4)
    );
}

#[test]
fn a_game_is_counted_once_under_the_hour_language_and_level_of_its_first_move() {
    let mut rig = Rig::exhibit(config("pace = 'instant'"));
    let set_clock =
        |rig: &mut Rig, clock| rig.app.world_mut().resource_mut::<Kiosk>().clock = clock;
    set_clock(&mut rig, || datetime(2030, 1, 31, 23, 59, 0, 0));
    rig.act(KioskCommand::Speak("fr".into()));
    // The level on the card is the next game's.
    rig.act(KioskCommand::NextLevel);
    rig.play_well();
    rig.until_my_turn();
    set_clock(&mut rig, || datetime(2030, 2, 1, 0, 1, 0, 0));
    rig.act(KioskCommand::Speak("de".into()));
    for _twice in 0..2 {
        (0..9).for_each(|_| rig.act(Action::Undo));
        while rig.game().winner().is_none() {
            rig.play_well();
            rig.until_my_turn();
        }
    }
    rig.until(|rig| state(rig) == KioskState::Attract);
    let (totals, game) = (stored(&rig), [0, 1, 1, 0, 1]);
    let tables = totals.tables();
    assert_eq!((totals.days().len(), tables.hours.len()), (1, 1));
    assert_eq!(figures(&tables.hours[&23]), [1, 1, 1, 0, 1]);
    assert_eq!(figures(&tables.languages["fr"]), game);
    assert_eq!(figures(&tables.languages["de"]), [1, 0, 0, 0, 0]);
    assert_eq!(figures(&tables.levels[&Level::Easy]), game);
}

#[test]
fn the_short_menu_offers_the_lab_which_counts_at_its_result_unless_staff_turn_it_off() {
    let mut rig = visited("pace = 'instant'");
    rig.press(&[Enter, Digit2, Enter, Enter, Enter]);
    assert!(rig.is_in(lab::MODE) && sum(&rig).labs == 0);
    rig.press(&[Digit1, Enter]);
    assert!(!rig.is_in(lab::MODE) && sum(&rig).labs == 1);
    rig.frame();
    rig.tap_on(&rig.get::<Wording>().get("lab-minute-name"));
    assert!(rig.is_in(lab::MODE));
    rig.until(|rig| state(rig) == KioskState::Attract);
    assert!(!rig.is_in(lab::MODE) && sum(&rig).labs == 1);

    let mut rig = visited("pace = 'instant'\nlab = false");
    rig.act(LabCommand::Minute);
    assert!(!rig.is_in(lab::MODE));
}

#[test]
fn a_game_in_progress_is_closed_by_a_signal_and_balances_after_a_kill() {
    let mut rig = visited("");
    rig.press(&[Digit4, Enter]);
    rig.wait(3.0);
    // A kill would leave the file as it is now.
    assert_eq!(
        (figures(&sum(&rig)), sum(&rig).abandoned_seconds),
        ([1, 1, 0, 1, 0], 0)
    );
    rig.app.world_mut().write_message(AppExit::Success);
    rig.frame();
    let closed = sum(&rig);
    assert_eq!(figures(&closed), [1, 1, 0, 1, 0]);
    assert!(closed.abandoned_seconds >= 3 && stored(&rig).tables().lengths.len() == 1);
}
