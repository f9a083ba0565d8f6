//! Our shaders, which are embedded and ready before the first frame.

use bevy::asset::uuid_handle;
use bevy::core_pipeline::blit::{BlitPipeline, init_blit_pipeline};
use bevy::prelude::{Assets, Handle, Shader};
use bevy::render::{RenderApp, RenderStartup};
use bevy_egui::render::EGUI_SHADER_HANDLE;

use crate::gui::prelude::*;

pub const LAYER: Handle<Shader> = uuid_handle!("7c1f3c0e-52b1-4f0a-9d53-1940a1b2c3d4");
const PRESENT: Handle<Shader> = uuid_handle!("0b6e5d52-8f3a-4c77-b1e9-1940d4c3b2a1");

pub fn plugin(app: &mut App) {
    // At start-up, because bevy_egui inserts its own shader after the plugins are built.
    app.add_systems(PreStartup, insert_shaders);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let use_ours = |mut copy: ResMut<BlitPipeline>| copy.fragment_shader = PRESENT;
        renderer.add_systems(RenderStartup, use_ours.after(init_blit_pipeline));
    }
}

fn insert_shaders(mut shaders: ResMut<Assets<Shader>>) {
    for (handle, name, source) in [
        (
            LAYER,
            "layer.wgsl",
            include_str!("../../../assets/shaders/layer.wgsl"),
        ),
        (
            PRESENT,
            "present.wgsl",
            include_str!("../../../assets/shaders/present.wgsl"),
        ),
        (
            EGUI_SHADER_HANDLE,
            "menus.wgsl",
            include_str!("../../../assets/shaders/menus.wgsl"),
        ),
    ] {
        // Only a stale handle is refused, and a fixed one cannot be stale.
        let _ = shaders.insert(&handle, Shader::from_wgsl(source, name));
    }
}
