//! Opening hours, by weekday and by date, on the local clock.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::{Date, DateTime, Weekday};
use toml::de::DeValue;

use crate::choice::excerpt;
use crate::store::fields::refusal;
use crate::store::values::{list, text};

const DAY: u16 = 24 * 60;
const MOST_DATES: usize = 1000;

/// When the exhibit is awake. A date with no hours of its own follows its weekday, a weekday
/// follows `daily`, and with no `daily` it is open throughout.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Hours {
    pub(super) daily: Option<Vec<Span>>,
    /// Monday first.
    pub(super) weekdays: [Option<Vec<Span>>; 7],
    dates: BTreeMap<Date, Vec<Span>>,
}

/// Minutes from the midnight that begins the day. `closes` may run into the next one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    opens: u16,
    closes: u16,
}

const ALL_DAY: Span = Span {
    opens: 0,
    closes: DAY,
};
const CLOSED: Span = Span {
    opens: 0,
    closes: 0,
};

impl Hours {
    pub fn is_open(&self, now: DateTime) -> bool {
        let minute = now.hour() as u16 * 60 + now.minute() as u16;
        let ran_late = |yesterday| self.covers(yesterday, minute + DAY);
        self.covers(now.date(), minute) || now.date().yesterday().is_ok_and(ran_late)
    }

    /// Each weekday's hours, Monday first.
    pub fn week(&self) -> impl Iterator<Item = (Weekday, &[Span])> {
        let weekdays = Weekday::Monday.cycle_forward().take(7);
        weekdays.map(|weekday| (weekday, self.usual(weekday)))
    }

    /// The dates that have hours of their own, earliest first.
    pub fn dates(&self) -> impl Iterator<Item = (Date, &[Span])> {
        self.dates.iter().map(|(date, spans)| (*date, &spans[..]))
    }

    pub(super) fn never_opens(&self) -> bool {
        let week = self.week().flat_map(|(_, spans)| spans);
        (week.chain(self.dates.values().flatten())).all(|span| *span == CLOSED)
    }

    fn usual(&self, weekday: Weekday) -> &[Span] {
        let own = self.weekdays[weekday.to_monday_zero_offset() as usize].as_deref();
        own.or(self.daily.as_deref()).unwrap_or(&[ALL_DAY])
    }

    fn covers(&self, date: Date, minute: u16) -> bool {
        let own = self.dates.get(&date).map(Vec::as_slice);
        let spans = own.unwrap_or(self.usual(date.weekday()));
        (spans.iter()).any(|span| (span.opens..span.closes).contains(&minute))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clock = |minute: u16| format!("{:02}:{:02}", minute / 60, minute % 60);
        let opens = clock(self.opens);
        match *self {
            CLOSED => write!(f, "closed"),
            ALL_DAY => write!(f, "open all day"),
            Span { closes, .. } if closes > DAY => {
                write!(f, "{opens}-{} the next day", clock(closes - DAY))
            }
            Span { closes, .. } => write!(f, "{opens}-{}", clock(closes)),
        }
    }
}

/// Takes a key that begins as a date does. Its dashes have become underscores by now.
pub(super) fn dated(
    hours: &mut Hours,
    name: &str,
    value: &DeValue,
    written: &str,
) -> Option<Result<(), String>> {
    let (is_in_place, key) = match name.strip_prefix("hours.") {
        Some(key) => (true, key),
        None => (false, name.rsplit('.').next()?),
    };
    let key = excerpt(key).replace('_', "-").escape_debug().to_string();
    Some(match (date(&key), is_in_place) {
        (Some(date), true) => add_date(hours, date, value, written),
        (Some(date), false) => Err(format!("{date} belongs under [hours]")),
        (None, true) if key.starts_with(|first: char| first.is_ascii_digit()) => Err(format!(
            "{key} is not a date; write the year, the month and the day, as in 2026-12-25"
        )),
        (None, _) => return None,
    })
}

fn add_date(hours: &mut Hours, date: Date, value: &DeValue, written: &str) -> Result<(), String> {
    if hours.dates.len() == MOST_DATES {
        return Err(format!(
            "[hours] has more than {MOST_DATES} dates; remove those that are past"
        ));
    }
    let spans =
        spans(value).map_err(|allowed| refusal(&format!("hours.{date}"), written, &allowed))?;
    match hours.dates.insert(date, spans) {
        Some(_) => Err(format!("{date} is set twice; keep one of the two")),
        None => Ok(()),
    }
}

/// The year must come first, because 01-02-2026 is two different days.
fn date(key: &str) -> Option<Date> {
    let date = Date::strptime("%Y-%m-%d", key.replace(['/', '.'], "-")).ok()?;
    (date.year() >= 1000).then_some(date)
}

/// One day's hours as the file gives them.
pub(super) fn spans(value: &DeValue) -> Result<Vec<Span>, String> {
    let allowed =
        r#""closed", "open", or two different times on the 24-hour clock, such as "09:00-17:30""#;
    let spans = list(value, |value| {
        text(value).and_then(span).ok_or_else(|| allowed.to_owned())
    })?;
    Ok(if spans.is_empty() {
        vec![CLOSED]
    } else {
        spans
    })
}

fn span(text: &str) -> Option<Span> {
    let text = text.to_lowercase().replace(" to ", "-");
    match text.as_str() {
        "closed" => return Some(CLOSED),
        "open" => return Some(ALL_DAY),
        _ => {}
    }
    let (from, until) = text.split_once(['-', '–', '—'])?;
    let (opens, closes) = (minute(from)?, minute(until)?);
    let overnight = closes < opens;
    // "9:00-5:00" is far likelier to mean the afternoon than the small hours, so do not guess.
    let may_be_afternoon = overnight && opens < 13 * 60 && !until.trim().starts_with('0');
    if opens == closes || opens == DAY || may_be_afternoon {
        return None;
    }
    Some(Span {
        opens,
        closes: if overnight { closes + DAY } else { closes },
    })
}

/// Reads 9, 9:30, 09.30 or 9h30, up to 24:00.
fn minute(time: &str) -> Option<u16> {
    let time = time.trim().trim_end_matches('h');
    let (hour, minute) = time.split_once([':', '.', 'h']).unwrap_or((time, "00"));
    let minute: u8 = minute
        .parse()
        .ok()
        .filter(|&number| minute.len() == 2 && number < 60)?;
    let total = u16::from(hour.parse::<u8>().ok()?) * 60 + u16::from(minute);
    (total <= DAY).then_some(total)
}
