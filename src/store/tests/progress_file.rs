//! Taking progress from one folder to another.

use super::*;
use crate::class::{Set, Site, Work};
use crate::fair::{Progress, Puzzles, Token};
use crate::qubits;

fn progress_sample() -> String {
    fs::read_to_string(samples().join("../places").join(PROGRESS_FILE)).unwrap()
}

fn contents(store: &Store) -> Vec<(String, String)> {
    store.flush();
    let read = |name: String| {
        (
            fs::read_to_string(store.folder().join(&name)).unwrap(),
            name,
        )
    };
    listing(store.folder()).into_iter().map(read).collect()
}

fn travel(from: &Store, to: &Store) -> bool {
    let text = from.progress_file().text().unwrap();
    to.load_progress(&ProgressFile::parse(text.as_bytes()).unwrap())
        .unwrap()
}

fn keep_streak(store: &Store, solved: u32) {
    let mut puzzles = Puzzles::streak(1);
    for _ in 0..solved {
        puzzles.answer(puzzles.current().answer);
        puzzles.advance();
    }
    store.keep_place(
        "streak",
        &KeptPuzzles {
            puzzles,
            draft: None,
        },
    );
}

#[test]
fn loading_merges_lowers_nothing_and_changes_nothing_the_second_time() {
    let ((_home, home), (_school, school)) = (fresh(), fresh());
    let mut at_home = Shelf::open(home.clone(), |_| true);
    at_home.add_progress(&Progress::of_token(1, Token::Silver));
    at_home.add_progress(&Progress::of_token(37, Token::Gold));
    let left = moved(table(5).game(3).unwrap(), 2);
    at_home.save(&left);
    home.note_solved(&mut LabProgress::default(), 14);
    home.note_result(&mut Record::default(), &won(1));
    keep_streak(&home, 3);

    let mut at_school = Shelf::open(school.clone(), |_| true);
    at_school.save(&won(1));
    at_school.put_aside();
    at_school.save(&table(2).game(0).unwrap());
    school.note_solved(&mut LabProgress::default(), 2);
    // It is the later of the two, but has less to lose.
    keep_streak(&school, 0);

    assert!(travel(&home, &school));
    let once = contents(&school);
    assert!(!travel(&home, &school));
    assert_eq!(contents(&school), once);

    let shelf = Shelf::open(school.clone(), |_| true);
    let tokens = [1, 37].map(|number| shelf.progress().token_at(number));
    assert_eq!(tokens, [Some(Token::Gold); 2]);
    assert_eq!(shelf.game_at(table(5)), Some(&left));
    let lab = school.lab_progress();
    assert!(lab.has_solved(2) && lab.has_solved(14));
    assert_eq!(school.record().wins(), 1);
    assert_eq!(
        school
            .place::<KeptPuzzles>("streak")
            .unwrap()
            .puzzles
            .solved(),
        3
    );
}

#[test]
fn a_game_goes_to_and_fro_and_an_old_file_does_not_set_it_back() {
    let ((_home, home), (_school, school)) = (fresh(), fresh());
    let shelf = |store: &Store| Shelf::open(store.clone(), |_| true);
    let begun = moved(table(10).game(3).unwrap(), 2);
    shelf(&home).save(&begun);
    shelf(&school).save(&table(1).game(0).unwrap());
    travel(&home, &school);
    assert_eq!(shelf(&school).in_hand(), Some(&begun));
    let further = moved(begun, 2);
    shelf(&school).save(&further);
    assert!(!travel(&home, &school));
    travel(&school, &home);
    for store in [&home, &school] {
        let shelf = shelf(store);
        assert_eq!((shelf.in_hand(), shelf.waiting()), (Some(&further), vec![]));
    }
}

