//! Bevy's own plugins, as this product needs them.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::{DefaultPlugins, WindowPlugin};
use bevy::render::RenderPlugin;
use bevy::window::{ExitCondition, Window};

use super::{camera, first_frame};
use crate::gui::canvas::{art, render};
use crate::gui::prelude::*;

pub fn plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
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
        .disable::<bevy::sprite_render::SpriteRenderPlugin>()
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
