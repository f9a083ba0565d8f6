//! The real binary in a real window under Xvfb, with real key presses and clicks.

mod recording;
mod screen;

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use screen::{END_TURN, PATIENCE, Running, Screen, eventually, lamp};

const NO_VULKAN: [(&str, &str); 2] = [
    ("VK_ICD_FILENAMES", "/nonexistent"),
    ("VK_DRIVER_FILES", "/nonexistent"),
];

/// A row and what it should be cut to, under the normal rule.
fn winning_move(board: &Value) -> (usize, usize, usize) {
    let rows: Vec<usize> = serde_json::from_value(board.clone()).unwrap();
    let sum = rows.iter().fold(0, |sum, lamps| sum ^ lamps);
    let row = rows.iter().position(|lamps| lamps ^ sum < *lamps).unwrap();
    (row, rows[row], rows[row] ^ sum)
}

#[test]
fn a_whole_game_is_won_with_keys_and_clicks_and_the_right_lamps_are_lit() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = screen.open(
        "play --board 3,5,7,6 --rule normal --seed 1 --window 1280x720",
        data.path(),
    );
    for turn in 0.. {
        let event = game.next(&["turn", "end"]);
        if event["event"] == "end" {
            assert_eq!(
                event,
                json!({"event": "end", "winner": "player", "helped": false})
            );
            assert!(turn > 2);
            break;
        }
        screen.expect_lamps(&event["board"]);
        let (row, now, wanted) = winning_move(&event["board"]);
        if turn % 2 == 0 {
            screen.click(lamp(row, wanted));
            screen.click(END_TURN);
        } else {
            screen.xdotool(&format!(
                "key {}Return",
                format!("{} ", row + 1).repeat(now - wanted)
            ));
        }
        screen.xdotool("key space");
    }
    screen.expect_lamps(&json!([0, 0, 0, 0]));
}

#[test]
fn with_no_vulkan_driver_it_plays_on_opengl() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut command = screen.nimatron("play --board 3,5,7,6 --window 1280x720");
    command.envs(NO_VULKAN);
    let _game = screen.start(command, data.path());
    screen.expect_lamps(&json!([3, 5, 7, 6]));
    screen.xdotool("key 3 3");
    // The other rows dim once a row is chosen.
    screen.expect_lamps(&json!([0, 0, 5, 0]));
}

#[test]
fn painting_only_what_changed_leaves_nothing_behind() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    std::fs::write(data.path().join("settings.toml"), "reduced_motion = true").unwrap();
    let game = screen.open("play --board 3,5,7,6 --window 1280x720", data.path());
    game.next(&["turn"]);
    screen.xdotool("mousemove 5 5");
    let pixels = || {
        let picture = screen.picture();
        Vec::from_iter((0..1280 * 720).map(|at| picture(at % 1280, at / 1280)))
    };
    // The first frames come before the turn begins.
    let is_settled = || {
        let before = pixels();
        screen.xdotool("sleep 3");
        before == pixels()
    };
    eventually(is_settled, &true);
    let first = pixels();
    let is_as_at_first = || pixels() == first;
    for (there, back) in [("2 2", "BackSpace BackSpace"), ("Escape", "Escape")] {
        screen.xdotool(&format!("key {there}"));
        eventually(is_as_at_first, &false);
        screen.xdotool(&format!("sleep 1 key {back}"));
        eventually(is_as_at_first, &true);
    }
}

#[test]
fn a_menu_button_is_clicked_where_it_is_drawn() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = screen.open("play --board 1,3,5,7 --window 1280x720", data.path());
    game.next(&["turn"]);
    // Continue is the menu's one orange button. This column misses its words and the title's rules.
    let column = 1230;
    let middle_of_continue = || {
        let picture = screen.picture();
        let is_orange = |&y: &usize| matches!(picture(column, y), [230..=255, 120..=170, 0..=90]);
        let rows = Vec::from_iter((0..720).filter(is_orange));
        (rows.len() > 40).then(|| rows[rows.len() / 2])
    };
    screen.xdotool("key Escape");
    eventually(|| middle_of_continue().is_some(), &true);
    screen.click((column, middle_of_continue().unwrap()));
    eventually(middle_of_continue, &None);
    screen.xdotool("key 4");
    // The other rows dim.
    screen.expect_lamps(&json!([0, 0, 0, 6]));
}