#[test]
fn the_sample_loads_whole_and_is_written_back_the_same() {
    let (folder, store) = fresh();
    let file = ProgressFile::parse(progress_sample().as_bytes()).unwrap();
    store.load_progress(&file).unwrap();
    assert_eq!(store.progress_file().text().unwrap(), progress_sample());
    let places = |folder: &Path| fs::read_to_string(folder.join("places.json")).unwrap();
    assert_eq!(places(folder.path()), places(&samples().join("../places")));
    let shelf = shelf(&folder);
    assert_eq!(shelf.game_at(table(5)).unwrap().history().len(), 2);
    assert_eq!(shelf.waiting()[0].score(), [2, 1]);
    assert_eq!(
        store
            .place::<KeptPuzzles>("streak")
            .unwrap()
            .puzzles
            .solved(),
        3
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = progress_sample();
    let changed = |from, to| {
        assert!(good.contains(from), "{from}");
        good.replacen(from, to, 1)
    };
    for (text, cause) in [
        (String::new(), "not a progress file"),
        (sample("record.json"), "not a progress file"),
        (good[..good.len() / 2].to_owned(), "damaged: EOF"),
        (changed(r#""version":1"#, r#""version":2"#), "newer version"),
        (changed("gold", "tin"), "damaged: unknown variant `tin`"),
        (changed(r#""take":2"#, r#""take":99"#), "is illegal"),
        (
            changed(r#""wins":3"#, r#""wins":300"#),
            "more wins than games",
        ),
        (changed("[1,2,6]", "[1,2,3]"), "exactly one winning move"),
    ] {
        let refusal = ProgressFile::parse(text.as_bytes())
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// A folder with one place of each kind that the lab, Qubit Nim and a class keep.
fn busy_store() -> (TempDir, Store) {
    let (folder, store) = holding("places.json", sample("../lab/places.json"));
    let game: qubits::Match = serde_json::from_str(&sample("../qubits/game.json")).unwrap();
    store.keep_place("free", &game);
    store.keep_place("set", &work());
    store.keep_place("", &"3,5".parse::<Set>().unwrap());
    let site: Site = serde_json::from_str("\"https://school.example/\"").unwrap();
    store.keep_place("", &site);
    let wait: CountsWait = serde_json::from_str(&sample("../counts-wait.json")).unwrap();
    store.keep_place("game", &wait);
    (folder, store)
}

fn work() -> Work {
    let (_folder, store) = holding("places.json", sample("../class/places.json"));
    store.places().remove(0).1
}

#[test]
fn the_lab_qubit_nim_and_a_set_travel() {
    let ((_home, home), (_school, school)) = (busy_store(), fresh());
    assert!(travel(&home, &school) && !travel(&home, &school));
    assert_eq!(school.lab_places(), home.lab_places());
    assert_eq!(school.lab_places().tasks.len(), 2);
    assert_eq!(school.place("set"), Some(work()));
    let games = [&home, &school].map(|store| store.place::<qubits::Match>("free").unwrap());
    assert_eq!(games[0], games[1]);
}

#[test]
fn one_damaged_place_of_any_kind_refuses_the_whole_file() {
    let (_folder, store) = busy_store();
    let sample = ProgressFile::parse(progress_sample().as_bytes()).unwrap();
    store.load_progress(&sample).unwrap();
    let good: serde_json::Value = store.progress_file().text().unwrap().parse().unwrap();
    let keys = good["work"]["places"].as_object().unwrap().keys();
    assert_eq!(keys.len(), 11);
    for key in keys {
        let mut bad = good.clone();
        bad["work"]["places"][key]["value"] = 7.into();
        let refusal = ProgressFile::parse(bad.to_string().as_bytes()).unwrap_err();
        assert!(refusal.to_string().contains(key), "{refusal}");
    }
}

#[test]
fn many_tries_do_not_displace_solved_questions_nor_a_finished_game_one_under_way() {
    let ((_home, home), (_school, school)) = (fresh(), fresh());
    let mut game = qubits::Match::at_table(qubits::Table::FIRST, 1);
    let play_on = |game: &mut qubits::Match| {
        let step = game.position().steps().next().unwrap();
        assert!(game.play(step));
    };
    play_on(&mut game);
    let under_way = game.clone();
    while game.winner().is_none() {
        play_on(&mut game);
    }
    let mut stuck = Work::new(Default::default(), 1);
    stuck.tables.entry(1).or_default().tries = 50;
    school.keep_place("31", &under_way);
    school.keep_place("set", &work());
    home.keep_place("31", &game);
    home.keep_place("set", &stuck);
    assert!(under_way.winner().is_none() && !travel(&home, &school));
}

#[test]
fn another_encoding_is_read_or_named() {
    let marked = format!("\u{FEFF}{}", progress_sample());
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    let file = ProgressFile::parse(&wide).unwrap();
    assert_eq!(file.text().unwrap(), progress_sample());
    let latin = [progress_sample().as_bytes(), b"\xE9"].concat();
    let refusal = ProgressFile::parse(&latin).unwrap_err().to_string();
    assert!(refusal.contains("not UTF-8"), "{refusal}");
}

#[test]
fn starting_afresh_leaves_only_the_settings_and_the_totals() {
    let (folder, store) = holding("shelved.json", sample("shelved.json"));
    store
        .load_progress(&ProgressFile::parse(progress_sample().as_bytes()).unwrap())
        .unwrap();
    save_everything(&store);
    store.note_explained();
    store.start_afresh().unwrap();
    let kept = [".lock", "settings.toml", "totals.json", "totals.spare.json"];
    assert_eq!(listing(folder.path()), kept);
}
