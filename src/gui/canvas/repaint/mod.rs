//! Paints only what changed, because a software renderer cannot afford the whole picture in every
//! frame. A Bevy camera that does not clear keeps its last picture. The backdrop is drawn over the
//! damaged tiles alone, and its depth keeps the other layers inside them.

mod damage;
mod painted;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::{PipelineCache, PipelineDescriptor, TextureId};
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::{EguiPostUpdateSet, EguiRenderOutput};
use egui::Mesh;
use egui::epaint::Primitive;

use self::damage::Damage;
use self::painted::Painted;
use super::{Canvas, Layer, Layout, marks};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let lost = Lost::default();
    app.insert_resource(Repainter {
        lost: lost.clone(),
        ..Default::default()
    })
    .add_systems(
        PostUpdate,
        note_menus.after(EguiPostUpdateSet::ProcessOutput),
    );
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(lost)
            .add_systems(Render, notice_loss.in_set(RenderSystems::Cleanup));
    }
}

/// The renderer's word that the picture it keeps is not the one that was painted.
#[derive(Resource, Clone, Default)]
struct Lost(Arc<AtomicBool>);

#[derive(Resource, Default)]
pub struct Repainter {
    layers: [Painted; Layer::ALL.len()],
    /// What egui drew over in the last frame.
    menus: Vec<Rect>,
    lost: Lost,
}

impl Repainter {
    /// For each layer, the triangles that bring the picture up to date. `afresh` says that a
    /// texture or the window has changed.
    pub fn repaint(
        &mut self,
        canvas: &Canvas,
        layout: &Layout,
        afresh: bool,
    ) -> [Mesh; Layer::ALL.len()] {
        let nothing = || Damage::none(layout.made_for.pixels, layout.screen);
        let mut damage = nothing();
        if self.lost.0.swap(false, Relaxed) || afresh {
            self.layers = Default::default();
            damage.add(layout.screen);
        }
        self.menus.iter().for_each(|&menu| damage.add(menu));
        let mut tessellator = marks::tessellator(canvas.scale, canvas.fonts.font_image_size());
        for layer in Layer::ALL {
            let (painted, marks) = (
                &mut self.layers[layer as usize],
                &canvas.layers[layer as usize],
            );
            match layer.is_crowds() {
                true => painted.update(marks, &mut tessellator, &mut nothing()),
                false => painted.update(marks, &mut tessellator, &mut damage),
            }
        }
        Layer::ALL.map(|layer| match layer {
            Layer::Backdrop => backdrop(&damage, layout),
            // The crowd's camera clears, and nearly all that it shows moves.
            _ => self.layers[layer as usize]
                .triangles(|bounds| layer.is_crowds() || damage.touches(bounds)),
        })
    }
}

fn backdrop(damage: &Damage, layout: &Layout) -> Mesh {
    let mut triangles = Mesh::default();
    let [width, height] = layout.made_for.pixels.map(|side| side as f32);
    let corner = |x: u32, y: u32| pos2(x as f32 / width, y as f32 / height);
    for patch in damage.patches() {
        let uv = Rect::from_min_max(
            corner(patch.x.start, patch.y.start),
            corner(patch.x.end, patch.y.end),
        );
        let place = [uv.min, uv.max].map(|share| layout.screen.lerp_inside(share.to_vec2()));
        triangles.add_rect_with_uv(place.into(), uv, Color32::WHITE);
    }
    triangles
}

fn note_menus(outputs: Query<&EguiRenderOutput>, mut repainter: ResMut<Repainter>) {
    let jobs = outputs.iter().flat_map(|output| &output.paint_jobs);
    let bounds = jobs.map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => mesh.calc_bounds(),
        Primitive::Callback(callback) => callback.rect,
    });
    repainter.menus = bounds.collect();
}

/// The picture is lost with its texture, and is never made while a layer or a shader is missing.
fn notice_loss(
    (targets, lost): (Query<&ViewTarget>, Res<Lost>),
    (phases, pipelines): (
        Res<ViewSortedRenderPhases<Transparent2d>>,
        Res<PipelineCache>,
    ),
    mut before: Local<(Vec<TextureId>, usize)>,
) {
    let textures = targets.iter().map(|target| target.main_texture().id());
    let layers = phases.values().map(|phase| phase.items.len());
    let now = (textures.collect(), layers.sum());
    if now != *before || lacks_shader(&pipelines) {
        lost.0.store(true, Relaxed);
    }
    *before = now;
}

/// Only drawing counts: Bevy queues a compute pipeline even on WebGL2, where it waits for ever.
pub fn lacks_shader(pipelines: &PipelineCache) -> bool {
    (pipelines.waiting_pipelines())
        .filter_map(|id| pipelines.pipelines().nth(id))
        .any(|one| {
            matches!(
                one.descriptor,
                PipelineDescriptor::RenderPipelineDescriptor(_)
            )
        })
}
