//! Stops the app with a reason.

use std::sync::{Arc, OnceLock};

use super::error::GuiError;
use crate::gui::prelude::*;

/// Why the app is stopping, when that is a failure.
#[derive(Resource, Clone, Default)]
pub struct Failure(Arc<OnceLock<GuiError>>);

impl Failure {
    pub fn result(&self) -> Result<(), GuiError> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }

    pub fn stop(&self, error: GuiError) -> AppExit {
        self.0.get_or_init(|| error);
        AppExit::error()
    }
}
