//! The two ways in which the renderer draws a layer's triangles.

use bevy::mesh::VertexBufferLayout;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    BindGroup, BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries, BlendState,
    CachedRenderPipelineId, ColorTargetState, FragmentState, PipelineCache,
    RenderPipelineDescriptor, SamplerBindingType, ShaderStages, TextureFormat, TextureSampleType,
    VertexFormat, VertexState, VertexStepMode,
};
use bevy::render::renderer::RenderDevice;
use bevy::render::texture::GpuImage;
use bevy::render::{RenderApp, RenderStartup};
use bevy::shader::ShaderDefVal;

use super::shaders;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(RenderStartup, queue_pipelines);
    }
}

#[derive(Resource)]
pub struct Pipelines {
    layout: BindGroupLayoutDescriptor,
    /// For a texture made pixel for pixel, which needs no filtering.
    pub exact: CachedRenderPipelineId,
    pub smooth: CachedRenderPipelineId,
}

impl Pipelines {
    pub fn bind(
        &self,
        image: &GpuImage,
        device: &RenderDevice,
        cache: &PipelineCache,
    ) -> BindGroup {
        let entries = BindGroupEntries::sequential((&image.texture_view, &image.sampler));
        device.create_bind_group(
            "layer",
            &cache.get_bind_group_layout(&self.layout),
            &entries,
        )
    }
}

fn queue_pipelines(mut commands: Commands, cache: Res<PipelineCache>) {
    let entries = (
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
    );
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    let layout = BindGroupLayoutDescriptor::new("layer", &entries);
    // The fields of egui's vertex.
    let fields = [
        VertexFormat::Float32x2,
        VertexFormat::Float32x2,
        VertexFormat::Unorm8x4,
    ];
    let queue = |shader_defs: Vec<ShaderDefVal>| {
        cache.queue_render_pipeline(RenderPipelineDescriptor {
            label: Some("layer".into()),
            layout: vec![layout.clone()],
            vertex: VertexState {
                shader: shaders::LAYER,
                buffers: vec![VertexBufferLayout::from_vertex_formats(
                    VertexStepMode::Vertex,
                    fields,
                )],
                ..Default::default()
            },
            fragment: Some(FragmentState {
                shader: shaders::LAYER,
                shader_defs,
                targets: vec![Some(ColorTargetState {
                    blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    ..TextureFormat::Rgba8Unorm.into()
                })],
                ..Default::default()
            }),
            ..Default::default()
        })
    };
    let (exact, smooth) = (queue(vec!["EXACT".into()]), queue(Vec::new()));
    commands.insert_resource(Pipelines {
        layout,
        exact,
        smooth,
    });
}
