//! The program as a person or a script meets it, without a window.

mod answers;
mod class;
mod counts;
mod exhibit;
mod lab;
mod progress;
mod qubits;
mod refusals;
mod streams;
mod terminal_fair;
mod terminal_game;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A user with an empty home folder, an English locale and no display.
struct User {
    home: TempDir,
}

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl User {
    fn new() -> Self {
        Self {
            home: tempfile::tempdir().unwrap(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn copy_sample(&self, sample: &str, name: &str) {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
        self.write(name, std::fs::read(samples.join(sample)).unwrap());
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nimatron"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.home.path());
        command.env("HOME", self.home.path()).env("LANGUAGE", "en");
        command.env("APPDATA", self.home.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME"] {
            command.env_remove(name);
        }
        command
    }

    fn type_in(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).output().unwrap();
        Run {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn run(&self, arguments: &str) -> Run {
        self.type_in(arguments, "")
    }
}

fn run(arguments: &str) -> Run {
    User::new().run(arguments)
}

impl Run {
    /// Succeeded with no message.
    #[track_caller]
    fn ok(self) -> Self {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""), "{self:#?}");
        self
    }

    /// Printed these, in this order. Runs of spaces count as one.
    #[track_caller]
    fn says(self, expected: &[&str]) -> Self {
        let squeezed: Vec<&str> = self
            .out
            .split(' ')
            .filter(|word| !word.is_empty())
            .collect();
        let squeezed = squeezed.join(" ");
        let mut rest = squeezed.as_str();
        for phrase in expected {
            match rest.split_once(phrase) {
                Some((_, after)) => rest = after,
                None => panic!("no {phrase:?} in its place in:\n{}", self.out),
            }
        }
        self
    }

    /// Gave no result, and one message with all of these in it.
    #[track_caller]
    fn fails(&self, status: i32, expected: &[&str]) {
        assert_eq!(
            (self.status, self.out.as_str()),
            (Some(status), ""),
            "{self:#?}"
        );
        assert_eq!(self.err.matches("error:").count(), 1, "{self:#?}");
        for phrase in expected {
            assert!(self.err.contains(phrase), "no {phrase:?} in {}", self.err);
        }
    }

    fn objects(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn json(self) -> Value {
        let [object] = self.ok().objects().try_into().unwrap();
        object
    }
}
