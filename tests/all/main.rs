//! The integration tests, in one binary so that they link once.

mod boards;
mod cli;
mod game;
mod rules;
