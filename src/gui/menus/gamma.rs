//! Makes bevy_egui draw into our camera, which blends in gamma space. Left alone it expects an
//! sRGB target, and writes linear light.

use bevy::prelude::{Assets, Shader};
use bevy::render::render_resource::{PipelineCache, SpecializedRenderPipelines, TextureFormat};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::render::systems::EguiPipelines;
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey};

use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, replace_shader);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, replace_pipelines.in_set(RenderSystems::Prepare));
    }
}

fn replace_shader(mut shaders: ResMut<Assets<Shader>>) {
    let shader = Shader::from_wgsl(
        include_str!("../../../assets/shaders/menus.wgsl"),
        "menus.wgsl",
    );
    // Only a stale handle is refused, and a fixed one cannot be stale.
    let _ = shaders.insert(&EGUI_SHADER_HANDLE, shader);
}

fn replace_pipelines(
    mut chosen: If<ResMut<EguiPipelines>>,
    mut variants: ResMut<SpecializedRenderPipelines<EguiPipeline>>,
    (pipeline, cache): (Res<EguiPipeline>, Res<PipelineCache>),
) {
    let key = EguiPipelineKey {
        target_format: TextureFormat::Rgba8Unorm,
    };
    let EguiPipelines(by_camera) = &mut **chosen;
    by_camera
        .values_mut()
        .for_each(|id| *id = variants.specialize(&cache, &pipeline, key));
}
