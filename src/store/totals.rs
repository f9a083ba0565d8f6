//! The kiosk's daily totals: counts and seconds, and nothing about any visitor.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{Format, Sum, json_format};

/// Fifteen years of days keep the file under its size limit.
const MOST_DAYS: usize = 5500;

/// One thing to count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tally {
    Started,
    Finished { won: bool, seconds: u32 },
    Abandoned { seconds: u32 },
}

/// One local date's games. `won` counts the finished games that the visitor won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    pub started: u32,
    pub finished: u32,
    pub abandoned: u32,
    pub won: u32,
    pub finished_seconds: u64,
    pub abandoned_seconds: u64,
}

/// Every day on which something was counted.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(from = "Unsorted")]
pub struct Totals {
    days: Vec<Day>,
}
json_format!(Totals, "totals.json");

/// Days as a file lists them, which after editing may be in any order.
#[derive(Deserialize)]
struct Unsorted {
    days: Vec<Day>,
}

impl From<Unsorted> for Totals {
    fn from(Unsorted { days }: Unsorted) -> Totals {
        let mut totals = Totals::default();
        totals.absorb(&Totals { days });
        totals
    }
}

impl Totals {
    /// Oldest first, each date once.
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    /// Adds to today, in memory only.
    pub fn add(&mut self, tally: Tally) {
        self.add_on(jiff::ZonedDateTime::now().date(), tally);
    }

    pub(super) fn add_on(&mut self, date: Date, tally: Tally) {
        let day = Day {
            date,
            ..Day::default()
        };
        self.add_day(&match tally {
            Tally::Started => Day { started: 1, ..day },
            Tally::Finished { won, seconds } => Day {
                finished: 1,
                won: won.into(),
                finished_seconds: seconds.into(),
                ..day
            },
            Tally::Abandoned { seconds } => Day {
                abandoned: 1,
                abandoned_seconds: seconds.into(),
                ..day
            },
        });
    }

    /// The date is searched for and not assumed to be the last, because clocks jump.
    fn add_day(&mut self, more: &Day) {
        match self.days.binary_search_by_key(&more.date, |day| day.date) {
            Ok(index) => self.days[index].add(more),
            Err(index) => self.days.insert(index, *more),
        }
        if self.days.len() > MOST_DAYS {
            self.days.remove(0);
        }
    }
}

impl Sum for Totals {
    fn absorb(&mut self, more: &Totals) {
        more.days.iter().for_each(|day| self.add_day(day));
    }
}

impl Day {
    fn add(&mut self, more: &Day) {
        self.started = self.started.saturating_add(more.started);
        self.finished = self.finished.saturating_add(more.finished);
        self.abandoned = self.abandoned.saturating_add(more.abandoned);
        self.won = self.won.saturating_add(more.won);
        self.finished_seconds = self.finished_seconds.saturating_add(more.finished_seconds);
        self.abandoned_seconds = self
            .abandoned_seconds
            .saturating_add(more.abandoned_seconds);
    }
}

/// Totals that exist but cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("cannot read the totals in {}: {cause}", .path.display())]
pub struct StoreError {
    path: PathBuf,
    cause: String,
}

/// The totals in `data_dir`, or in the platform's folder. This changes nothing on disk.
pub fn read_totals(data_dir: Option<&Path>) -> Result<Totals, StoreError> {
    let folder = Folder::new(data_dir);
    let folder = folder.path();
    if folder.is_file() {
        let cause = "it is a file; give the data folder".to_owned();
        return Err(StoreError {
            path: folder.to_owned(),
            cause,
        });
    }
    Totals::read_in(folder)
        .map(Option::unwrap_or_default)
        .map_err(|fault| StoreError {
            path: folder.join(Totals::FILE),
            cause: fault.to_string(),
        })
}
