//! The totals in the staff panel: a table of the last days, and a chart for each finer table.

use crate::gui::model::{Action, Control, Row};
use crate::gui::prelude::*;
use crate::store::{By, Counts, Totals};
use crate::text::minutes;

const DAYS_SHOWN: usize = 7;
const HEADINGS: [&str; 7] = [
    "totals-date",
    "totals-tab-visits",
    "totals-started",
    "totals-finished",
    "totals-abandoned",
    "totals-won",
    "totals-tab-labs",
];
/// Finished and abandoned games, which a narrow page leaves out.
const LESSER_COLUMNS: [usize; 2] = [3, 4];

pub fn rows(
    totals: &Totals,
    shown: By,
    is_narrow: bool,
    text: &Text,
    show: fn(By) -> Action,
) -> Vec<Row> {
    let tab = |by| Control::choice(text.get(&format!("totals-tab-{by}")), by == shown, show(by));
    let across = if is_narrow { 4 } else { By::ALL.len() };
    let tabs = |line: &[By]| Row::of(line.iter().copied().map(tab));
    let mut rows = Vec::from_iter(By::ALL.chunks(across).map(tabs));
    let chart = text.chart_rows(totals, shown);
    if chart.is_empty() {
        rows.push(Row::Words(text.get("totals-no-detail")));
    } else if shown == By::Day {
        rows.push(line(HEADINGS.map(|key| text.get(key)), is_narrow));
        rows.extend(
            totals
                .days()
                .iter()
                .rev()
                .take(DAYS_SHOWN)
                .map(|(date, day)| {
                    let figures = [
                        day.visits,
                        day.started,
                        day.finished,
                        day.abandoned(),
                        day.won,
                        day.labs,
                    ];
                    line(
                        [date.to_string()]
                            .into_iter()
                            .chain(figures.map(|count| text.count(count))),
                        is_narrow,
                    )
                }),
        );
    } else {
        let bars = chart.into_iter().map(|row| (row.label, row.value));
        rows.extend([
            Row::Words(text.chart_title(shown)),
            Row::Bars(bars.collect()),
            Row::Words(summary(totals.tables().hours.values().sum(), text)),
        ]);
    }
    rows
}

fn line(cells: impl IntoIterator<Item = String>, is_narrow: bool) -> Row {
    let cell = |(place, cell)| Control::readout(cell).wide(if place == 0 { 1.25 } else { 1.0 });
    let is_shown = |(place, _): &(usize, String)| !is_narrow || !LESSER_COLUMNS.contains(place);
    Row::of(cells.into_iter().enumerate().filter(is_shown).map(cell))
}

fn summary(all: Counts, text: &Text) -> String {
    let mean = minutes(all.visit_seconds.checked_div(all.visits).unwrap_or(0));
    say!(
        text,
        "totals-summary",
        visits = all.visits,
        games = all.started,
        won = all.won,
        labs = all.labs,
        mean = mean
    )
}
