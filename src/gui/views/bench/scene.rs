//! What the lab's bench shows, and what a learner can do to it.

use crate::gui::model::{Action, ModeCommand};
use crate::gui::prelude::*;
use crate::lab::{Bench, Guess, Lamp, TileKind};

#[derive(Debug, Clone)]
pub struct BenchScene {
    pub bench: Bench,
    /// The small line over the caption's title.
    pub heading: String,
    pub is_solved: bool,
    /// Whether each task is solved, and the number of the one in hand.
    pub progress: (Vec<bool>, Option<usize>),
    pub cover: Option<Cover>,
    /// The chance of heads, if a coin stands beside the lamp.
    pub coin: Option<f64>,
    /// Patterns are called by the row that they spell.
    pub names_rows: bool,
    /// A game is being played on the scene's cabinet.
    pub has_game: bool,
    /// How many tiles at the start of the track cannot be moved.
    pub fixed: usize,
    /// The tile whose rule is shown until one has acted.
    pub featured: Option<TileKind>,
    /// The desk's left side holds the first of these three that is not empty.
    pub tray: Vec<TileKind>,
    pub guesses: Vec<Guess>,
    /// What each round button would answer.
    pub choices: Vec<String>,
    /// The desk's buttons. The last is the main one.
    pub keys: Vec<Key>,
    pub pointer: PointerState,
    pub remark: Option<Remark>,
}

/// Why the bars cannot be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    Guess,
    Sealed,
}

#[derive(Debug, Clone)]
pub struct Key {
    pub label: String,
    /// Disabled without an action.
    pub action: Option<Action>,
}

/// A sentence on what has just happened at the bench.
#[derive(Debug, Clone, PartialEq)]
pub enum Remark {
    Prompt(String),
    Measured(String),
    Refusal(String),
}

impl Remark {
    pub fn words(&self) -> &str {
        let (Self::Prompt(words) | Self::Measured(words) | Self::Refusal(words)) = self;
        words
    }
}

/// What the learner is in the middle of.
#[derive(Debug, Clone, Copy, Default)]
pub struct PointerState {
    pub held: Option<Held>,
    pub carried: Option<Carry>,
    /// Where the keys and the gamepad are. With none, they are on the track's cursor.
    pub focus: Option<Spot>,
    /// The tile on the track that was tapped, and offers to be removed.
    pub picked: Option<usize>,
    pub holds_cursor: bool,
    /// A tally was the last thing asked for. A phone then shows it in place of the bars.
    pub wants_tally: bool,
    /// The key that has just been pressed, and how far down it still is.
    pub pressed: Option<(usize, f32)>,
}

/// A tile on its way to the track, by what it still needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Place(TileKind),
    /// A Link at this place needs the lamp that it flips.
    Partner(usize, Lamp),
    /// A Mark at this place needs its bar.
    Bar(usize),
}

impl Held {
    pub fn kind(self) -> TileKind {
        match self {
            Self::Place(kind) => kind,
            Self::Partner(..) => TileKind::Link,
            Self::Bar(_) => TileKind::Mark,
        }
    }
}

/// Something on the bench that can be pressed or dragged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spot {
    /// The track behind its tiles, where the cursor is dragged.
    Rail,
    /// Where tiles that are out of sight are counted: before the others, or after.
    More(bool),
    Tile(usize),
    Remove(usize),
    /// Before the tile with this index, on this lamp's line.
    Place(usize, Lamp),
    Bar(usize),
    Tray(TileKind),
    Guess(usize),
    Choice(usize),
    Key(usize),
}

/// A tile being dragged.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Carry {
    pub from: Spot,
    pub at: Pos2,
    pub over: Option<Spot>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap(Spot),
    Carry(Carry),
    Drop(Carry),
    Guess(usize, f64),
    HoldCursor(f32),
    LetGo,
}

impl ModeCommand for Gesture {}

impl BenchScene {
    /// The bench with nothing on its desk.
    pub fn bare(bench: Bench, heading: String) -> Self {
        Self {
            bench,
            heading,
            is_solved: false,
            progress: Default::default(),
            cover: None,
            coin: None,
            names_rows: false,
            has_game: false,
            fixed: 0,
            featured: None,
            tray: Vec::new(),
            guesses: Vec::new(),
            choices: Vec::new(),
            keys: Vec::new(),
            pointer: PointerState::default(),
            remark: None,
        }
    }

    pub fn lamps(&self) -> usize {
        self.bench.track().lamps()
    }

    /// The kind of tile that is held or dragged.
    pub fn kind_in_hand(&self) -> Option<TileKind> {
        match self.pointer.carried.map(|carry| carry.from) {
            Some(Spot::Tray(kind)) => Some(kind),
            Some(Spot::Tile(index)) => Some(self.bench.track().tiles().get(index)?.kind()),
            _ => self.pointer.held.map(Held::kind),
        }
    }
}
