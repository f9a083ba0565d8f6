//! Makes bevy_egui draw into our camera, which blends in gamma space. Left alone it expects an
//! sRGB target.

use bevy::render::render_resource::{PipelineCache, SpecializedRenderPipelines, TextureFormat};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::render::systems::EguiPipelines;
use bevy_egui::render::{EguiPipeline, EguiPipelineKey};

use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, replace_pipelines.in_set(RenderSystems::Prepare));
    }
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
