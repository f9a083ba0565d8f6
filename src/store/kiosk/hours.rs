//! Opening hours, by weekday and on the local clock.

use jiff::civil::{DateTime, Weekday};
use toml::de::DeValue;

use crate::store::values::{list, text};

const DAY: u16 = 24 * 60;

/// When the exhibit is awake. A weekday with no hours of its own follows `daily`, and with no
/// `daily` it is open throughout.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Hours {
    pub(super) daily: Option<Vec<Span>>,
    /// Monday first.
    pub(super) weekdays: [Option<Vec<Span>>; 7],
}

/// Minutes from the midnight that begins the day. `closes` may run into the next one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Span {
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
        self.covers(now.weekday(), minute) || self.covers(now.weekday().previous(), minute + DAY)
    }

    fn covers(&self, weekday: Weekday, minute: u16) -> bool {
        let own = self.weekdays[weekday.to_monday_zero_offset() as usize].as_deref();
        let spans = own.or(self.daily.as_deref()).unwrap_or(&[ALL_DAY]);
        spans
            .iter()
            .any(|span| (span.opens..span.closes).contains(&minute))
    }
}

/// One day's hours as the file gives them.
pub(super) fn spans(value: &DeValue) -> Result<Vec<Span>, String> {
    let allowed =
        r#""closed", "open", or two different times on the 24-hour clock, such as "09:00-17:30""#;
    list(value, |value| {
        text(value).and_then(span).ok_or_else(|| allowed.to_owned())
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
