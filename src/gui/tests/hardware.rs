//! A counts file, dropped on the window, plays a turn.

use bevy::input::keyboard::KeyCode::*;
use bevy::window::{FileDragAndDrop, WindowEvent};
use futures_lite::future::block_on;

use super::fair::table;
use super::lettering::in_every_language_and_shape;
use super::rig::{Rig, launch, setup};
use super::tour::tour;
use crate::events::Event;
use crate::game::{Choices, First, Side};
use crate::gui::model::{Action, GameSession, Storage};
use crate::gui::modes::hardware::HardwareCommand;
use crate::gui::modes::play::PlayCommand;
use crate::gui::platform::desktop::import;
use crate::gui::show::{Act, Chart, Experiment, Histogram};
use crate::gui::{Launch, PlayOpening};
use crate::player::{CircuitKind, Plan, QasmVersion, Settings, Watch, think};
use crate::quantum::generator;
use crate::store::{KioskConfig, Pace, Store};

/// Of 3,5,7,6. Row 2, take 3 leads, and leaves 3,2,7,6.
const SHOTS: &str = r#"{"010 110": 80, "011 111": 55, "100 101": 60, "000 000": 5}"#;

impl Rig {
    fn drop_file(&mut self, contents: impl AsRef<[u8]>) {
        let folder = tempfile::tempdir().unwrap();
        let (window, path_buf) = (self.window, folder.path().join("device.json"));
        std::fs::write(&path_buf, contents).unwrap();
        let dropped = FileDragAndDrop::DroppedFile { window, path_buf };
        (self.app.world_mut()).write_message(WindowEvent::FileDragAndDrop(dropped));
        self.frame();
    }

    fn histogram_on_screen(&self) -> &Histogram {
        match &self.scene().picture.chart {
            Chart::Histogram(histogram) => histogram,
            other => panic!("{other:?}"),
        }
    }

    fn caption_has(&self, words: &str) {
        let caption = &self.scene().picture.caption;
        assert!(caption.body.contains(words), "{caption:?}");
    }
}

fn taking_files(mut rig: Rig) -> Rig {
    import::plugin(&mut rig.app);
    rig
}

/// The machine has begun its turn on 3,5,7,6.
fn machine_to_move() -> Rig {
    let choices = Choices {
        first: Some(First::Machine),
        ..Choices::default()
    };
    taking_files(Rig::playing(setup("3,5,7,6", choices), Pace::Normal))
}

#[test]
fn a_turn_goes_out_as_a_circuit_and_comes_back_as_a_move() {
    let mut rig = machine_to_move();
    rig.act(HardwareCommand::Open);
    rig.tap_on("Export the circuit");
    let exported = (rig.get::<Storage>().folder()).join("exports/nim-3-5-7-6_1/circuit.qasm");
    let lean = Plan::new(rig.game().position(), CircuitKind::Lean.into()).unwrap();
    assert_eq!(
        std::fs::read_to_string(exported).unwrap(),
        lean.qasm(QasmVersion::Two)
    );
    rig.wait(60.0);
    assert!(rig.game().history().is_empty());

    rig.events();
    rig.drop_file(SHOTS);
    rig.wait(3.0);
    let so_far = rig.histogram_on_screen().columns.iter();
    assert!((1..200).contains(&so_far.map(|column| column.count).sum::<u32>()));
    assert_eq!(rig.lit(), "3,5,7,6");
    rig.until(|rig| !rig.has_page());
    assert_eq!((rig.lit(), rig.game().helped()), ("3,2,7,6".into(), false));
    assert!(rig.histogram_on_screen().run.turn.is_imported());
    assert!(matches!(
        &rig.events()[0],
        Event::Move { side: Side::Machine, outcome: Some(bits), .. } if bits == "010 110"
    ));

    // The next turn waits for its own file, until the simulator is asked.
    rig.keys(&[Digit1, Enter]);
    rig.wait(60.0);
    assert!(rig.has_page() && rig.game().history().len() == 2);
    rig.tap_on("Simulate it");
    rig.until_my_turn();
    rig.play_well();
    assert!(!rig.has_page() && rig.game().history().len() == 4);
}

