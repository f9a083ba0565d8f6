//! The ways that a command can fail, and the exit status of each.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::game::SetupError;
use crate::player::PlayerError;
use crate::rules::RulesError;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// Bad input whose messages are already on standard error.
    AlreadyReported,
    /// The reader of standard output has all that it wants, which is no error.
    ClosedPipe,
    Other(String),
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        if let Self::BadInput(message) | Self::Other(message) = &self {
            tell("error", message);
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Other(_) => 1,
            Self::BadInput(_) | Self::AlreadyReported => 2,
        })
    }
}

/// Writes a message to standard error. Unlike `eprintln!`, this survives a closed stream.
pub fn tell(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {}", printable(&message.to_string()));
}

/// Reports each problem, and fails if there was any.
pub fn refuse_if_any(problems: &[String]) -> Result {
    problems.iter().for_each(|problem| tell("error", problem));
    match problems {
        [] => Ok(()),
        _ => Err(Failure::AlreadyReported),
    }
}

/// Spells out control characters, so that quoting a user's text cannot drive their terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        if symbol.is_control() && symbol != '\n' {
            shown.extend(symbol.escape_debug());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Only writing to standard output uses `?` on an I/O error; reading names its own source.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write to standard output: {error}")),
        }
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Self {
        Self::bad_input(error)
    }
}

impl From<PlayerError> for Failure {
    fn from(error: PlayerError) -> Self {
        Self::bad_input(error)
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::bad_input(error)
    }
}
