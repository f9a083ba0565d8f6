//! Progress that travels in a file.

use super::{User, run};

#[test]
fn an_export_carries_tokens_and_games_to_another_folder_once() {
    let user = User::new();
    for sample in ["fair/fair.json", "lab/lab.json", "v1/shelved.json"] {
        let (_, name) = sample.split_once('/').unwrap();
        user.copy_sample(sample, &format!("home/{name}"));
    }
    let saved = user.run("progress --export mine.json --data-dir home").ok();
    saved.says(&["saved", "Tokens won: 3", "solved: 3"]);
    let import = || user.run("progress --import mine.json --data-dir data").ok();
    import().says(&["loaded", "Tokens won: 3"]);
    import().says(&["already have everything"]);
    let played = user.play("", "tables").ok();
    played.says(&["Carrying on", "row 1: 4", "row 2: 7", "Gold", "Silver"]);
    let printed = user.run("progress --export - --data-dir data").json();
    assert_eq!(printed["fair"]["best_streak"], 9);
}

#[test]
fn a_bad_file_is_refused_whole() {
    let user = User::new();
    user.copy_sample("places/nimatron-progress.json", "good.json");
    let good = std::fs::read_to_string(user.path("good.json")).unwrap();
    user.write("illegal.json", good.replace(r#""take":2"#, r#""take":99"#));
    user.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0");
    for (file, cause) in [
        ("illegal.json", "is illegal"),
        ("picture.png", "not a progress file"),
        ("absent.json", "cannot read"),
    ] {
        let refused = user.run(&format!("progress --import {file} --data-dir data"));
        refused.fails(2, &[file, cause]);
        assert!(!user.path("data").exists());
    }
    let onto_file = user.run("progress --import good.json --data-dir good.json");
    onto_file.fails(2, &["is a file"]);
    user.run("progress --export no/such.json")
        .fails(2, &["cannot write"]);
    run("progress").fails(2, &["--export", "--import"]);
    run("progress --export a --import b").fails(2, &["cannot be used with"]);
}

#[test]
fn a_table_resumes_unless_a_seed_starts_it_afresh() {
    let user = User::new();
    user.play("--table 5", "2 2|table 10|5 4|table 3").ok();
    let moves = |options| user.play(options, "moves").ok();
    moves("--table 5").says(&["Carrying on", "You: Row 2, take 2"]);
    moves("--table 10").says(&["You: Row 5, take 4"]);
    moves("--table 5 --seed 1").says(&["No move has been made"]);
    user.play("", "resume|moves")
        .ok()
        .says(&["You: Row 2, take 2"]);
}