#[test]
fn the_wait_for_a_file_survives_a_restart_and_a_visit_to_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let restart = |rig: Rig| {
        drop(rig);
        let mut rig = taking_files(Rig::playing_in(folder.path(), None));
        rig.settle();
        rig.wait(20.0);
        rig
    };
    let choices = Choices {
        first: Some(First::Machine),
        ..Choices::default()
    };
    let mut rig = Rig::new(Launch {
        store: Store::open(Some(folder.path())),
        ..launch(PlayOpening {
            setup: Some(setup("3,5,7,6", choices)),
        })
    });
    rig.act(HardwareCommand::Circuit(CircuitKind::Textbook));
    rig = restart(rig);
    assert!(rig.has_page() && rig.game().history().is_empty());
    assert_eq!(circuit_on_screen(&rig), CircuitKind::Textbook);

    // Between two files, it is the player's turn.
    rig.drop_file(r#"{"010 110": 5}"#);
    rig.keys(&[Escape]);
    rig = restart(rig);
    rig.act(PlayCommand::Table(table(5)));
    rig.play_well();
    rig.until_my_turn();
    assert!(!rig.has_page() && rig.game().history().len() == 2);
    rig.act(PlayCommand::Resume(0));
    rig.keys(&[Digit1, Enter]);
    rig = restart(rig);
    assert!(rig.has_page() && rig.game().history().len() == 2);

    rig.tap_on("Simulate it");
    rig = restart(rig);
    assert!(!rig.has_page() && rig.game().history().len() == 3);
}

#[test]
fn a_stored_wait_of_version_1_opens() {
    let wait: crate::store::CountsWait =
        serde_json::from_str(include_str!("../../../tests/samples/counts-wait.json")).unwrap();
    let page = wait.page.unwrap();
    assert!(wait.is_opponent && page.is_exported && page.circuit == CircuitKind::Lean);
}

#[test]
fn a_file_that_comes_after_the_turn_replaces_its_move() {
    for (outcome, after) in [("010 110", "3,2,7,6"), ("100 101", "3,5,7,1")] {
        let mut rig = machine_to_move();
        rig.until_my_turn();
        rig.drop_file(format!("outcome,count\n{outcome},9"));
        rig.keys(&[Escape]);
        assert_eq!((rig.lit(), rig.game().history().len()), (after.into(), 1));
        assert!(rig.get::<GameSession>().awaits_person());
    }
}

