//! What each task shows before it asks, and what it keeps to itself.

use bevy::input::keyboard::KeyCode::*;

use super::{ANSWERS, free_play, task};
use crate::gui::Launch;
use crate::gui::canvas::Canvas;
use crate::gui::model::{Action, Socket, Storage};
use crate::gui::modes::lab::{Lab, LabCommand};
use crate::gui::tests::rig::Rig;
use crate::gui::views::bench::{Lanes, Spot};
use crate::lab::TASKS;

fn sized(size: (u32, u32), launch: Launch) -> Rig {
    Rig::new(Launch {
        size: Some(size),
        ..launch
    })
}

impl Rig {
    fn buttons(&self) -> Vec<String> {
        let docked = self.scene().sheet.controls().map(|it| it.label.clone());
        let keys = self.bench().keys.iter().map(|key| key.label.clone());
        keys.chain(docked).collect()
    }

    fn times_written(&self, words: &str) -> usize {
        let lettered = self.get::<Canvas>().lettered.iter();
        lettered.filter(|piece| piece.text == words).count()
    }
}

#[test]
fn the_first_task_has_few_controls_and_explains_the_cursor() {
    let mut rig = Rig::new(task(1));
    assert_eq!(
        rig.buttons(),
        ["Run once", "Menu", "Tasks", "Hint", "Next task"]
    );
    rig.type_in("1");
    assert!(rig.shows("The cyan line is the cursor") && rig.times_written("X") == 0);
    rig.type_in("!");
    assert_eq!(rig.buttons()[..2], ["Prepare again", "Look again"]);
    rig.act(LabCommand::FreePlay);
    rig.rest();
    assert!(rig.times_written("X") == 1 && rig.shows("what physicists call that gate"));
}

#[test]
fn spread_is_shown_in_two_pictures_before_task_3_asks() {
    let mut rig = Rig::new(task(3));
    rig.rest();
    assert!(rig.shows("A dark lamp") && rig.shows("A lit lamp") && rig.shows("−0.71"));
}

#[test]
fn spread_twins_still_agree_and_copied_coins_do_not() {
    let mut rig = Rig::new(task(7));
    rig.type_in(ANSWERS[6]);
    let answers = rig
        .bench()
        .guesses
        .iter()
        .map(|guess| guess.answer.unwrap());
    assert_eq!(
        Vec::from_iter(answers.map(|it| (it * 100.0).round())),
        [100.0, 50.0]
    );
    assert!(rig.shows("50% agree") && rig.shows("they cancel") && rig.solved() == [7]);
}

#[test]
fn amplify_is_predicted_from_the_average_and_each_distance() {
    let mut rig = Rig::new(task(9));
    rig.type_in("12 >");
    assert!(rig.shows("average +0.25") && !rig.shows("100%"));
    assert_eq!(
        [rig.times_written("0.25"), rig.times_written("0.75")],
        [3, 1]
    );
    rig.act(LabCommand::Task(10));
    rig.type_in("11 12 13 23 23 !");
    let secret = rig.bench().secret_label().unwrap();
    rig.type_in(">");
    assert!(rig.shows(&format!("the search for pattern {secret}")) && !rig.shows("33"));
    assert!(rig.shows("average −0.2") && rig.shows("−0.97") && rig.shows("0.77"));
}

#[test]
fn a_sealed_run_gives_its_result_first_and_its_bars_afterwards() {
    let mut rig = Rig::new(task(9));
    rig.type_in("12 > 4 ! > 11 12 2 3");
    assert!(rig.shows("never shows its bars") && !rig.shows("%") && rig.solved().is_empty());
    rig.type_in("!");
    let secret = rig.bench().secret_label().unwrap();
    assert_ne!(secret, "10", "the open Mark has just shown that one");
    let told = format!("The secret pattern was {secret}, and your run gave {secret}.");
    assert!(rig.shows(&told) && !rig.shows("25%") && rig.solved() == [9]);
    rig.keys(&[Enter]);
    rig.wait(2.0);
    assert!(rig.shows("After Sealed Mark") && rig.shows("−0.5"));
    rig.rest();
    assert!(rig.shows(&told) && rig.shows("After Amplify") && rig.shows("100%"));
}

#[test]
fn no_export_or_link_gives_a_secret_away_wherever_the_cursor_is() {
    for (number, keys) in [(9, "12 > 4 ! > 11 12 2"), (10, "11 2"), (12, "3 > 11 2")] {
        let mut rig = Rig::new(task(number));
        rig.type_in(keys);
        rig.keys(&[ArrowLeft, ArrowLeft]);
        rig.rest();
        assert!(rig.bench().cover.is_none() && !rig.scene().can_export());
        rig.act(Action::Export);
        assert!(!rig.get::<Storage>().folder().join("exports").exists());
        assert!(rig.scene().address.to_string().ends_with(",sealed"));
    }
}

