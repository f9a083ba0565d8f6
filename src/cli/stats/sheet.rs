//! The totals as comma-separated values: a row for each day, or a table for each month.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::store::{By, Counts, Tables, Totals, VISIT_LENGTHS};

type Row = Vec<String>;

pub fn write(totals: &Totals, by: By, out: &mut impl Write) -> io::Result<()> {
    let counted = |labels: &[&str]| cells([labels, &Counts::COLUMNS].concat());
    let monthly = |table: fn(&Tables) -> Vec<Row>| -> Vec<Row> {
        let months = totals.months().iter().flat_map(|(month, tables)| {
            let month = cells([month.strftime("%Y-%m")]);
            (table(tables).into_iter()).map(move |row| [month.clone(), row].concat())
        });
        months.collect()
    };
    let finer = counted(&["month", by.name()]);
    let (header, rows) = match by {
        By::Day => (counted(&["date"]), rows(totals.days())),
        By::Hour => (finer, monthly(|tables| rows(&tables.hours))),
        By::Language => (finer, monthly(|tables| rows(&tables.languages))),
        By::Level => (finer, monthly(|tables| rows(&tables.levels))),
        By::Game => (finer, monthly(|tables| rows(&tables.games))),
        By::Length => (
            cells(["month", "from_seconds", "under_seconds", "visits"]),
            monthly(lengths),
        ),
    };
    // Made in memory, so that a closed pipe is reported as itself and not as a fault of CSV.
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for row in [header].into_iter().chain(rows) {
        sheet.write_record(row)?;
    }
    out.write_all(&sheet.into_inner().map_err(|error| error.into_error())?)
}

fn cells(values: impl IntoIterator<Item: ToString>) -> Row {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn rows(table: &BTreeMap<impl ToString, Counts>) -> Vec<Row> {
    let row = |label, counts| [vec![label], cells(<[u64; 9]>::from(counts))].concat();
    (table
        .iter()
        .map(|(label, &counts)| row(label.to_string(), counts)))
    .collect()
}

fn lengths(tables: &Tables) -> Vec<Row> {
    let row = |(&from, visits): (&u32, &u64)| {
        let under = VISIT_LENGTHS.into_iter().find(|&next| next > from);
        let under = under.map(|under| under.to_string()).unwrap_or_default();
        vec![from.to_string(), under, visits.to_string()]
    };
    tables.lengths.iter().map(row).collect()
}
