//! The sheet of moving parts, baked at several sizes so that a part of any size stays smooth.

use resvg::tiny_skia::{Pixmap, Transform};

use crate::gui::prelude::*;

const SIZE: Vec2 = vec2(1008.0, 576.0);
const REDUCTIONS: [f32; 5] = [1.0, 0.7, 0.5, 0.35, 0.22];
/// Keeps the sheet within 4,096 pixels, which is all that many phones' graphics can hold.
const LARGEST_SCALE: f32 = 2.3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    ColdLamp,
    Ember,
    HotLamp,
    Spill,
    Collar,
    Cap,
    WideCollar,
    WideCap,
    Token,
    SilverToken,
    LargeColdLamp,
    LargeHotLamp,
    LargeCyanLamp,
}

impl Part {
    /// Its cell in `assets/art/parts.svg`.
    fn cell(self) -> Rect {
        let [x, y, width, height] = match self {
            Self::ColdLamp => [0.0, 0.0, 72.0, 72.0],
            Self::Ember => [72.0, 0.0, 72.0, 72.0],
            Self::HotLamp => [144.0, 0.0, 72.0, 72.0],
            Self::Spill => [216.0, 0.0, 72.0, 72.0],
            Self::Collar => [0.0, 72.0, 96.0, 96.0],
            Self::Cap => [96.0, 72.0, 96.0, 96.0],
            Self::WideCollar => [0.0, 168.0, 256.0, 96.0],
            Self::WideCap => [0.0, 264.0, 256.0, 96.0],
            Self::Token => [288.0, 0.0, 360.0, 360.0],
            Self::SilverToken => [648.0, 0.0, 360.0, 360.0],
            Self::LargeColdLamp => [0.0, 360.0, 216.0, 216.0],
            Self::LargeHotLamp => [216.0, 360.0, 216.0, 216.0],
            Self::LargeCyanLamp => [432.0, 360.0, 216.0, 216.0],
        };
        Rect::from_min_size(pos2(x, y), vec2(width, height))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Sheet {
    /// The scale of each copy and the pixel row it starts on, largest first.
    copies: [(f32, f32); REDUCTIONS.len()],
    pixels: Vec2,
}

impl Sheet {
    pub fn new(scale: f32) -> Self {
        let scale = scale.clamp(0.25, LARGEST_SCALE) * 1.1;
        let mut top = 0.0;
        let copies = REDUCTIONS.map(|reduction| {
            let copy = (scale * reduction, top);
            top += (SIZE.y * copy.0).ceil() + 2.0;
            copy
        });
        Self {
            copies,
            pixels: vec2((SIZE.x * scale).ceil(), top),
        }
    }

    /// The smallest copy of `part` that is at least `height` pixels high.
    pub fn uv(&self, part: Part, height: f32) -> Rect {
        let cell = part.cell();
        let (scale, top) = *self
            .copies
            .iter()
            .rfind(|(scale, _)| cell.height() * scale >= height)
            .unwrap_or(&self.copies[0]);
        let uv =
            |corner: Pos2| ((corner.to_vec2() * scale + vec2(0.0, top)) / self.pixels).to_pos2();
        Rect::from_min_max(uv(cell.min), uv(cell.max))
    }

    pub(super) fn bake(&self) -> Option<Pixmap> {
        let drawing = super::parse(SIZE, include_str!("../../../../assets/art/parts.svg"))?;
        let mut picture = Pixmap::new(self.pixels.x as u32, self.pixels.y as u32)?;
        for (scale, top) in self.copies {
            resvg::render(
                &drawing,
                Transform::from_row(scale, 0.0, 0.0, scale, 0.0, top),
                &mut picture.as_mut(),
            );
        }
        Some(picture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_fits_a_phones_graphics_at_any_scale() {
        assert!(Sheet::new(100.0).pixels.max_elem() <= 4096.0);
    }
}
