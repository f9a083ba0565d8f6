//! The codes that have come in, sorted into a class for each set.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::handin::{HandIn, Prediction, QuestionRecord, Topic};
use super::search::{Unread, codes_in};
use super::typed::Name;
use crate::lab::{Question, Track};

/// Everything that has been pasted or opened so far.
#[derive(Debug, Default)]
pub struct Inbox {
    /// In the order that each set was first seen.
    classes: Vec<Class>,
    unread: Vec<Unread>,
}

/// The pupils who did one set, in the order of their names.
#[derive(Debug, Clone, PartialEq)]
pub struct Class {
    topics: Vec<Topic>,
    pupils: Vec<HandIn>,
    /// Those who sent the same work more than once.
    repeats: Vec<Name>,
}

/// What a teacher should know about codes that could be read.
pub enum Remark<'a> {
    /// This pupil handed in another set.
    OtherSet(&'a HandIn),
    /// This name has more than one row: two pupils, or one who began again.
    SharedName(&'a Name),
    /// These pupils sent the same work more than once.
    Repeats(&'a [Name]),
}

/// The first guesses at one prediction, from those pupils for whom its truth was the same.
#[derive(Debug, Clone, PartialEq)]
pub struct GuessHistogram {
    /// The question's place in the set, from 0.
    pub place: usize,
    /// Which of that question's predictions it is, from 0, and how many the class has met.
    pub order: usize,
    pub predictions: usize,
    pub question: Question,
    /// The track that it is about. Where a pupil built part of it, this is one right way.
    pub track: Option<Track>,
    pub truth: f64,
    /// The right and the wrong guesses nearest to 0, 25, 50, 75 and 100%.
    pub right: [usize; GuessHistogram::BARS],
    pub wrong: [usize; GuessHistogram::BARS],
}

impl Inbox {
    /// Takes in every code in `text`, and says how many there were, good or bad.
    pub fn read(&mut self, text: &str) -> usize {
        let codes = codes_in(text);
        let count = codes.len();
        for code in codes {
            match code {
                Ok(handin) => self.class_of(&handin).pupils.push(handin),
                Err(unread) => self.unread.push(unread),
            }
        }
        self.classes.iter_mut().for_each(Class::tidy);
        count
    }

    fn class_of(&mut self, handin: &HandIn) -> &mut Class {
        let is_same = |class: &Class| class.topics.iter().eq(handin.topics());
        let place = self.classes.iter().position(is_same).unwrap_or_else(|| {
            self.classes
                .push(Class::empty(handin.topics().cloned().collect()));
            self.classes.len() - 1
        });
        &mut self.classes[place]
    }

    /// The class with the most pupils comes first.
    pub fn classes(&self) -> Vec<&Class> {
        let mut classes = Vec::from_iter(&self.classes);
        classes.sort_by_key(|class| Reverse(class.pupils.len()));
        classes
    }

    pub fn unread(&self) -> &[Unread] {
        &self.unread
    }

    pub fn remarks_on<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = Remark<'a>> {
        let others = (self.classes().into_iter()).filter(|other| other.topics != class.topics);
        let strays = others.flat_map(|other| &other.pupils).map(Remark::OtherSet);
        let repeats = (!class.repeats.is_empty()).then_some(Remark::Repeats(&class.repeats));
        (strays.chain(class.shared_names().map(Remark::SharedName))).chain(repeats)
    }
}

impl Class {
    pub fn empty(topics: Vec<Topic>) -> Self {
        Self {
            topics,
            pupils: Vec::new(),
            repeats: Vec::new(),
        }
    }

    /// Keeps only the furthest of the codes that come from one piece of work.
    fn tidy(&mut self) {
        let mut by_work: HashMap<u16, Vec<usize>> = HashMap::new();
        let mut kept: Vec<HandIn> = Vec::new();
        for handin in std::mem::take(&mut self.pupils) {
            let places = by_work.entry(handin.serial).or_default();
            let is_same = |&&place: &&usize| {
                handin.could_follow(&kept[place]) || kept[place].could_follow(&handin)
            };
            match places.iter().find(is_same).copied() {
                Some(place) => {
                    if handin.could_follow(&kept[place]) {
                        kept[place] = handin;
                    }
                    self.repeats.push(kept[place].name.clone());
                }
                None => {
                    places.push(kept.len());
                    kept.push(handin);
                }
            }
        }
        // Pupil 2 comes before pupil 10.
        kept.sort_by_cached_key(|pupil| {
            let name = pupil.name.as_str().to_lowercase();
            let words = name.trim_end_matches(|it: char| it.is_ascii_digit());
            (words.to_owned(), name[words.len()..].parse::<u64>().ok())
        });
        self.pupils = kept;
        self.repeats
            .sort_by(|one, next| one.as_str().cmp(next.as_str()));
        self.repeats.dedup();
    }

    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    pub fn pupils(&self) -> &[HandIn] {
        &self.pupils
    }

    /// Those who understood least come first.
    pub fn sort_by_need(&mut self) {
        self.pupils.sort_by_key(HandIn::understood);
    }

    fn shared_names(&self) -> impl Iterator<Item = &Name> {
        let rows = self.pupils.chunk_by(|one, next| {
            one.name.as_str().to_lowercase() == next.name.as_str().to_lowercase()
        });
        rows.filter(|rows| rows.len() > 1 && !rows[0].name.is_empty())
            .map(|rows| &rows[0].name)
    }

    /// Numbers in place of names, in an order that does not give the names away.
    pub fn without_names(&self) -> Self {
        let mut class = self.clone();
        class
            .pupils
            .sort_by_cached_key(|pupil| crc32fast::hash(pupil.code().as_bytes()));
        for (number, pupil) in (1..).zip(&mut class.pupils) {
            pupil.name = u32::to_string(&number).parse().unwrap_or_default();
        }
        class
    }

    /// Every pupil's record of the question at `place`.
    pub fn column(&self, place: usize) -> impl Iterator<Item = &QuestionRecord> {
        self.pupils.iter().map(move |pupil| &pupil.answers[place].1)
    }

    /// How many pupils showed that they understood the question at `place`.
    pub fn understood(&self, place: usize) -> usize {
        self.column(place)
            .filter(|it| it.shows_understanding())
            .count()
    }

    pub fn histograms(&self) -> Vec<GuessHistogram> {
        let mut histograms = BTreeMap::new();
        for place in 0..self.topics.len() {
            let predictions = self
                .column(place)
                .flat_map(|it| it.predictions.iter().enumerate());
            let most = self.column(place).map(|it| it.predictions.len()).max();
            for (order, prediction) in predictions {
                let histogram = histograms
                    .entry((place, order, prediction.truth))
                    .or_insert_with(|| GuessHistogram {
                        place,
                        order,
                        predictions: most.unwrap_or(0),
                        question: prediction.question,
                        track: self.topics[place].track(order),
                        truth: Prediction::chance(prediction.truth),
                        right: [0; GuessHistogram::BARS],
                        wrong: [0; GuessHistogram::BARS],
                    });
                let bar = GuessHistogram::bar_of(Prediction::chance(prediction.guess));
                match prediction.is_right {
                    true => histogram.right[bar] += 1,
                    false => histogram.wrong[bar] += 1,
                }
            }
        }
        histograms.into_values().collect()
    }
}

impl GuessHistogram {
    pub const BARS: usize = 5;

    pub fn bar_of(chance: f64) -> usize {
        (chance * (Self::BARS - 1) as f64).round() as usize
    }

    /// The chance in the middle of a bar.
    pub fn middle(bar: usize) -> f64 {
        bar as f64 / (Self::BARS - 1) as f64
    }

    pub fn count(&self, bar: usize) -> usize {
        self.right[bar] + self.wrong[bar]
    }

    pub fn guesses(&self) -> usize {
        (0..Self::BARS).map(|bar| self.count(bar)).sum()
    }
}
