//! Hands the canvas to Bevy's renderer: one 2D mesh entity for each layer.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::mesh::{
    Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology,
    VertexAttributeValues,
};
use bevy::prelude::{
    Asset, Assets, Handle, Image, Mesh, Mesh2d, MeshMaterial2d, Transform, TypePath,
};
use bevy::render::render_resource::{
    AsBindGroup, BlendState, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    TextureDimension, TextureFormat, VertexFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use bevy::window::{PrimaryWindow, Window};

use super::backdrop::{self, Backdrop};
use super::{Layer, shaders};
use crate::gui::art::Baked;
use crate::gui::prelude::*;

const TINT: MeshVertexAttribute = MeshVertexAttribute::new("Tint", 1940, VertexFormat::Unorm8x4);

/// What only the crowd's window sees.
pub const CROWD: RenderLayers = RenderLayers::layer(1);

pub fn plugin(app: &mut App) {
    app.add_plugins((
        shaders::plugin,
        backdrop::plugin,
        Material2dPlugin::<LayerMaterial>::default(),
    ))
    .add_systems(Startup, spawn_layers)
    .add_systems(
        Update,
        (upload_art, upload_glyphs, upload_meshes)
            .chain()
            .in_set(Step::Upload),
    );
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Sampling)]
struct LayerMaterial {
    #[texture(0)]
    #[sampler(1)]
    picture: Handle<Image>,
    sampling: Sampling,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sampling {
    /// For a texture made pixel for pixel, which needs no filtering.
    Exact,
    Smooth,
}

impl From<&LayerMaterial> for Sampling {
    fn from(material: &LayerMaterial) -> Self {
        material.sampling
    }
}

impl Material2d for LayerMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::LAYER.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::LAYER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(1),
            TINT.at_shader_location(2),
        ])?];
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_compare = Some(bevy::render::render_resource::CompareFunction::Always);
        }
        if let Some(fragment) = &mut descriptor.fragment {
            let exact = key.bind_group_data == Sampling::Exact;
            fragment.shader_defs.extend(exact.then(|| "EXACT".into()));
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            }
        }
        Ok(())
    }
}

/// The three textures, each behind its material.
#[derive(Resource)]
struct Textures {
    backdrop: Handle<LayerMaterial>,
    parts: Handle<LayerMaterial>,
    glyphs: Handle<LayerMaterial>,
}

#[derive(bevy::ecs::system::SystemParam)]
struct Uploader<'w> {
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<LayerMaterial>>,
}

impl Uploader<'_> {
    fn replace(
        &mut self,
        material: &Handle<LayerMaterial>,
        [width, height]: [u32; 2],
        pixels: Vec<u8>,
    ) {
        if let Some(mut material) = self.materials.get_mut(material) {
            let size = Extent3d {
                width,
                height,
                depth_or_array_layers: 1,
            };
            let format = TextureFormat::Rgba8Unorm;
            let image = Image::new(
                size,
                TextureDimension::D2,
                pixels,
                format,
                RenderAssetUsages::RENDER_WORLD,
            );
            material.picture = self.images.add(image);
        }
    }
}

fn spawn_layers(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<LayerMaterial>>,
) {
    let mut material = |sampling| {
        materials.add(LayerMaterial {
            picture: Handle::default(),
            sampling,
        })
    };
    let textures = Textures {
        backdrop: material(Sampling::Smooth),
        parts: material(Sampling::Smooth),
        glyphs: material(Sampling::Exact),
    };
    for layer in Layer::ALL {
        let (material, seen_by) = match layer {
            Layer::Backdrop => (&textures.backdrop, RenderLayers::default()),
            Layer::Under | Layer::Ink => (&textures.glyphs, RenderLayers::default()),
            Layer::Parts => (&textures.parts, RenderLayers::default()),
            Layer::CrowdUnder => (&textures.glyphs, CROWD),
            Layer::CrowdParts => (&textures.parts, CROWD),
        };
        commands.spawn((
            layer,
            Mesh2d(meshes.add(to_bevy(egui::Mesh::default()))),
            MeshMaterial2d(material.clone()),
            Transform::from_xyz(0.0, 0.0, f32::from(layer as u8)),
            NoFrustumCulling,
            seen_by,
        ));
    }
    commands.insert_resource(textures);
}

fn upload_art(
    mut baked: ResMut<Baked>,
    mut copied: ResMut<Backdrop>,
    textures: Res<Textures>,
    mut uploader: Uploader,
) {
    if let Some([backdrop, parts]) = baked.0.take() {
        for (material, picture) in [(&textures.backdrop, backdrop), (&textures.parts, parts)] {
            uploader.replace(
                material,
                [picture.width(), picture.height()],
                picture.take(),
            );
        }
        copied.0 = uploader
            .materials
            .get(&textures.backdrop)
            .map(|material| material.picture.clone())
            .unwrap_or_default();
    }
}

fn upload_glyphs(mut canvas: ResMut<Canvas>, textures: Res<Textures>, mut uploader: Uploader) {
    if canvas.fonts.font_image_delta().is_some() {
        let atlas = canvas.fonts.texture_atlas().image();
        uploader.replace(
            &textures.glyphs,
            atlas.size.map(|side| side as u32),
            atlas.as_raw().to_vec(),
        );
    }
}

fn upload_meshes(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    layers: Query<(&Layer, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut uploaded: Local<[egui::Mesh; Layer::ALL.len()]>,
) {
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    // A backdrop baked for another size cannot be copied in, so it is stretched until the next is ready.
    if window.physical_size().to_array() != layout.made_for.pixels {
        canvas.quads(Layer::Backdrop, |mesh| {
            mesh.add_rect_with_uv(layout.screen, whole, Color32::WHITE)
        });
    }
    for (&layer, handle) in &layers {
        let triangles = canvas.tessellate(layer);
        if triangles != uploaded[layer as usize]
            && let Some(mut mesh) = meshes.get_mut(&handle.0)
        {
            *mesh = to_bevy(triangles.clone());
            uploaded[layer as usize] = triangles;
        }
    }
}

fn to_bevy(mut triangles: egui::Mesh) -> Mesh {
    if triangles.is_empty() {
        // Bevy's allocator refuses an empty mesh.
        triangles.add_colored_rect(Rect::ZERO, Color32::TRANSPARENT);
    }
    let vertices = &triangles.vertices;
    let places: Vec<[f32; 3]> = vertices.iter().map(|v| [v.pos.x, v.pos.y, 0.0]).collect();
    let uvs: Vec<[f32; 2]> = vertices.iter().map(|v| v.uv.into()).collect();
    let tints =
        VertexAttributeValues::Unorm8x4(vertices.iter().map(|v| v.color.to_array()).collect());
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
    .with_inserted_attribute(TINT, tints)
    .with_inserted_indices(Indices::U32(triangles.indices))
}
