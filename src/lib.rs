//! The 1940 World's Fair Nim machine, with a simulated quantum computer as its brain.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

mod choice;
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
pub mod rules;
mod store;
mod text;
mod user_file;
mod worker;

pub use choice::ChoiceError;
pub use cli::run_command_line;
