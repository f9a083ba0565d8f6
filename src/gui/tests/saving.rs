//! What survives from one run to the next.

mod progress_file;
mod restart;
mod results;

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::fair::table;
use super::rig::{Rig, launch, setup};
use crate::game::{Choices, Match, Setup};
use crate::gui::model::{Action, Notices, Preference, Storage};
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::modes::tour::{self, Subject, Tour, TourCommand};
use crate::gui::{Launch, TableOpening};
use crate::player::{Level, Options};
use crate::store::{Pace, Shelf, Store};

fn close(mut rig: Rig) {
    rig.act(Action::Quit);
}

#[test]
fn an_unfinished_game_resumes_with_its_history_its_lamps_and_its_histogram() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), Some(setup("3,5,7,6", Choices::default())));
    rig.keys(&[Digit1, Enter]);
    rig.until_my_turn();
    rig.keys(&[Digit1]);
    let seen = |rig: &Rig| {
        (
            rig.game().clone(),
            rig.scene().cabinet.clone(),
            rig.scene().picture.clone(),
        )
    };
    let before = seen(&rig);
    close(rig);
    let mut again = Rig::playing_in(folder.path(), None);
    again.settle();
    assert_eq!(seen(&again), before);
}

#[test]
fn after_a_finished_game_the_next_run_offers_free_play_at_its_level() {
    let folder = TempDir::new().unwrap();
    let brain = Options {
        level: Some(Level::Easy),
        ..Options::default()
    };
    let mut rig = Rig::playing_in(
        folder.path(),
        Some(setup(
            "1",
            Choices {
                brain,
                ..Choices::default()
            },
        )),
    );
    rig.keys(&[Digit1, Enter]);
    close(rig);
    let mut again = Rig::playing_in(folder.path(), None);
    again.act(PlayCommand::Table(table(1)));
    again.act(PlayCommand::SetUp);
    again.act(PlayCommand::Start);
    assert_eq!(
        again.game().setup(),
        &Setup {
            brain,
            ..Setup::default()
        }
    );
}

#[test]
fn a_displaced_game_stays_on_offer() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), Some(setup("3,5,7,6", Choices::default())));
    rig.keys(&[Digit1]);
    close(rig);
    let mut rig = Rig::playing_in(folder.path(), Some(setup("2,2", Choices::default())));
    rig.keys(&[KeyN, KeyN, Escape]);
    rig.tap_on("Resume the unfinished game at 3,5,7,6");
    assert_eq!(rig.lit(), "2,5,7,6");
}

#[test]
fn a_terminal_game_too_large_for_a_window_is_kept() {
    let folder = TempDir::new().unwrap();
    let large = Match::new(setup("100,200", Choices::default()), 1).unwrap();
    let shelf = || Shelf::open(Store::open(Some(folder.path())), |_| true);
    shelf().save(&large);
    let mut rig = Rig::playing_in(folder.path(), None);
    assert!((rig.get::<Notices>().all()).any(|notice| notice.contains("too large")));
    rig.act(PlayCommand::SetUp);
    rig.act(PlayCommand::Start);
    close(rig);
    assert!(shelf().waiting().contains(&&large));
}

fn make_a_move(rig: &mut Rig) -> Match {
    rig.play_well();
    rig.until_my_turn();
    rig.game().clone()
}

#[test]
fn a_tables_link_resumes_it_and_with_a_seed_starts_it_afresh() {
    let folder = TempDir::new().unwrap();
    let open = |number, seed| {
        Rig::new(Launch {
            seed,
            pace: Some(Pace::Instant),
            store: Store::open(Some(folder.path())),
            ..launch(TableOpening(Some(table(number))))
        })
    };
    let mut rig = open(10, None);
    let left = make_a_move(&mut rig);
    close(rig);
    close(open(4, None));
    for _ in 0..2 {
        assert_eq!(open(10, None).game(), &left);
    }
    let mut rig = open(10, Some(3));
    assert_eq!(rig.game(), &table(10).game(3).unwrap());
    rig.act(PlayCommand::Resume(0));
    assert_eq!(rig.game(), &left);
}

