//! Learns from the renderer when the first full frame has been drawn.

use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::gui::canvas::lacks_shader;
use crate::gui::model::Ready;
use crate::gui::prelude::*;

/// A window that starts hidden, or with no monitor, draws nothing. The game starts all the same.
const LONGEST_WAIT_SECONDS: f64 = 20.0;

#[derive(Resource, Clone, Default)]
struct FullFrames(Arc<AtomicU8>);

pub fn plugin(app: &mut App) {
    let frames = FullFrames::default();
    app.insert_resource(frames.clone())
        .add_systems(Update, notice_first_frame.in_set(Step::Input));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(frames)
            .add_systems(Render, count_frames.in_set(RenderSystems::Cleanup));
    }
}

/// A frame is full when there was something to draw, and nothing had to wait for its shader.
fn count_frames(
    (phases, pipelines): (
        Res<ViewSortedRenderPhases<Transparent2d>>,
        Res<PipelineCache>,
    ),
    frames: Res<FullFrames>,
) {
    let drew = phases.values().any(|phase| !phase.items.is_empty());
    if drew && !lacks_shader(&pipelines) {
        frames
            .0
            .store(frames.0.load(Relaxed).saturating_add(1), Relaxed);
    }
}

fn notice_first_frame(frames: Res<FullFrames>, time: Res<Time>, mut ready: ResMut<Ready>) {
    ready.0 |= frames.0.load(Relaxed) >= 2 || time.elapsed_secs_f64() > LONGEST_WAIT_SECONDS;
}
