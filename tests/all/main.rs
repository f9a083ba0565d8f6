//! The integration tests, in one binary so that they link once.

mod boards;
mod circuits;
mod cli;
mod counts;
mod game;
mod quantum;
mod reference;
mod rules;
mod traces;
mod turns;
mod unaided;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
