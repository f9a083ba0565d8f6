//! Damaged files, newer files, a folder that cannot be written, and two copies at once.

use super::*;

fn load_everything(store: &Store) {
    let _ = (
        store.preferences(),
        store.last_game(),
        store.migrate_games(),
        store.shared_places(),
        store.record(),
        store.totals(),
    );
}

/// Whether the program meets the bad file by loading or by saving, it is kept and reported once.
fn assert_set_aside(file: &str, content: &[u8], label: &str) {
    for loads_first in [true, false] {
        let (folder, store) = holding(file, content);
        if loads_first {
            load_everything(&store);
        }
        save_everything(&store);
        load_everything(&store);
        let kept = folder.path().join(format!("{file}.{label}-1"));
        match (&store.notices()[..], label) {
            ([Notice::Damaged { kept_as, .. }], "damaged")
            | ([Notice::Newer { kept_as, .. }], "newer") => {
                assert_eq!(kept_as.as_ref(), Some(&kept));
            }
            (notices, _) => panic!("{file}: {notices:?}"),
        }
        assert!(fs::read(kept).unwrap() == content, "{file} was altered");
        assert_eq!(store.last_game(), Some(new_game(1)));
    }
}

#[test]
fn damaged_and_oversized_files_are_kept_aside() {
    for file in FILES {
        let good = sample(file);
        let cut = &good.as_bytes()[..good.len() - 4];
        let oversized = good.clone() + &" ".repeat(1 << 20);
        for content in [
            cut,
            &[0; 512],
            b"\x89PNG\xFF",
            &[b'['; 5000],
            oversized.as_bytes(),
        ] {
            assert_set_aside(file, content, "damaged");
            assert_set_aside("places.json", content, "damaged");
        }
    }
    assert_set_aside("game.json", b"", "damaged");
}

#[test]
fn a_saved_game_that_breaks_the_rules_is_damaged() {
    for (good, bad) in [
        (r#""take":7"#, r#""take":8"#),
        (r#"{"row":1},"take":1"#, r#"{"row":9},"take":1"#),
        (r#""take":2"#, r#""take":200"#),
        (r#""shots":64"#, r#""shots":0"#),
        ("[3,5,7,6]", "[]"),
        ("nim", "odds"),
    ] {
        assert_set_aside(
            "game.json",
            sample("game.json").replace(good, bad).as_bytes(),
            "damaged",
        );
    }
}

#[test]
fn files_from_a_newer_version_are_kept_aside_whatever_their_shape() {
    assert_set_aside(
        "settings.toml",
        b"version = 2\n[sound]\nvolume = 0.5\n",
        "newer",
    );
    for file in FILES[1..].iter().chain(&["places.json"]) {
        assert_set_aside(file, br#"{"days": "elsewhere", "version": 9}"#, "newer");
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let (folder, store) = holding("game.json", "first");
    store.last_game();
    fs::write(folder.path().join("game.json"), "second").unwrap();
    store.last_game();
    let kept =
        |number| fs::read_to_string(folder.path().join(format!("game.json.damaged-{number}")));
    assert_eq!([kept(1).unwrap(), kept(2).unwrap()], ["first", "second"]);
}

#[test]
fn a_file_that_cannot_be_read_stays_put_and_the_others_are_saved() {
    let (folder, store) = fresh();
    fs::create_dir(folder.path().join("record.json")).unwrap();
    for _ in 0..2 {
        load_everything(&store);
        save_everything(&store);
    }
    let notices = store.notices();
    assert!(matches!(
        notices[..],
        [
            Notice::Damaged { kept_as: None, .. },
            Notice::CannotSave { .. }
        ]
    ));
    assert!(folder.path().join("record.json").is_dir() && store.last_game().is_some());
}

#[test]
fn an_unwritable_folder_is_reported_once_and_nothing_is_lost_when_it_returns() {
    // Permissions do not stop root, but a file in the way of the folder stops everyone.
    let parent = tempfile::tempdir().unwrap();
    let obstacle = parent.path().join("disk");
    let store = Store::open(Some(&obstacle.join("data")));
    for _outage in 0..2 {
        fs::write(&obstacle, "").unwrap();
        (0..3).for_each(|_| save_everything(&store));
        assert!(matches!(store.notices()[..], [Notice::CannotSave { .. }]));

        assert!(store.is_failing());

        fs::remove_file(&obstacle).unwrap();
        store.flush();
        assert!(!store.is_failing());
        assert_eq!(
            (store.last_game(), store.record().wins()),
            (Some(new_game(1)), 3)
        );
        assert_eq!(
            (count(&store.totals(), |day| day.started), store.notices()),
            (3, vec![])
        );
        store.flush();
        fs::remove_dir_all(&obstacle).unwrap();
    }
}

#[test]
fn copies_running_at_once_corrupt_nothing_and_lose_no_count() {
    let (folder, reader) = fresh();
    std::thread::scope(|scope| {
        for _copy in 0..3 {
            scope.spawn(|| {
                let store = Store::open(Some(folder.path()));
                for seed in 0..20 {
                    save_everything(&store);
                    store.save_game(&new_game(seed));
                    load_everything(&store);
                }
                assert_eq!(store.notices(), []);
            });
        }
    });
    assert_eq!(
        (
            reader.record().wins(),
            count(&reader.totals(), |day| day.started)
        ),
        (60, 60)
    );
    assert_eq!(listing(folder.path()).len(), FILES.len() + 2);
}

#[test]
fn the_remains_of_an_interrupted_write_are_ignored_and_then_removed() {
    let (folder, store) = holding("totals.json", sample("totals.json"));
    for remains in [".totals.json.a1B2c3", ".totals.json.swp"] {
        fs::write(folder.path().join(remains), r#"{"version":1,"da"#).unwrap();
    }
    store.count(&now(), Occurrence::Started);
    assert_eq!(count(&store.totals(), |day| day.started), 216);
    store.flush();
    assert_eq!(
        listing(folder.path()),
        [
            ".lock",
            ".totals.json.swp",
            "totals.json",
            "totals.spare.json"
        ]
    );
}

#[test]
fn reading_bad_totals_for_a_report_says_why_and_changes_nothing() {
    for (content, cause) in [("{", "line 1"), (r#"{"version":7}"#, "newer version")] {
        let (folder, _store) = holding("totals.json", content);
        let message = read_totals(Some(folder.path())).unwrap_err().to_string();
        assert!(
            message.contains("totals.json") && message.contains(cause),
            "{message}"
        );
        assert_eq!(listing(folder.path()), ["totals.json"]);
        assert!(read_totals(Some(&folder.path().join("totals.json"))).is_err());
    }
}

#[test]
fn the_lock_file_is_open_for_reading_as_windows_demands() {
    let folder = tempfile::tempdir().unwrap();
    let mut lock = crate::store::backend::lock(folder.path()).unwrap();
    assert_eq!(std::io::Read::read(&mut lock, &mut [0]).unwrap(), 0);
    let rival = fs::File::open(folder.path().join(".lock")).unwrap();
    assert!(matches!(
        rival.try_lock(),
        Err(fs::TryLockError::WouldBlock)
    ));
}
