//! Why a window could not open, or had to close.

use std::path::PathBuf;

const WITHOUT_A_WINDOW: &str =
    "`nimatron play --text`, `nimatron move` and `nimatron analyze` work without one";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GuiError {
    #[error(
        "there is no display to open a window on (check DISPLAY or WAYLAND_DISPLAY); {WITHOUT_A_WINDOW}"
    )]
    NoDisplay,
    #[error(
        "no graphics adapter was found: install a Vulkan driver (Debian's mesa-vulkan-drivers has a software one); {WITHOUT_A_WINDOW}"
    )]
    NoGraphics,
    #[error("a library that the window needs is missing; scripts/run installs them all: {0}")]
    MissingLibrary(String),
    #[error("the graphics device was lost and did not come back: {0}")]
    GraphicsLost(String),
    #[error("cannot record to {}: {cause}", path.display())]
    CannotRecord { path: PathBuf, cause: String },
    #[error("the recording failed: {0}")]
    RecordingFailed(String),
    #[error("the recording stopped before the end")]
    RecordingCut,
    #[error("{0}")]
    BadOption(String),
    #[error("the window stopped unexpectedly (set NIMATRON_LOG=1 for details): {0}")]
    Crashed(String),
}

impl GuiError {
    pub fn is_bad_input(&self) -> bool {
        matches!(self, Self::BadOption(_) | Self::CannotRecord { .. })
    }

    pub(super) fn from_panic(message: String) -> Self {
        if message.contains("Unable to find a GPU")
            || message.contains("Failed to create wgpu surface")
        {
            Self::NoGraphics
        } else if message.contains(".so") {
            Self::MissingLibrary(message)
        } else if message.contains("event loop") {
            Self::NoDisplay
        } else {
            Self::Crashed(message)
        }
    }
}
