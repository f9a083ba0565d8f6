//! Hands the canvas to Bevy's renderer: its three textures, and each frame's marks.

use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::{Assets, Handle, Image};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::{ExtractSchedule, MainWorld, RenderApp};

use super::marks::Mark;
use super::{Layer, easel, pipelines, shaders};
use crate::gui::canvas::art::Baked;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((shaders::plugin, pipelines::plugin, easel::plugin))
        .init_resource::<Textures>()
        .init_resource::<PaintingTime>()
        .add_systems(Update, upload_textures.in_set(Step::Upload));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .init_resource::<PaintingTime>()
            .add_systems(ExtractSchedule, hand_over);
    }
}

#[derive(Resource, Clone, Default)]
pub struct Textures {
    pub backdrop: Handle<Image>,
    pub parts: Handle<Image>,
    pub glyphs: Handle<Image>,
}

/// One frame of the canvas, in the renderer's world.
#[derive(Resource)]
pub struct Drawing {
    pub layers: [Vec<Mark>; Layer::ALL.len()],
    pub textures: Textures,
    pub screen: Rect,
    pub scale: f32,
    pub atlas_size: [usize; 2],
}

/// How long the renderer's thread spent on making the last frame's triangles.
#[derive(Resource, Default)]
pub struct PaintingTime(pub Duration);

fn upload_textures(
    (mut baked, mut canvas): (ResMut<Baked>, ResMut<Canvas>),
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut add = |[width, height]: [u32; 2], pixels| {
        let size = Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        };
        let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
        images.add(Image::new(
            size,
            TextureDimension::D2,
            pixels,
            format,
            usage,
        ))
    };
    if let Some(pictures) = baked.0.take() {
        [textures.backdrop, textures.parts] =
            pictures.map(|picture| add([picture.width(), picture.height()], picture.take()));
    }
    if canvas.fonts.font_image_delta().is_some() {
        let atlas = canvas.fonts.texture_atlas().image();
        textures.glyphs = add(atlas.size.map(|side| side as u32), atlas.as_raw().to_vec());
    }
}

fn hand_over(mut app: ResMut<MainWorld>, mut spent: ResMut<PaintingTime>, mut commands: Commands) {
    *app.resource_mut() = std::mem::take(&mut *spent);
    let (textures, screen) = (
        app.resource::<Textures>().clone(),
        app.resource::<Layout>().screen,
    );
    let mut canvas = app.resource_mut::<Canvas>();
    commands.insert_resource(Drawing {
        layers: (canvas.layers.each_mut())
            .map(|marks| std::mem::replace(marks, Vec::with_capacity(marks.len()))),
        textures,
        screen,
        scale: canvas.scale,
        atlas_size: canvas.fonts.font_image_size(),
    });
}
