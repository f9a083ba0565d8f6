//! `stats`: the exhibit's daily totals, as a table or for a spreadsheet.

use std::io::{self, Write};

use super::args::StatsArgs;
use super::failure::{Failure, Result};
use super::table::{self, Align};
use crate::store::{self, Day, Store};
use crate::text::{Text, say};

const CSV_HEADER: &str = "date,started,finished,abandoned,won,finished_seconds,abandoned_seconds";
const HEADINGS: [&str; 7] = [
    "cli-stats-date",
    "cli-stats-started",
    "cli-stats-finished",
    "cli-stats-abandoned",
    "cli-stats-won",
    "cli-stats-mean-finished",
    "cli-stats-mean-abandoned",
];

/// A day's numbers, in the order of [`CSV_HEADER`].
type Figures = [u64; 6];

pub fn run(args: &StatsArgs, out: &mut impl Write) -> Result {
    let folder = args.data.dir.as_deref();
    let store = Store::open(folder);
    let text = args.language.text(&store.languages_folder())?;
    let totals = store::read_totals(folder).map_err(|error| match store.folder().is_file() {
        true => Failure::bad_input(error),
        false => Failure::other(error),
    })?;
    match totals.days() {
        days if args.csv => write_csv(days, out)?,
        [] => {
            let folder = store.folder().display().to_string();
            writeln!(out, "{}", say!(text, "cli-stats-none", folder = folder))?;
        }
        days => write_table(&text, days, out)?,
    }
    Ok(())
}

fn figures(day: &Day) -> Figures {
    [
        day.started.into(),
        day.finished.into(),
        day.abandoned.into(),
        day.won.into(),
        day.finished_seconds,
        day.abandoned_seconds,
    ]
}

fn write_csv(days: &[Day], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{CSV_HEADER}")?;
    for day in days {
        let figures = figures(day).map(|figure| figure.to_string());
        writeln!(out, "{},{}", day.date, figures.join(","))?;
    }
    Ok(())
}

fn write_table(text: &Text, days: &[Day], out: &mut impl Write) -> io::Result<()> {
    let mut rows = vec![HEADINGS.map(|key| text.get(key)).to_vec()];
    let mut total = Figures::default();
    for day in days {
        rows.push(row(text, day.date.to_string(), figures(day)));
        for (sum, figure) in total.iter_mut().zip(figures(day)) {
            *sum = sum.saturating_add(figure);
        }
    }
    rows.push(row(text, text.get("cli-stats-total"), total));
    table::write(out, &[Align::Left, Align::Right], &rows)
}

fn row(text: &Text, label: String, figures: Figures) -> Vec<String> {
    let [
        started,
        finished,
        abandoned,
        won,
        finished_time,
        abandoned_time,
    ] = figures;
    let mut row = vec![label];
    row.extend([started, finished, abandoned, won].map(|games| text.count(games)));
    row.extend([
        mean(finished_time, finished),
        mean(abandoned_time, abandoned),
    ]);
    row
}

/// A game's mean length, in minutes and seconds.
fn mean(seconds: u64, games: u64) -> String {
    match seconds.saturating_add(games / 2).checked_div(games) {
        Some(mean) => format!("{}:{:02}", mean / 60, mean % 60),
        None => "–".to_owned(),
    }
}
