//! The cameras of the main window and of the crowd's.

use bevy::camera::{CameraOutputMode, RenderTarget};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::{Camera, Camera2d, ClearColorConfig, Msaa};
use bevy::window::WindowRef;
use bevy_egui::PrimaryEguiContext;

use crate::gui::canvas::render::{ShowsGame, shows_crowd};
use crate::gui::prelude::*;
use crate::gui::views::cabinet::{CROWD_VIEW, Crowd};

pub fn plugin(app: &mut App) {
    // It never clears, because the canvas paints only what has changed.
    app.add_systems(PreStartup, |mut commands: Commands| {
        _ = commands.spawn((
            camera(ClearColorConfig::None),
            PrimaryEguiContext,
            ShowsGame,
        ))
    });
}

/// No multisampling, tone mapping or dithering: the art is smooth already, and exhibits have weak graphics.
fn camera(clear_color: ClearColorConfig) -> impl Bundle {
    let camera = Camera {
        clear_color,
        output_mode: CameraOutputMode::Write {
            blend_state: None,
            clear_color: ClearColorConfig::None,
        },
        ..Default::default()
    };
    (
        Camera2d,
        camera,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    )
}

pub fn crowd_camera(window: Entity) -> impl Bundle {
    (
        camera(bevy::color::Color::BLACK.into()),
        RenderTarget::Window(WindowRef::Entity(window)),
        shows_crowd(CROWD_VIEW),
        Crowd,
    )
}
