//! Paints the canvas into a camera's frame. The last picture is kept and only its damaged tiles
//! are painted again, because a software renderer copies far faster than it draws.

use std::time::Instant;

use bevy::core_pipeline::core_2d::{main_transparent_pass_2d, prepare_core_2d_depth_textures};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, PipelineCache, RenderPassDescriptor, TexelCopyTextureInfo, Texture,
    TextureDescriptor, TextureId, TextureUsages,
};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp};
use egui::epaint::{TessellationOptions, Tessellator};

use super::Layer;
use super::batch::{Batch, Brush};
use super::damage::{Damage, Patch};
use super::marks::{Mark, Painted};
use super::pipelines::Pipelines;
use super::upload::{Drawing, PaintingTime};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(ExtractComponentPlugin::<Shows>::default());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Core2d, paint.in_set(Core2dSystems::MainPass));
        // Nothing here has depth. Left in, these would only waste time on clearing it.
        let _ = renderer.remove_systems_in_set(Core2d, main_transparent_pass_2d, RemoveSystemsOnly);
        let _ = renderer.remove_systems_in_set(
            Render,
            prepare_core_2d_depth_textures,
            RemoveSystemsOnly,
        );
    }
}

/// What a camera shows.
#[derive(Component, ExtractComponent, Clone, Copy)]
pub enum Shows {
    Game,
    /// This part of the crowd's layers, as large as fits.
    Crowd(Rect),
}

/// All but the marks that decides a picture. When it changes, everything is painted afresh.
#[derive(PartialEq)]
struct Setting {
    size: Extent3d,
    seen: Rect,
    scale: f32,
    textures: [TextureId; 3],
}

/// What one window keeps between frames.
#[derive(Default)]
struct Easel {
    setting: Option<(Setting, [Brush; 3])>,
    painted: [Painted; Layer::ALL.len()],
    kept: Option<Texture>,
    batch: Batch,
}

fn paint(
    view: ViewQuery<(&ViewTarget, &Shows)>,
    (mut drawing, mut spent): (ResMut<Drawing>, ResMut<PaintingTime>),
    (pipelines, cache, images): (
        Res<Pipelines>,
        Res<PipelineCache>,
        Res<RenderAssets<GpuImage>>,
    ),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    (mut game, mut crowd): (Local<Easel>, Local<Easel>),
    mut context: RenderContext,
) {
    let began = Instant::now();
    let (target, &shows) = view.into_inner();
    let textures = &drawing.textures;
    let ([Some(backdrop), Some(parts), Some(glyphs)], [Some(smooth), Some(exact)]) = (
        [&textures.backdrop, &textures.parts, &textures.glyphs].map(|handle| images.get(handle)),
        [pipelines.smooth, pipelines.exact].map(|id| cache.get_render_pipeline(id)),
    ) else {
        return;
    };
    let frame = target.main_texture();
    let (easel, seen) = match shows {
        Shows::Game => (&mut *game, drawing.screen),
        Shows::Crowd(subject) => (&mut *crowd, widen(subject, frame.size())),
    };
    let setting = Setting {
        size: frame.size(),
        seen,
        scale: drawing.scale,
        textures: [backdrop, parts, glyphs].map(|image| image.texture.id()),
    };
    // A backdrop baked for another size cannot be copied in, so it is stretched until the next is ready.
    let keeps = matches!(shows, Shows::Game) && backdrop.texture.size() == frame.size();
    let mut damage = Damage::none([frame.width(), frame.height()], seen);
    let brushes = match easel.setting.take() {
        Some((last, brushes)) if last == setting => brushes,
        _ => {
            easel.painted = Default::default();
            damage.add(seen);
            [(backdrop, smooth), (parts, smooth), (glyphs, exact)].map(|(image, pipeline)| Brush {
                pipeline: pipeline.clone(),
                texture: pipelines.bind(image, &device, &cache),
            })
        }
    };
    if !keeps {
        damage.add(seen);
        drawing.layers[Layer::Backdrop as usize] = vec![Mark::picture(
            drawing.screen,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        )];
    }
    easel.gather(&mut drawing, shows, seen, &brushes, &mut damage);
    easel.setting = Some((setting, brushes));
    let patches = if keeps { damage.patches() } else { Vec::new() };
    spent.0 += began.elapsed();

    easel.batch.upload(&device, &queue);
    copy(&mut context, &backdrop.texture, frame, &patches);
    easel.batch.draw(
        &mut context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("canvas"),
            color_attachments: &[Some(target.get_color_attachment())],
            ..Default::default()
        }),
    );
    if keeps {
        // Marks have spilt over the patches' edges, so only the patches are fit to keep.
        easel.kept.take_if(|kept| kept.size() != frame.size());
        let kept = easel.kept.get_or_insert_with(|| twin(frame, &device));
        copy(&mut context, frame, kept, &patches);
        copy(
            &mut context,
            kept,
            frame,
            &[Patch {
                x: 0..frame.width(),
                y: 0..frame.height(),
            }],
        );
    }
}

impl Easel {
    /// Takes this window's layers, adds what has changed to `damage`, and batches all that lies there.
    fn gather(
        &mut self,
        drawing: &mut Drawing,
        shows: Shows,
        seen: Rect,
        [backdrop, parts, glyphs]: &[Brush; 3],
        damage: &mut Damage,
    ) {
        let layers: &[_] = match shows {
            Shows::Game => &[
                (Layer::Backdrop, backdrop),
                (Layer::Under, glyphs),
                (Layer::Parts, parts),
                (Layer::Ink, glyphs),
            ],
            Shows::Crowd(_) => &[(Layer::CrowdUnder, glyphs), (Layer::CrowdParts, parts)],
        };
        let options = TessellationOptions {
            coarse_tessellation_culling: false,
            prerasterized_discs: false,
            round_line_segments_to_pixels: false,
            round_rects_to_pixels: false,
            ..Default::default()
        };
        let mut tessellator =
            Tessellator::new(drawing.scale, options, drawing.atlas_size, Vec::new());
        for &(layer, _) in layers {
            let marks = std::mem::take(&mut drawing.layers[layer as usize]);
            self.painted[layer as usize].update(marks, &mut tessellator, damage);
        }
        self.batch.clear();
        for &(layer, brush) in layers {
            self.batch
                .add(brush, seen, self.painted[layer as usize].within(damage));
        }
    }
}

/// The smallest rectangle around `subject` that has the shape of a frame of `size`.
fn widen(subject: Rect, size: Extent3d) -> Rect {
    let shape = vec2(size.width as f32, size.height as f32);
    Rect::from_center_size(
        subject.center(),
        shape * (subject.size() / shape).max_elem(),
    )
}

fn twin(frame: &Texture, device: &RenderDevice) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: Some("kept canvas"),
        size: frame.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: frame.dimension(),
        format: frame.format(),
        usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

fn copy(context: &mut RenderContext, from: &Texture, to: &Texture, patches: &[Patch]) {
    for Patch { x, y } in patches {
        let origin = Origin3d {
            x: x.start,
            y: y.start,
            z: 0,
        };
        let [from, to] = [from, to].map(|texture| TexelCopyTextureInfo {
            origin,
            ..texture.as_image_copy()
        });
        let size = Extent3d {
            width: x.end - x.start,
            height: y.end - y.start,
            depth_or_array_layers: 1,
        };
        context
            .command_encoder()
            .copy_texture_to_texture(from, to, size);
    }
}
