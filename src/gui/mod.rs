//! The window. Its three modes are plugins around one game: every input becomes an action, one
//! system applies the actions, one writes the scene, and the views only read.

mod app;
mod art;
mod cabinet;
mod demo;
mod ease;
mod flow;
mod input;
mod instruments;
mod job;
mod kiosk;
mod layout;
mod menus;
mod paint;
mod platform;
mod prelude;
mod record;
mod scene;
mod show;
mod sound;
#[cfg(test)]
mod tests;
mod wording;

use std::path::PathBuf;

pub use demo::CHAPTERS;
pub use paint::is_font;
pub use platform::{GuiError, run};

use crate::events::EventSink;
use crate::game::Setup;
use crate::player::Options;
use crate::rules::{Position, Rule};
use crate::store::{KioskConfig, Pace, Store};

/// What to open, with every option already checked.
pub struct Launch {
    pub mode: Mode,
    pub size: Option<(u32, u32)>,
    pub fullscreen: bool,
    pub mute: bool,
    pub language: Option<String>,
    pub pace: Option<Pace>,
    pub seed: Option<u64>,
    pub events: Option<EventSink>,
}

#[expect(
    clippy::large_enum_variant,
    reason = "there is one, for the length of a run"
)]
pub enum Mode {
    Play {
        store: Store,
        /// A fresh game; without one, the saved game is resumed.
        setup: Option<Setup>,
    },
    Demo {
        store: Store,
        position: Option<Position>,
        rule: Option<Rule>,
        chapter: Option<usize>,
        brain: Options,
        record: Option<PathBuf>,
    },
    Kiosk {
        store: Store,
        config: KioskConfig,
        /// What is wrong with the kiosk's file, for the staff.
        problem: Option<String>,
        brain: Options,
    },
}
