//! The command line: reads the arguments, runs one command, and chooses the exit status.

#[cfg(all(feature = "gui", any(test, target_family = "wasm")))]
pub(crate) mod address;
mod analyze;
mod args;
mod boards;
mod class;
mod failure;
mod histogram;
mod kiosk;
mod lab;
mod languages;
mod lines;
mod machine;
mod manual;
mod progress;
mod progress_file;
mod qubits;
mod stats;
mod table;
mod talk;
mod values;
#[cfg(feature = "gui")]
mod windows;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use args::{Cli, Command};
use failure::{Failure, Result};

/// Runs the `nimatron` program on the process's own arguments and streams.
///
/// The status is 0 for success, 2 for bad input and 1 for any other failure.
pub fn run_command_line() -> ExitCode {
    // Not locked, because the window's events may go to standard output from another thread.
    let mut out = BufWriter::new(io::stdout());
    let result = match Cli::try_parse() {
        #[cfg(feature = "gui")]
        Ok(cli) if cli.command.is_none() && !cli.play.text => {
            windows::door(&cli.play).and_then(windows::open)
        }
        Ok(cli) => run(cli.command.unwrap_or(Command::Play(cli.play)), &mut out),
        Err(error) => explain_usage(&error),
    };
    let flushed = out.flush().map_err(Failure::from);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Runs the `nimatron` program in a web page, whose address stands for the arguments.
#[cfg(all(feature = "gui", target_family = "wasm"))]
pub fn run_in_browser() {
    use crate::gui;
    let launch = address::launch(&gui::address());
    if let Err(cause) = launch.and_then(|launch| gui::run(launch).map_err(|e| e.to_string())) {
        gui::give_up(&cause);
    }
}

fn run(command: Command, out: &mut impl Write) -> Result {
    match command {
        Command::Play(args) if args.text => talk::run(&args, out),
        Command::Kiosk(args) if args.print_config => kiosk::print_config(out),
        Command::Kiosk(args) if args.check => kiosk::check(&args, out),
        Command::Lab(args) if args.prints() => lab::print(&args, out),
        Command::Qubits(args) if args.prints() => qubits::print(&args, out),
        Command::Class(args) if args.prints() => class::print(&args, out),
        #[cfg(feature = "gui")]
        Command::Class(args) => windows::open(windows::class(&args)?),
        #[cfg(feature = "gui")]
        Command::Qubits(args) => windows::open(windows::qubits(&args)?),
        #[cfg(feature = "gui")]
        Command::Lab(args) => windows::open(windows::lab(&args)?),
        #[cfg(feature = "gui")]
        Command::Play(args) => windows::open(windows::play(&args)?),
        #[cfg(feature = "gui")]
        Command::Demo(args) => windows::open(windows::demo(&args)?),
        #[cfg(feature = "gui")]
        Command::Kiosk(args) => windows::open(windows::kiosk(&args)?),
        #[cfg(not(feature = "gui"))]
        Command::Play(_)
        | Command::Demo(_)
        | Command::Lab(_)
        | Command::Qubits(_)
        | Command::Class(_)
        | Command::Kiosk(_) => Err(Failure::other(
            "this copy was built without a window (the `gui` feature); `nimatron play --text`, `move`, `analyze` and `qasm` work without one",
        )),
        Command::Progress(args) => progress_file::run(&args, out),
        Command::Stats(args) => stats::run(&args, out),
        Command::Move(args) => machine::play_move(&args, out),
        Command::Analyze(args) => analyze::run(&args, out),
        Command::Qasm(args) => machine::export(&args, out),
        Command::Languages(args) => languages::run(&args, out),
        Command::Completions { shell } => manual::completions(shell, out),
        Command::Manual => manual::page(out),
    }
}

/// Prints the help or the version that was asked for, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> Result {
    if !error.use_stderr() {
        return Ok(error.print()?);
    }
    // To the parser, a board such as -1,3 looks like an unknown option.
    let argument = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    if let (ErrorKind::UnknownArgument, Some(argument)) = (error.kind(), argument)
        && let [b'-', b'0'..=b'9', ..] = argument.as_bytes()
    {
        return Err(Failure::bad_input(format!(
            "the number starting {argument} is negative; a row holds 0 to 255 lamps, and a board looks like 1,3,4,7"
        )));
    }
    // There is nowhere left to report a failure to write this.
    let _ = error.print();
    Err(Failure::AlreadyReported)
}
