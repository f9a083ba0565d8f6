//! Opens the graphics adapter on Linux. Bevy would do so without naming the display, and OpenGL
//! could then draw on no window, which shuts out every machine that lacks Vulkan.

use std::sync::Arc;

use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;

use crate::gui::prelude::*;

/// Stands in the place of Bevy's `RenderPlugin`, and adds it.
pub struct Renderer;

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        app.add_plugins(RenderPlugin {
            // With no adapter, Bevy looks for itself and fails in its usual way.
            render_creation: open(app.world().resource()).unwrap_or_default(),
            synchronous_pipeline_compilation: true,
            ..Default::default()
        });
    }
}

/// wgpu prefers hardware to software, and then Vulkan to OpenGL.
fn open(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let usual = WgpuSettings::default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        flags: usual.instance_flags,
        ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()))
    });
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
        power_preference: usual.power_preference,
        ..Default::default()
    }))
    .ok()?;
    let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        ..Default::default()
    }))
    .ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
