//! Where stored text lives: in files on a desktop, and in `localStorage` in a browser. Both back
//! ends have the same functions, and hold the same text under the same names.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

#[cfg(target_family = "wasm")]
pub(super) use browser::*;
#[cfg(not(target_family = "wasm"))]
pub(super) use disk::*;

/// A browser keeps a copy of these two for each tab.
pub(super) const GAME_FILE: &str = "game.json";
pub(super) const TAB_FILE: &str = "screen.json";
