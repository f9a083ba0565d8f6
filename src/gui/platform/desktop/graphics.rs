//! A lost graphics device. bevy_egui cannot rebuild its pipelines on a new one, so the app stops
//! in good order and a new process takes over.

use std::time::Duration;

use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;

use super::failure::Failure;
use crate::gui::platform::GuiError;
use crate::gui::prelude::*;

/// Set in a process that has replaced another.
const RESTARTED: &str = "NIMATRON_RESTARTED";
/// A device lost sooner than this after a restart is not coming back.
const SHORTEST_LIFE: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, poll_device)
        .insert_resource(RenderErrorHandler(|error, main_world, _| {
            let exit = main_world
                .resource::<Failure>()
                .stop(GuiError::GraphicsLost(error.description.clone()));
            main_world.write_message(exit);
            RenderErrorPolicy::StopRendering
        }));
}

/// wgpu reports a loss only when polled, and Bevy stops submitting work once it gets no surface.
/// Without this the picture would freeze for good, with the watchdog still fed.
fn poll_device(device: Res<RenderDevice>) {
    // The report comes through the error handler.
    let _ = device.poll(PollType::Poll);
}

pub fn was_restarted() -> bool {
    std::env::var_os(RESTARTED).is_some()
}

pub fn is_worth_restarting(lived: Duration) -> bool {
    !was_restarted() || lived > SHORTEST_LIFE
}

/// On Unix the new process keeps this one's number, so systemd sees no gap.
pub fn restart() -> Result<(), GuiError> {
    let lost = |error: std::io::Error| GuiError::GraphicsLost(error.to_string());
    let mut command = std::process::Command::new(std::env::current_exe().map_err(lost)?);
    command
        .args(std::env::args_os().skip(1))
        .env(RESTARTED, "1");
    #[cfg(unix)]
    return Err(lost(std::os::unix::process::CommandExt::exec(&mut command)));
    #[cfg(not(unix))]
    command.spawn().map(drop).map_err(lost)
}
