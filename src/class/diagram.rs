//! Where each tile stands in a small drawing of a track, on paper or over a histogram.

use std::ops::Range;

use crate::lab::{Tile, Track};

pub struct Diagram {
    pub tiles: Vec<PlacedTile>,
    pub columns: usize,
}

pub struct PlacedTile {
    pub tile: Tile,
    /// Its column and the lamps' lines that it covers, both counted from 0.
    pub column: usize,
    pub lines: Range<usize>,
    /// The line of the lamp that a Link flips.
    pub target: Option<usize>,
    /// A Mark's pattern.
    pub detail: Option<String>,
}

impl PlacedTile {
    /// Its own lines, and those as far as its target.
    pub fn reach(&self) -> Range<usize> {
        let target = self.target.unwrap_or(self.lines.start);
        self.lines.start.min(target)..self.lines.end.max(target + 1)
    }
}

impl Diagram {
    /// Tiles on different lamps share a column.
    pub fn of(track: &Track) -> Self {
        let mut free = vec![0; track.lamps()];
        let place = |&tile: &Tile| {
            let lines = tile
                .lamp()
                .map_or(0..track.lamps(), |lamp| lamp.0 - 1..lamp.0);
            let (target, detail) = match tile {
                Tile::Link { to, .. } => (Some(to.0 - 1), None),
                Tile::Mark(pattern) => (None, Some(track.label(pattern))),
                _ => (None, None),
            };
            let mut placed = PlacedTile {
                tile,
                column: 0,
                lines,
                target,
                detail,
            };
            placed.column = free[placed.reach()].iter().copied().max().unwrap_or(0);
            free[placed.reach()].fill(placed.column + 1);
            placed
        };
        let tiles = track.tiles().iter().map(place).collect();
        let columns = free.into_iter().max().unwrap_or(0);
        Self { tiles, columns }
    }
}