#[test]
fn a_window_that_comes_to_the_front_shows_the_moves_made_in_another() {
    let folder = TempDir::new().unwrap();
    let mut one = Rig::playing_in(folder.path(), Some(setup("3,5,7,6", Choices::default())));
    make_a_move(&mut one);
    one.get::<Storage>().flush();
    let mut other = Rig::playing_in(folder.path(), None);
    let further = make_a_move(&mut one);
    one.get::<Storage>().flush();
    other.come_to_front();
    assert_eq!(other.game(), &further);
}

#[test]
fn a_players_tour_goes_on_at_its_chapter_and_a_turns_explanation_leads_back_to_the_game() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), Some(setup("3,5,7,6", Choices::default())));
    let game = make_a_move(&mut rig);
    rig.act(TourCommand::Enter);
    rig.settle();
    rig.act(TourCommand::Chapter(2));
    rig.settle();
    close(rig);
    let mut rig = Rig::playing_in(folder.path(), None);
    assert!(rig.is_in(tour::MODE));
    assert_eq!(rig.get::<Tour>().subject, Subject::Chapter(2));
    rig.act(PlayCommand::Enter);
    rig.settle();
    (0..2).for_each(|_| rig.act(Action::Why));
    assert_eq!(rig.get::<Tour>().subject, Subject::Turn);
    close(rig);
    let mut rig = Rig::playing_in(folder.path(), None);
    assert!(rig.is_in(play::MODE) && rig.game() == &game);
    rig.act(TourCommand::Enter);
    assert_eq!(rig.get::<Tour>().subject, Subject::Chapter(2));
}

#[test]
fn a_lost_game_comes_back_with_its_retry_and_is_not_announced_or_counted_again() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), Some(setup("3,1", Choices::default())));
    for row in [Digit2, Digit1] {
        rig.keys(&[row, Enter]);
        rig.until_my_turn();
    }
    close(rig);
    let mut rig = Rig::playing_in(folder.path(), None);
    assert_eq!(rig.events(), [crate::events::Event::Ready]);
    rig.tap_on("Retry from move 1");
    assert_eq!(
        (rig.lit(), rig.get::<Storage>().record().played()),
        ("3,1".into(), 1)
    );
}

#[test]
fn settings_and_the_record_are_saved_but_options_are_not() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), Some(setup("2,1", Choices::default())));
    rig.act(Preference::Volume(30));
    rig.play_well();
    rig.until_my_turn();
    close(rig);
    let store = Store::open(Some(folder.path()));
    assert_eq!(
        (
            store.preferences().volume,
            store.preferences().pace,
            store.record().unaided_wins()
        ),
        (30, Pace::Normal, 1)
    );
}

#[test]
fn a_disk_that_takes_nothing_gives_a_notice_and_the_game_goes_on() {
    let blocker = tempfile::NamedTempFile::new().unwrap();
    let mut rig = Rig::playing_in(&blocker.path().join("data"), None);
    rig.play_well();
    rig.until_my_turn();
    rig.get::<Storage>().flush();
    rig.frame();
    assert!(
        rig.get::<Notices>()
            .all()
            .any(|notice| notice.contains("cannot be saved"))
    );
    assert_eq!(rig.game().history().len(), 2);
}

#[test]
fn an_export_holds_the_circuit_and_the_counts_on_screen() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::playing_in(folder.path(), Some(setup("1,3,5,7", Choices::default())));
    rig.keys(&[Digit3, Enter]);
    rig.until_my_turn();
    rig.act(Action::Export);
    rig.act(Action::Export);
    let read = |name: &str| {
        std::fs::read_to_string(folder.path().join("exports/nim-1-3-4-7_2").join(name)).unwrap()
    };
    assert!(
        read("circuit.qasm").contains("OPENQASM 2.0;")
            && read("circuit-3.qasm").contains("OPENQASM 3")
    );
    let counts: std::collections::BTreeMap<String, u32> =
        serde_json::from_str(&read("counts.json")).unwrap();
    assert_eq!(counts.values().sum::<u32>(), 1024);
}
