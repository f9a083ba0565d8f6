//! The triangles that one window draws in one frame.

use std::ops::Range;

use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    BindGroup, BufferUsages, IndexFormat, RawBufferVec, RenderPipeline,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use egui::Mesh;
use egui::epaint::Vertex;

use crate::gui::prelude::*;

/// A texture, and the way to draw with it.
#[derive(Clone)]
pub struct Brush {
    pub pipeline: RenderPipeline,
    pub texture: BindGroup,
}

pub struct Batch {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    strokes: Vec<(Brush, Range<u32>)>,
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            strokes: Vec::new(),
        }
    }
}

impl Batch {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.strokes.clear();
    }

    /// Adds `meshes`, for a window that shows `seen`.
    pub fn add<'a>(&mut self, brush: &Brush, seen: Rect, meshes: impl Iterator<Item = &'a Mesh>) {
        // Design units count downwards; the renderer counts upwards, from -1 to 1.
        let (centre, scale) = (seen.center(), vec2(2.0, -2.0) / seen.size());
        let placed = |vertex: &Vertex| Vertex {
            pos: ((vertex.pos - centre) * scale).to_pos2(),
            ..*vertex
        };
        let (vertices, indices) = (self.vertices.values_mut(), self.indices.values_mut());
        let start = indices.len() as u32;
        for mesh in meshes {
            let first = vertices.len() as u32;
            indices.extend(mesh.indices.iter().map(|index| first + index));
            vertices.extend(mesh.vertices.iter().map(placed));
        }
        if start < indices.len() as u32 {
            self.strokes
                .push((brush.clone(), start..indices.len() as u32));
        }
    }

    pub fn upload(&mut self, device: &RenderDevice, queue: &RenderQueue) {
        // In doublings, so that a growing scene does not need new buffers every frame.
        self.vertices
            .reserve(self.vertices.len().next_power_of_two(), device);
        self.indices
            .reserve(self.indices.len().next_power_of_two(), device);
        self.vertices.write_buffer(device, queue);
        self.indices.write_buffer(device, queue);
    }

    pub fn draw<'a>(&'a self, pass: &mut TrackedRenderPass<'a>) {
        let Some((vertices, indices)) = self.vertices.buffer().zip(self.indices.buffer()) else {
            return;
        };
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        for (brush, indices) in &self.strokes {
            pass.set_render_pipeline(&brush.pipeline);
            pass.set_bind_group(0, &brush.texture, &[]);
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}
