//! The store on a real disk: this file has the ordinary cases, and its modules the unhappy ones.

mod fair;
mod faults;
mod kiosk;
mod places;
mod processes;
mod progress_file;
mod settings;
mod totals;

use std::fs;

use jiff::ToSpan;
use jiff::civil::date;
use tempfile::TempDir;

use super::format::CurrentGame;
use super::games::{ResumedGame, ShelvedGame};
use super::*;
use crate::fair::Table;
use crate::game::{Opponent, Setup};
use crate::rules::{Game, Move, Rule, Source};

const FILES: [&str; 5] = [
    "settings.toml",
    "game.json",
    "shelved.json",
    "record.json",
    "totals.json",
];

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1")
}

fn sample(file: &str) -> String {
    fs::read_to_string(samples().join(file)).unwrap()
}

fn fresh() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path()));
    (folder, store)
}

fn holding(file: &str, content: impl AsRef<[u8]>) -> (TempDir, Store) {
    let (folder, store) = fresh();
    fs::write(folder.path().join(file), content).unwrap();
    (folder, store)
}

fn listing(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn shelf(folder: &TempDir) -> Shelf {
    Shelf::open(Store::open(Some(folder.path())), Setup::fits_window)
}

fn table(number: u8) -> Table {
    Table::numbered(number).unwrap()
}

/// `game` after so many more moves, each of one lamp.
fn moved(mut game: Match, moves: usize) -> Match {
    for _ in 0..moves {
        game.play(game.position().legal_moves()[0]).unwrap();
    }
    game
}

fn won(number: u8) -> Match {
    let mut game = table(number).game(7).unwrap();
    while game.winner().is_none() {
        game.play(game.position().candidates()[0]).unwrap();
    }
    game
}

fn new_game(seed: u64) -> Match {
    Match::new(Setup::default(), seed).unwrap()
}

/// A finished misère game on two lamps, which the player wins by taking one.
fn finished(opponent: Opponent, take: u8) -> Match {
    let setup = Setup {
        board: "2".parse().unwrap(),
        opponent,
        ..Setup::default()
    };
    let mut game = Match::new(setup, 1).unwrap();
    while game
        .play(Move {
            from: Source::Row(0),
            take,
        })
        .is_ok()
    {}
    game
}

fn save_everything(store: &Store) {
    store.save_preferences(&Preferences::default());
    store.save_game(&new_game(1));
    store.keep_place(
        "",
        &crate::qubits::Match::at_table(crate::qubits::Table::FIRST, 1),
    );
    store.note_result(&mut Record::default(), &finished(Opponent::Relay, 1));
    store.count(&now(), Occurrence::Started);
    store.flush();
}

fn now() -> Occasion {
    Occasion {
        time: jiff::ZonedDateTime::now().datetime(),
        language: "en".to_owned(),
        level: crate::player::Level::Easy,
        game: CountedGame::Nim,
    }
}

fn count(totals: &Totals, field: fn(&Counts) -> u64) -> u64 {
    totals.days().values().map(field).sum()
}

#[test]
fn version_1_files_open() {
    let (folder, store) = fresh();
    for file in FILES {
        fs::write(folder.path().join(file), sample(file)).unwrap();
    }
    let shelf = Shelf::open(store.clone(), Setup::fits_window);
    let mut game = shelf.in_hand().unwrap().clone();
    assert_eq!(
        (game.lit().rows(), game.seed_for(0), game.helped()),
        (&[2, 5, 0, 4][..], u64::MAX, true)
    );
    assert!(game.redo());
    assert_eq!(game.lit().rows(), [2, 4, 0, 5]);
    assert_eq!(shelf.waiting()[0].lit().rows(), [4, 7]);
    let record = store.record();
    assert_eq!(
        (record.played(), record.wins(), record.unaided_wins()),
        (12, 3, 2)
    );
    assert!(record.has_beaten(Game::Odds, Rule::Misere, &"15".parse().unwrap()));
    assert!(!record.has_beaten(Game::Nim, Rule::Normal, &"1,2,2,3".parse().unwrap()));
    assert_eq!(count(&store.totals(), |day| day.won), 58);
    assert_eq!(store.notices(), []);
}

#[test]
fn what_is_written_is_still_the_version_1_format() {
    fn check<T: Format + std::fmt::Debug>() {
        let value = T::read_in(&samples()).unwrap().unwrap();
        assert_eq!(value.encode().unwrap(), sample(T::FILE));
    }
    check::<Preferences>();
    check::<CurrentGame>();
    check::<ShelvedGame>();
    check::<ResumedGame>();
    check::<Record>();
}

#[test]
fn reading_an_absent_folder_gives_defaults_and_creates_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let store = Store::open(Some(&parent.path().join("new")));
    assert_eq!(
        (store.preferences(), store.last_game()),
        (Preferences::default(), None)
    );
    assert_eq!(
        read_totals(Some(store.folder())),
        Ok((Totals::default(), None))
    );
    store.flush();
    assert!(store.notices().is_empty() && listing(parent.path()).is_empty());
}

#[test]
fn dropping_the_store_saves_the_last_of_many_changes() {
    let (folder, store) = fresh();
    (0..500).for_each(|seed| store.save_game(&new_game(seed)));
    drop(store);
    assert_eq!(
        Store::open(Some(folder.path())).last_game(),
        Some(new_game(499))
    );
}

#[test]
fn the_record_counts_finished_games_against_machines() {
    let (_folder, store) = fresh();
    let mut hinted = finished(Opponent::Relay, 1);
    hinted.note_hint();
    let mut record = Record::default();
    for game in [
        finished(Opponent::Quantum, 2),
        finished(Opponent::Human, 1),
        new_game(1),
    ] {
        store.note_result(&mut record, &game);
    }
    assert!(!record.has_beaten(Game::Nim, Rule::Misere, &hinted.setup().board));
    store.note_result(&mut record, &hinted);
    store.note_result(&mut record, &finished(Opponent::Quantum, 1));
    assert!(record.has_beaten(Game::Nim, Rule::Misere, &hinted.setup().board));
    assert_eq!(
        (record.played(), record.wins(), record.unaided_wins()),
        (3, 2, 1)
    );
    assert_eq!(store.record(), record);
}
