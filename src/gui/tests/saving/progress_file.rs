//! Save my progress, Load progress and Start afresh.

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use crate::fair::{Table, Token};
use crate::gui::model::{Action, FileGiven, Notices, Storage};
use crate::gui::modes::class::{PupilCommand, SetOpening, SetRun};
use crate::gui::modes::fair::{FairCommand, PuzzleRun};
use crate::gui::modes::home::{HomePage, ProgressCommand};
use crate::gui::modes::lab::Lab;
use crate::gui::modes::play::SavedGames;
use crate::gui::tests::fair::{at_table, table, win};
use crate::gui::tests::lettering::in_every_language_and_shape;
use crate::gui::tests::rig::{Rig, launch};
use crate::gui::{Launch, TableOpening};
use crate::store::{KioskConfig, PROGRESS_FILE, Pace};

const SAMPLE: &str = include_str!("../../../../tests/samples/places/nimatron-progress.json");

fn give(rig: &mut Rig, text: &str) {
    rig.act(Action::File(FileGiven {
        name: "mine.json".into(),
        bytes: Ok(text.into()),
    }));
}

fn choose_in_settings(rig: &mut Rig, label: &str) {
    rig.act(Action::open(HomePage::Settings));
    rig.wait(1.0);
    rig.tap_on(label);
}

fn golds(rig: &Rig) -> usize {
    (rig.get::<SavedGames>().shelf.progress()).count(Token::Gold)
}

fn has_said(rig: &Rig, words: &str) -> bool {
    (rig.get::<Notices>().on_screen()).is_some_and(|notice| notice.contains(words))
}

#[test]
fn a_saved_file_brings_the_tokens_and_the_game_to_another_computer() {
    let folder = TempDir::new().unwrap();
    let mut home = Rig::playing_in(folder.path(), None);
    win(&mut home);
    home.keys(&[Enter]);
    home.play_well();
    home.until_my_turn();
    choose_in_settings(&mut home, "Save my progress");
    let saved = folder.path().join("exports/progress_1").join(PROGRESS_FILE);
    let saved = std::fs::read_to_string(saved).unwrap();

    let mut school = at_table(1, Pace::Instant);
    choose_in_settings(&mut school, "Load progress");
    for (bad, cause) in [("1,2", "not a progress file"), (&saved[..90], "damaged")] {
        give(&mut school, bad);
        assert!(has_said(&school, cause) && golds(&school) == 0);
    }
    give(&mut school, &saved);
    assert!(has_said(&school, "Tokens won: 1") && !school.has_page());
    assert_eq!((golds(&school), school.game()), (1, home.game()));
    give(&mut school, &saved);
    assert!(has_said(&school, "already have everything"));
}

#[test]
fn a_file_dropped_on_a_puzzle_is_loaded_and_an_exhibit_takes_none() {
    let mut rig = at_table(1, Pace::Instant);
    rig.act(FairCommand::Streak);
    give(&mut rig, SAMPLE);
    rig.act(FairCommand::Streak);
    assert_eq!(rig.get::<PuzzleRun>().puzzles.solved(), 3);

    let mut exhibit = Rig::exhibit(KioskConfig::default());
    give(&mut exhibit, SAMPLE);
    assert!(!has_said(&exhibit, "loaded"));
}

#[test]
fn a_set_goes_on_at_another_computer_and_its_answers_stay_with_their_questions() {
    let follow_link = || {
        let opening = SetOpening::new("1,2,4".parse().unwrap(), Default::default());
        Rig::new(Launch {
            pace: Some(Pace::Instant),
            ..launch(opening)
        })
    };
    let (mut school, mut home) = (follow_link(), follow_link());
    for key in [Digit1, KeyN, Digit1] {
        school.keys(&[key]);
        school.wait(1.0);
    }
    let saved = school.get::<Storage>().progress_file().text().unwrap();
    give(&mut home, &saved);
    home.wait(1.0);
    assert_eq!(home.get::<SetRun>().work, school.get::<SetRun>().work);
    home.act(PupilCommand::Go(1));
    let lab = home.get::<Lab>();
    assert_eq!(
        (lab.number(), lab.track().to_string()),
        (Some(2), "x1".into())
    );
    assert!(lab.progress.has_solved(1));
}

#[test]
fn starting_afresh_asks_first_and_a_double_press_is_no_answer() {
    let mut rig = at_table(1, Pace::Instant);
    give(&mut rig, SAMPLE);
    choose_in_settings(&mut rig, "Start afresh");
    rig.act(ProgressCommand::StartAfresh);
    rig.keys(&[Enter]);
    assert_eq!((golds(&rig), rig.page()), (2, Some(HomePage::Settings)));
    choose_in_settings(&mut rig, "Start afresh");
    rig.wait(1.0);
    rig.tap_on("Yes, remove it all");
    assert_eq!((golds(&rig), Table::of(rig.game())), (0, Some(table(1))));
    assert!(rig.get::<SavedGames>().shelf.waiting().is_empty());
}

#[test]
fn the_question_is_legible() {
    in_every_language_and_shape(|faults, open| {
        let mut rig = open(launch(TableOpening(None)));
        faults.inspect_pages(&mut rig, &[HomePage::Settings]);
        rig.act(ProgressCommand::AskAfresh);
        faults.inspect(&mut rig);
    });
}
