//! The `nimatron` program.

fn main() -> std::process::ExitCode {
    nimatron::run_command_line()
}
