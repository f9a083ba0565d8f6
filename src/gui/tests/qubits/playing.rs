use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton::{DPadLeft, South, West};
use bevy::input::keyboard::KeyCode::*;
use serde_json::{Value, json};

use super::{WIDE, free_play, table};
use crate::fair::Token;
use crate::game::Side;
use crate::gui::Launch;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Preference};
use crate::gui::modes::play::SavedGames;
use crate::gui::modes::qubits::{MODE, QubitCommand};
use crate::gui::modes::{lab, play};
use crate::gui::prelude::*;
use crate::gui::tests::rig::Rig;
use crate::gui::views::qubits::{QubitPicture, Scope};
use crate::qubits::Table;

fn token(rig: &Rig, number: u8) -> Option<Token> {
    rig.get::<SavedGames>().shelf.progress().token_at(number)
}

fn place_of(rig: &mut Rig, name: &str) -> Pos2 {
    rig.egui.enable_accesskit();
    rig.frame();
    let found = rig.targets().into_iter().find(|(label, _)| label == name);
    found.unwrap().1.center()
}

#[test]
fn best_play_wins_gold_at_every_table_however_many_tries_the_luck_takes() {
    let mut rig = Rig::new(table(31));
    let mut losses = 0;
    for table in Table::all() {
        assert_eq!(rig.qubits().game.table(), Some(table));
        rig.play_qubits_well(|_| {});
        while rig.qubits().winner() != Some(Side::Player) {
            assert!(
                rig.qubit_caption()
                    .contains("You played perfectly and were unlucky")
            );
            losses += 1;
            rig.act(WIDE);
            rig.play_qubits_well(|_| {});
        }
        assert_eq!(token(&rig, table.number()), Some(Token::Gold));
        rig.act(WIDE);
    }
    assert!(losses > 0);
}

#[test]
fn a_tile_is_placed_by_taps_a_drag_keys_or_a_gamepad_and_can_be_taken_back() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| {
            let tile = place_of(rig, "Spread");
            rig.tap(tile);
            rig.tap(rig.lamp(1, 0));
        },
        |rig| {
            let tile = place_of(rig, "Spread");
            rig.point_at(tile);
            rig.frame();
            rig.left_button(ButtonState::Pressed);
            for share in [0.0, 0.5, 1.0] {
                rig.point_at(tile.lerp(rig.lamp(1, 1), share));
                rig.frame();
            }
            rig.left_button(ButtonState::Released);
            rig.frame();
        },
        |rig| rig.keys(&[Digit5, Digit2]),
        |rig| rig.pad(&[DPadLeft, South, DPadLeft, DPadLeft, DPadLeft, South]),
    ];
    for place in ways {
        let mut rig = Rig::new(table(31));
        place(&mut rig);
        rig.let_rest();
        assert_eq!(rig.steps(), "h2");
        assert_eq!(
            rig.scene().cabinet.cyan_in(1).map(|lamp| lamp.socket.index),
            Some(1)
        );
        rig.act(Action::Undo);
        assert!(rig.scene().cabinet.cyan.is_empty() && !rig.qubits().game.helped());
    }
}

#[test]
fn no_hover_or_repeated_tap_looks_and_twins_settle_together() {
    let mut rig = Rig::new(free_play("2,2", ["", ""], "h1 cx12", false));
    rig.point_at(rig.lamp(0, 1));
    (0..3).for_each(|_| rig.click(rig.lamp(0, 1)));
    assert!(rig.steps().is_empty() && rig.qubit_caption().contains("cannot be taken back"));
    rig.pad(&[West, West]);
    rig.wait(1.0);
    let flickers = Vec::from_iter(rig.scene().cabinet.cyan.iter().map(|lamp| lamp.flicker));
    assert!(
        flickers[0] != 0.0 && flickers[0] == -flickers[1],
        "{flickers:?}"
    );
    rig.let_rest();
    assert!(["1,2", "2,1"].contains(&&*rig.lit()) && rig.steps() == "look1");
    rig.keys(&[Digit2]);
    assert!(
        rig.scene()
            .cabinet
            .refusal
            .as_ref()
            .unwrap()
            .0
            .contains("looked at row 1")
    );
}

#[test]
fn with_reduced_motion_a_look_shows_its_result_at_once_and_nothing_flickers() {
    let mut rig = Rig::new(free_play("2,2", ["", ""], "h1 cx12", false));
    rig.act(Preference::ReducedMotion(true));
    rig.keys(&[Digit1, Enter]);
    assert!(rig.qubits().is_looking() && rig.scene().cabinet.cyan.is_empty());
    assert!(rig.qubit_caption().contains("and its twin with it"));
}

#[test]
fn two_people_each_play_from_their_own_hand_and_no_token_is_won() {
    let mut rig = Rig::new(free_play("2,3", ["h", "h"], "", true));
    rig.let_rest();
    for keys in [&[Digit2, Enter][..], &[Digit5, Digit1, Enter]] {
        rig.keys(keys);
        rig.let_rest();
    }
    rig.wait(10.0);
    assert_eq!(rig.steps(), "take1from2 h1 end");
    assert!(rig.qubit_caption().starts_with("Player 1 to move"));
    rig.play_qubits_well(|_| {});
    assert!(rig.qubit_caption().starts_with("Player 1 wins"));
    let picture = rig.scene().own_picture::<QubitPicture>().unwrap();
    assert!(matches!(picture.scope, Scope::Chances { .. }));
}