#[test]
fn a_killed_game_resumes_at_once() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = screen.open(
        "play --board 3,5,7,6 --pace instant --window 1280x720",
        data.path(),
    );
    game.next(&["turn"]);
    screen.xdotool("key 1 Return");
    let board = game.next(&["turn"])["board"].clone();
    let saved_moves = || {
        let saved: Value =
            serde_json::from_slice(&std::fs::read(data.path().join("game.json")).ok()?).ok()?;
        Some(saved["moves"].as_array()?.len())
    };
    eventually(saved_moves, &Some(2));
    drop(game);
    let game = screen.open("play --window 1280x720", data.path());
    assert_eq!(game.next(&["start"])["board"], board);
    screen.expect_lamps(&board);
}

#[test]
fn the_exhibit_fills_a_bare_screen_and_survives_any_size_and_escape() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = screen.open("kiosk", data.path());
    game.next(&["attract"]);
    screen.xdotool("key Escape");
    let board = game.next(&["start"])["board"].clone();
    for size in ["1 1", "900 3", "1280 720"] {
        screen.xdotool(&format!(
            "search --name Nimatron windowsize {size} sleep 0.4"
        ));
    }
    screen.expect_lamps(&board);
}

#[test]
#[cfg(unix)]
fn the_exhibit_follows_its_monitor_and_feeds_the_watchdog_only_with_a_surface() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let socket = data.path().join("notify");
    let watchdog = std::os::unix::net::UnixDatagram::bind(&socket).unwrap();
    let is_fed_within = |patience| {
        watchdog.set_read_timeout(Some(patience)).unwrap();
        watchdog.recv(&mut [0; 64]).is_ok()
    };
    let mut command = screen.nimatron("kiosk --mute --data-dir");
    let _exhibit = Running(
        command
            .arg(data.path())
            .env("NOTIFY_SOCKET", &socket)
            .spawn()
            .unwrap(),
    );
    assert!(is_fed_within(PATIENCE));

    for arguments in [
        "--newmode small 40 800 840 968 1056 600 601 605 628",
        "--addmode screen small",
        "--output screen --mode small",
    ] {
        assert!(
            screen
                .command("xrandr")
                .args(arguments.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }
    let is_small = || {
        let mut command = screen.command("xdotool");
        let output = command
            .args(["search", "--name", "Nimatron", "getwindowgeometry"])
            .output();
        String::from_utf8_lossy(&output.unwrap().stdout).contains("800x600")
    };
    eventually(is_small, &true);
    assert!(is_fed_within(PATIENCE));

    screen.xdotool("search --name Nimatron windowclose");
    // Some drivers turn the loss into an error, and then the program replaces itself at once.
    let has_window = || {
        let output = screen
            .command("xdotool")
            .args(["search", "--name", "Nimatron"])
            .output();
        output.unwrap().status.success()
    };
    eventually(
        || !is_fed_within(Duration::from_secs(4)) || has_window(),
        &true,
    );
}

#[test]
fn each_thing_that_stops_a_window_gets_one_clear_message() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let missing = data.path().join("missing");
    let fails = |command: &mut Command, status, words: &str| {
        let output = command.env("XDG_DATA_HOME", data.path()).output().unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status)
                && messages.contains(words)
                && !messages.contains("panicked"),
            "{messages}"
        );
    };
    fails(
        screen.nimatron("play").env("DISPLAY", "no display"),
        1,
        "no display",
    );
    fails(
        screen
            .nimatron("play")
            .envs(NO_VULKAN)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", &missing),
        1,
        "no graphics adapter",
    );
    fails(
        screen
            .nimatron("demo --record")
            .args([missing.join("tour.gif")]),
        2,
        "cannot record",
    );
}