#[test]
fn a_chance_under_a_bar_is_that_bars_after_a_look_too() {
    for size in [(1280, 720), (360, 740)] {
        let mut rig = sized(size, free_play(3, "h1 h2 h3 mark5 amplify"));
        rig.type_in("!");
        let has_both = rig.shows("Before the look");
        assert_eq!(has_both, size.0 > 1000);
        assert_eq!(rig.shows("78") && rig.shows("+0.88"), has_both);
        assert_eq!([rig.times_written("0%"), rig.times_written("100%")], [7, 1]);
    }
}

#[test]
fn eight_bars_stand_before_and_after_and_are_tall_enough_to_compare() {
    let mut rig = sized((1280, 720), task(11));
    rig.type_in("12");
    assert!(rig.shows("Before Mark") && rig.shows("After Mark"));
    let y = |words: &str| {
        let mut lettered = rig.get::<Canvas>().lettered.iter();
        lettered
            .find(|it| it.text == words)
            .unwrap()
            .place
            .center()
            .y
    };
    // Two bars of 0.35, and half of each figure, in design units.
    assert!(y("−0.35") - y("+0.35") > 170.0);
}

#[test]
fn nim_is_learnt_by_one_move_and_the_duel_has_one_run_button() {
    let mut rig = Rig::new(task(12));
    rig.tap_spot(Spot::Choice(3));
    rig.rest();
    assert!(rig.shows("That move loses") && !rig.get::<Lab>().attempt.has_passed());
    rig.act(Action::Lamp(Socket { row: 1, index: 1 }));
    rig.type_in(">");
    assert_eq!(rig.lit(), "2,3,3,3");
    assert!(rig.shows("row 4") && !rig.shows("row 0") && !rig.shows("row 5"));
    assert_eq!(
        (rig.bench().keys.len(), rig.scene().cabinet.wide_button),
        (0, "lab-run")
    );
}

#[test]
fn the_real_world_is_one_press_away_and_tells_no_result_early() {
    let pictured = (1..)
        .zip(TASKS.iter())
        .filter(|(_, task)| task.apparatus.is_some());
    assert_eq!(
        Vec::from_iter(pictured.map(|it| it.0)),
        [2, 3, 4, 5, 8, 13, 15]
    );
    for (size, button) in [
        ((1280, 720), "In the real world"),
        ((360, 740), "Real world"),
    ] {
        let mut rig = sized(size, task(3));
        rig.tap_on(button);
        rig.settle();
        rig.rest();
        assert!(rig.shows("Mach-Zehnder") && rig.shows("beam splitter") && !rig.shows("%"));
        rig.type_in("! 1 3 !");
        rig.act(LabCommand::World);
        rig.settle();
        rig.rest();
        assert_eq!([rig.times_written("100%"), rig.times_written("0%")], [1, 1]);
    }
}

#[test]
fn a_phone_says_solved_beside_a_run_and_counts_only_tiles_out_of_sight() {
    let mut rig = sized((360, 740), task(2));
    rig.type_in("2 !");
    assert!(rig.shows("SOLVED") && rig.shows("One look, one result"));
    let mut rig = sized((360, 740), free_play(1, &"x1 ".repeat(7)));
    for _ in 0..7 {
        rig.rest();
        let lanes = Lanes::new(rig.bench(), &rig.bench_layout()).unwrap();
        let hidden = [false, true].map(|after| lanes.more(after).map_or(0, |it| it.1));
        let shown = lanes.tiles(rig.bench().bench.track()).count();
        assert_eq!(hidden[0] + shown + hidden[1], 7);
        rig.keys(&[ArrowLeft]);
    }
}

#[test]
fn a_phone_explains_the_cursor_each_new_tile_and_the_bridges() {
    let mut rig = sized((360, 740), task(1));
    rig.type_in("1");
    assert!(rig.shows("cyan line"));
    for (number, words) in [
        (2, "A lit lamp"),
        (4, "plus becomes minus"),
        (7, "flips the lamp marked"),
        (15, "until no bridge is red"),
    ] {
        rig.act(LabCommand::Task(number));
        rig.settle();
        rig.rest();
        assert!(rig.shows(words), "{words}");
    }
}

#[test]
fn no_choice_of_lamps_drops_a_tile() {
    let mut rig = Rig::new(free_play(3, "h1 h2"));
    rig.tap_on("Lamps: 3");
    let can_choose = rig.scene().sheet.controls().map(|it| it.action().is_some());
    assert_eq!(Vec::from_iter(can_choose.take(3)), [false, true, true]);
    for lamps in [1, 2] {
        rig.act(LabCommand::Lamps(lamps));
    }
    assert_eq!((rig.bench().lamps(), rig.track().as_str()), (2, "h1 h2"));
}
