//! What the window can be doing. Each mode is a plugin with its own state, commands, pages and
//! scene. `home` is what they all share: the main menu and the settings.

pub mod class;
pub mod fair;
pub mod hardware;
pub mod home;
pub mod kiosk;
pub mod lab;
pub mod play;
pub mod qubits;
pub mod story;
pub mod tour;
