//! A set as `--tasks` and a link spell it: `1-3,table4,ask_1_1_h1-z1-h1_"Why?",build_50-50_h`.
//!
//! Its marks are those that an address keeps as they are.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::set::{BuildGoal, Item, OwnTask, Set, SetError, last_table};
use super::typed::Prompt;
use crate::choice::excerpt;
use crate::lab::{Lamp, Question, TASKS, TileKind, Track};

/// Each tile's short name, which is the one written, and its long one.
const KINDS: [(TileKind, &str, &str); 8] = [
    (TileKind::Flip, "x", "flip"),
    (TileKind::Spread, "h", "spread"),
    (TileKind::Sign, "z", "sign"),
    (TileKind::QuarterTurn, "s", "quarter"),
    (TileKind::Link, "cx", "link"),
    (TileKind::Look, "look", "look"),
    (TileKind::Mark, "mark", "mark"),
    (TileKind::Amplify, "amplify", "amplify"),
];

impl FromStr for Set {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        if text.len() > Set::MOST_LINK {
            return Err(SetError::TooLongForLink);
        }
        let mut items = Vec::new();
        for (word, prompt) in words(text)? {
            items.extend(parse_items(&word, prompt)?);
            if items.len() > Set::MOST_QUESTIONS {
                return Err(SetError::TooMany);
            }
        }
        Set::new(items)
    }
}

/// Each question's word in lower case, and the prompt in quotes that may follow it.
fn words(text: &str) -> Result<Vec<(String, Prompt)>, SetError> {
    let mut words: Vec<(String, String)> = Vec::new();
    let mut symbols = text.chars().peekable();
    let mut has_ended = true;
    while let Some(symbol) = symbols.next() {
        let symbol = if symbol == '–' { '-' } else { symbol };
        // Spaces part two questions, except within "1 - 8" and "table 4".
        let goes_on = |(word, _): &(String, String)| {
            symbol == '-' || word.ends_with('-') || ["task", "table"].contains(&word.as_str())
        };
        if symbol.is_whitespace() || ",;[]".contains(symbol) {
            has_ended = true;
            continue;
        }
        if std::mem::take(&mut has_ended) && !words.last().is_some_and(goes_on) {
            words.push(Default::default());
        }
        let Some((word, prompt)) = words.last_mut() else {
            continue;
        };
        if symbol != '"' {
            word.extend(symbol.to_lowercase());
            continue;
        }
        loop {
            match symbols.next().ok_or(SetError::OpenQuote)? {
                '"' if symbols.next_if_eq(&'"').is_none() => break,
                symbol => prompt.push(symbol),
            }
        }
    }
    let checked = |(word, prompt): (String, String)| Ok((word, prompt.parse()?));
    words.into_iter().map(checked).collect()
}

fn parse_items(word: &str, prompt: Prompt) -> Result<Vec<Item>, SetError> {
    let unknown = || {
        SetError::Unknown(excerpt(if word.is_empty() {
            prompt.as_str()
        } else {
            word
        }))
    };
    let own = match Vec::from_iter(word.trim_end_matches('_').split('_'))[..] {
        ["ask", lamps, question, tiles] => {
            let lamps = lamps.parse().map_err(|_| unknown())?;
            let track = Track::parse(Some(lamps), &tiles.replace('-', " "))?;
            question.parse::<Ask>()?.about(track)?
        }
        ["build", percents, kinds] => {
            let chance = |percent: &str| Some(percent.parse::<f64>().ok()? / 100.0);
            let chances: Option<Vec<_>> = percents.split('-').map(chance).collect();
            let allowed: Result<Vec<_>, _> = kinds.split('-').map(parse_kind).collect();
            OwnTask::Build(BuildGoal::new(
                &chances.ok_or(SetError::GoalShape)?,
                &allowed?,
            )?)
        }
        [numbers] if prompt.is_empty() => {
            return Ok(match numbers.strip_prefix("table") {
                Some(numbers) => range(numbers, last_table().into(), SetError::NoSuchTable)?
                    .ok_or_else(unknown)?
                    .map(|table| Item::Table(table as u8))
                    .collect(),
                None => range(
                    numbers.trim_start_matches("task"),
                    TASKS.len(),
                    SetError::NoSuchTask,
                )?
                .ok_or_else(unknown)?
                .map(Item::Task)
                .collect(),
            });
        }
        _ => return Err(unknown()),
    };
    Ok(vec![Item::Own(own, prompt)])
}

