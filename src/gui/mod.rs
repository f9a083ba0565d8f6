//! The window. Every input becomes an action, the mode that is on applies it and writes the
//! scene, and the views draw the scene. Each folder imports only from those listed before it:
//! `canvas`, `show`, `model`, `views`, `input`, `modes`, `app`, `platform`.

mod any_value;
mod app;
mod canvas;
mod ease;
mod input;
mod model;
mod modes;
mod platform;
mod prelude;
mod show;
mod step;
#[cfg(test)]
mod tests;
mod views;

pub use app::Launch;
pub use canvas::is_font;
pub use model::Opening;
#[cfg(any(test, target_family = "wasm"))]
pub use model::{Address, LinkFault, Refused};
pub use modes::class::{SetOpening, TeacherOpening};
pub use modes::home::DoorOpening;
pub use modes::lab::LabOpening;
pub use modes::play::{LastGameOpening, TableOpening};
pub use modes::qubits::QubitsOpening;
pub use modes::{kiosk::KioskOpening, play::PlayOpening, tour::CHAPTERS, tour::TourOpening};
pub use platform::{GuiError, run};
#[cfg(target_family = "wasm")]
pub use platform::{address, give_up};
