//! Shows the scene's sheet through egui, and describes the screen to screen readers.

mod access;
mod art;
mod bars;
pub mod bridge;
mod emblems;
mod notice;
mod rows;
mod targets;
mod view;
mod widgets;

#[cfg(test)]
pub use widgets::MenuUi;
