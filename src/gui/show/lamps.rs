//! The lab's lamps in the tour: one to three qubits, before the machine's seven.

use std::sync::Arc;

use crate::lab::Track;

/// One moment of a short track.
#[derive(Debug, Clone, PartialEq)]
pub enum LampBeat {
    /// The track has run. The name begins the keys of its lines.
    Still(&'static str),
    /// The last tile acts.
    Tile(&'static str),
    Look(usize),
    Again(usize),
    /// The track is run afresh after this pattern was measured.
    Prepare(usize),
    /// More runs join these counts.
    Pile(Vec<u32>, Arc<[usize]>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum LampView {
    /// How far the last tile has acted, from 0 to 1.
    Tile(f32),
    /// The chances, and how far they have given way to this pattern.
    Look(usize, f64),
    Counts(Vec<u32>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lamps {
    pub track: Track,
    pub view: LampView,
}

impl Lamps {
    /// The tiles that have acted in full.
    pub fn done(&self) -> Track {
        let tiles = self.track.tiles();
        let pending = usize::from(matches!(self.view, LampView::Tile(..1.0)));
        let done = tiles.iter().take(tiles.len().saturating_sub(pending));
        Track::fitting(self.track.lamps(), done.copied())
    }

    pub fn measured(&self) -> Option<usize> {
        match self.view {
            LampView::Look(pattern, 0.5..) => Some(pattern),
            _ => None,
        }
    }

    /// How often each pattern has come up on screen.
    pub fn counts(&self) -> Vec<u32> {
        match &self.view {
            LampView::Counts(counts) => counts.clone(),
            _ => (0..1 << self.track.lamps())
                .map(|pattern| u32::from(self.measured() == Some(pattern)))
                .collect(),
        }
    }
}
