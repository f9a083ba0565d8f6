//! One pupil's work on a set, as it is kept between visits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::handin::{HandIn, Prediction, QuestionRecord};
use super::set::{Item, Set};
use super::typed::Name;
use crate::lab::{FirstGuess, Question, SavedAttempt, Task};

/// Questions are named by their place in the set, from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub name: Name,
    serial: u16,
    /// The question in hand. A place past the last is the hand-in page.
    pub at: usize,
    pub attempts: BTreeMap<usize, SavedAttempt>,
    pub tables: BTreeMap<usize, TableRecord>,
}

#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct TableRecord {
    pub solved: bool,
    pub hints: u32,
    /// Games played to their end, up to the first that solved it.
    pub tries: u32,
}

impl Work {
    pub fn new(name: Name, serial: u16) -> Self {
        Self {
            name,
            serial,
            at: 0,
            attempts: BTreeMap::new(),
            tables: BTreeMap::new(),
        }
    }

    /// What the work on `set` is kept under. A link that names its pupil has work of its own.
    pub fn place_name(set: &Set, pupil: &Name) -> String {
        format!(
            "{:08x}",
            crc32fast::hash(format!("{set}\n{pupil}").as_bytes())
        )
    }

    pub fn is_solved(&self, place: usize) -> bool {
        self.attempts
            .get(&place)
            .is_some_and(|it| it.answers.solved)
            || self.tables.get(&place).is_some_and(|it| it.solved)
    }

    /// The first question from `place` on that is not solved, or else the hand-in page.
    pub fn unsolved_from(&self, place: usize, set: &Set) -> usize {
        let count = set.items().len();
        (place..count)
            .find(|&it| !self.is_solved(it))
            .unwrap_or(count)
    }

    pub fn hand_in(&self, set: &Set) -> HandIn {
        let answer = |(place, item): (usize, &Item)| (item.topic(), self.record(place, item));
        HandIn {
            name: self.name.clone(),
            serial: self.serial,
            answers: set.items().iter().enumerate().map(answer).collect(),
        }
    }

    pub fn record(&self, place: usize, item: &Item) -> QuestionRecord {
        let questions = match item {
            Item::Task(number) => Task::numbered(*number).map(Task::questions),
            Item::Own(own, _) => Some(own.task().questions()),
            Item::Table(_) => {
                let table = self.tables.get(&place).copied().unwrap_or_default();
                return QuestionRecord {
                    solved: table.solved,
                    hints: table.hints,
                    tries: table.tries,
                    predictions: Vec::new(),
                };
            }
        };
        let Some(SavedAttempt { answers, .. }) = self.attempts.get(&place) else {
            return QuestionRecord::default();
        };
        let prediction = |(question, first): (Question, &FirstGuess)| Prediction {
            question,
            guess: Prediction::thousandths(first.chance),
            truth: Prediction::thousandths(first.answer),
            is_right: first.is_right(),
        };
        let guessed = questions.into_iter().flatten().zip(&answers.first_guesses);
        QuestionRecord {
            solved: answers.solved,
            hints: answers.hints,
            tries: answers.tries,
            predictions: guessed.map(prediction).collect(),
        }
    }
}
