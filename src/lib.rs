//! The 1940 World's Fair Nim machine, with a simulated quantum computer as its brain.
// Only a desktop with a window uses everything, so only that build can tell what is dead.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code))]
#![cfg_attr(not(feature = "gui"), allow(unused_imports))]

mod choice;
mod class;
mod cli;
mod events;
mod fair;
pub mod game;
#[cfg(feature = "gui")]
mod gui;
mod lab;
mod log;
pub mod player;
pub mod quantum;
pub mod qubits;
mod repeats;
pub mod rules;
mod store;
mod teachers;
mod text;
mod user_file;
mod worker;

pub use choice::ChoiceError;
pub use cli::run_command_line;
#[cfg(all(feature = "gui", target_family = "wasm"))]
pub use cli::run_in_browser;