#[test]
fn the_events_are_nims_with_the_chances_added() {
    let mut rig = Rig::new(table(31));
    rig.play_qubits_well(|_| {});
    let events = rig.all_events().into_iter();
    let events = Vec::from_iter(events.map(|event| serde_json::to_value(event).unwrap()));
    let named =
        |name: &str| -> Vec<&Value> { events.iter().filter(|it| it["event"] == name).collect() };
    let start = json!({"event": "start", "board": [2, 2], "game": "qubits", "rule": "normal", "chances": [1.0, 1.0]});
    assert_eq!(named("start"), [&start]);
    let look = rig
        .qubits()
        .game
        .history()
        .iter()
        .find(|entry| entry.is_look())
        .unwrap();
    let row = look.step.row().unwrap();
    assert_eq!(
        named("look"),
        [&json!({"event": "look", "row": row + 1, "lit": look.lit})]
    );
    assert!(
        named("lamps")
            .iter()
            .any(|lamps| lamps["chances"][row] == 0.5)
    );
    assert_eq!(named("move").len(), named("turn").len());
    assert_eq!(named("move").last().unwrap()["after"], json!([0, 0]));
    assert_eq!(named("end").len(), 1);
}

#[test]
fn a_slip_is_pointed_out_reviewed_and_retried_for_silver() {
    let mut rig = Rig::new(table(33));
    rig.let_rest();
    rig.keys(&[Digit1, Digit1, Enter, Enter]);
    rig.wait(20.0);
    assert!(
        rig.qubit_caption().contains("fell from 100% to"),
        "{}",
        rig.qubit_caption()
    );
    assert_eq!(rig.steps(), "take2from1");
    rig.act(WIDE);
    rig.play_qubits_well(|_| {});
    while rig.qubits().winner() == Some(Side::Player) {
        rig.act(QubitCommand::RewindTo(1));
        rig.play_qubits_well(|_| {});
    }
    assert!(rig.qubit_caption().contains("Better: Take 1 from row 2"));
    rig.keys(&[KeyH]);
    assert_eq!(rig.lit(), "0,3");
    rig.tap_on("Play on from here");
    rig.play_qubits_well(|_| {});
    assert_eq!(token(&rig, 33), Some(Token::Silver));
}

#[test]
fn hints_come_in_steps_and_the_tally_sets_qubits_beside_coins() {
    let mut rig = Rig::new(table(33));
    rig.let_rest();
    rig.keys(&[Digit2, Enter]);
    rig.let_rest();
    for words in [
        "you win 100%",
        "Start with Spread",
        "makes every lamp certain",
    ] {
        rig.act(Action::Hint);
        assert!(
            rig.qubit_caption().contains(words),
            "{}",
            rig.qubit_caption()
        );
    }
    rig.play_qubits_well(|_| {});
    rig.act(QubitCommand::Tally);
    rig.settle();
    rig.wait(4.0);
    let Scope::Tallies([qubits, coins]) = &rig.scene().own_picture::<QubitPicture>().unwrap().scope
    else {
        panic!("no tally is on screen");
    };
    assert_eq!((qubits.won, coins.won + coins.lost), (1000, 1000));
    assert!((420..580).contains(&coins.won), "{}", coins.won);
}

#[test]
fn a_clicker_walks_a_game_on_and_back_with_labels_for_the_back_row() {
    let mut rig = Rig::new(Launch {
        size: Some((1024, 768)),
        ..table(39)
    });
    rig.keys(&[F5, PageDown]);
    rig.settle();
    rig.keys(&[PageUp, PageDown]);
    rig.wait(30.0);
    assert_eq!(rig.steps(), "take1from2");
    while rig.qubits().winner().is_none() {
        rig.keys(&[PageDown]);
        rig.wait(5.0);
        let scale = rig.get::<Layout>().scale;
        for piece in &rig.get::<crate::gui::canvas::Canvas>().lettered {
            assert!(piece.size * scale >= 20.0, "{piece:?}");
        }
    }
    assert_eq!(rig.steps().matches("cx").count(), 2);
    rig.keys(&[Escape]);
    assert!(!rig.scene().layout.presenting && !rig.has_page());
}

#[test]
fn the_lab_shows_a_new_tile_and_leads_back() {
    let mut rig = Rig::new(table(35));
    rig.tap_on("See it in the lab");
    assert!(rig.is_in(lab::MODE));
    rig.tap_on("Back to Qubit Nim");
    assert!(rig.is_in(MODE) && rig.qubits().game.table() == Table::numbered(35));
}

#[test]
fn it_is_offered_once_table_5_is_won() {
    let mut rig = Rig::new(table(31));
    rig.act(play::PlayCommand::Table(
        crate::fair::Table::numbered(5).unwrap(),
    ));
    while rig.game().winner().is_none() {
        rig.play_well();
        rig.until_my_turn();
    }
    assert_eq!(rig.qubit_caption().matches("Qubit Nim").count(), 1);
    rig.tap_on("Qubit Nim");
    assert!(rig.is_in(MODE) && rig.qubits().game.table() == Some(Table::FIRST));
}
