//! Faults that need a process of their own. Each test runs itself again as that process.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const FOLDER: &str = "NIMATRON_TEST_FOLDER";

/// Runs one test of this file on `folder`, after the shell commands in `prelude`.
fn child(test: &str, folder: &Path, prelude: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{prelude}\nexec \"$@\""), "sh"]);
    command.arg(std::env::current_exe().unwrap());
    command.args([
        "--exact",
        &format!("store::tests::processes::{test}"),
        "--nocapture",
    ]);
    command.env(FOLDER, folder).stdout(Stdio::piped());
    command
}

fn store_of_child() -> Option<Store> {
    std::env::var_os(FOLDER).map(|folder| Store::open(Some(Path::new(&folder))))
}

#[test]
fn two_hundred_kills_lose_at_most_the_last_game() {
    if let Some(store) = store_of_child() {
        // This ends by a kill, or by the panic of printing to a parent that has gone.
        for seed in 0.. {
            println!("game over");
            store.count(
                &now(),
                Occurrence::Finished {
                    won: true,
                    seconds: 90,
                },
            );
            store.save_game(&new_game(seed));
            // Stands for the seconds that pass between real games.
            store.flush();
        }
    }
    let (folder, store) = holding("totals.json", sample("totals.json"));
    let finished = || {
        count(&read_totals(Some(folder.path())).unwrap().0, |day| {
            day.finished
        })
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(200);
    let at_first = finished();
    for _ in 0..200 {
        let before = finished();
        let mut kiosk = child(
            "two_hundred_kills_lose_at_most_the_last_game",
            folder.path(),
            "",
        )
        .spawn()
        .unwrap();
        let lines = BufReader::new(kiosk.stdout.take().unwrap()).lines();
        let mut games = lines
            .map(Result::unwrap)
            .filter(|line| line.ends_with("game over"));
        let awaited = games.by_ref().take(rng.random_range(1..=2)).count();
        std::thread::sleep(Duration::from_micros(rng.random_range(0..5000)));
        kiosk.kill().unwrap();
        kiosk.wait().unwrap();

        let (played, saved) = ((awaited + games.count()) as u64, finished() - before);
        assert!(
            saved == played || saved + 1 == played,
            "{saved} of {played} games were saved"
        );
        store.last_game();
        assert_eq!(store.notices(), []);
        // The lock, three files, and at most one interrupted write of each.
        assert!(
            listing(folder.path()).len() <= 7,
            "{:?}",
            listing(folder.path())
        );
    }
    assert!(finished() > at_first + 50);
}

#[test]
fn a_kill_while_two_games_change_places_loses_neither() {
    if let Some(store) = store_of_child() {
        let mut shelf = Shelf::open(store, |_| true);
        loop {
            let game = shelf.resume(0).unwrap();
            shelf.save(&game);
            println!("resuming");
        }
    }
    let (folder, games) = (fresh().0, [1, 2].map(|seed| moved(new_game(seed), 1)));
    for game in &games {
        let mut shelf = shelf(&folder);
        shelf.put_aside();
        shelf.save(game);
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..60 {
        let test = "a_kill_while_two_games_change_places_loses_neither";
        let mut player = child(test, folder.path(), "").spawn().unwrap();
        let mut lines = BufReader::new(player.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("resuming")));
        std::thread::sleep(Duration::from_micros(rng.random_range(0..8000)));
        player.kill().unwrap();
        player.wait().unwrap();

        let shelf = shelf(&folder);
        let kept = [shelf.in_hand().unwrap(), shelf.waiting()[0]];
        assert!(games.iter().all(|game| kept.contains(&game)));
    }
}

#[test]
fn a_full_disk_gives_one_notice_and_leaves_the_files_whole() {
    if let Some(store) = store_of_child() {
        (0..3).for_each(|_| save_everything(&store));
        assert!(matches!(store.notices()[..], [Notice::CannotSave { .. }]));
        assert_eq!(
            store.preferences().volume,
            35,
            "the good lines of a mistyped file still apply"
        );
        return;
    }
    let (folder, _store) = fresh();
    let content = |file| sample(file).replace("muted", "mutd");
    FILES
        .iter()
        .for_each(|file| fs::write(folder.path().join(file), content(file)).unwrap());
    // A file size limit of zero makes every write fail as on a full disk, even for root.
    let test = "a_full_disk_gives_one_notice_and_leaves_the_files_whole";
    let output = child(test, folder.path(), "trap '' XFSZ; ulimit -f 0")
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(" 1 passed"),
        "{output:?}"
    );
    for file in FILES {
        assert_eq!(
            fs::read_to_string(folder.path().join(file)).unwrap(),
            content(file)
        );
    }
    assert_eq!(listing(folder.path()).len(), FILES.len() + 1);
}
