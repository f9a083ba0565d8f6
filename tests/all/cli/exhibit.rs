//! What a technician runs: `kiosk --check`, `stats` and `languages`.

use super::{User, run};

#[test]
fn the_printed_file_passes_the_check_and_checking_stores_nothing() {
    let user = User::new();
    user.write(
        "mine.toml",
        user.run("kiosk --print-config")
            .ok()
            .says(&["idle_seconds"])
            .out,
    );
    user.run("kiosk --check --config mine.toml --data-dir data")
        .ok()
        .says(&["mine.toml is good"]);
    user.run("kiosk --check --data-dir data")
        .ok()
        .says(&["kiosk.toml", "defaults apply"]);
    assert!(!user.path("data").exists());
}

#[test]
fn the_check_names_the_line_and_the_key() {
    let user = User::new();
    user.write("data/kiosk.toml", "level = \"easy\"\nidle_secs = 30\n");
    user.run("kiosk --check --data-dir data")
        .fails(2, &["line 2", "idle_secs"]);
    user.run("kiosk --check --config absent.toml")
        .fails(2, &["absent.toml"]);
}

#[test]
fn the_check_covers_the_languages() {
    let user = User::new();
    let check = || user.run("kiosk --check --data-dir data");
    user.write("data/kiosk.toml", "language = \"it\"\n");
    check().fails(2, &["language", "\"it\"", "en, es, fr or de"]);
    user.write("data/languages/it.ftl", "name-easy Facile\n");
    check().fails(2, &["it.ftl", "line 1"]);
    user.copy_sample("it.ftl", "data/languages/it.ftl");
    check().ok();
    user.run("languages --data-dir data")
        .ok()
        .says(&["en English\n", "model-", "it Italiano"]);
    user.run("play --text --data-dir data --language it")
        .ok()
        .says(&["Perde chi spegne"]);
}

#[test]
fn a_language_can_be_printed_to_translate() {
    run("languages --print de")
        .ok()
        .says(&["name-easy = Leicht", "talk-goodbye"]);
    run("languages --print xx").fails(2, &["xx"]);
}

#[test]
fn stats_prints_each_day_and_the_total() {
    let user = User::new();
    let header = "date,started,finished,abandoned,won,finished_seconds,abandoned_seconds\n";
    assert_eq!(user.run("stats --csv --data-dir data").ok().out, header);
    user.run("stats --data-dir data")
        .ok()
        .says(&["no games in data"]);

    user.copy_sample("v1/totals.json", "data/totals.json");
    let days = "2026-04-30,212,160,52,57,17280,2080\n2026-05-01,3,2,1,1,190,35\n";
    assert_eq!(
        user.run("stats --csv --data-dir data").ok().out,
        format!("{header}{days}")
    );
    user.run("stats --data-dir data").ok().says(&[
        "2026-04-30 212 160 52 57 1:48 0:40",
        "2026-05-01 3 2 1 1 1:35 0:35",
        "total 215 162 53 58 1:48 0:40",
    ]);
}

#[test]
fn stats_reports_damaged_totals_and_leaves_them_alone() {
    let user = User::new();
    user.write("data/totals.json", "{");
    user.run("stats --data-dir data").fails(1, &["totals.json"]);
    assert_eq!(std::fs::read(user.path("data/totals.json")).unwrap(), b"{");
    user.run("stats --data-dir data/totals.json")
        .fails(2, &["is a file"]);
}
