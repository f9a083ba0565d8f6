//! Work in progress: places of any kind, and games at their tables.

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Count(u8);

impl Place for Count {
    const KIND: &'static str = "count";
    const VERSION: u32 = 2;
}

fn other_copy(folder: &TempDir) -> Store {
    Store::open(Some(folder.path()))
}

fn play(shelf: &mut Shelf, number: u8, moves: usize) -> Match {
    let game = moved(shelf.go_to(table(number), || 5).unwrap(), moves);
    shelf.save(&game);
    game
}

fn play_free(shelf: &mut Shelf, seed: u64, moves: usize) -> Match {
    let game = moved(new_game(seed), moves);
    shelf.put_aside();
    shelf.save(&game);
    game
}

#[test]
fn copies_merge_place_by_place_and_an_idle_one_writes_nothing_back() {
    let (folder, one) = fresh();
    let other = other_copy(&folder);
    one.keep_place("a", &Count(1));
    one.flush();
    assert_eq!(other.place("a"), Some(Count(1)));
    one.keep_place("a", &Count(2));
    one.flush();
    other.keep_place("a", &Count(1));
    other.keep_place("b", &Count(9));
    other.flush();
    let all = [("b".to_owned(), Count(9)), ("a".to_owned(), Count(2))];
    assert_eq!(one.places(), all);
}

#[test]
fn a_damaged_or_newer_place_is_set_aside_without_harm_to_the_others() {
    let entry = |name, version, value| {
        format!(r#""count/{name}":{{"version":{version},"saved":1,"headway":0,"value":{value}}}"#)
    };
    let entries = [
        entry("old", 1, "7"),
        entry("bad", 2, "300"),
        entry("new", 3, "[]"),
    ];
    let text = format!(r#"{{"version":1,"places":{{{}}}}}"#, entries.join(","));
    let (folder, store) = holding("places.json", &text);
    for _launch in 0..2 {
        assert_eq!(store.places(), [("old".to_owned(), Count(7))]);
        store.flush();
    }
    let notices = store.notices();
    assert!(
        matches!(notices[..], [Notice::Damaged { .. }, Notice::Newer { .. }]),
        "{notices:?}"
    );
    let kept = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(kept("places.json.damaged-1"), text);
    assert!(kept("places.json.newer-1").contains("count/new"));
}

#[test]
fn every_table_and_several_free_games_wait_at_once() {
    let folder = fresh().0;
    let mut first = shelf(&folder);
    let free = [1, 2, 3].map(|seed| play_free(&mut first, seed, 2));
    let left = Vec::from_iter(Table::all().map(|at| play(&mut first, at.number(), 1)));
    (10..40).for_each(|seed| _ = play_free(&mut first, seed, 0));
    drop(first);
    let mut later = shelf(&folder);
    assert_eq!(later.waiting()[..3], [&free[2], &free[1], &free[0]]);
    for (at, game) in Table::all().zip(left) {
        assert_eq!(later.go_to(at, || 99).unwrap(), game);
    }
}

#[test]
fn games_change_tables_while_the_disk_is_away() {
    let blocker = tempfile::NamedTempFile::new().unwrap();
    let mut shelf = Shelf::open(Store::open(Some(&blocker.path().join("data"))), |_| true);
    let left = play(&mut shelf, 5, 2);
    play(&mut shelf, 10, 2);
    assert_eq!(play(&mut shelf, 5, 0), left);
}

#[test]
fn the_file_stays_small_however_many_games_are_begun() {
    let (folder, store) = fresh();
    let mut shelf = Shelf::open(store.clone(), |_| true);
    for seed in 0..60 {
        play_free(&mut shelf, seed, seed as usize % 3);
    }
    // Twelve under way, an untouched one, and the one in hand.
    assert_eq!(store.places::<games::KeptGame>().len(), 14);
    drop((shelf, store));
    assert_eq!(super::shelf(&folder).waiting().len(), 12);
}

#[test]
fn a_second_copy_costs_the_first_neither_its_moves_nor_its_free_game() {
    let (folder, store) = fresh();
    let mut one = Shelf::open(store.clone(), |_| true);
    let free = play_free(&mut one, 1, 2);
    let shared = play(&mut one, 10, 2);
    store.flush();
    let mut other = shelf(&folder);
    let further = moved(shared.clone(), 2);
    one.save(&further);
    store.flush();
    let mut stale = shared.clone();
    stale.press(Source::Row(4), 1).unwrap();
    other.save(&stale);
    drop(other);
    let later = shelf(&folder);
    assert_eq!(
        (later.in_hand(), later.waiting()),
        (Some(&further), vec![&free])
    );

    // Two different ways on from one position are both kept.
    let mut other = shelf(&folder);
    let (mut forked, furthest) = (further.clone(), moved(further, 2));
    forked
        .play(*forked.position().legal_moves().last().unwrap())
        .unwrap();
    one.save(&furthest);
    store.flush();
    other.save(&forked);
    drop(other);
    let later = shelf(&folder);
    assert_eq!(
        (later.in_hand(), later.waiting()),
        (Some(&forked), vec![&furthest, &free])
    );
}

#[test]
fn the_two_slots_of_earlier_releases_migrate_whole() {
    // The second is what a kill left while the two games changed places.
    for shelved in ["shelved.json", "game.json"] {
        let (folder, _) = holding("game.json", sample("game.json"));
        fs::write(folder.path().join("shelved.json"), sample(shelved)).unwrap();
        fs::write(folder.path().join("resumed.json"), sample("resumed.json")).unwrap();
        for _launch in 0..2 {
            let shelf = shelf(&folder);
            let text = |game: &Match| CurrentGame(game.clone()).encode().unwrap();
            assert_eq!(text(shelf.in_hand().unwrap()), sample("game.json"));
            let waiting = Vec::from_iter(shelf.waiting().into_iter().map(text));
            assert_eq!(waiting, [sample("shelved.json")]);
        }
        assert_eq!(
            listing(folder.path()),
            [".lock", "fair.json", "game.json", "places.json"]
        );
    }
}

#[test]
fn two_copies_keep_each_others_settings() {
    let (folder, one) = fresh();
    let other = other_copy(&folder);
    let (mut first, mut second) = (one.preferences(), other.preferences());
    second.muted = true;
    other.save_preferences(&second);
    other.flush();
    first.high_contrast = true;
    one.save_preferences(&first);
    let stored = one.preferences();
    assert!(stored.muted && stored.high_contrast);
}

#[test]
fn a_day_that_is_written_twice_in_the_totals_is_added_up() {
    let days = r#"{"2027-01-02":[3,2,1,1,9,9,0,0,0],"2027-01-02":[4,4,0,2,9,0,0,0,0]}"#;
    let (_folder, store) = holding(
        "totals.json",
        format!(r#"{{"version":2,"days":{days},"months":{{}}}}"#),
    );
    assert_eq!(count(&store.totals(), |day| day.started), 7);
}
