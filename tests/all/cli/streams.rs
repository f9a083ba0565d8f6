//! Boards from standard input, and output that nobody is reading.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Run, User};

fn boards(run: &Run) -> Value {
    run.objects()
        .iter()
        .map(|object| object["board"].clone())
        .collect()
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_still_run() {
    let input = [
        &b"1,2\n\nthree\n0,0\n\xFF\n"[..],
        &vec![b'7'; 2 << 20],
        b"\n4 5",
    ]
    .concat();
    let run = User::new().type_in("move - --json", input);
    assert_eq!(
        (run.status, boards(&run)),
        (Some(2), json!([[1, 2], [4, 5]]))
    );
    let expected = [
        "line 3: row 1 is \"three\"",
        "line 4: the game",
        "line 5",
        "line 6: the line",
    ];
    assert_eq!(run.err.lines().count(), expected.len(), "{}", run.err);
    for (line, expected) in run.err.lines().zip(expected) {
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn a_spreadsheets_file_is_read_as_it_is() {
    let text = "\u{FEFF}\"1\";\"3\";\r\n;;\r\n 4\t5 \r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        let run = User::new().type_in("analyze - --json", input).ok();
        assert_eq!(boards(&run), json!([[1, 3], [4, 5]]));
    }
}

#[test]
fn a_bad_option_is_reported_once_however_many_lines_follow() {
    User::new()
        .type_in("move - --rounds 2", "1\n2\n3\n")
        .fails(2, &["unaided"]);
    User::new()
        .type_in("analyze - --held 2", "1\n2\n3\n")
        .fails(2, &["odds"]);
}

#[test]
fn one_generator_runs_through_all_the_lines() {
    let user = User::new();
    let series = user
        .type_in("move - --json --seed 5", "1,3,4,7\n1,3,4,7\n")
        .ok()
        .objects();
    assert_eq!(series[0], user.run("move 1,3,4,7 --json --seed 5").json());
    assert_ne!(series[0]["counts"], series[1]["counts"]);
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    let user = User::new();
    let mut command = user.command("analyze - --json");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output)
            .lines()
            .try_for_each(|line| sender.send(line))
    });
    for board in ["1,2", "3,3"] {
        write!(input, "{board}\r\n\r\n").unwrap();
        let answer = answers
            .recv_timeout(Duration::from_secs(60))
            .unwrap()
            .unwrap();
        assert!(answer.contains(board), "{answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

const PRINTING_COMMANDS: [&str; 9] = [
    "move 1,3,4,7",
    "analyze 1,2 --json",
    "qasm 1,2 --circuit unaided",
    "play --text",
    "stats --csv",
    "kiosk --print-config",
    "completions bash",
    "manual",
    "--help",
];

#[test]
fn a_closed_pipe_is_no_error() {
    let user = User::new();
    for arguments in PRINTING_COMMANDS {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let output = user.command(arguments).stdout(closed).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure_but_not_bad_input() {
    let user = User::new();
    for arguments in PRINTING_COMMANDS {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = user.command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("standard output"));
    }
}
