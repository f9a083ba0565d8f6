//! Stops the app with a reason.

use std::sync::{Arc, OnceLock};

use crate::gui::platform::GuiError;
use crate::gui::prelude::*;

/// Why the app is stopping, when that is a failure.
#[derive(Resource, Clone, Default)]
pub struct Failure(Arc<OnceLock<GuiError>>);

impl Failure {
    pub fn result(&self, exit: AppExit) -> Result<(), GuiError> {
        match self.0.get() {
            Some(error) => Err(error.clone()),
            // Bevy ends like this after a panic on the renderer's thread. A signal has another code.
            None if exit == AppExit::error() => Err(GuiError::Crashed("drawing failed".into())),
            None => Ok(()),
        }
    }

    pub fn stop(&self, error: GuiError) -> AppExit {
        self.0.get_or_init(|| error);
        AppExit::error()
    }
}
