//! Starts each frame by copying the backdrop into it. A software renderer copies a picture
//! several times as fast as it draws one.

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::{Handle, Image};
use bevy::render::RenderApp;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::TextureUsages;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;

use crate::gui::prelude::*;

#[derive(Resource, ExtractResource, Clone, Default)]
pub struct Backdrop(pub Handle<Image>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .add_plugins(ExtractResourcePlugin::<Backdrop>::default());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Core2d, copy_backdrop.before(Core2dSystems::MainPass));
    }
}

fn copy_backdrop(
    view: ViewQuery<&ViewTarget>,
    backdrop: Res<Backdrop>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let frame = view.into_inner().main_texture();
    // Only the main window's camera can be copied into.
    let fits = |picture: &&GpuImage| {
        (picture.texture.size(), picture.texture.format()) == (frame.size(), frame.format())
            && frame.usage().contains(TextureUsages::COPY_DST)
    };
    if let Some(picture) = images.get(&backdrop.0).filter(fits) {
        context.command_encoder().copy_texture_to_texture(
            picture.texture.as_image_copy(),
            frame.as_image_copy(),
            frame.size(),
        );
    }
}
