//! `qubits --json` and `qubits --qasm`.

use serde_json::json;

use super::run;

#[test]
fn the_report_has_the_chance_the_boards_and_every_best_step() {
    assert_eq!(
        run("qubits 2,2 --hand h --tiles h1 --json").ok().out.trim(),
        r#"{"chance":1.0,"boards":[{"board":[1,2],"amplitude":0.7071},{"board":[2,2],"amplitude":-0.7071}],"best":["h1"]}"#
    );
    let report = run("qubits 2 3 --hand Spread --other-hand H --json").json();
    assert_eq!(report["best"], json!(["take1from2"]));
    let report = run("qubits 1 --tiles h1 --json").json();
    assert_eq!(report["best"], json!(["look1"]));
    assert_eq!(report["chance"], 0.5);
}

#[test]
fn the_export_follows_the_end_lamp_as_its_row_grows_shorter() {
    run("qubits 3,2 --tiles h1 z1 h1 h1 cx12 --qasm")
        .ok()
        .says(&[
            "qreg q[5];",
            "x q[4];",
            "h q[2];",
            "z q[2];",
            "h q[2];",
            "h q[1];",
            "cx q[1], q[4];",
            "measure q[4] -> lamps[4];",
        ]);
}

#[test]
fn bad_input_is_named_with_what_is_allowed() {
    for (options, phrases) in [
        ("8,1", ["8,1", "rows of 7"]),
        ("1,1,1,1,1", ["1,1,1,1,1", "4 rows"]),
        ("5,5,5,2", ["5,5,5,2", "16 lamps"]),
        ("0,0", ["0,0", "at least 1"]),
        ("2,2 --hand h,x", ["\"x\"", "spread, sign and link"]),
        ("2,2 --hand z,z,z,z", ["z,z,z,z", "up to 3"]),
        ("2,2 --hand h,h --other-hand h,h", ["4 Spreads", "up to 3"]),
        (
            "2,2 --hand h,h --tiles h1,h2",
            ["4 Spreads", "on the board"],
        ),
        ("2,2 --tiles s1", ["\"s1\"", "cxNM"]),
        ("2,2 --tiles h1,cx11", ["\"cx11\"", "another row"]),
        ("2,2 --tiles h3", ["h3", "row 3"]),
        ("2,2 --tiles z1", ["z1", "cyan"]),
        ("--hand h", ["board", "2,3"]),
    ] {
        run(&format!("qubits {options} --json")).fails(2, &phrases);
    }
    let many = "h1,".repeat(25);
    run(&format!("qubits 2 --tiles {many} --qasm")).fails(2, &["tiles", "24"]);
}
