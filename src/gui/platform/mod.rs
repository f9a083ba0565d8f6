//! Where the product meets the machine: Bevy's own plugins, power and faults, and all that
//! differs between a desktop and a browser.

#[cfg(target_family = "wasm")]
#[warn(dead_code)]
mod browser;
mod camera;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod engine;
mod error;
mod first_frame;
pub mod power;

#[cfg(target_family = "wasm")]
pub use browser::{address, give_up, run};
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
pub use error::GuiError;
