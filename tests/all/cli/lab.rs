//! `lab --json` and `lab --qasm`.

use serde_json::json;

use super::run;

#[test]
fn the_chances_are_exact_over_looks_and_lamp_1_comes_first() {
    for (track, expected) in [
        ("--lamps 2 --tiles h1,cx12", json!({"00": 0.5, "11": 0.5})),
        ("--tiles H1 H1", json!({"0": 1.0})),
        ("--tiles h1 look1 h1", json!({"0": 0.5, "1": 0.5})),
        ("--lamps 3 --tiles x1", json!({"100": 1.0})),
        ("--lamps 2", json!({"00": 1.0})),
        ("--tiles h1,h2,mark2,amplify", json!({"10": 1.0})),
    ] {
        let report = run(&format!("lab {track} --json")).json();
        assert_eq!(report["probabilities"], expected, "{track}");
    }
}

#[test]
fn a_seed_repeats_the_tally() {
    let tally = |seed| {
        run(&format!(
            "lab --tiles h1,cx12 --json --shots 9,000 --seed {seed}"
        ))
        .json()
    };
    let first = tally(1);
    assert_eq!((&first, &first["lamps"]), (&tally(1), &json!(2)));
    assert_ne!(first, tally(2));
    let count = |key: &str| first["counts"][key].as_u64().unwrap();
    assert_eq!(count("00") + count("11"), 9000);
}

#[test]
fn the_export_measures_where_the_track_looks() {
    run("lab --lamps 2 --tiles h1,look1,cx12 --qasm --seed 1")
        .ok()
        .says(&[
            "OPENQASM 2.0;",
            "creg lamps[2];",
            "h q[1];",
            "measure q[1] -> lamps[1];",
            "cx q[1], q[0];",
            "measure q[0] -> lamps[0];",
            "measure q[1] -> lamps[1];",
        ]);
}

#[test]
fn bad_input_is_named() {
    run("lab --lamps 2 --tiles h3 --json").fails(2, &["\"h3\"", "1 to 2"]);
    run("lab --lamps 4 --json").fails(2, &["4", "1 to 3"]);
    run("lab --task 16").fails(2, &["16", "1 to 15"]);
    run("lab --task 4 --tiles x1").fails(2, &["task 4 cannot take that track"]);
    run("lab --json").fails(2, &["--tiles"]);
    run("lab --task 3 --json").fails(2, &["--task", "--json"]);
    run("lab --tiles h1 --json --qasm").fails(2, &["--json", "--qasm"]);
}