/// `3` or `1-8`, or nothing if it is neither.
fn range(
    text: &str,
    most: usize,
    missing: fn(String) -> SetError,
) -> Result<Option<RangeInclusive<usize>>, SetError> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    if !is_number(first) || !is_number(last) {
        return Ok(None);
    }
    let number = |digits: &str| {
        let known = digits.parse().ok().filter(|it| (1..=most).contains(it));
        known.ok_or_else(|| missing(excerpt(digits)))
    };
    match (number(first)?, number(last)?) {
        (first, last) if first > last => Err(SetError::Backwards(excerpt(text))),
        (first, last) => Ok(Some(first..=last)),
    }
}

fn parse_kind(word: &str) -> Result<TileKind, SetError> {
    let found = (KINDS.iter()).find(|(_, short, long)| word == *short || word == *long);
    (found.map(|(kind, ..)| *kind)).ok_or_else(|| SetError::UnknownTile(excerpt(word)))
}

/// What `--ask` takes: `1`, `is01` or `agree`.
#[derive(Debug, Clone, Copy)]
pub struct Ask {
    question: Question,
    /// How many lamps it speaks of.
    lamps: usize,
}

impl FromStr for Ask {
    type Err = SetError;

    fn from_str(word: &str) -> Result<Self, SetError> {
        let lower = word.trim().to_lowercase();
        let question = match lower.strip_prefix("is") {
            _ if lower == "agree" => Some((Question::Agree, 2)),
            Some(bits) => (usize::from_str_radix(bits, 2).ok())
                .filter(|_| !bits.starts_with('+'))
                .map(|it| (Question::Pattern(it), bits.len())),
            // A pattern with no "is" must not pass for a lamp's number.
            None => (lower.parse().ok().filter(|_| lower.len() == 1))
                .map(|it| (Question::Lit(Lamp(it)), it)),
        };
        (question.filter(|(_, lamps)| (1..=Track::MAX_LAMPS).contains(lamps)))
            .map(|(question, lamps)| Self { question, lamps })
            .ok_or_else(|| SetError::UnknownQuestion(excerpt(word)))
    }
}

impl Ask {
    pub fn about(self, track: Track) -> Result<OwnTask, SetError> {
        match self.question {
            _ if self.lamps > track.lamps() => Err(SetError::TooFewLamps(track.lamps())),
            Question::Pattern(pattern) if self.lamps < track.lamps() => {
                let given = format!("is{pattern:0digits$b}", digits = self.lamps);
                Err(SetError::ShortPattern(given))
            }
            question => OwnTask::predict(track, question),
        }
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let follows = |one: &Item, next: &Item| match (one, next) {
            (Item::Task(one), Item::Task(next)) => one + 1 == *next,
            (Item::Table(one), Item::Table(next)) => one + 1 == *next,
            _ => false,
        };
        let spelled = |run: &[Item]| match run {
            [first, .., Item::Task(last)] => format!("{first}-{last}"),
            [first, .., Item::Table(last)] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        f.write_str(&Vec::from_iter(self.items().chunk_by(follows).map(spelled)).join(","))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Task(number) => write!(f, "{number}"),
            Self::Table(number) => write!(f, "table{number}"),
            Self::Own(task, prompt) if prompt.is_empty() => write!(f, "{task}"),
            Self::Own(task, prompt) => {
                write!(f, "{task}_\"{}\"", prompt.as_str().replace('"', "\"\""))
            }
        }
    }
}

impl fmt::Display for OwnTask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Predict { track, question } => {
                let question = match *question {
                    Question::Lit(Lamp(lamp)) => lamp.to_string(),
                    Question::Pattern(pattern) => format!("is{}", track.label(pattern)),
                    _ => "agree".to_owned(),
                };
                let tiles = track.to_string().replace(' ', "-");
                write!(f, "ask_{}_{question}_{tiles}", track.lamps())
            }
            Self::Build(goal) => {
                let percent = |chance: &f64| {
                    let digits = format!("{:.10}", chance * 100.0);
                    digits
                        .trim_end_matches('0')
                        .trim_end_matches('.')
                        .to_owned()
                };
                let percents = Vec::from_iter(goal.chances().iter().map(percent));
                let allowed = KINDS
                    .iter()
                    .filter(|(kind, ..)| goal.allowed().contains(kind));
                let kinds = Vec::from_iter(allowed.map(|(_, short, _)| *short));
                write!(f, "build_{}_{}", percents.join("-"), kinds.join("-"))
            }
        }
    }
}

impl TryFrom<String> for Set {
    type Error = SetError;

    fn try_from(text: String) -> Result<Self, SetError> {
        text.parse()
    }
}

impl From<Set> for String {
    fn from(set: Set) -> Self {
        set.to_string()
    }
}
