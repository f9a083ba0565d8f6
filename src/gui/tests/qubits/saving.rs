use std::path::Path;

use bevy::input::keyboard::KeyCode::*;

use super::{free_play, table};
use crate::gui::modes::qubits::{MODE, QubitCommand};
use crate::gui::tests::rig::{Rig, launch};
use crate::gui::{LastGameOpening, Launch, PlayOpening};
use crate::qubits::{Match, Table};
use crate::store::Store;

fn open_in(folder: &Path, launch: Launch) -> Rig {
    Rig::new(Launch {
        store: Store::open(Some(folder)),
        seed: None,
        ..launch
    })
}

#[test]
fn every_table_and_the_free_game_wait_through_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let free = || free_play("3,3", ["h,cx", ""], "", true);
    let mut rig = open_in(folder.path(), free());
    rig.keys(&[Digit5, Digit1, Digit6, Digit1, Digit2]);
    rig.act(QubitCommand::Table(Table::FIRST));
    rig.keys(&[Digit5, Digit2]);
    drop(rig);

    let rig = open_in(folder.path(), launch(PlayOpening { setup: None }));
    assert!(rig.is_in(MODE) && rig.steps() == "h2");
    drop(rig);
    assert!(!open_in(folder.path(), launch(LastGameOpening::default())).is_in(MODE));
    assert_eq!(open_in(folder.path(), table(32)).steps(), "");
    let rig = open_in(folder.path(), free());
    assert_eq!(rig.steps(), "h1 cx12");
    assert_eq!(
        rig.scene().address.to_string(),
        "mode=qubits&board=3,3&hand=h,cx&opponent=human"
    );
}

#[test]
fn a_game_that_was_started_again_can_be_taken_up_from_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = open_in(folder.path(), table(31));
    rig.keys(&[Digit5, Digit2, KeyN]);
    assert_eq!(rig.steps(), "");
    drop(rig);
    let mut rig = open_in(folder.path(), table(31));
    rig.keys(&[Digit5, Digit1]);
    for steps in ["h2", "h1"] {
        rig.keys(&[Escape]);
        rig.tap_on("Previous game");
        assert_eq!(rig.steps(), steps);
    }
}

#[test]
fn a_hint_and_a_warning_are_still_there_after_a_restart() {
    for keys in [&[KeyH, KeyH][..], &[Digit1, Digit1, Enter]] {
        let folder = tempfile::tempdir().unwrap();
        let mut rig = open_in(folder.path(), table(33));
        rig.let_rest();
        rig.keys(keys);
        let caption = rig.qubit_caption();
        assert!(caption.starts_with("Hint 2") || caption.starts_with("That lowered"));
        drop(rig);
        let mut rig = open_in(folder.path(), launch(PlayOpening { setup: None }));
        rig.let_rest();
        assert_eq!(rig.qubit_caption(), caption);
    }
}

#[test]
fn the_sample_of_a_stored_game_opens_and_is_written_the_same() {
    let sample = include_str!("../../../../tests/samples/qubits/game.json");
    let game: Match = serde_json::from_str(sample).unwrap();
    assert_eq!(game.position().lamps.board().rows(), [1, 1]);
    assert_eq!(serde_json::to_string(&game).unwrap(), sample.trim());
}
