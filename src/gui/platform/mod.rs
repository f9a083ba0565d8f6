//! Where the product meets the machine: Bevy's own plugins, the window, power and faults.

mod crowd;
mod error;
mod first_frame;
mod graphics;
mod home;
mod meter;
mod power;
mod service;
pub mod window;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::{DefaultPlugins, WindowPlugin};
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::ExitCondition;

pub use error::GuiError;

use super::job::panic_message;
use super::prelude::*;
use super::record::Recorder;
use super::{Launch, Mode, app, art, menus, paint, record, sound};

/// Why the app is stopping, when that is a failure.
#[derive(Resource, Clone, Default)]
pub struct Failure(Arc<OnceLock<GuiError>>);

impl Failure {
    pub fn stop(&self, error: GuiError) -> AppExit {
        self.0.get_or_init(|| error);
        AppExit::error()
    }
}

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
    let recorder = match &mut launch.mode {
        Mode::Demo {
            record: Some(path), ..
        } => Some(Recorder::prepare(path)?),
        // A replacement process resumes the game that was saved.
        Mode::Play { setup, .. } if graphics::was_restarted() => {
            *setup = None;
            None
        }
        _ => None,
    };
    check_display()?;
    let may_restart = recorder.is_none();
    // Bevy reports a missing display or adapter by panicking. Each becomes one message instead.
    if std::env::var_os("NIMATRON_LOG").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let result = catch_unwind(AssertUnwindSafe(|| run_app(launch, recorder)))
        .unwrap_or_else(|panic| Err(GuiError::from_panic(panic_message(&*panic))));
    match result {
        Err(GuiError::GraphicsLost(_))
            if may_restart && graphics::is_worth_restarting(started.elapsed()) =>
        {
            graphics::restart()
        }
        result => result,
    }
}

fn run_app(launch: Launch, recorder: Option<Recorder>) -> Result<(), GuiError> {
    let mut plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window::describe(&launch)),
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..Default::default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..Default::default()
        })
        // The canvas has its own pass.
        .disable::<bevy::sprite::SpritePlugin>()
        .disable::<bevy::sprite_render::SpriteRenderPlugin>();
    if std::env::var_os("NIMATRON_LOG").is_none() {
        plugins = plugins.disable::<LogPlugin>();
    }
    if recorder.is_some() {
        plugins = plugins
            .disable::<AudioPlugin>()
            .disable::<PipelinedRenderingPlugin>();
    }
    let failure = Failure::default();
    let mut app = App::new();
    app.add_plugins(plugins).insert_resource(failure.clone());
    app::assemble(&mut app, launch)?;
    app.add_plugins((
        window::plugin,
        window::camera_plugin,
        crowd::plugin,
        home::plugin,
        first_frame::plugin,
        graphics::plugin,
        meter::plugin,
        art::plugin,
        paint::upload::plugin,
        menus::view::plugin,
    ));
    match recorder {
        Some(recorder) => record::start(&mut app, recorder),
        None => _ = app.add_plugins((sound::plugin, power::plugin, service::plugin)),
    }
    app.run();
    failure.0.get().cloned().map_or(Ok(()), Err)
}
