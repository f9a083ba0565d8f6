//! The visitors' pages and commands.

use crate::gui::model::{ModeCommand, ModePage};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VisitorPage {
    /// What End Turn offers when no lamp is out.
    Short,
    More,
    /// What follows the end of a game.
    Farewell,
    HowToPlay,
    Languages(usize),
    AnotherGame,
}

impl ModePage for VisitorPage {}

#[derive(Debug, Clone, PartialEq)]
pub enum KioskCommand {
    NextLevel,
    NextGame,
    FaceRelay,
    BackToGame,
    Speak(String),
}

impl ModeCommand for KioskCommand {
    fn keeps_page_open(&self) -> bool {
        matches!(self, Self::NextLevel | Self::NextGame)
    }
}
