//! A class put into words: the questions of a set, and what became of the codes.

use super::{Text, say};
use crate::class::{
    Class, CodeFault, Goal, HandIn, Histogram, Inbox, Item, OwnTask, Prediction, Record, Set,
    SetError, Topic, Unread,
};
use crate::fair::TABLES;
use crate::lab::{Task, Tile, Track};

impl Text {
    /// "Task 3", "Table 4", "Prediction" or "Build".
    pub fn topic_name(&self, topic: &Topic) -> String {
        match topic {
            Topic::Task(number) => say!(self, "class-task", number = *number),
            Topic::Table(number) => say!(self, "class-table", number = *number),
            Topic::Predict(..) => self.get("class-prediction"),
            Topic::Build(_) => self.get("class-building"),
        }
    }

    pub fn task_title(&self, number: usize) -> String {
        self.get(&format!("lab-task-{number}-title"))
    }

    pub fn own_title(&self, own: &OwnTask) -> String {
        self.get(match own {
            OwnTask::Predict { .. } => "class-own-predict",
            OwnTask::Build(_) => "class-own-build",
        })
    }

    /// A question's name and a line about it, neither of which gives its answer away.
    pub fn item_words(&self, item: &Item) -> [String; 2] {
        let detail = match item {
            Item::Task(number) => self.task_title(*number),
            Item::Table(..=TABLES) => self.get("class-win-table"),
            Item::Table(_) => self.get("class-qubit-table"),
            Item::Own(_, prompt) if !prompt.is_empty() => prompt.to_string(),
            Item::Own(OwnTask::Predict { track, .. }, _) => self.track_words(track),
            Item::Own(OwnTask::Build(goal), _) => self.goal_words(goal),
        };
        [self.topic_name(&item.topic()), detail]
    }

    /// The window's words for the refusals that its own pages can run into.
    pub fn set_refusal(&self, error: &SetError) -> String {
        match error {
            SetError::TooMany => say!(self, "class-too-many", count = Set::MOST_QUESTIONS),
            SetError::TooLongForLink => self.get("class-link-too-long"),
            SetError::NoTiles => self.get("class-no-tiles"),
            SetError::GoalIsMet => self.get("class-goal-is-met"),
            SetError::OutOfReach => self.get("class-out-of-reach"),
            _ => error.to_string(),
        }
    }

    /// The tiles by name, each with its lamp where there is more than one.
    pub fn track_words(&self, track: &Track) -> String {
        self.list(track.tiles().iter().map(|&tile| {
            let name = self.tile_name(tile.kind());
            match (tile, tile.lamp()) {
                (Tile::Mark(pattern), _) => format!("{name} {}", track.label(pattern)),
                (Tile::Link { from, to }, _) => format!("{name} {}→{}", from.0, to.0),
                (_, Some(lamp)) if track.lamps() > 1 => format!("{name} {}", lamp.0),
                _ => name,
            }
        }))
    }

    /// Each pattern that may come up, with its chance.
    pub fn goal_words(&self, goal: &Goal) -> String {
        let track = Track::fitting(goal.lamps(), []);
        let possible = goal
            .chances()
            .iter()
            .enumerate()
            .filter(|(_, it)| **it > 0.0);
        self.list(possible.map(|(pattern, &chance)| {
            self.named(
                &self.pattern_name(&track, pattern),
                &self.fine_percent(chance),
            )
        }))
    }

    /// What the pupils were asked to predict.
    pub fn histogram_question(&self, class: &Class, histogram: &Histogram) -> String {
        let lamps = match &class.topics()[histogram.place] {
            Topic::Predict(track, _) => Some(track.lamps()),
            Topic::Task(number) => Task::numbered(*number).map(|task| task.lamps),
            Topic::Table(_) | Topic::Build(_) => None,
        };
        self.question(histogram.question, lamps.unwrap_or(Track::MAX_LAMPS))
    }

    pub fn histogram_verdict(&self, histogram: &Histogram) -> String {
        say!(
            self,
            "class-verdict",
            truth = self.percent(histogram.truth),
            right = histogram.right.iter().sum::<usize>(),
            count = histogram.guesses()
        )
    }

    pub fn pupil_name(&self, pupil: &HandIn) -> String {
        match pupil.name.is_empty() {
            true => self.get("class-nameless"),
            false => pupil.name.to_string(),
        }
    }

    /// One cell of the class's table, in the signs that `class-legend` explains.
    pub fn record_signs(&self, record: &Record) -> String {
        let wrong = record.predictions.iter().filter(|it| !it.is_right);
        let wrong = self.list(wrong.map(|it| self.percent(Prediction::chance(it.guess))));
        let mut signs = vec![match (wrong.is_empty(), record.solved) {
            (false, _) => format!("✗ {wrong}"),
            (true, true) => "✓".to_owned(),
            (true, false) if record.is_untouched() => "–".to_owned(),
            (true, false) => "…".to_owned(),
        }];
        signs.extend((record.hints > 0).then(|| "?".to_owned()));
        let is_tried = record.tries > 1 && record.predictions.is_empty();
        signs.extend(is_tried.then(|| format!("×{}", record.tries)));
        signs.join(" ")
    }

    pub fn unread_words(&self, unread: &Unread) -> String {
        let key = match (unread.fault, &unread.name) {
            (CodeFault::Newer, _) => "class-newer",
            (CodeFault::Damaged, Some(_)) => "class-damaged-named",
            (CodeFault::Damaged, None) => "class-damaged",
        };
        let name = unread.name.clone().unwrap_or_default().to_string();
        let (line, code) = (unread.line.to_string(), unread.beginning.as_str());
        say!(self, key, line = line, code = code, name = name)
    }

    /// What a teacher should know about the good codes that `class` leaves out or has twice.
    pub fn class_remarks(&self, inbox: &Inbox, class: &Class) -> Vec<String> {
        let others = inbox
            .classes()
            .into_iter()
            .filter(|it| it.topics() != class.topics());
        let strays = others.flat_map(|other| {
            let set = self.list(other.topics().iter().map(|topic| self.topic_name(topic)));
            (other.pupils().iter()).map(move |pupil| {
                say!(
                    self,
                    "class-other-set",
                    name = self.pupil_name(pupil),
                    set = set.clone()
                )
            })
        });
        let shared = (class.shared_names().into_iter())
            .map(|name| say!(self, "class-shared-name", name = name.as_str()));
        let repeats =
            (class.repeats() > 0).then(|| say!(self, "class-repeats", count = class.repeats()));
        strays.chain(shared).chain(repeats).collect()
    }
}

/// `words` with an ellipsis in place of all but so many characters.
pub fn shortened(words: &str, most: usize) -> String {
    match words.chars().count() > most {
        true => String::from_iter(words.chars().take(most.saturating_sub(1)).chain(['…'])),
        false => words.to_owned(),
    }
}
