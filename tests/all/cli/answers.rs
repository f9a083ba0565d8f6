//! What `move`, `analyze` and `qasm` print.

use serde_json::json;

use super::{User, run};

#[test]
fn a_move_in_json_has_the_circuits_probabilities_and_plays_the_tallest_bar() {
    let report = run("move 1,3,4,7 --json --seed 1").json();
    assert_eq!(
        (&report["board"], &report["qubits"]),
        (&json!([1, 3, 4, 7]), &json!(7))
    );
    let (candidate, other) = (9.0 / 32.0, 1.0 / 32.0);
    let expected = json!({
        "001 100": candidate, "010 100": candidate, "100 100": candidate,
        "000 000": other, "011 000": other, "101 000": other, "110 000": other, "111 000": other,
    });
    assert_eq!(report["probabilities"], expected);

    let counts = report["counts"].as_object().unwrap();
    let shots = || counts.values().map(|count| count.as_u64().unwrap());
    assert_eq!(shots().sum::<u64>(), 1024);
    let outcome = report["outcome"].as_str().unwrap();
    assert_eq!(counts[outcome].as_u64(), shots().max());
    let after = json!({"001 100": [0, 3, 4, 7], "010 100": [1, 2, 4, 7], "100 100": [1, 3, 4, 6]});
    assert_eq!(report["after"], after[outcome]);
}

#[test]
fn the_seed_fixes_a_run() {
    let with = |seed: &str| run(&format!("move 3,5,7,6 --noise 0.02 {seed}")).ok().out;
    assert_eq!(with("--seed 7"), with("--seed 7"));
    assert_ne!(with("--seed 7"), with("--seed 8"));
    assert_ne!(with(""), with(""));
}

#[test]
fn every_spelling_of_a_board_is_the_same_board() {
    for board in ["4,9,15", "4 9 15", "4-9-15", "4;9;15", "[4, 9, 15]"] {
        let expected = "{\"board\":[4,9,15],\"safe\":false,\"winning\":[[4,9,13]]}\n";
        assert_eq!(
            run(&format!("analyze {board} --rule Normal --json"))
                .ok()
                .out,
            expected
        );
    }
}

#[test]
fn analysis_shows_the_odd_column_and_the_move() {
    let printed = run("analyze 4,9,15 --rule normal").ok();
    let columns = "
               8  4  2  1
  row 1   4 =  0  1  0  0
  row 2   9 =  1  0  0  1
  row 3  15 =  1  1  1  1
  odd                ^
";
    assert!(printed.out.contains(columns), "{}", printed.out);
    printed.says(&["Odd column: 2.", "Unsafe", "Row 3, take 2, leaving 4,9,13"]);
    run("analyze 1,3,5,7")
        .ok()
        .says(&["Every column is even", "Safe"]);
    run("analyze 1,1,1")
        .ok()
        .says(&["Odd column: 1", "misère ending", "Safe"]);
    run("analyze 0,0")
        .ok()
        .says(&["The game is over", "Unsafe"]);
}

#[test]
fn the_other_games_have_their_own_rules() {
    let winning = |arguments| run(&format!("analyze --json {arguments}")).json()["winning"].take();
    assert_eq!(winning("--game wythoff 1,2"), json!([]));
    assert_eq!(winning("--game wythoff 2,2 --rule misere"), json!([]));
    assert_eq!(winning("--game wythoff 8,11"), json!([[4, 7]]));
    assert_eq!(winning("--game odds 15"), json!([[13]]));
    assert_eq!(winning("--game odds 2"), json!([[1]]));
    assert_eq!(winning("--game odds 2 --held 1"), json!([[0]]));
    run("move --game odds 15")
        .ok()
        .says(&["pile, take 2", "Take 2. That leaves 13."]);
    run("move --game wythoff 8,11")
        .ok()
        .says(&["Both rows, take 4. That leaves 4,7."]);
    assert!(
        run("analyze --game odds 15 --rule misere")
            .err
            .contains("its own rule")
    );
}

