//! The round trip through another tool: `qasm --output` and `move --counts`.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Run, User};

fn play(board: &str, counts: impl ToString, options: &str) -> Run {
    let user = User::new();
    user.write("counts", counts.to_string());
    user.run(&format!("move {board} --counts counts --seed 1 {options}"))
}

#[test]
fn the_export_goes_to_a_file_as_it_would_be_printed() {
    let user = User::new();
    assert_eq!(user.run("qasm 3,5,7,6 --output move.qasm").ok().out, "");
    let written = std::fs::read_to_string(user.path("move.qasm")).unwrap();
    assert_eq!(written, user.run("qasm 3,5,7,6").ok().out);
    user.run("qasm 3,5,7,6 --output absent/move.qasm")
        .fails(2, &["absent/move.qasm"]);
}

#[test]
fn shares_are_reported_as_shares() {
    let shares = json!({"010 110": 0.25, "011 111": 0.25, "100 101": 0.5});
    let report = play("3,5,7,6", &shares, "--json").json();
    assert_eq!(
        (&report["shares"], &report["counts"]),
        (&shares, &json!({}))
    );
    let run = play("3,5,7,6", &shares, "")
        .ok()
        .says(&["shares only", "100 101 50% 28%"]);
    assert!(!run.out.contains("shots"), "{}", run.out);
}

#[test]
fn the_flag_settles_ambiguous_keys() {
    let outcome = |keys| play("7", r#"{"1100": 1}"#, keys);
    assert_eq!(outcome("--json").json()["outcome"], "001 100");
    let outcome = |keys| play("7", r#"{"11": 1}"#, keys);
    outcome("").fails(2, &["--keys"]);
    assert_eq!(
        outcome("--json --keys decimal").json()["outcome"],
        "001 011"
    );
    outcome("--keys bits").fails(2, &["legal move"]);
}

#[test]
fn each_other_bit_order_is_named_and_then_read() {
    // Row 1, take 3 is the one winning move.
    for (order, key, of_every_qubit) in [
        ("reversed", "011100", "011 100"),
        ("q0-first", "100110", "1001100"),
        ("q0-last", "011001", "0011001"),
    ] {
        let run = play("7,4", json!({key: 90, "001100": 10}), "");
        assert!(
            run.err.starts_with("warning:") && run.err.contains(order),
            "{run:#?}"
        );
        for key in [key, of_every_qubit] {
            let report = play(
                "7,4",
                json!({key: 90}),
                &format!("--json --bit-order {order}"),
            );
            assert_eq!(report.json()["after"], json!([4, 4]));
        }
    }
}

#[test]
fn another_boards_counts_get_a_warning_and_are_still_played() {
    let counts = User::new().run("move 1,3,4,7 --json --seed 1").json();
    let run = play("3,5,7,6", &counts["counts"], "");
    assert!(run.err.contains("do not fit this board"), "{run:#?}");
    assert!(run.status == Some(0) && run.out.contains("The machine plays"));
}

#[test]
fn noise_of_any_strength_gets_no_warning() {
    let boards = "1,3,4,5\n2,2,0,0\n1,3,4,7\n3,5,7,6\n1,3,5,7\n9,14,5\n";
    for options in [
        "--shots 16 --noise 0.01 --readout 0.1",
        "--shots 4000 --noise 0.009 --readout 0.025",
        "--shots 4000 --noise 0.3 --readout 0.3",
    ] {
        for circuit in ["--circuit textbook", "--circuit lean"] {
            let command = format!("move - --json --seed 1 {circuit} {options}");
            let reports: Vec<Value> = User::new().type_in(&command, boards).ok().objects();
            for (board, report) in boards.lines().zip(reports) {
                play(board, &report["counts"], circuit).ok();
            }
        }
    }
}

#[test]
fn a_refusal_names_the_line_of_a_table() {
    for (table, words) in [
        ("010110,4\n100101,many", "line 2: the count many"),
        (
            "010110,4\n100101,6\n010110,9",
            "line 3: \"010 110\" stands twice",
        ),
    ] {
        play("3,5,7,6", table, "").fails(2, &[words]);
    }
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn play_bytes(bytes: &[u8]) -> Run {
    let user = User::new();
    std::fs::write(user.path("file"), bytes).unwrap();
    user.run("move 3,5,7,6 --circuit lean --counts file --json")
}

#[test]
fn a_jobs_zip_is_read_as_its_result() {
    let job = zipped(&[
        ("job-d3k9-info.json", r#"{"status": "Completed"}"#),
        (
            "job-d3k9-result.json",
            include_str!("../../samples/runtime-raw.json"),
        ),
        ("__MACOSX/._job-d3k9-result.json", "\0\x05"),
    ]);
    let counts = json!({"010 110": 5, "011 111": 3, "000 001": 2});
    assert_eq!(play_bytes(&job).json()["counts"], counts);
    play_bytes(&job[..job.len() / 2]).fails(2, &["ZIP cannot be unpacked"]);
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let (counts, spaces) = (r#"{"010110": 5}"#, " ".repeat(2 << 20));
    let qasm = User::new().run("qasm 3,5,7,6").out;
    for (bytes, words) in [
        ([b"\x89PNG\r\n", spaces.as_bytes()].concat(), "a picture"),
        (b"\xFF\xD8\xFF\xE0".to_vec(), "a picture"),
        (b"\x80\x04\x95\x01".to_vec(), "not text"),
        (
            b"#\n\xC9tat,count\n010110,5".to_vec(),
            "line 2: it is not UTF-8",
        ),
        (qasm.into_bytes(), "a circuit"),
        (zipped(&[("[Content_Types].xml", "")]), "as CSV"),
        (zipped(&[("job-1-info.json", "{}")]), "once it has finished"),
        (
            zipped(&[("job-1-result.json", counts), ("job-2-result.json", counts)]),
            "2 results",
        ),
        (
            zipped(&[("job-1-result.json", &spaces)]),
            "unpack to more than the limit of 1 MB",
        ),
    ] {
        play_bytes(&bytes).fails(2, &[words]);
    }
}
