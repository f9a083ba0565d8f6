//! Bad input gets status 2 and one message: the value, the cause and what is allowed.

use super::{User, run};

#[test]
fn bad_boards_and_options_are_named() {
    let cases: &[(&str, &[&str])] = &[
        ("move", &["<BOARD>"]),
        ("move 1,x,3", &["\"x\"", "0 to 255"]),
        ("move 1,256", &["256", "0 to 255"]),
        ("move -1,3", &["-1", "0 to 255"]),
        ("move 1 -3", &["-3", "0 to 255"]),
        ("move 0,0", &["0,0", "over"]),
        ("analyze 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", &["17", "16"]),
        ("analyze 1,2,3 --game wythoff", &["1,2,3", "2 rows"]),
        (
            "analyze 3 --game chess",
            &["chess", "--game", "nim, wythoff or odds"],
        ),
        ("analyze 3 --held 1", &["only the game of odds"]),
        ("analyze 3 --language xx", &["xx", "en, es, fr or de"]),
        ("move 3 --shots 0", &["--shots", "1 to 1000000"]),
        ("move 3 --noise -0.1", &["-0.1", "0 to 1"]),
        ("move 3 --readout 0.6", &["0.6", "0 to 0.5"]),
        ("move 3 --seed soon", &["soon", "whole number"]),
        ("move 3 --rounds 2", &["unaided"]),
        ("move 3 --circuit unaided --rounds 13", &["13", "0 to 12"]),
        (
            "move 3 --circuit unaided --noise 0.1",
            &["unaided", "noise"],
        ),
        ("move 3 --counts absent.json", &["absent.json"]),
        ("move 3 --counts c.json --shots 5", &["--counts", "--shots"]),
        ("move - --counts c.json", &["--counts", "one board"]),
        ("qasm 8,1 --circuit unaided", &["8,1", "7 lamps"]),
        ("qasm -", &["one board"]),
        ("play --text --game odds --board 14", &["14", "odd"]),
        ("play --text --board 0", &["no lamp"]),
        ("play --window 0x0", &["0x0", "1280x720"]),
        ("kiosk --check --circuit unaided --game odds", &["odds"]),
        ("frobnicate", &["frobnicate"]),
    ];
    for (arguments, expected) in cases {
        run(arguments).fails(2, expected);
    }
}

#[test]
fn a_bad_counts_file_is_named_with_its_fault() {
    let user = User::new();
    for (counts, fault) in [
        ("{\"0011\": 5}", "width"),
        ("{\"001 100\": -5}", "negative"),
        ("{}", "empty"),
        ("{\"000 000\": 5}", "legal"),
        (&" ".repeat(2 << 20), "1 MB"),
    ] {
        user.write("counts.json", counts);
        user.run("move 1,3,4,7 --counts counts.json")
            .fails(2, &["counts.json", fault]);
    }
}

#[test]
fn a_quoted_value_cannot_drive_the_terminal() {
    let user = User::new();
    let runs = [
        user.type_in("analyze -", "1,\x1b[2J\n"),
        user.type_in("play --text", "\x1b[2J\nnew \x1b[2J\nstart \x1b[2J\n"),
        user.run("move 3 --counts \x1b[2J"),
    ];
    for run in runs {
        let all = run.out + &run.err;
        assert!(all.contains("[2J") && !all.contains('\x1b'), "{all:?}");
    }
}

#[cfg(feature = "gui")]
#[test]
fn window_options_are_checked_before_a_display_is_needed() {
    run("play --board 16,1").fails(2, &["16,1", "8 rows of 15", "--text"]);
    run("--game odds --board 29").fails(2, &["29", "27"]);
    run("play --language xx").fails(2, &["xx", "en, es"]);
    run("play --events absent/events").fails(2, &["absent/events"]);
    run("demo --chapter 0").fails(2, &["--chapter", "from 1 to"]);
    run("demo --board 1,1,1,1,1,1,1,1,1").fails(2, &["8 rows"]);
    run("kiosk --game wythoff --circuit unaided").fails(2, &["wythoff"]);
}

#[cfg(any(target_os = "linux", not(feature = "gui")))]
#[test]
fn without_a_window_the_message_points_to_what_works() {
    for arguments in ["", "play --board 1 3 5", "demo", "kiosk"] {
        run(arguments).fails(1, &["play --text"]);
    }
}
