//! The `nimatron` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    nimatron::run_command_line()
}

#[cfg(target_family = "wasm")]
fn main() {
    nimatron::run_in_browser();
}
