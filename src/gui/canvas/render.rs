//! Hands the canvas to Bevy's 2D renderer. Each layer is one mesh, made again when its marks change.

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
use super::marks::{self, Mark};
use super::material::{self, Paint, Source};
use super::{Canvas, Layer, Layout};
use crate::gui::prelude::*;

const CROWD: RenderLayers = RenderLayers::layer(1);

pub fn plugin(app: &mut App) {
    app.add_plugins((Mesh2dRenderPlugin, material::plugin))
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
fn in_world(place: Pos2) -> [f32; 3] {
    [place.x, -place.y, 0.0]
}

fn look_at(subject: Rect, scaling_mode: ScalingMode) -> (Projection, Transform) {
    let projection = OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    };
    let centre = Transform::from_translation(in_world(subject.center()).into());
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
        let (source, seen_by) = match layer {
            Layer::Backdrop => (Source::Backdrop, RenderLayers::default()),
            Layer::Under | Layer::Ink => (Source::Glyphs, RenderLayers::default()),
            Layer::Parts => (Source::Parts, RenderLayers::default()),
            Layer::CrowdUnder => (Source::Glyphs, CROWD),
            Layer::CrowdParts => (Source::Parts, CROWD),
        };
        let image = Default::default();
        commands.spawn((
            layer,
            Mesh2d(meshes.add(mesh(egui::Mesh::default()))),
            MeshMaterial2d(paints.add(Paint { source, image })),
            Transform::from_xyz(0.0, 0.0, f32::from(layer as u8)),
            NoFrustumCulling,
            seen_by,
        ));
    }
}

fn upload(
    (mut baked, mut canvas, layout): (ResMut<Baked>, ResMut<Canvas>, Res<Layout>),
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
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let backdrop = [Mark::picture(layout.screen, whole, Color32::WHITE)];
    for (&layer, handle, paint) in &layers {
        let source = paints.get(paint).map(Source::from);
        let image = fresh.iter().find(|&&(fresh, _)| Some(fresh) == source);
        if let Some((_, image)) = image
            && let Some(mut paint) = paints.get_mut(paint)
        {
            paint.image = image.clone();
        }
        // A glyph's place in the atlas is a share of its size, so a new atlas needs new triangles.
        if image.is_some() || canvas.has_changed(layer) {
            let marks = match layer {
                Layer::Backdrop => &backdrop[..],
                _ => &canvas.layers[layer as usize],
            };
            let triangles = marks::tessellate(marks, canvas.scale, canvas.fonts.font_image_size());
            // Only a dropped handle is refused, and the layer holds this one.
            let _ = meshes.insert(handle, mesh(triangles));
        }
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

fn mesh(mut triangles: egui::Mesh) -> Mesh {
    // Bevy cannot store a mesh with nothing in it.
    if triangles.indices.is_empty() {
        triangles.add_colored_rect(Rect::ZERO, Color32::TRANSPARENT);
    }
    let vertices = || triangles.vertices.iter();
    let places = Vec::from_iter(vertices().map(|vertex| in_world(vertex.pos)));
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
