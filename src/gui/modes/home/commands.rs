//! What the settings can ask to be done with the player's progress.

use crate::gui::model::ModeCommand;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProgressCommand {
    Save,
    Load,
    AskAfresh,
    StartAfresh,
}

impl ModeCommand for ProgressCommand {
    fn keeps_page_open(&self) -> bool {
        true
    }
}
