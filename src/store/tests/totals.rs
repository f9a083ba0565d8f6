//! The totals: their tables, their old version, their size, and their second copy.

use super::*;
use crate::player::Level;

const WIN: Occurrence = Occurrence::Finished {
    won: true,
    seconds: 100,
};

fn at(time: &str, language: &str, level: Level, game: Game) -> Occasion {
    Occasion {
        time: time.parse().unwrap(),
        language: language.to_owned(),
        level,
        game: game.into(),
    }
}

fn figures(counts: &Counts) -> [u64; 9] {
    (*counts).into()
}

fn version_2_sample() -> String {
    fs::read_to_string(samples().join("../v2/totals.json")).unwrap()
}

#[test]
fn version_2_opens_whole_and_is_written_as_the_sample_of_version_3() {
    let (folder, store) = holding("totals.json", version_2_sample());
    let game = Occasion {
        game: CountedGame::Qubits,
        ..at("2026-05-01 12:00", "fr", Level::Perfect, Game::Nim)
    };
    store.count(&game, Occurrence::Started);
    store.count(&game, WIN);
    let games = store.totals().tables().games;
    assert_eq!(
        figures(&games[&CountedGame::Odds]),
        [2, 1, 1, 1, 100, 7, 1, 150, 1]
    );
    assert_eq!(
        figures(&games[&CountedGame::Qubits]),
        [1, 1, 0, 1, 100, 0, 0, 0, 0]
    );
    let sample = fs::read_to_string(samples().join("../v3/totals.json")).unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("totals.json")).unwrap(),
        sample
    );
    assert_eq!(holding("totals.json", sample).1.totals(), store.totals());
}

#[test]
fn old_totals_migrate_whole_and_new_ones_are_written_as_the_sample() {
    let (folder, store) = holding("totals.json", sample("totals.json"));
    let arrival = at("2026-05-01 10:59", "en", Level::Easy, Game::Nim);
    let game = at("2026-05-01 11:00", "fr", Level::Medium, Game::Odds);
    let leaving = at("2026-05-01 10:59", "fr", Level::Medium, Game::Odds);
    store.count(&arrival, Occurrence::Arrived);
    for occurrence in [
        Occurrence::Started,
        WIN,
        Occurrence::Lab,
        Occurrence::Started,
        Occurrence::Abandoned { seconds: 7 },
    ] {
        store.count(&game, occurrence);
        store.flush();
    }
    store.count(&leaving, Occurrence::Left { seconds: 150 });
    let days = Vec::from_iter(store.totals().days().values().map(figures));
    assert_eq!(
        days,
        [
            [212, 160, 52, 57, 17280, 2080, 0, 0, 0],
            [5, 3, 2, 2, 290, 42, 1, 150, 1]
        ]
    );
    for file in ["totals.json", "totals.spare.json"] {
        assert_eq!(
            fs::read_to_string(folder.path().join(file)).unwrap(),
            version_2_sample().replace(r#""version":2"#, r#""version":3"#)
        );
    }
    assert_eq!(
        holding("totals.json", version_2_sample()).1.totals(),
        store.totals()
    );
}

#[test]
fn old_days_that_did_not_balance_keep_their_figures() {
    let old = sample("totals.json").replace(r#""abandoned":52"#, r#""abandoned":50"#);
    let (_folder, store) = holding(
        "totals.json",
        old.replace(r#""finished":2,"#, r#""finished":4,"#),
    );
    store.count(&now(), Occurrence::Lab);
    let days = Vec::from_iter(store.totals().days().values().map(figures));
    assert_eq!([&days[0][..3], &days[1][..3]], [[212, 160, 50], [3, 4, 1]]);
}

#[test]
fn a_game_that_is_never_closed_counts_as_abandoned() {
    let (_folder, store) = fresh();
    store.count(&now(), Occurrence::Started);
    let day: Counts = store.totals().days().values().sum();
    assert_eq!((day.started, day.finished, day.abandoned()), (1, 0, 1));
}

#[test]
fn totals_follow_a_clock_that_jumps() {
    let (_folder, store) = fresh();
    for time in [
        "2026-05-01 12:00",
        "1970-01-01 00:00",
        "2099-12-31 23:59",
        "2026-05-01 09:00",
    ] {
        store.count(&at(time, "en", Level::Easy, Game::Nim), Occurrence::Started);
        store.flush();
    }
    let totals = store.totals();
    let days = Vec::from_iter(
        totals
            .days()
            .iter()
            .map(|(date, day)| (date.year(), day.started)),
    );
    assert_eq!(days, [(1970, 1), (2026, 2), (2099, 1)]);
}

#[test]
fn either_copy_restores_the_other_without_being_asked() {
    let good = version_2_sample();
    for file in ["totals.json", "totals.spare.json"] {
        for damage in [None, Some(""), Some(&good[..good.len() / 2])] {
            for reads_first in [true, false] {
                let (folder, store) = holding("totals.json", &good);
                store.totals();
                store.flush();
                let path = folder.path().join(file);
                match damage {
                    Some(content) => fs::write(&path, content).unwrap(),
                    None => fs::remove_file(&path).unwrap(),
                }
                let (reported, _) = read_totals(Some(folder.path())).unwrap();
                assert_eq!(count(&reported, |day| day.started), 217);
                if reads_first {
                    assert_eq!(store.totals(), reported);
                } else {
                    store.count(&now(), Occurrence::Lab);
                }
                store.flush();
                let restored = Totals::decode(&fs::read_to_string(path).unwrap()).unwrap();
                assert_eq!(count(&restored, |day| day.started), 217);
            }
        }
    }
}

#[test]
fn fifteen_busy_years_in_many_languages_fit_and_older_ones_are_dropped() {
    // Ten thousand of everything a day, round the clock, is more than one cabinet can do.
    let rows = |keys: Vec<String>, each: u64| -> serde_json::Value {
        let row = [1, 1, 1, 1, 9, 9, 1, 9, 1].map(|weight| weight * each);
        keys.into_iter().map(|key| (key, row.to_vec())).collect()
    };
    let names = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    let month = serde_json::json!({
        "hours": rows((0..24).map(|hour| hour.to_string()).collect(), 13_000),
        "languages": rows((0..40).map(|tag| format!("xx-Latn-{tag:03}")).collect(), 8_000),
        "levels": rows(names(Level::NAMES), 100_000),
        "games": rows(names(CountedGame::NAMES), 100_000),
        "lengths": serde_json::Value::from_iter(VISIT_LENGTHS.map(|class| (class.to_string(), 50_000))),
    });
    let first = date(2000, 1, 1);
    let months = (0..240).map(|n| ((first + n.months()).to_string(), month.clone()));
    let twenty_years = serde_json::json!({
        "days": rows((0..7305).map(|n| (first + n.days()).to_string()).collect(), 10_000),
        "months": serde_json::Value::from_iter(months),
    });
    let (_folder, store) = fresh();
    let totals = serde_json::from_str(&twenty_years.to_string()).unwrap();
    store.writer.post(|changes| changes.tallies = Some(totals));
    let kept = store.totals();
    assert_eq!(store.notices(), []);
    for oldest in [kept.days().keys().next(), kept.months().keys().next()] {
        assert_eq!(oldest.unwrap().year(), 2004);
    }
    let languages: Counts = kept.months()[&date(2019, 12, 1)].languages.values().sum();
    assert_eq!(languages.visits, 40 * 8_000);
}
