//! The way into the lab from the command line or an address.

use super::commands::MODE;
use super::state::Lab;
use crate::game::SetupError;
use crate::gui::model::{Mode, Opening};
use crate::gui::prelude::*;
use crate::lab::Track;

/// With neither a task nor a track, the lab opens where it was left.
#[derive(Default)]
pub struct LabOpening {
    pub task: Option<usize>,
    pub track: Option<Track>,
}

impl Opening for LabOpening {
    fn mode(&self) -> Mode {
        MODE
    }

    fn open(self: Box<Self>, app: &mut App) -> Result<(), SetupError> {
        let mut lab = app.world_mut().resource_mut::<Lab>();
        match (self.task, self.track) {
            (task, Some(track)) => lab.open_track(task, track),
            (Some(task), None) => lab.open(Some(task)),
            (None, None) => {}
        }
        Ok(())
    }
}
