//! What a double click starts on Windows.
//!
//! A Windows program either always has a console or never prints in one. `bin\nimatron.exe` is of
//! the first kind, so this program of the second kind starts it with its console hidden.
#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, io};

fn main() -> ExitCode {
    let complaint = match play() {
        Ok(None) => return ExitCode::SUCCESS,
        Ok(Some(complaint)) => complaint,
        Err(error) => {
            format!("cannot start bin\\nimatron.exe: {error}. Unpack the whole archive first.")
                .into_bytes()
        }
    };
    // With no console, this is how the user learns why no window came.
    let report = env::temp_dir().join("nimatron-error.txt");
    if fs::write(&report, complaint).is_ok() {
        let _ = Command::new("notepad.exe").arg(report).spawn();
    }
    ExitCode::FAILURE
}

/// Runs the game to its end. If it fails, gives what it wrote to standard error.
fn play() -> io::Result<Option<Vec<u8>>> {
    let mut game = Command::new(
        env::current_exe()?
            .with_file_name("bin")
            .join("nimatron.exe"),
    );
    game.args(env::args_os().skip(1)).stdout(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    let output = game.output()?;
    Ok((!output.status.success()).then_some(output.stderr))
}
