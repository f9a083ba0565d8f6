//! Shows the scene's sheet through egui, and describes the screen to screen readers.

mod access;
mod bench;
mod bars;
pub mod bridge;
mod view;
mod widgets;

#[cfg(test)]
pub use widgets::MenuUi;
