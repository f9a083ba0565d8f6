//! What the lab's bench shows, and what a learner can do to it.

use crate::gui::model::{Action, ModeCommand};
use crate::gui::prelude::*;
use crate::lab::{Apparatus, Bench, Booths, Deal, FirstMove, Guess, Lamp, Patterns, TileKind};

#[derive(Debug, Clone)]
pub struct BenchScene {
    pub bench: Bench,
    /// The small line over the caption's title.
    pub heading: String,
    pub is_solved: bool,
    /// Whether each task is solved, and the number of the one in hand.
    pub progress: (Vec<bool>, Option<usize>),
    pub view: ScopeView,
    pub cover: Option<Cover>,
    /// An export would give away what is covered.
    pub keeps_a_secret: bool,
    /// What a sealed Mark holds, once that may be told.
    pub secret: Option<Patterns>,
    /// Tiles carry their gates' letters.
    pub names_gates: bool,
    pub explains_cursor: bool,
    /// If coins stand beside the lamps, the chance that one shows heads, or that two agree.
    pub coin: Option<f64>,
    /// The rows of the game on the scene's cabinet, which patterns name. With none there is no game.
    pub game_rows: usize,
    /// How many tiles at the start of the track cannot be moved.
    pub fixed: usize,
    /// The tile whose rule is shown until one has acted.
    pub featured: Option<TileKind>,
    /// The desk's left side holds the first of these three that is not empty.
    pub tray: Vec<TileKind>,
    pub guesses: Vec<Guess>,
    /// What each round button would answer.
    pub choices: Vec<String>,
    /// The kinds of round that can be picked, after the tray.
    pub deals: Vec<Deal>,
    /// The rows that a narrow desk needs, in every phase of the step in hand.
    pub desk_rows: usize,
    /// The desk's buttons. The last is the main one.
    pub keys: Vec<Key>,
    pub pointer: PointerState,
    pub remark: Option<Remark>,
}

/// What the scope shows.
#[derive(Debug, Clone)]
pub enum ScopeView {
    Bars,
    FirstMove(FirstMove),
    Sheet(Booths),
    AllSheets,
    /// The lamps in one kind of round of the three booths.
    Deal(Deal),
    Rounds(Booths),
    /// With the chance that lamp 1 ends lit, once the task has shown it.
    World(Apparatus, Option<f64>),
}

/// Why the bars cannot be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    Guess,
    /// A guess is awaited, but the bars up to the cursor can be seen.
    Rest,
    Sealed,
    /// The sealed run is over, and gave this pattern.
    Found(usize),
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
    /// What a friend's cheat sheet says without a star, or with one.
    Switch(Lamp, bool),
    Deal(Deal),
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
            view: ScopeView::Bars,
            cover: None,
            keeps_a_secret: false,
            secret: None,
            names_gates: false,
            explains_cursor: false,
            coin: None,
            game_rows: 0,
            fixed: 0,
            featured: None,
            tray: Vec::new(),
            guesses: Vec::new(),
            choices: Vec::new(),
            deals: Vec::new(),
            desk_rows: 3,
            keys: Vec::new(),
            pointer: PointerState::default(),
            remark: None,
        }
    }

    pub fn lamps(&self) -> usize {
        self.bench.track().lamps()
    }

    pub fn has_game(&self) -> bool {
        self.game_rows > 0
    }

    /// The secret's patterns as they are written, once it may be told.
    pub fn secret_label(&self) -> Option<String> {
        let labels = self.secret?.iter().map(|each| match self.has_game() {
            true => each.to_string(),
            false => self.bench.track().label(each),
        });
        Some(Vec::from_iter(labels).join(", "))
    }

    /// What stands on the cover.
    pub fn cover_words(&self, text: &Text) -> Option<String> {
        Some(match self.cover? {
            _ if matches!(self.view, ScopeView::AllSheets) => text.get("lab-covered-sheets"),
            Cover::Guess => text.get("lab-covered-guess"),
            Cover::Rest => text.get("lab-covered-rest"),
            Cover::Sealed => text.get("lab-covered-sealed"),
            Cover::Found(pattern) => {
                let (secret, pattern) = (self.secret_label()?, self.bench.track().label(pattern));
                let found = say!(text, "lab-found", secret = secret, pattern = pattern);
                format!("{found}\n{}", text.get("lab-replay-next"))
            }
        })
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
