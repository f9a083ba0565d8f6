//! The real binary in a real window under Xvfb, with real key presses and clicks.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a hang takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(90);

const NO_VULKAN: [(&str, &str); 2] = [
    ("VK_ICD_FILENAMES", "/nonexistent"),
    ("VK_DRIVER_FILES", "/nonexistent"),
];

fn eventually<T: PartialEq + std::fmt::Debug>(look: impl Fn() -> T, expected: &T) {
    let started = Instant::now();
    while look() != *expected {
        assert!(
            started.elapsed() < PATIENCE,
            "found {:?}, not {expected:?}",
            look()
        );
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Screen {
    name: String,
    _server: Running,
}

impl Screen {
    fn new() -> Self {
        let arguments = [
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1280x720x24",
        ];
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server =
            Running(server.expect("the window tests need Xvfb: scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            name: format!(":{number}"),
            _server: server,
        }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn nimatron(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_nimatron"));
        command.args(arguments.split(' ')).env("LC_ALL", "C");
        command
    }

    fn xdotool(&self, arguments: &str) {
        assert!(
            self.command("xdotool")
                .args(arguments.split(' '))
                .status()
                .unwrap()
                .success(),
            "{arguments}"
        );
    }

    fn open(&self, arguments: &str, data: &Path) -> Game {
        self.start(self.nimatron(arguments), data)
    }

    fn start(&self, mut command: Command, data: &Path) -> Game {
        command
            .args(["--mute", "--events", "-", "--data-dir"])
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = Running(command.spawn().unwrap());
        let (lines, (sender, events)) = (
            BufReader::new(process.0.stdout.take().unwrap()).lines(),
            channel(),
        );
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let game = Game {
            events,
            _process: process,
        };
        game.next(&["ready"]);
        self.xdotool("search --name Nimatron windowfocus --sync");
        game
    }

    fn dump(&self) -> Vec<u8> {
        let mut command = self.command("xwd");
        command.args(["-root", "-silent"]).output().unwrap().stdout
    }

    /// The lit lamps of each row, read from a screenshot.
    fn lamps(&self) -> Value {
        lit_lamps(self.picture())
    }

    fn picture(&self) -> impl Fn(usize, usize) -> [u8; 3] + use<> {
        let dump = self.dump();
        let field = |index: usize| {
            u32::from_be_bytes(dump[4 * index..4 * index + 4].try_into().unwrap()) as usize
        };
        let (pixels, stride) = (field(0) + 12 * field(19), field(12));
        move |x, y| {
            let pixel = &dump[pixels + y * stride + 4 * x..];
            [pixel[2], pixel[1], pixel[0]]
        }
    }

    fn expect_lamps(&self, board: &Value) {
        eventually(|| self.lamps(), board);
    }

    fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove {x} {y} click 1 mousemove 5 5"));
    }
}

/// A lamp's centre, and End Turn's, in a window of 1280×720.
fn lamp(row: usize, column: usize) -> (usize, usize) {
    (137 + column * 53, 322 + row * 57)
}
const END_TURN: (usize, usize) = (448, 623);

/// The colour of a lamp's glass, beside its filament.
fn glass(picture: impl Fn(usize, usize) -> [u8; 3], row: usize, column: usize) -> [u8; 3] {
    let (x, y) = lamp(row, column);
    picture(x + 10, y)
}

fn lit_lamps(picture: impl Fn(usize, usize) -> [u8; 3]) -> Value {
    let is_lit = |row, column| matches!(glass(&picture, row, column), [221..=255, 161..=255, _]);
    let count = |row| (0..7).filter(|&column| is_lit(row, column)).count();
    json!([0, 1, 2, 3].map(count))
}

struct Game {
    events: Receiver<Value>,
    _process: Running,
}

impl Game {
    /// The next of these events; a `turn` counts only if it is the player's.
    fn next(&self, names: &[&str]) -> Value {
        let mut events =
            std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE).expect("no event came"));
        events
            .find(|event| {
                names.iter().any(|name| event["event"] == *name)
                    && (event["event"] != "turn" || event["side"] == "player")
            })
            .unwrap()
    }
}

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

/// A recorded frame, three quarters of 1280×720.
#[derive(Clone)]
struct Frame(Vec<[u8; 3]>);

impl Frame {
    const WIDTH: usize = 960;

    fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.0[y * 3 / 4 * Self::WIDTH + x * 3 / 4]
    }

    fn of_png(path: &Path) -> Option<Self> {
        let file = BufReader::new(std::fs::File::open(path).ok()?);
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        Some(Self(bytes.as_chunks().0.to_vec()))
    }

    /// As a viewer shows a GIF: each patch over what was there.
    fn lay(&mut self, patch: &gif::Frame) {
        let [left, top, width] = [patch.left, patch.top, patch.width].map(usize::from);
        let palette = patch.palette.as_ref().unwrap().as_chunks().0;
        for (place, &index) in patch.buffer.iter().enumerate() {
            if Some(index) != patch.transparent {
                self.0[(top + place / width) * Self::WIDTH + left + place % width] =
                    palette[usize::from(index)];
            }
        }
    }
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
fn a_recording_shows_a_winning_move_and_its_gif_is_the_same_film() {
    let (screen, folder) = (Screen::new(), TempDir::new().unwrap());
    for name in ["film.gif", "new/frames"] {
        let mut command = screen.nimatron(
            "demo --board 1,3,4,7 --rule normal --chapter 6 --seed 2 --pace instant --window 960x540 --record",
        );
        let output = command.arg(folder.path().join(name)).output().unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && messages.contains("100%"),
            "{messages}"
        );
    }
    let file = |number| {
        folder
            .path()
            .join(format!("new/frames/frame-{number:05}.png"))
    };
    let frames = Vec::from_iter((0..).map_while(|number| Frame::of_png(&file(number))));

    let lit = |frame: &Frame| lit_lamps(|x, y| frame.at(x, y));
    assert_eq!(lit(&frames[0]), json!([1, 3, 4, 7]));
    let after: [usize; 4] = serde_json::from_value(lit(frames.last().unwrap())).unwrap();
    assert_eq!(after.iter().fold(0, |sum, lamps| sum ^ lamps), 0);
    assert_eq!(after.iter().sum::<usize>(), 14);

    // The lamp that goes out is seen to cool through red.
    let row = (0..4).find(|&row| after[row] != [1, 3, 4, 7][row]).unwrap();
    let mut colors = (frames.iter()).map(|frame| glass(|x, y| frame.at(x, y), row, after[row]));
    assert!(colors.any(|[red, green, _]| red > 110 && green < red / 2));

    let gif = std::fs::File::open(folder.path().join("film.gif")).unwrap();
    let mut gif = gif::DecodeOptions::new().read_info(gif).unwrap();
    let mut shown = Frame(vec![[0; 3]; frames[0].0.len()]);
    for (number, frame) in frames.iter().enumerate() {
        shown.lay(gif.read_next_frame().unwrap().unwrap());
        let levels = shown.0.as_flattened().iter().zip(frame.0.as_flattened());
        let wrong = levels.filter(|(one, other)| one.abs_diff(**other) > 48);
        assert!(wrong.count() < frame.0.len() / 100, "frame {number}");
    }
    assert!(gif.read_next_frame().unwrap().is_none());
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
