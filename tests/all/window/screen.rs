//! A screen under Xvfb, the program on it, and reading its lamps from a picture.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// Only a hang takes this long, however busy the machine is.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub fn eventually<T: PartialEq + std::fmt::Debug>(look: impl Fn() -> T, expected: &T) {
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
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    name: String,
    _server: Running,
}

impl Screen {
    pub fn new() -> Self {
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

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn nimatron(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_nimatron"));
        command.args(arguments.split(' ')).env("LC_ALL", "C");
        command
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(
            self.command("xdotool")
                .args(arguments.split(' '))
                .status()
                .unwrap()
                .success(),
            "{arguments}"
        );
    }

    pub fn open(&self, arguments: &str, data: &Path) -> Game {
        self.start(self.nimatron(arguments), data)
    }

    pub fn start(&self, mut command: Command, data: &Path) -> Game {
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
    pub fn lamps(&self) -> Value {
        lit_lamps(self.picture())
    }

    pub fn picture(&self) -> impl Fn(usize, usize) -> [u8; 3] + use<> {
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

    pub fn expect_lamps(&self, board: &Value) {
        eventually(|| self.lamps(), board);
    }

    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove {x} {y} click 1 mousemove 5 5"));
    }
}

/// A lamp's centre, and End Turn's, in a window of 1280×720.
pub fn lamp(row: usize, column: usize) -> (usize, usize) {
    (137 + column * 53, 322 + row * 57)
}
pub const END_TURN: (usize, usize) = (448, 623);

/// The colour of a lamp's glass, beside its filament.
pub fn glass(picture: impl Fn(usize, usize) -> [u8; 3], row: usize, column: usize) -> [u8; 3] {
    let (x, y) = lamp(row, column);
    picture(x + 10, y)
}

pub fn lit_lamps(picture: impl Fn(usize, usize) -> [u8; 3]) -> Value {
    let is_lit = |row, column| matches!(glass(&picture, row, column), [221..=255, 161..=255, _]);
    let count = |row| (0..7).filter(|&column| is_lit(row, column)).count();
    json!([0, 1, 2, 3].map(count))
}

pub struct Game {
    events: Receiver<Value>,
    _process: Running,
}

impl Game {
    /// The next of these events; a `turn` counts only if it is the player's.
    pub fn next(&self, names: &[&str]) -> Value {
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
