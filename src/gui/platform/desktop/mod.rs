//! The product in a window of its own: monitors, files, faults and recording.

#[cfg(target_os = "linux")]
mod adapter;
mod crowd;
pub mod encoder;
pub mod export;
pub mod failure;
mod graphics;
mod home;
pub mod import;
mod meter;
#[cfg(target_os = "linux")]
mod monitors;
mod panics;
pub mod record;
mod screen_reader;
mod service;
mod text;
pub mod window;

use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::Window;

use self::failure::Failure;
use super::{GuiError, engine, power};
use crate::gui::app::{self, Launch};
use crate::gui::prelude::*;
use crate::gui::views::{menus, sound};
use record::Recorder;

/// Fails if there is plainly nowhere to open a window.
fn check_display() -> Result<(), GuiError> {
    let named = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(named)
    {
        Err(GuiError::NoDisplay)
    } else {
        Ok(())
    }
}

/// Opens the window and returns when it closes.
pub fn run(mut launch: Launch) -> Result<(), GuiError> {
    let started = std::time::Instant::now();
    let recorder = launch
        .record
        .as_deref()
        .map(Recorder::prepare)
        .transpose()?;
    if graphics::was_restarted() {
        launch.opening.resume();
    }
    check_display()?;
    let may_restart = recorder.is_none();
    match panics::catch(|| run_app(launch, recorder)) {
        Err(GuiError::GraphicsLost(_))
            if may_restart && graphics::is_worth_restarting(started.elapsed()) =>
        {
            graphics::restart()
        }
        result => result,
    }
}

fn run_app(launch: Launch, recorder: Option<Recorder>) -> Result<(), GuiError> {
    let failure = Failure::default();
    let mut app = App::new();
    add_engine(&mut app, window::describe(&launch), recorder.is_some());
    app.insert_resource(failure.clone());
    app::assemble(&mut app, launch).map_err(|error| GuiError::BadOption(error.to_string()))?;
    app.add_plugins((
        window::plugin,
        crowd::plugin,
        export::plugin,
        import::plugin,
        home::plugin,
        #[cfg(target_os = "linux")]
        monitors::plugin,
        encoder::plugin,
        graphics::plugin,
        meter::plugin,
        engine::draw_plugin,
        menus::bridge::plugin,
        screen_reader::plugin,
    ));
    match recorder {
        Some(recorder) => record::start(&mut app, recorder),
        None => {
            _ = app.add_plugins((
                sound::plugin,
                power::plugin,
                power::wake_for_gamepads,
                service::plugin,
                text::plugin,
            ))
        }
    }
    failure.result(app.run())
}

fn add_engine(app: &mut App, window: Window, records: bool) {
    let mut plugins = engine::plugins(window);
    #[cfg(target_os = "linux")]
    {
        use bevy::render::RenderPlugin;
        plugins = (plugins.disable::<RenderPlugin>()).add_after::<RenderPlugin>(adapter::Renderer);
    }
    if std::env::var_os("NIMATRON_LOG").is_none() {
        plugins = plugins.disable::<LogPlugin>();
    }
    if records {
        plugins = plugins.disable::<PipelinedRenderingPlugin>();
    }
    // Bevy opens its stream only once, so the sound has a speaker of its own.
    plugins = plugins.disable::<AudioPlugin>();
    app.add_plugins(plugins);
}
