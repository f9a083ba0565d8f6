//! The totals for a reader: a table of days, and bar charts of the rest.

use std::io::{self, Write};

use crate::cli::histogram::draw;
use crate::cli::table::{self, Align};
use crate::store::{By, Counts, Totals};
use crate::text::{ChartRow, Text, minutes};

const DAY_HEADINGS: [&str; 10] = [
    "cli-stats-date",
    "cli-stats-started",
    "cli-stats-finished",
    "cli-stats-abandoned",
    "cli-stats-won",
    "cli-stats-mean-finished",
    "cli-stats-mean-abandoned",
    "totals-visits",
    "totals-mean-visit",
    "totals-labs",
];
const CHART_HEADINGS: [&str; 4] = [
    "totals-visits",
    "totals-games",
    "cli-stats-won",
    "totals-labs",
];

pub fn write(text: &Text, totals: &Totals, by: By, out: &mut impl Write) -> io::Result<()> {
    if by == By::Day {
        return table::write(out, &[Align::Left, Align::Right], &days(text, totals));
    }
    writeln!(out, "{}", text.chart_title(by))?;
    let lines = chart(text, text.chart_rows(totals, by));
    let Some(columns) = lines.first().map(Vec::len) else {
        return writeln!(out, "{}", text.get("totals-no-detail"));
    };
    let mut aligns = vec![Align::Right; columns];
    aligns[0] = Align::Left;
    aligns[columns - 1] = Align::Left;
    table::write(out, &aligns, &lines)
}

fn days(text: &Text, totals: &Totals) -> Vec<Vec<String>> {
    let row = |label, counts: &Counts| {
        vec![
            label,
            text.count(counts.started),
            text.count(counts.finished),
            text.count(counts.abandoned()),
            text.count(counts.won),
            mean(counts.finished_seconds, counts.finished),
            mean(counts.abandoned_seconds, counts.abandoned()),
            text.count(counts.visits),
            mean(counts.visit_seconds, counts.visits),
            text.count(counts.labs),
        ]
    };
    let mut rows = vec![DAY_HEADINGS.map(|key| text.get(key)).to_vec()];
    rows.extend((totals.days().iter()).map(|(date, counts)| row(date.to_string(), counts)));
    rows.push(row(
        text.get("cli-stats-total"),
        &totals.days().values().sum(),
    ));
    rows
}

/// Each row's label, figures and bar, under headings if there are several figures.
fn chart(text: &Text, rows: Vec<ChartRow>) -> Vec<Vec<String>> {
    let most = rows.iter().map(|row| row.value).max().unwrap_or(0).max(1);
    let line = |label, figures: Vec<String>, bar| [vec![label], figures, vec![bar]].concat();
    let headings = rows.iter().any(|row| row.counts.is_some()).then(|| {
        let headings = CHART_HEADINGS.map(|key| text.get(key));
        line(String::new(), headings.into(), String::new())
    });
    let lines = rows.into_iter().map(|row| {
        let figures = row.counts.map_or(vec![row.value], |counts| {
            vec![counts.visits, counts.started, counts.won, counts.labs]
        });
        let figures = figures.into_iter().map(|figure| text.count(figure));
        line(
            row.label,
            figures.collect(),
            draw(row.value as f64, most as f64),
        )
    });
    headings.into_iter().chain(lines).collect()
}

fn mean(seconds: u64, count: u64) -> String {
    let mean = seconds.saturating_add(count / 2).checked_div(count);
    mean.map_or("–".to_owned(), minutes)
}
