//! Shows the scene's sheet through egui, and describes the screen to screen readers.

mod access;
mod art;
mod bars;
mod bench;
pub mod bridge;
mod rows;
mod view;
mod widgets;

#[cfg(test)]
pub use widgets::MenuUi;
