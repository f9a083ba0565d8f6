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
        "no graphics adapter was found: install a Vulkan or OpenGL driver (Debian's mesa-vulkan-drivers and libegl-mesa0 have software ones); {WITHOUT_A_WINDOW}"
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
    #[error("the window stopped on a bug; please report it with the lines above: {0}")]
    Crashed(String),
}

impl GuiError {
    pub fn is_bad_input(&self) -> bool {
        matches!(self, Self::BadOption(_) | Self::CannotRecord { .. })
    }
}
