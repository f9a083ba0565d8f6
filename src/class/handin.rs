//! What a pupil hands in: a name, and for each question what it was and how it went.

use super::set::{Item, OwnTask, Set};
use super::typed::Name;
use crate::lab::{Patterns, Question, Task, Track};

#[derive(Debug, Clone, PartialEq)]
pub struct HandIn {
    pub name: Name,
    /// Drawn when the work begins, so that two pupils of one name stay two.
    pub serial: u16,
    pub answers: Vec<(Topic, QuestionRecord)>,
}

/// As much of a question as a code holds. Prompts are left out, so a set in two languages is one.
#[derive(Debug, Clone, PartialEq)]
pub enum Topic {
    Task(usize),
    Table(u8),
    Predict(Track, Question),
    /// A checksum of the goal and its tiles.
    Build(u16),
}

/// How one question went.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct QuestionRecord {
    pub solved: bool,
    pub hints: u32,
    pub tries: u32,
    /// In the order that they were asked. Those not reached are left out.
    pub predictions: Vec<Prediction>,
}

/// A first guess, beside the truth for the track that this pupil saw. Both are in thousandths.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prediction {
    pub question: Question,
    pub guess: u16,
    pub truth: u16,
    pub is_right: bool,
}

impl Topic {
    /// The track of its prediction at `order`, counted from 0.
    pub(super) fn track(&self, order: usize) -> Option<Track> {
        match self {
            Self::Predict(track, _) => Some(track.clone()),
            Self::Task(number) => {
                let task = Task::numbered(*number)?;
                let steps = task.steps.iter().enumerate();
                let mut asked =
                    steps.flat_map(|(index, step)| step.questions().iter().map(move |_| index));
                let track = task.example(asked.nth(order)?, Patterns::default());
                (!track.tiles().is_empty()).then_some(track)
            }
            Self::Table(_) | Self::Build(_) => None,
        }
    }
}

impl Prediction {
    pub const CERTAIN: u16 = 1000;

    pub fn thousandths(chance: f64) -> u16 {
        (chance.clamp(0.0, 1.0) * f64::from(Self::CERTAIN)).round() as u16
    }

    pub fn chance(thousandths: u16) -> f64 {
        f64::from(thousandths) / f64::from(Self::CERTAIN)
    }
}

impl QuestionRecord {
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    /// Solved with no hint, and with every first guess right.
    pub fn shows_understanding(&self) -> bool {
        self.solved && self.hints == 0 && self.predictions.iter().all(|it| it.is_right)
    }

    fn could_follow(&self, earlier: &Self) -> bool {
        self.solved >= earlier.solved
            && self.hints >= earlier.hints
            && self.tries >= earlier.tries
            && self.predictions.starts_with(&earlier.predictions)
    }
}

impl HandIn {
    pub fn topics(&self) -> impl Iterator<Item = &Topic> {
        self.answers.iter().map(|(topic, _)| topic)
    }

    pub fn records(&self) -> impl Iterator<Item = &QuestionRecord> {
        self.answers.iter().map(|(_, record)| record)
    }

    /// At how many questions the pupil showed understanding.
    pub fn understood(&self) -> usize {
        self.records().filter(|it| it.shows_understanding()).count()
    }

    /// Whether this is the same work as `earlier`, or that work carried further or given a name.
    pub(super) fn could_follow(&self, earlier: &Self) -> bool {
        let mut pairs = self.records().zip(earlier.records());
        self.serial == earlier.serial
            && (self.name == earlier.name || earlier.name.is_empty())
            && pairs.all(|(now, then)| now.could_follow(then))
    }
}

impl Item {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Task(number) => Topic::Task(*number),
            Self::Table(number) => Topic::Table(*number),
            Self::Own(OwnTask::Predict { track, question }, _) => {
                Topic::Predict(track.clone(), *question)
            }
            Self::Own(task, _) => Topic::Build(crc32fast::hash(task.to_string().as_bytes()) as u16),
        }
    }
}

impl Set {
    pub fn topics(&self) -> Vec<Topic> {
        self.items().iter().map(Item::topic).collect()
    }
}
