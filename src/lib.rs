//! The 1940 World's Fair Nim machine, with a simulated quantum computer as its brain.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

mod choice;
pub mod player;
pub mod quantum;
pub mod rules;
mod user_file;

pub use choice::ChoiceError;
