//! What Qubit Nim shows in one frame, as plain data.

use crate::gui::model::{ModeCommand, SoundCues};
use crate::gui::prelude::*;
use crate::qubits::{Entry, Kind, Lamps, Tile};

#[derive(Debug)]
pub struct QubitPicture {
    /// The lamps as the cabinet shows them.
    pub lamps: Lamps,
    /// The step that is being shown, or was shown last.
    pub acting: Option<Acting>,
    /// The tiles played since every lamp was last certain.
    pub trail: Vec<Tile>,
    pub heading: String,
    pub scope: Scope,
    /// The player's, and the other side's.
    pub hands: [HandRow; 2],
    pub aim: Aim,
    pub sounds: SoundCues,
}

#[derive(Debug, Clone, Copy)]
pub struct Acting {
    pub entry: Entry,
    /// How far a tile has come from its hand to its lamp, from 0 to 1.
    pub flight: f32,
    /// How far the step has acted, from 0 to 1.
    pub progress: f32,
}

/// What the mover is about to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Aim {
    Nothing,
    /// The tile in this slot of their hand may go on one of `rows`.
    Tile {
        slot: usize,
        rows: Vec<usize>,
        /// The row that a Link is on already.
        from: Option<usize>,
        dragged_to: Option<Pos2>,
    },
    Look(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Scope {
    /// What these tiles do, and what a look does.
    Guide(Vec<Kind>),
    Boards,
    Chances {
        turnings: Vec<Turning>,
        marked: Option<usize>,
    },
    Tallies([WinCount; 2]),
    Token {
        is_gold: bool,
        seconds: f32,
    },
}

/// The first player's chance before a move, after its choice, and after its luck.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Turning {
    pub before: f64,
    pub after: f64,
    pub drawn: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WinCount {
    pub name: String,
    pub won: u32,
    pub lost: u32,
    pub chance: f64,
}

#[derive(Debug, Clone)]
pub struct HandRow {
    pub name: String,
    /// Every tile that the game began with.
    pub slots: Vec<Slot>,
    /// Its tiles can be picked up now.
    pub is_active: bool,
}

#[derive(Debug, Clone)]
pub struct Slot {
    pub kind: Kind,
    pub is_spent: bool,
    /// The key that picks it up.
    pub key: Option<String>,
    /// A gamepad's cursor is on it, or a hint points at it.
    pub is_ringed: bool,
}

impl HandRow {
    pub fn words(&self, text: &Text) -> String {
        let held = self.slots.iter().filter(|slot| !slot.is_spent);
        let tiles = text.list(held.map(|slot| text.tile_name(slot.kind.into())));
        match tiles.is_empty() {
            true => text.named(&self.name, &text.get("qubits-no-tiles")),
            false => text.named(&self.name, &tiles),
        }
    }
}

/// What a pointer or a finger does to the tile in a slot of the mover's hand.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TileGesture {
    Tap(usize),
    Drag(usize, Pos2),
    /// It is let go on this row, or on none.
    Drop(usize, Option<usize>),
}

impl ModeCommand for TileGesture {}
