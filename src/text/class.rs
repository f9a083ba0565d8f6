//! A class put into words: the questions of a set, and what became of the codes.

use std::ops::Range;

use super::{Text, say};
use crate::class::{
    BuildGoal, Class, CodeFault, Diagram, GuessHistogram, HandIn, Inbox, Item, Name, OwnTask,
    Prediction, Prompt, QuestionRecord, Remark, Set, SetError, TooLong, Topic, Unread, last_table,
};
use crate::fair::TABLES;
use crate::lab::{TASKS, Track};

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

    /// The teacher's words, and under them the lab's own. With none, the lab is left to speak.
    pub fn own_prompt(&self, own: &OwnTask, prompt: &Prompt) -> String {
        let asked = match own {
            _ if prompt.is_empty() => return String::new(),
            OwnTask::Predict { track, question } => {
                let question = self.question(*question, track.lamps());
                say!(self, "lab-task-own-predict-goal", question = question)
            }
            OwnTask::Build(goal) => say!(
                self,
                "lab-task-own-build-goal",
                chances = self.goal_words(goal)
            ),
        };
        format!("{prompt}\n{asked}")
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

    /// Why a link or a teacher's page gives no set.
    pub fn set_refusal(&self, error: &SetError) -> String {
        match error {
            SetError::Empty => self.get("class-set-empty"),
            SetError::TooMany => say!(self, "class-too-many", count = Set::MOST_QUESTIONS),
            SetError::TooLongForLink => self.get("class-link-too-long"),
            SetError::NoSuchTask(given) => {
                say!(
                    self,
                    "class-no-such-task",
                    given = given.as_str(),
                    last = TASKS.len()
                )
            }
            SetError::NoSuchTable(given) => {
                say!(
                    self,
                    "class-no-such-table",
                    given = given.as_str(),
                    last = last_table()
                )
            }
            SetError::Backwards(given)
            | SetError::Unknown(given)
            | SetError::UnknownQuestion(given)
            | SetError::ShortPattern(given)
            | SetError::UnknownTile(given) => {
                say!(self, "class-not-understood", given = given.as_str())
            }
            SetError::OpenQuote => self.get("class-cut-short"),
            SetError::Prompt(too_long) => self.too_long(*too_long),
            SetError::Track(_) => self.get("link-track"),
            SetError::NoTiles => self.get("class-no-tiles"),
            SetError::TooFewLamps(_) => self.get("class-too-few-lamps"),
            SetError::GoalShape | SetError::GoalSum(_) => self.get("class-bad-goal"),
            SetError::GoalIsMet => self.get("class-goal-is-met"),
            SetError::OutOfReach => self.get("class-out-of-reach"),
        }
    }

    pub fn too_long(&self, TooLong { length, most }: TooLong) -> String {
        say!(self, "class-too-long", length = length, most = most)
    }

    /// The tiles by name, each with its lamp where there is more than one.
    pub fn track_words(&self, track: &Track) -> String {
        self.list(Diagram::of(track).tiles.into_iter().map(|placed| {
            let name = self.tile_name(placed.tile.kind());
            match (placed.detail, placed.tile.lamp(), placed.target) {
                (Some(detail), ..) => format!("{name} {detail}"),
                (_, Some(lamp), Some(line)) => format!("{name} {}→{}", lamp.0, line + 1),
                (_, Some(lamp), _) if track.lamps() > 1 => format!("{name} {}", lamp.0),
                _ => name,
            }
        }))
    }

    /// Each pattern that may come up, with its chance.
    pub fn goal_words(&self, goal: &BuildGoal) -> String {
        self.chances_words(&Track::fitting(goal.lamps(), []), goal.chances())
    }

    /// What the pupils were asked to predict.
    pub fn histogram_question(&self, histogram: &GuessHistogram) -> String {
        let lamps = (histogram.track.as_ref()).map_or(Track::MAX_LAMPS, Track::lamps);
        self.question(histogram.question, lamps)
    }

    fn column_name(&self, class: &Class, place: usize) -> String {
        self.numbered(place + 1, &self.topic_name(&class.topics()[place]))
    }

    /// The class's table: its headings, a row for each of `pupils`, and the totals. It has the
    /// questions at `places`, and a last column for each pupil's total.
    pub fn class_rows(
        &self,
        class: &Class,
        pupils: &[HandIn],
        places: Range<usize>,
    ) -> Vec<Vec<String>> {
        let share =
            |part: usize, count: usize| say!(self, "class-share", part = part, count = count);
        let row = |first: String, cell: &dyn Fn(usize) -> String, last: String| {
            Vec::from_iter(
                [first]
                    .into_iter()
                    .chain(places.clone().map(cell))
                    .chain([last]),
            )
        };
        let heading = |place| self.column_name(class, place);
        let mut rows = vec![row(
            self.get("teach-name"),
            &heading,
            self.get("class-understood"),
        )];
        rows.extend(pupils.iter().map(|pupil| {
            let signs = |place: usize| self.record_signs(&pupil.answers[place].1);
            row(
                self.pupil_name(&pupil.name),
                &signs,
                share(pupil.understood(), pupil.answers.len()),
            )
        }));
        let total = |place| share(class.understood(place), class.pupils().len());
        rows.push(row(self.get("class-understood-by"), &total, String::new()));
        rows
    }

    pub fn histogram_verdict(&self, class: &Class, histogram: &GuessHistogram) -> String {
        let mut topic = self.topic_name(&class.topics()[histogram.place]);
        if histogram.predictions > 1 {
            let (number, count) = (histogram.order + 1, histogram.predictions);
            topic = say!(
                self,
                "class-guess-of",
                topic = topic,
                number = number,
                count = count
            );
        }
        say!(
            self,
            "class-verdict",
            number = histogram.place + 1,
            topic = topic,
            truth = self.fine_percent(histogram.truth),
            right = histogram.right.iter().sum::<usize>(),
            count = histogram.guesses()
        )
    }

    pub fn pupil_name(&self, name: &Name) -> String {
        match name.is_empty() {
            true => self.get("class-nameless"),
            false => name.to_string(),
        }
    }

    /// One cell of the class's table, in the signs that `class-legend` explains. Where a guess was
    /// wrong, each of the question's guesses has a sign of its own.
    pub fn record_signs(&self, record: &QuestionRecord) -> String {
        let sign = |prediction: &Prediction| match prediction.is_right {
            true => "✓".to_owned(),
            false => format!("✗ {}", self.percent(Prediction::chance(prediction.guess))),
        };
        let mut signs = match record.predictions.iter().all(|it| it.is_right) {
            false => vec![Vec::from_iter(record.predictions.iter().map(sign)).join("/")],
            true if record.solved => vec!["✓".to_owned()],
            true if record.is_untouched() => vec!["–".to_owned()],
            true => vec!["…".to_owned()],
        };
        signs.extend((record.hints > 0).then(|| "?".to_owned()));
        let is_tried = record.tries > 1 && record.predictions.is_empty();
        signs.extend(is_tried.then(|| format!("({})", record.tries)));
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
        let words = |remark| match remark {
            Remark::OtherSet(pupil) => {
                let set = self.list(pupil.topics().map(|topic| self.topic_name(topic)));
                let name = self.pupil_name(&pupil.name);
                say!(self, "class-other-set", name = name, set = set)
            }
            Remark::SharedName(name) => say!(self, "class-shared-name", name = name.as_str()),
            Remark::Repeats(names) => {
                let names = self.list(names.iter().map(|name| self.pupil_name(name)));
                say!(self, "class-repeats", names = names)
            }
        };
        inbox.remarks_on(class).map(words).collect()
    }
}
