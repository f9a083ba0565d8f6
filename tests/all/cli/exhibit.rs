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
fn the_check_warns_of_an_empty_file_and_refuses_it_in_place_of_a_good_one() {
    let user = User::new();
    user.write("data/kiosk.toml", "");
    assert!(
        user.run("kiosk --check --data-dir data")
            .err
            .contains("it is empty")
    );
    user.write("data/kiosk.last-good.toml", "pin = '1940'");
    user.run("kiosk --check --data-dir data")
        .fails(2, &["interrupted copy"]);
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
    let header = "date,started,finished,abandoned,won,finished_seconds,abandoned_seconds,visits,visit_seconds,labs\n";
    assert_eq!(user.run("stats --csv --data-dir data").ok().out, header);
    user.run("stats --data-dir data")
        .ok()
        .says(&["no games in data"]);

    user.copy_sample("v1/totals.json", "data/totals.json");
    let days = "2026-04-30,212,160,52,57,17280,2080,0,0,0\n2026-05-01,3,2,1,1,190,35,0,0,0\n";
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

#[test]
fn stats_draws_the_finer_tables_and_lists_them_behind_a_flag() {
    let user = User::new();
    user.copy_sample("v2/totals.json", "data/totals.json");
    user.run("stats --data-dir data").ok().says(&[
        "2026-05-01 5 3 2 2 1:37 0:21 1 2:30 1",
        "10:00 1 0 0 0 █",
        "11:00 0 2 1 1\n",
        "Français 1 2 1 1 █",
        "2:00 to 2:59 1 █",
    ]);
    let sheet = |by| {
        user.run(&format!("stats --csv --by {by} --data-dir data"))
            .ok()
            .out
    };
    assert!(sheet("level").starts_with("month,level,started,"));
    assert!(sheet("level").ends_with("labs\n2026-05,medium,2,1,1,1,100,7,1,150,1\n"));
    assert!(sheet("length").ends_with("visits\n2026-05,120,180,1\n"));
    user.run("stats --by week").fails(2, &["week", "hour"]);
}

#[test]
fn stats_falls_back_on_the_second_copy_and_says_so() {
    let user = User::new();
    user.write("data/totals.json", "{");
    user.copy_sample("v2/totals.json", "data/totals.spare.json");
    let run = user.run("stats --csv --data-dir data");
    assert!(run.out.contains("2026-04-30,212,") && run.err.contains("second copy"));
}

#[test]
fn the_check_says_what_it_understood_but_never_the_pin() {
    let user = User::new();
    user.write(
        "data/kiosk.toml",
        "pin = '907153'\nlevel = 'medium'\nlanguages = ['fr', 'en']\n[keys]\nend_turn = []\n\
         [gamepad]\nrow1 = 3\n[hours]\ndaily = '9-17'\nmonday = 'closed'\n2099-12-25 = '18:00-01:00'\n",
    );
    let run = user.run("kiosk --check --data-dir data");
    assert!(run.err.contains("no key can end a turn"));
    assert!(!run.out.contains("907153") && !run.err.contains("907153"));
    run.says(&[
        "language en\n",
        "fr (Français), en (English)\n",
        "level medium",
        "pin set\n",
        "/data\n",
        "row1 keys: Digit1, Numpad1; gamepad: Button3\n",
        "monday closed\n",
        "tuesday 09:00-17:00\n",
        "2099-12-25 18:00-01:00 the next day (Friday)",
    ]);
}

#[test]
#[cfg(feature = "gui")]
fn the_check_refuses_a_font_that_was_cut_short() {
    let (user, font) = (
        User::new(),
        include_bytes!("../../../assets/fonts/Jost_400Regular.ttf"),
    );
    user.write("data/kiosk.toml", "font = 'own.ttf'");
    let check = |length: usize| {
        user.write("data/own.ttf", &font[..length]);
        user.run("kiosk --check --data-dir data")
    };
    check(font.len()).ok();
    for length in [0, 12, 400, font.len() / 2, font.len() - 8] {
        check(length).fails(2, &["own.ttf", "not a whole"]);
    }
}
