//! How long the machine's turn takes, and what it shows.

use std::cell::Cell;

use bevy::input::keyboard::KeyCode::*;

use super::rig::{Rig, launch, setup};
use crate::game::{Choices, Opponent};
use crate::gui::model::{Action, GameSession};
use crate::gui::show::{Chart, Reading};
use crate::gui::{Launch, PlayOpening};
use crate::store::{Pace, Store};

/// The seconds of the machine's answer on 1,3,4,7, which must show halos, a collapse and shots.
fn first_turn(rig: &mut Rig) -> f64 {
    rig.keys(&[Digit3, Enter]);
    let seen = Cell::new([false; 3]);
    let seconds = rig.until(|rig| {
        let (picture, [halos, collapse, shots]) = (&rig.scene().picture, seen.get());
        let histogram = match &picture.chart {
            Chart::Histogram(histogram) => Some(histogram),
            _ => None,
        };
        seen.set([
            halos || picture.halos.iter().filter(|halo| !halo.certain).count() == 3,
            collapse || histogram.is_some_and(|shown| shown.measured.is_some()),
            shots
                || histogram.is_some_and(|shown| matches!(shown.reading, Reading::Counts(2..1024))),
        ]);
        !rig.get::<GameSession>().machine_is_moving()
    });
    assert_eq!(seen.get(), [true; 3]);
    seconds
}

#[test]
fn the_new_words_come_once_and_a_usual_turn_takes_about_four_seconds() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        let setup = Some(setup("1,3,5,7", Choices::default()));
        Rig::new(Launch {
            store: Store::open(Some(folder.path())),
            ..launch(PlayOpening { setup })
        })
    };
    let mut rig = open();
    let full = first_turn(&mut rig);
    assert!((30.0..45.0).contains(&full), "{full}");
    rig.act(Action::NewGame);
    let next_game = first_turn(&mut rig);
    drop(rig);
    for usual in [next_game, first_turn(&mut open())] {
        assert!((3.5..4.5).contains(&usual), "{usual}");
    }
    assert_eq!(
        std::fs::read_to_string(folder.path().join("seen.json")).unwrap(),
        include_str!("../../../tests/samples/seen/seen.json")
    );
}

#[test]
fn a_forced_move_gets_no_show() {
    for opponent in [Opponent::Quantum, Opponent::Relay].map(Some) {
        for (rows, is_forced) in [("1,1", true), ("2,1,1", true), ("3,1", false)] {
            let choices = Choices {
                opponent,
                ..Choices::default()
            };
            let mut rig = Rig::playing(setup(rows, choices), Pace::Normal);
            rig.keys(&[Digit1, Enter]);
            assert_eq!(rig.until_my_turn() == 0.0, is_forced, "{rows}");
            assert_eq!(rig.game().history().len(), 2);
        }
    }
}
