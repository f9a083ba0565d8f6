//! The order of one frame.

use bevy::ecs::schedule::SystemSet;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Step {
    Input,
    Apply,
    Advance,
    Compose,
    Report,
    Arrange,
    Bake,
    Wipe,
    Animate,
    DrawCabinet,
    DrawInstruments,
    DrawOwnPicture,
    DrawNotices,
    Upload,
}
