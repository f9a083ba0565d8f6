//! Bevy's own plugins, as this product needs them.

use bevy::audio::AudioPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::{DefaultPlugins, WindowPlugin};
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{ExitCondition, Window};

use super::{camera, first_frame};
use crate::gui::canvas::{art, render};
use crate::gui::prelude::*;

pub fn add(app: &mut App, window: Window, records: bool) {
    let mut plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..Default::default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..Default::default()
        })
        // Of the 2D renderer, the canvas needs only meshes.
        .disable::<bevy::sprite::SpritePlugin>()
        .disable::<bevy::sprite_render::SpriteRenderPlugin>();
    #[cfg(target_os = "linux")]
    {
        plugins =
            (plugins.disable::<RenderPlugin>()).add_after::<RenderPlugin>(super::adapter::Renderer);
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

/// All that puts the canvas on a real screen.
pub fn draw_plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        first_frame::plugin,
        art::plugin,
        render::plugin,
    ));
}