#[test]
fn a_persons_move_is_not_given_away_and_counts_as_help() {
    let mut rig = Rig::playing(setup("3,5,7,6", Choices::default()), Pace::Normal);
    rig = taking_files(rig);
    rig.act(HardwareCommand::Open);
    assert!(rig.scene().picture.halos.is_empty() && rig.scene().picture.chart == Chart::Guide);
    assert!(!rig.game().helped());
    rig.drop_file(SHOTS);
    rig.keys(&[Escape]);
    assert_eq!((rig.lit(), rig.game().helped()), ("3,2,7,6".into(), true));
    assert!(!rig.has_page() && rig.get::<GameSession>().machine_is_moving());
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let mut rig = machine_to_move();
    rig.until_my_turn();
    rig.keys(&[Digit1]);
    let (game, lit) = (rig.game().clone(), rig.lit());
    for (contents, reason) in [
        (&b"\x89PNG\r\n"[..], "a picture"),
        (&vec![b' '; 2 << 20], "1 MB"),
        (b"", "no shots"),
        (br#"{"010 110": 8"#, "cut short"),
        (br#"{"0110 1101": 8}"#, "6 bits"),
        (br#"{"000 000": 8}"#, "legal move on 3,5,7,6"),
        (
            br#"{"address": {"010": 1}, "amount": {"110": 1}}"#,
            "join_data()",
        ),
        (br#"{"001 100": 300}"#, "another board"),
    ] {
        rig.drop_file(contents);
        rig.caption_has("device.json");
        rig.caption_has(reason);
        rig.wait(1.0);
        rig.keys(&[Escape]);
        assert_eq!((rig.game(), rig.lit()), (&game, lit.clone()));
    }
}

#[test]
fn what_a_file_leaves_open_is_asked() {
    let reversed = r#"{"011010": 80, "111110": 55, "101001": 60}"#;
    for (contents, answer, after, is_help) in [
        (reversed, "Reorder the bits", "3,2,7,6", false),
        (
            r#"{"0011010": 9}"#,
            "All qubits, q[0] last",
            "3,2,7,6",
            false,
        ),
        (reversed, "Play as written", "3,5,5,6", true),
        (r#"{"10": 2, "11": 1}"#, "They are decimal", "1,5,7,6", true),
    ] {
        let mut rig = machine_to_move();
        rig.drop_file(contents);
        rig.wait(30.0);
        assert!(rig.game().history().is_empty());
        rig.tap_on(answer);
        rig.until(|rig| !rig.has_page());
        assert_eq!((rig.lit(), rig.game().helped()), (after.into(), is_help));
    }
}

/// The counts of a run on 3,5,7,6.
fn simulated(circuit: CircuitKind, noise: f64) -> String {
    let position = setup("3,5,7,6", Choices::default()).position().unwrap();
    let settings = Settings {
        recipe: circuit.into(),
        noise,
        ..Settings::default()
    };
    let turn = think(
        &position,
        settings,
        &mut generator(Some(1)),
        &Watch::default(),
    );
    turn.unwrap().counts_json()
}

fn circuit_on_screen(rig: &Rig) -> CircuitKind {
    rig.histogram_on_screen().run.plan().recipe().circuit
}

#[test]
fn counts_of_the_other_circuit_are_asked_about_but_noisy_ones_are_not() {
    let mut rig = machine_to_move();
    rig.act(HardwareCommand::Open);
    for noise in [0.0, 0.01, 0.05] {
        rig.drop_file(simulated(CircuitKind::Lean, noise));
        rig.caption_has("measured elsewhere");
    }
    for circuit in [CircuitKind::Textbook, CircuitKind::Lean] {
        rig.drop_file(simulated(circuit, 0.0));
        rig.caption_has("seem to come from the circuit");
        rig.keys(&[Enter]);
        rig.caption_has("measured elsewhere");
        assert_eq!(circuit_on_screen(&rig), circuit);
    }
}

#[test]
fn the_page_opens_on_the_circuit_that_the_tour_exported() {
    let mut rig = taking_files(Rig::new(launch(tour(Some("3,5,7,6"), None))));
    rig.until(|rig| rig.scene().can_export());
    rig.act(Action::Export);
    rig.act(HardwareCommand::Open);
    assert_eq!(circuit_on_screen(&rig), CircuitKind::Textbook);
}

#[test]
fn enter_never_plays_a_file_from_another_board() {
    for steps in 0..4 {
        let mut rig = machine_to_move();
        rig.act(HardwareCommand::Open);
        rig.keys(&vec![Tab; steps]);
        rig.drop_file(r#"{"001 100": 300}"#);
        rig.keys(&[Enter]);
        rig.caption_has("another board");
    }
}

#[test]
fn in_the_tour_a_file_plays_the_board_on_screen_and_the_tour_goes_on() {
    let mut rig = taking_files(Rig::new(launch(tour(Some("3,5,7,6"), None))));
    rig.wait(1.0);
    let before = rig.scene().picture.caption.clone();
    rig.drop_file(r#"{"010 110": 0.5, "011 111": 0.25, "100 101": 0.25}"#);
    rig.caption_has("not single shots");
    rig.wait(60.0);
    rig.caption_has("50%");
    assert_eq!(rig.lit(), "3,2,7,6");
    rig.keys(&[Escape]);
    assert_eq!(rig.scene().picture.caption, before);
    assert!(rig.lit() == "3,5,7,6" && rig.game().history().is_empty());
}

#[test]
fn simulated_shots_never_join_imported_ones() {
    let mut rig = machine_to_move();
    rig.drop_file(SHOTS);
    rig.keys(&[Escape]);
    let imported = Experiment::whole(&rig.histogram_on_screen().run);
    let (watch, position) = (Watch::default(), imported.position().unwrap().clone());
    let simulated = block_on(imported.simulated(&watch)).unwrap();
    let act = block_on(simulated.add_shots(10, &position, &mut generator(Some(1)), &watch));
    assert!(matches!(
        act,
        Ok(Act::Quantum(run, _)) if run.shots().len() == 10 && !run.turn.is_imported()
    ));
}

#[test]
fn an_exhibit_takes_no_files() {
    let mut rig = taking_files(Rig::exhibit(KioskConfig::default()));
    rig.press(&[Digit1]);
    rig.drop_file(SHOTS);
    rig.drop_file(SHOTS);
    assert!(!rig.has_page());
}

#[test]
fn a_trip_to_a_quantum_computer_is_legible() {
    in_every_language_and_shape(|faults, open| {
        let choices = Choices {
            first: Some(First::Machine),
            ..Choices::default()
        };
        let setup = Some(setup("3,5,7,6", choices));
        let mut rig = taking_files(open(Launch {
            pace: Some(Pace::Normal),
            ..launch(PlayOpening { setup })
        }));
        rig.act(HardwareCommand::Open);
        faults.inspect(&mut rig);
        let reversed = r#"{"011010": 80, "111110": 55, "101001": 60}"#;
        let textbook = simulated(CircuitKind::Textbook, 0.0);
        let (two, cut) = (
            "state,model count,chip count\n010110,4,2",
            "010110,4\n011111;90",
        );
        for contents in [
            &textbook,
            two,
            cut,
            r#"{"001 100": 300}"#,
            "{",
            reversed,
            r#"{"0011010": 9}"#,
            r#"{"10": 2}"#,
            SHOTS,
        ] {
            rig.drop_file(contents);
            rig.wait(2.0);
            faults.inspect(&mut rig);
        }
    });
}
