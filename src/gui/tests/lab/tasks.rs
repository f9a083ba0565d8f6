//! The tasks from first to last, what a run does, and what is kept.

use bevy::input::keyboard::KeyCode::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{ANSWERS, free_play, task};
use crate::game::Choices;
use crate::gui::model::{Action, Direction, Legend, Storage};
use crate::gui::modes::lab::{Lab, LabCommand, MODE};
use crate::gui::tests::rig::{Rig, launch, setup};
use crate::gui::views::bench::{Carry, Gesture, Spot};
use crate::gui::{LabOpening, Launch};
use crate::lab::{Phase, Shot};
use crate::quantum::generator;
use crate::store::{Pace, Store};

#[test]
fn eleven_tasks_are_solved_in_turn_and_the_lab_reopens_on_the_twelfth() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        Rig::new(Launch {
            store: Store::open(Some(folder.path())),
            ..launch(LabOpening::default())
        })
    };
    let mut rig = open();
    for (number, keys) in (1..=11).zip(ANSWERS) {
        rig.type_in(">");
        assert_eq!(
            rig.scene().address.to_string(),
            format!("mode=lab&task={number}")
        );
        rig.type_in(keys);
        assert_eq!(rig.solved(), [number]);
        rig.type_in(">");
    }
    rig.get::<Storage>().flush();
    drop(rig);
    assert_eq!(open().scene().picture.caption.title, "Be the machine");
}

#[test]
fn the_main_menu_leads_to_the_lab_and_back_to_the_same_game() {
    let mut rig = Rig::playing(setup("1,3,5,7", Choices::default()), Pace::Normal);
    rig.keys(&[Digit4, Escape]);
    rig.tap_on("The lab");
    assert!(rig.is_in(MODE));
    // The cabinet is not there to be pressed.
    let hidden = rig.lamp(3, 0);
    rig.tap(hidden);
    assert!(rig.bench().remark.is_none());
    rig.tap_on("Tasks");
    rig.wait(1.0);
    rig.tap_on("6. Four patterns at once");
    assert_eq!(rig.bench().lamps(), 2);
    rig.act(crate::gui::modes::play::PlayCommand::Enter);
    assert_eq!(
        (rig.lit().as_str(), rig.scene().own_picture.is_none()),
        ("1,3,5,6", true)
    );
}

#[test]
fn a_collapse_stays_until_the_lamps_are_prepared_again() {
    let mut rig = Rig::new(free_play(3, "h1 h2 h3"));
    let seen = |rig: &mut Rig| {
        rig.type_in("!");
        rig.bench().bench.collapse().unwrap().pattern
    };
    let first = seen(&mut rig);
    assert!((0..6).all(|_| seen(&mut rig) == first) && rig.shows("Look 7"));
    let fresh = (0..6).map(|_| {
        rig.tap_spot(Spot::Key(0));
        assert_eq!(rig.bench().bench.cursor(), 0.0);
        seen(&mut rig)
    });
    assert!(fresh.filter(|&pattern| pattern != first).count() > 0);
}

#[test]
fn the_export_is_the_track_and_the_tally_on_screen() {
    let mut rig = Rig::new(free_play(2, "h1 cx12"));
    rig.tap_spot(Spot::Key(1));
    rig.tap_spot(Spot::Key(2));
    rig.rest();
    rig.tap_on("Export");
    let folder = rig.get::<Storage>().folder().join("exports/lab_1");
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    let counts: serde_json::Value = serde_json::from_str(&read("counts.json")).unwrap();
    let [dark, lit] = ["00", "11"].map(|key| counts[key].as_u64().unwrap());
    assert!(dark + lit == 1100 && rig.shows(&dark.to_string()) && rig.shows("1,100 fresh runs"));
    assert!(read("circuit.qasm").contains("cx q[1], q[0];"));
    rig.type_in("11");
    assert!(!rig.shows("fresh runs"));
}

