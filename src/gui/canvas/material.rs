//! The material that a layer's triangles are drawn with.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::{Asset, Handle, Image, Shader, TypePath};
use bevy::render::render_resource::{
    AsBindGroup, BlendState, CompareFunction, RenderPipelineDescriptor,
    SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::gui::prelude::*;

const SHADER: Handle<Shader> = uuid_handle!("7c1f3c0e-52b1-4f0a-9d53-1940a1b2c3d4");

pub fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../../assets/shaders/layer.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(Material2dPlugin::<Paint>::default());
}

/// The canvas's three textures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    /// Opaque, and made pixel for pixel.
    Backdrop,
    /// The only one that is scaled, and so filtered.
    Parts,
    /// Made pixel for pixel, with a white corner for flat shapes.
    Glyphs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Brush {
    pub source: Source,
    /// It draws only where the backdrop was drawn in this frame.
    pub masked: bool,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Brush)]
pub struct Paint {
    pub brush: Brush,
    #[texture(0)]
    #[sampler(1)]
    pub image: Handle<Image>,
}

impl From<&Paint> for Brush {
    fn from(paint: &Paint) -> Self {
        paint.brush
    }
}

impl Material2d for Paint {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// The backdrop too, so that one pass draws all the layers in their order.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Brush { source, masked } = key.bind_group_data;
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let (flag, blend) = match source {
            Source::Backdrop => (Some("OPAQUE"), None),
            Source::Parts => (Some("FILTERED"), blend),
            Source::Glyphs => (None, blend),
        };
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = Some(source == Source::Backdrop);
            depth.depth_compare = Some(match masked {
                true => CompareFunction::Less,
                false => CompareFunction::Always,
            });
        }
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(flag.map(Into::into));
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = blend;
            }
        }
        Ok(())
    }
}
