//! The integration tests, in one binary so that they link once.

mod boards;
mod game;
mod rules;
