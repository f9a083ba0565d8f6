//! What systems put on a layer, and its triangles.

use std::sync::Arc;

use egui::epaint::{TessellationOptions, Tessellator, Vertex};
use egui::{Galley, Mesh, Shape};

use crate::gui::prelude::*;

#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    /// Four corners in order, which need no tessellation.
    Quad([Vertex; 4]),
    Shape(Shape),
    Text(Pos2, Lines, Color32),
}

/// Text laid out. The fonts hand out the same copy while it is in use, so its address will do
/// for comparing.
#[derive(Debug, Clone)]
pub struct Lines(pub Arc<Galley>);

impl PartialEq for Lines {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Mark {
    pub fn picture(rect: Rect, uv: Rect, color: Color32) -> Self {
        let corners = [
            Rect::left_top,
            Rect::right_top,
            Rect::right_bottom,
            Rect::left_bottom,
        ];
        Self::Quad(corners.map(|corner| Vertex {
            pos: corner(&rect),
            uv: corner(&uv),
            color,
        }))
    }

    /// Equal marks have equal keys.
    pub fn key(&self) -> [u32; 4] {
        let Rect { min, max } = match self {
            Self::Quad([first, _, third, _]) => Rect::from_min_max(first.pos, third.pos),
            Self::Shape(shape) => shape.visual_bounding_rect(),
            Self::Text(origin, lines, _) => Rect::from_min_size(*origin, lines.0.size()),
        };
        [min.x, min.y, max.x, max.y].map(f32::to_bits)
    }

    /// A quad gives none, since it has its corners already.
    pub fn tessellate(&self, tessellator: &mut Tessellator) -> Mesh {
        let mut triangles = Mesh::default();
        match self {
            Self::Quad(_) => {}
            Self::Shape(shape) => tessellator.tessellate_shape(shape.clone(), &mut triangles),
            Self::Text(origin, lines, color) => {
                let shape = Shape::galley(*origin, lines.0.clone(), *color);
                tessellator.tessellate_shape(shape, &mut triangles);
            }
        }
        triangles
    }
}

/// For edges that are smooth at `scale`.
pub fn tessellator(scale: f32, atlas_size: [usize; 2]) -> Tessellator {
    let options = TessellationOptions {
        coarse_tessellation_culling: false,
        prerasterized_discs: false,
        round_line_segments_to_pixels: false,
        round_rects_to_pixels: false,
        ..Default::default()
    };
    Tessellator::new(scale, options, atlas_size, Vec::new())
}
