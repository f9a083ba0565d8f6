//! Which tiles of the picture must be painted again.

use std::ops::Range;

use crate::gui::prelude::*;

const TILES_ALONG: u32 = 64;

pub struct Damage {
    pixels: [u32; 2],
    /// The pixels along a tile's side.
    side: u32,
    seen: Rect,
    /// A bit for each damaged tile.
    rows: Vec<u64>,
}

/// A rectangle of pixels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Patch {
    pub x: Range<u32>,
    pub y: Range<u32>,
}

impl Damage {
    /// For a picture of `pixels` that shows `seen`.
    pub fn none(pixels: [u32; 2], seen: Rect) -> Self {
        let side = pixels[0].max(pixels[1]).div_ceil(TILES_ALONG).max(1);
        let rows = vec![0; pixels[1].div_ceil(side) as usize];
        Self {
            pixels,
            side,
            seen,
            rows,
        }
    }

    pub fn add(&mut self, area: Rect) {
        let (columns, rows) = self.tiles(area);
        self.rows[rows].iter_mut().for_each(|row| *row |= columns);
    }

    pub fn touches(&self, area: Rect) -> bool {
        let (columns, rows) = self.tiles(area);
        self.rows[rows].iter().any(|row| row & columns != 0)
    }

    /// The damaged tiles, joined into rectangles that do not overlap.
    pub fn patches(&self) -> Vec<Patch> {
        let pixels = |tiles: Range<u32>, axis: usize| {
            tiles.start * self.side..(tiles.end * self.side).min(self.pixels[axis])
        };
        let (mut left, mut patches) = (self.rows.clone(), Vec::new());
        for top in 0..left.len() {
            while left[top] != 0 {
                let first = left[top].trailing_zeros();
                let columns = first..first + (left[top] >> first).trailing_ones();
                let run = bits(columns.clone());
                let alike = left[top..].iter_mut().take_while(|row| **row & run == run);
                let height = alike.fold(0, |height, row| {
                    *row &= !run;
                    height + 1
                });
                patches.push(Patch {
                    x: pixels(columns, 0),
                    y: pixels(top as u32..top as u32 + height, 1),
                });
            }
        }
        patches
    }

    /// The columns, as bits, and the rows that `area` reaches.
    fn tiles(&self, area: Rect) -> (u64, Range<usize>) {
        let [columns, rows] = [0, 1].map(|axis| {
            let length = self.pixels[axis] as f32;
            let scale = length / self.seen.size()[axis];
            let pixel = |place: Pos2| (place[axis] - self.seen.min[axis]) * scale;
            // A pixel to spare covers the renderer's rounding.
            let start = (pixel(area.min) - 1.0).clamp(0.0, length) as u32;
            let end = (pixel(area.max) + 2.0).clamp(0.0, length) as u32;
            if start < end {
                start / self.side..end.div_ceil(self.side)
            } else {
                0..0
            }
        });
        (bits(columns), rows.start as usize..rows.end as usize)
    }
}

fn bits(places: Range<u32>) -> u64 {
    ((1u128 << places.end) - (1u128 << places.start)) as u64
}
