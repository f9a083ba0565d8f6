//! Hands the canvas to Bevy's 2D renderer. Each layer is one mesh, of what must be painted again.

use bevy::asset::RenderAssetUsages;
use bevy::camera::ScalingMode;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::{
    Assets, Image, Mesh, Mesh2d, MeshMaterial2d, OrthographicProjection, Projection, Transform,
};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::Mesh2dRenderPlugin;

use super::art::Baked;
use super::material::{self, Brush, Paint, Source};
use super::repaint::{self, Repainter};
use super::{Canvas, Layer, Layout, LayoutRequest};
use crate::gui::prelude::*;

const CROWD: RenderLayers = RenderLayers::layer(1);
/// The backdrop is drawn first but lies nearest, so that a test of depth finds its patches.
const BACKDROP_HEIGHT: f32 = 100.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((Mesh2dRenderPlugin, material::plugin, repaint::plugin))
        .add_systems(Startup, spawn_layers)
        .add_systems(
            Update,
            (upload, frame_screen.run_if(resource_changed::<Layout>)).in_set(Step::Upload),
        );
}

/// Marks the camera that shows the whole screen of the layout.
#[derive(Component)]
pub struct ShowsGame;

/// For a camera that shows this part of the crowd's layers, as large as fits.
pub fn shows_crowd(subject: Rect) -> impl Bundle {
    let scaling = ScalingMode::AutoMin {
        min_width: subject.width(),
        min_height: subject.height(),
    };
    (look_at(subject, scaling), CROWD)
}

/// Design units count downwards, and Bevy's world upwards.
fn in_world(place: Pos2, height: f32) -> [f32; 3] {
    [place.x, -place.y, height]
}

fn look_at(subject: Rect, scaling_mode: ScalingMode) -> (Projection, Transform) {
    let projection = OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    };
    let centre = Transform::from_translation(in_world(subject.center(), 0.0).into());
    (Projection::Orthographic(projection), centre)
}

/// While the art is being baked for a new size, the old picture is stretched over the window.
fn frame_screen(
    layout: Res<Layout>,
    camera: Single<(&mut Projection, &mut Transform), With<ShowsGame>>,
) {
    let Vec2 { x, y } = layout.screen.size();
    let scaling = ScalingMode::Fixed {
        width: x,
        height: y,
    };
    let (mut projection, mut transform) = camera.into_inner();
    (*projection, *transform) = look_at(layout.screen, scaling);
}

fn spawn_layers(
    mut commands: Commands,
    (mut meshes, mut paints): (ResMut<Assets<Mesh>>, ResMut<Assets<Paint>>),
) {
    for layer in Layer::ALL {
        let source = match layer {
            Layer::Backdrop => Source::Backdrop,
            Layer::Under | Layer::Ink | Layer::CrowdUnder => Source::Glyphs,
            Layer::Parts | Layer::CrowdParts => Source::Parts,
        };
        let masked = layer != Layer::Backdrop && !layer.is_crowds();
        let image = Default::default();
        commands.spawn((
            layer,
            Mesh2d(meshes.add(mesh(layer, egui::Mesh::default()))),
            MeshMaterial2d(paints.add(Paint {
                brush: Brush { source, masked },
                image,
            })),
            Transform::from_xyz(0.0, 0.0, f32::from(layer as u8)),
            NoFrustumCulling,
            if layer.is_crowds() {
                CROWD
            } else {
                RenderLayers::default()
            },
        ));
    }
}

fn upload(
    (mut baked, mut canvas, mut repainter): (ResMut<Baked>, ResMut<Canvas>, ResMut<Repainter>),
    (layout, request): (Res<Layout>, Res<LayoutRequest>),
    layers: Query<(&Layer, &Mesh2d, &MeshMaterial2d<Paint>)>,
    (mut meshes, mut paints): (ResMut<Assets<Mesh>>, ResMut<Assets<Paint>>),
    mut images: ResMut<Assets<Image>>,
) {
    let mut fresh = Vec::new();
    let pictures = baked.0.take().into_iter().flatten();
    for (source, picture) in [Source::Backdrop, Source::Parts].into_iter().zip(pictures) {
        let size = [picture.width(), picture.height()];
        fresh.push((source, images.add(image(size, picture.take()))));
    }
    if canvas.fonts.font_image_delta().is_some() {
        let atlas = canvas.fonts.texture_atlas().image();
        let atlas = image(atlas.size.map(|side| side as u32), atlas.as_raw().to_vec());
        fresh.push((Source::Glyphs, images.add(atlas)));
    }
    // A glyph's place in the atlas is a share of its size, so a new atlas needs new triangles.
    let afresh = !fresh.is_empty() || request.is_changed();
    let mut triangles = repainter.repaint(&canvas, &layout, afresh);
    for (&layer, handle, paint) in &layers {
        let source = paints.get(paint).map(|paint| paint.brush.source);
        let image = fresh.iter().find(|&&(fresh, _)| Some(fresh) == source);
        if let Some((_, image)) = image
            && let Some(mut paint) = paints.get_mut(paint)
        {
            paint.image = image.clone();
        }
        let triangles = std::mem::take(&mut triangles[layer as usize]);
        // This fails only for a handle that was dropped, and the layer keeps this one alive.
        let _ = meshes.insert(handle, mesh(layer, triangles));
    }
}

/// The shader wants gamma space, so the format does not say sRGB.
fn image([width, height]: [u32; 2], pixels: Vec<u8>) -> Image {
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixels, format, usage)
}

fn mesh(layer: Layer, mut triangles: egui::Mesh) -> Mesh {
    let height = if layer == Layer::Backdrop {
        BACKDROP_HEIGHT
    } else {
        0.0
    };
    // Bevy cannot store a mesh with nothing in it.
    if triangles.indices.is_empty() {
        triangles.add_colored_rect(Rect::ZERO, Color32::TRANSPARENT);
    }
    let vertices = || triangles.vertices.iter();
    let places = Vec::from_iter(vertices().map(|vertex| in_world(vertex.pos, height)));
    let uvs = Vec::from_iter(vertices().map(|vertex| [vertex.uv.x, vertex.uv.y]));
    let tints = Vec::from_iter(vertices().map(|vertex| vertex.color.to_normalized_gamma_f32()));
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
    .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, tints)
    .with_inserted_indices(Indices::U32(triangles.indices))
}
