//! The cabinet's place on the screen, and how much of it is built.

use crate::gui::prelude::*;

/// The cabinet's own drawing, before it is scaled into its place.
pub const CABINET: Vec2 = vec2(880.0, 1080.0);

/// Every build has the lamp panel at the same place in the drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Whole,
    /// A phone's: as narrow as the panel, with no cube and no legends.
    Console,
    /// The lamps alone, where a phone needs the desk's room for other controls.
    LampsOnly,
}

impl Build {
    fn extent(self) -> Rect {
        match self {
            Self::Whole => Rect::from_min_size(Pos2::ZERO, CABINET),
            Self::Console => Rect::from_min_max(pos2(90.0, 340.0), pos2(790.0, 984.0)),
            Self::LampsOnly => Rect::from_min_max(pos2(100.0, 418.0), pos2(780.0, 804.0)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub origin: Pos2,
    pub scale: f32,
    pub build: Build,
}

impl Place {
    pub fn at(self, x: f32, y: f32) -> Pos2 {
        self.origin + vec2(x, y) * self.scale
    }

    pub fn rect(self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_min_max(self.at(left, top), self.at(right, bottom))
    }

    /// The height at which the floor begins behind the cabinet.
    pub fn horizon(self) -> f32 {
        self.at(0.0, 1008.0).y
    }

    pub fn bounds(self) -> Rect {
        (self.build.extent() * self.scale).translate(self.origin.to_vec2())
    }

    /// The largest cabinet that stands in `room`, on its floor.
    pub fn within(room: Rect, build: Build) -> Self {
        let part = build.extent();
        let scale = (room.size() / part.size()).min_elem();
        let place = Align2::CENTER_BOTTOM.align_size_within_rect(part.size() * scale, room);
        Self {
            origin: place.min - part.min.to_vec2() * scale,
            scale,
            build,
        }
    }
}