#[test]
fn the_relays_are_beaten_by_counting_rounds_and_a_bad_track_is_told_so() {
    let mut rig = Rig::new(task(12));
    let phase = |rig: &Rig| rig.get::<Lab>().attempt.phase();
    // Two rounds overshoot three marked rows, and leave row 1 to be measured at last.
    rig.type_in("3 > 11 12 13 23 23 !");
    while phase(&rig) == Phase::Shot(Shot::NoRow) {
        assert!(rig.shows("too many rounds for three marks") && !rig.shows("run again"));
        rig.type_in("!");
    }
    assert!(rig.shows("That was the track, not luck") && rig.lit() == "1,3,3,3");
    assert!(rig.shows("too many rounds for three marks") && rig.shows("Qubit 1"));
    for _ in 0..60 {
        match phase(&rig) {
            Phase::Passed => break,
            Phase::Shot(Shot::Miss { .. }) => rig.tap_on("Retry"),
            Phase::Shot(Shot::Hit(_)) => rig.rest(),
            _ => {
                let marked = rig.get::<Lab>().attempt.duel().unwrap().marked().count();
                rig.act(LabCommand::Clear);
                rig.type_in(if marked == 1 {
                    "11 12 13 23 23 !"
                } else {
                    "11 12 13 23 !"
                });
            }
        }
    }
    assert_eq!(
        (rig.lit().as_str(), rig.scene().cabinet.legend),
        ("0,0,0,0", Some(Legend::PlayerWins))
    );
    assert_eq!(rig.solved(), [12]);
}

#[test]
fn no_run_of_presses_breaks_the_bench_or_moves_a_tasks_own_tiles() {
    use Direction::*;
    let mut dice = generator(Some(14));
    for (number, size) in (1..=16).zip([(1280, 720), (360, 740), (740, 360)].into_iter().cycle()) {
        let mut rig = Rig::new(Launch {
            size: Some(size),
            ..task(number)
        });
        for _ in 0..120 {
            let spots = rig.bench().spots(&rig.bench_layout());
            let (from, _) = *spots.choose(&mut dice).unwrap();
            let at = spots.choose(&mut dice).unwrap().1.center();
            let over = rig.bench().landing(&rig.bench_layout(), at);
            let actions: [Action; 12] = [
                Gesture::Tap(from).into(),
                Gesture::Tap(from).into(),
                Gesture::Carry(Carry { from, at, over }).into(),
                Gesture::Drop(Carry { from, at, over }).into(),
                Gesture::HoldCursor(dice.random_range(-2.0..26.0)).into(),
                Action::Digit(dice.random_range(0..10)),
                Action::Digit(dice.random_range(1..4)),
                Action::Navigate(*[Up, Down, Left, Right].choose(&mut dice).unwrap()),
                Action::Confirm,
                Action::Erase,
                [Action::Undo, Action::Redo, Action::Skip, Action::Revisit]
                    .choose(&mut dice)
                    .unwrap()
                    .clone(),
                LabCommand::Lamps(dice.random_range(1..4)).into(),
            ];
            rig.act(actions.choose(&mut dice).unwrap().clone());
            rig.tick(dice.random_range(0.0..2.0));
            let lab = rig.get::<Lab>();
            if let (Some(task), Some(step)) = (lab.attempt.task(), lab.attempt.step()) {
                let track = lab.track().sealing(crate::lab::Patterns::only(0));
                assert!(track.tiles().starts_with(&step.given) && track.lamps() == task.lamps);
            }
        }
    }
}

#[test]
fn the_labs_menu_has_its_own_free_play_and_does_not_cover_an_answer() {
    let mut rig = Rig::new(task(4));
    for label in ["Menu", "More", "Quantum computer"] {
        rig.wait(1.0);
        rig.tap_on(label);
    }
    rig.frame();
    let on_top = &rig.menu_lettering.last().unwrap().text;
    assert!(on_top.contains("no such move is on screen"), "{on_top}");
    rig.act(crate::gui::model::DismissNotice);
    for label in ["Back", "Free play in the lab"] {
        rig.wait(1.0);
        rig.tap_on(label);
    }
    assert_eq!(rig.scene().address.to_string(), "mode=lab&lamps=2");
}
