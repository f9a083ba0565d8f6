//! A set: the lab's tasks, the fair's tables and a teacher's own tasks, known to be possible.

use serde::{Deserialize, Serialize};

use super::reach::is_out_of_reach;
use super::typed::{Prompt, TooLong};
use crate::lab::{Lamp, Question, TASKS, Task, TileKind, Trace, Track, TrackError};
use crate::qubits;

/// Chances are kept to twelve places, which a link spells exactly and the lab cannot tell apart.
const CHANCE_STEPS: f64 = 1e12;
const SAME_CHANCE: f64 = 1e-9;

/// The tables of Qubit Nim are numbered on from those of Nim.
pub fn last_table() -> u8 {
    qubits::Table::LAST.number()
}

/// Why there can be no such set.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SetError {
    #[error("the set is empty; list its tasks, as in 3,5,8 or 1-8")]
    Empty,
    #[error("a set holds at most {} questions", Set::MOST_QUESTIONS)]
    TooMany,
    #[error(
        "the set is too long for a link, which holds {} characters; shorten its prompts or split it",
        Set::MOST_LINK
    )]
    TooLongForLink,
    #[error("there is no task {0}; the tasks are 1 to {most}", most = TASKS.len())]
    NoSuchTask(String),
    #[error("there is no table {0}; the tables are 1 to {last}", last = last_table())]
    NoSuchTable(String),
    #[error("the range {0} runs backwards")]
    Backwards(String),
    #[error("{0:?} is not a question; write 3, 1-8, table4, ask_1_1_h1-z1-h1 or build_50-50_h")]
    Unknown(String),
    #[error("a prompt has no closing quote; the link may have been cut short")]
    OpenQuote,
    #[error("the prompt is too long: {0}")]
    Prompt(#[from] TooLong),
    #[error(transparent)]
    Track(#[from] TrackError),
    #[error("a prediction needs a track with at least one tile")]
    NoTiles,
    #[error("{0:?} cannot be asked; give a lamp's number, a pattern as in is01, or agree")]
    UnknownQuestion(String),
    #[error("the question needs more lamps than the track's {0}")]
    TooFewLamps(usize),
    #[error("{0} needs a 0 or a 1 for each lamp of the track")]
    ShortPattern(String),
    #[error("a goal has a percentage from 0 to 100 for each of 2, 4 or 8 patterns")]
    GoalShape,
    #[error("the goal's chances add up to {0}%, not 100%")]
    GoalSum(f64),
    #[error("the goal is all dark, which an empty track meets already")]
    GoalIsMet,
    #[error("{0:?} is not a tile to allow; the tiles are x, h, z, s, cx, look, mark and amplify")]
    UnknownTile(String),
    #[error("no track of the allowed tiles reaches the goal")]
    OutOfReach,
}

/// Questions in the order that a pupil meets them. It is stored and linked as it is spelled.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Set(Vec<Item>);

/// One question of a set.
#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    Task(usize),
    Table(u8),
    Own(OwnTask, Prompt),
}

#[derive(Debug, Clone, PartialEq)]
pub enum OwnTask {
    Predict { track: Track, question: Question },
    Build(BuildGoal),
}

/// Chances to reach, one a pattern, and the tiles to reach them with. It never holds the answer.
#[derive(Debug, Clone, PartialEq)]
pub struct BuildGoal {
    chances: Vec<f64>,
    allowed: Vec<TileKind>,
}

impl Set {
    pub const MOST_QUESTIONS: usize = 40;
    /// Web servers commonly refuse an address of 8,000 characters.
    pub const MOST_LINK: usize = 6000;

    pub fn new(items: Vec<Item>) -> Result<Self, SetError> {
        let set = Self(items);
        let linked = || {
            form_urlencoded::byte_serialize(set.to_string().as_bytes())
                .map(str::len)
                .sum::<usize>()
        };
        match set.0.len() {
            0 => Err(SetError::Empty),
            count if count > Self::MOST_QUESTIONS => Err(SetError::TooMany),
            _ if linked() > Self::MOST_LINK => Err(SetError::TooLongForLink),
            _ => Ok(set),
        }
    }

    pub fn items(&self) -> &[Item] {
        &self.0
    }
}

impl OwnTask {
    pub fn predict(track: Track, question: Question) -> Result<Self, SetError> {
        if track.tiles().is_empty() {
            Err(SetError::NoTiles)
        } else if !Self::questions(track.lamps()).contains(&question) {
            Err(SetError::TooFewLamps(track.lamps()))
        } else {
            Ok(Self::Predict { track, question })
        }
    }

    /// All that a teacher can ask about so many lamps.
    pub fn questions(lamps: usize) -> Vec<Question> {
        let mut questions = Vec::from_iter(Lamp::all(lamps).map(Question::Lit));
        questions.extend((lamps > 1).then_some(Question::Agree));
        questions.extend((0..1 << lamps).map(Question::Pattern));
        questions
    }

    /// As the lab runs it.
    pub fn task(&self) -> Task {
        match self {
            Self::Predict { track, question } => Task::prediction(track, vec![*question]),
            Self::Build(goal) => {
                Task::building(goal.lamps(), goal.chances.clone(), goal.allowed.clone())
            }
        }
    }
}

impl BuildGoal {
    pub fn new(chances: &[f64], allowed: &[TileKind]) -> Result<Self, SetError> {
        let is_chance = |chance: &f64| (0.0..=1.0 + SAME_CHANCE).contains(chance);
        if ![2, 4, 8].contains(&chances.len()) || !chances.iter().all(is_chance) {
            return Err(SetError::GoalShape);
        }
        let rounded = |chance: f64| (chance * CHANCE_STEPS).round().abs() / CHANCE_STEPS;
        let kinds = TileKind::FREE.into_iter();
        let lamps = chances.len().ilog2() as usize;
        let goal = Self {
            chances: chances.iter().copied().map(rounded).collect(),
            allowed: Vec::from_iter(
                kinds.filter(|kind| allowed.contains(kind) && !kind.tiles(lamps).is_empty()),
            ),
        };
        let sum: f64 = goal.chances.iter().sum();
        if (sum - 1.0).abs() > SAME_CHANCE {
            Err(SetError::GoalSum(
                (sum * CHANCE_STEPS).round() / (CHANCE_STEPS / 100.0),
            ))
        } else if goal.chances[0] > 1.0 - SAME_CHANCE {
            Err(SetError::GoalIsMet)
        } else if is_out_of_reach(&goal.chances, &goal.allowed, SAME_CHANCE) {
            Err(SetError::OutOfReach)
        } else {
            Ok(goal)
        }
    }

    /// To end as `track` does. The tiles need not be those of the track, if others will do.
    pub fn like(track: &Track, allowed: &[TileKind]) -> Result<Self, SetError> {
        Self::new(&Trace::of(track).chances(), allowed)
    }

    pub fn lamps(&self) -> usize {
        self.chances.len().ilog2() as usize
    }

    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    pub fn allowed(&self) -> &[TileKind] {
        &self.allowed
    }
}
