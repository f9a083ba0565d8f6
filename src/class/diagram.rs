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
    /// A Mark's pattern, or a Link's two lamps.
    pub detail: Option<String>,
}

impl Diagram {
    /// Tiles on different lamps share a column.
    pub fn of(track: &Track) -> Self {
        let mut free = vec![0; track.lamps()];
        let place = |&tile: &Tile| {
            let (lines, detail) = match (tile, tile.lamp()) {
                (Tile::Link { from, to }, _) => (
                    from.0.min(to.0) - 1..from.0.max(to.0),
                    Some(format!("{}→{}", from.0, to.0)),
                ),
                (Tile::Mark(pattern), _) => (0..track.lamps(), Some(track.label(pattern))),
                (_, Some(lamp)) => (lamp.0 - 1..lamp.0, None),
                (_, None) => (0..track.lamps(), None),
            };
            let column = free[lines.clone()].iter().copied().max().unwrap_or(0);
            free[lines.clone()].fill(column + 1);
            PlacedTile {
                tile,
                column,
                lines,
                detail,
            }
        };
        let tiles = track.tiles().iter().map(place).collect();
        let columns = free.into_iter().max().unwrap_or(0);
        Self { tiles, columns }
    }
}
