//! Bevy reports a missing display, adapter or library by panicking. Each of those becomes one
//! plain message. Any other panic is a bug, and is reported with its place.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::gui::model::job::panic_message;
use crate::gui::platform::GuiError;

pub fn catch(run: impl FnOnce() -> Result<(), GuiError>) -> Result<(), GuiError> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_bug = lack(panic.payload_as_str().unwrap_or_default()).is_none();
        if is_bug || std::env::var_os("NIMATRON_LOG").is_some() {
            report(panic);
        }
    }));
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        let message = panic_message(&*panic);
        Err(lack(&message).unwrap_or(GuiError::Crashed(message)))
    })
}

/// What the machine lacks, going by how Bevy, winit and xkbcommon begin their messages.
fn lack(message: &str) -> Option<GuiError> {
    let begins = |words| message.starts_with(words);
    let library = || GuiError::MissingLibrary(message.to_owned());
    if begins("Unable to find a GPU") || begins("Failed to create wgpu surface") {
        Some(GuiError::NoGraphics)
    } else if begins("Library libxkbcommon") {
        Some(library())
    } else if !begins("Failed to build event loop") {
        None
    } else if message.contains("LibraryOpenError") || message.contains("NoWaylandLib") {
        Some(library())
    } else {
        Some(GuiError::NoDisplay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MESSAGE: &str = "NIMATRON_TEST_PANIC";

    /// A hook belongs to the whole process, so each panic gets a process of its own.
    #[test]
    fn a_bug_says_where_it_is_and_a_missing_library_does_not() {
        if let Ok(message) = std::env::var(MESSAGE) {
            return eprintln!("error: {}", catch(|| panic!("{message}")).unwrap_err());
        }
        let report = |message| {
            let mut test = std::process::Command::new(std::env::current_exe().unwrap());
            test.args(["--nocapture", "a_bug_says_where_it_is"]);
            test.env(MESSAGE, message).env_remove("NIMATRON_LOG");
            String::from_utf8(test.output().unwrap().stderr).unwrap()
        };
        let bug = report("assertion failed: rows.sorted() in the event loop");
        assert!(bug.contains("panics.rs:"), "{bug}");
        assert!(bug.contains("error: the window stopped on a bug"), "{bug}");
        let lack = report("Library libxkbcommon-x11.so could not be loaded.");
        assert!(lack.starts_with("error: a library"), "{lack}");
    }
}
