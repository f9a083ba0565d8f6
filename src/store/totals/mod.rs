//! The kiosk's totals: sums by day and by month, and nothing about any one visitor.

mod counts;
mod file;
mod tables;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use counts::{Counts, Occurrence};
pub(super) use file::SpareTotals;
pub use file::read_totals;
pub use tables::{By, CountedGame, Occasion, Tables, VISIT_LENGTHS};

use super::format::Sum;
use crate::repeats::{self, Repeatable};

/// Fifteen years of each keep the file under its size limit.
const MOST_DAYS: usize = 5500;
const MOST_MONTHS: usize = 182;

/// Every day and month in which something was counted.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Totals {
    #[serde(deserialize_with = "repeats::merged")]
    days: BTreeMap<Date, Counts>,
    /// Each under the date of its first day.
    #[serde(deserialize_with = "repeats::merged")]
    months: BTreeMap<Date, Tables>,
}

impl Totals {
    pub fn days(&self) -> &BTreeMap<Date, Counts> {
        &self.days
    }

    pub fn months(&self) -> &BTreeMap<Date, Tables> {
        &self.months
    }

    /// The months added together.
    pub fn tables(&self) -> Tables {
        let mut sum = Tables::default();
        self.months.values().for_each(|month| sum.add(month));
        sum
    }

    /// Adds in memory only.
    pub fn add(&mut self, occasion: &Occasion, occurrence: Occurrence) {
        let date = occasion.time.date();
        self.absorb(&Totals {
            days: [(date, occurrence.into())].into(),
            months: [(date.first_of_month(), Tables::of(occasion, occurrence))].into(),
        });
    }
}

impl Sum for Totals {
    fn absorb(&mut self, more: &Totals) {
        tables::add_rows(&mut self.days, &more.days);
        for (&month, tables) in &more.months {
            self.months.entry(month).or_default().add(tables);
        }
        keep_newest(&mut self.days, MOST_DAYS);
        keep_newest(&mut self.months, MOST_MONTHS);
    }
}

/// A day or a row that an edit has repeated is added up, as in version 1.
impl Repeatable for Counts {
    fn take_in(&mut self, repeat: Counts) {
        self.add(&repeat);
    }
}

impl Repeatable for Tables {
    fn take_in(&mut self, repeat: Tables) {
        self.add(&repeat);
    }
}

/// A number of visits.
impl Repeatable for u64 {
    fn take_in(&mut self, repeat: u64) {
        *self = self.saturating_add(repeat);
    }
}

fn keep_newest<Row>(rows: &mut BTreeMap<Date, Row>, most: usize) {
    while rows.len() > most {
        rows.pop_first();
    }
}
