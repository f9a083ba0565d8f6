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

pub fn rows(totals: &Totals, shown: By, text: &Text, show: fn(By) -> Action) -> Vec<Row> {
    let tab = |by| Control::choice(text.get(&format!("totals-tab-{by}")), by == shown, show(by));
    let mut rows = vec![Row::of(By::ALL.map(tab))];
    let chart = text.chart_rows(totals, shown);
    if chart.is_empty() {
        rows.push(Row::Words(text.get("totals-no-detail")));
    } else if shown == By::Day {
        rows.push(line(HEADINGS.map(|key| text.get(key))));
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

fn line(cells: impl IntoIterator<Item = String>) -> Row {
    let cell = |(place, cell)| Control::readout(cell).wide(if place == 0 { 1.25 } else { 1.0 });
    Row::of(cells.into_iter().enumerate().map(cell))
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