#[test]
fn a_noisy_histogram_is_short_names_its_verdicts_and_loses_no_shot() {
    let printed = run("move 3,5,7,6 --noise 0.01 --readout 0.02 --shots 900 --seed 1").ok();
    let table: Vec<&str> = printed
        .out
        .lines()
        .filter(|line| line.contains("%  "))
        .collect();
    assert!((10..=16).contains(&table.len()), "{}", printed.out);
    assert!(
        printed.out.lines().all(|line| line.chars().count() <= 80),
        "{}",
        printed.out
    );
    let shots = |line: &&str| {
        let before_percent = line.split_once('%').unwrap().0;
        before_percent
            .split_whitespace()
            .nth_back(1)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    assert_eq!(table.iter().map(shots).sum::<u32>(), 900);
    printed.says(&[
        "noise 0.01 · readout 0.02",
        "winning",
        "played",
        "more",
        "blunder",
        "misfire",
    ]);
}

#[test]
fn a_level_is_a_preset_that_options_override() {
    let shots = |arguments: &str| {
        let report = run(&format!("move 1,3,4,7 --json --level easy {arguments}")).json();
        report["counts"]
            .as_object()
            .unwrap()
            .values()
            .map(|n| n.as_u64().unwrap())
            .sum::<u64>()
    };
    assert!((16..1024).contains(&shots("")));
    assert_eq!(shots("--shots 2,000"), 2000);
}

#[test]
fn the_unaided_circuit_admits_a_random_move() {
    run("move 1,3,5,7 --circuit unaided")
        .ok()
        .says(&["search found nothing", "random"]);
    let report = run("move 1,3,4,5 --circuit unaided --rounds 6 --json").json();
    assert!((report["probabilities"]["010 110"].as_f64().unwrap() - 0.9966).abs() < 1e-4);
}

#[test]
fn measured_counts_decide_the_move_even_a_bad_one() {
    let user = User::new();
    user.write(
        "counts.json",
        "\u{FEFF}{\"000 000\": 50, \"011100\": 30, \"001 100\": 20}\r\n",
    );
    let report = user.run("move 1,3,4,7 --counts counts.json --json").json();
    assert_eq!(
        (&report["outcome"], &report["after"]),
        (&json!("011 100"), &json!([1, 3, 3, 7]))
    );
    user.run("move 1,3,4,7 --counts counts.json").ok().says(&[
        "100 shots",
        "no row, no move 000 000 50 3% misfire",
        "row 3, take 1 011 100 30 0% blunder",
        "played",
        "winning 20% · blunder 30% · misfire 50%",
        "A misfire came top",
    ]);
}

#[test]
fn qasm_comes_in_both_versions_and_for_each_circuit() {
    let gates = |arguments: &str, header| {
        let printed = run(&format!("qasm 1,3,4,7 {arguments}"))
            .ok()
            .says(&[header, "measure"]);
        printed
            .out
            .lines()
            .filter(|line| line.starts_with("cx "))
            .count()
    };
    let textbook = gates("", "OPENQASM 2.0;");
    assert_eq!(gates("--qasm3", "OPENQASM 3"), textbook);
    assert!((1..=20).contains(&gates("--circuit lean", "OPENQASM 2.0;")));
    assert!(gates("--circuit unaided --rounds 1", "OPENQASM 2.0;") > textbook);
}

#[test]
fn people_are_answered_in_their_language_and_programs_in_none() {
    run("move 1,3,4,5 --language de")
        .ok()
        .says(&["1.024", "Reihe 2, nimm 3"]);
    let json = |tag| {
        run(&format!("move 1,3,4,7 --json --seed 1 --language {tag}"))
            .ok()
            .out
    };
    assert_eq!(json("fr"), json("en"));
    if cfg!(target_os = "linux") {
        let output = User::new()
            .command("analyze 1,2")
            .env("LANGUAGE", "es_MX")
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("Insegura"));
    }
}

#[test]
fn help_completions_and_the_manual_cover_the_commands() {
    let commands = ["play", "demo", "kiosk", "stats", "move", "analyze", "qasm"];
    run("--help").ok().says(&commands);
    run("--version").ok().says(&[env!("CARGO_PKG_VERSION")]);
    run("manual")
        .ok()
        .says(&[".TH", "NIMATRON KIOSK", "config", "NIMATRON QASM", "qasm3"]);
    for shell in ["bash", "zsh", "fish"] {
        run(&format!("completions {shell}"))
            .ok()
            .says(&["wythoff"])
            .says(&["print-config"]);
    }
}
