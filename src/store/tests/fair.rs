//! The fair's progress, and what a player had before there was a fair.

use super::*;
use crate::fair::{Progress, Token};
use crate::player::Level;

fn fair_sample(file: &str) -> String {
    fs::read_to_string(samples().join("../fair").join(file)).unwrap()
}

#[test]
fn the_samples_open_whole_and_are_written_back_the_same() {
    let progress = Progress::decode(&fair_sample("fair.json")).unwrap();
    let tokens = [1, 2, 3, 12].map(|number| progress.token(table(number)));
    let (gold, silver) = (Some(Token::Gold), Some(Token::Silver));
    assert_eq!(tokens, [gold, silver, None, gold]);
    assert_eq!((progress.best_streak(), progress.days_solved()), (9, 2));
    assert!(progress.has_solved(date(2027, 3, 14)));
    assert_eq!(progress.encode().unwrap(), fair_sample("fair.json"));

    let saved = CurrentGame::decode(&fair_sample("game.json")).unwrap();
    assert_eq!((saved.0.table(), saved.0.retried()), (Some(2), true));
    assert_eq!(saved.encode().unwrap(), fair_sample("game.json"));
}

#[test]
fn two_copies_keep_each_others_tokens() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (shelf(&folder), shelf(&folder));
    one.save(&won(1));
    one.save(&won(2));
    drop(one);
    let mut helped = won(2);
    helped.note_hint();
    other.save(&helped);
    other.save(&won(3));
    drop(other);
    let later = shelf(&folder);
    assert_eq!(later.progress().count(Token::Gold), 3);
    assert_eq!(later.next_table(), table(4));
}

#[test]
fn the_first_releases_games_and_record_survive_the_fair() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["game.json", "record.json"] {
        fs::write(folder.path().join(file), sample(file)).unwrap();
    }
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    let mut shelf = shelf(&folder);
    let free = shelf.in_hand().unwrap().clone();
    let first = shelf.go_to(table(1), || 0).unwrap();
    shelf.save(&first);
    drop(shelf);
    assert_eq!(super::shelf(&folder).waiting(), [&free]);
    assert_eq!(CurrentGame(free).encode().unwrap(), sample("game.json"));
    assert_eq!(read("record.json"), sample("record.json"));
}

#[test]
fn a_table_does_not_replace_the_level_chosen_for_free_play() {
    let (folder, store) = fresh();
    let mut setup = Setup::default();
    setup.brain.level = Some(Level::Medium);
    store.save_game(&Match::new(setup, 0).unwrap());
    drop(store);
    shelf(&folder).save(&won(1));
    let level = shelf(&folder).usual_setup().brain.level;
    assert_eq!(level, Some(Level::Medium));
}

#[test]
fn a_table_that_is_written_twice_keeps_its_better_token() {
    for tokens in [r#""1":"gold","1":"silver""#, r#""1":"silver","1":"gold""#] {
        let text = fair_sample("fair.json").replace(r#""1":"gold""#, tokens);
        let progress = Progress::decode(&text).unwrap();
        assert_eq!(progress.token(table(1)), Some(Token::Gold));
    }
}
