//! The class as comma-separated values: a row for each pupil and question.

use super::handin::{HandIn, Prediction, QuestionRecord, Topic};
use super::results::Class;

const COLUMNS: [&str; 9] = [
    "name",
    "task",
    "solved",
    "first_guess",
    "right",
    "hints",
    "tries",
    "truth",
    "question",
];

impl Class {
    /// A task with several predictions has three more columns for each one after its first.
    pub fn csv(&self) -> String {
        let records = self.pupils().iter().flat_map(HandIn::records);
        let most = records.map(|it| it.predictions.len()).max().unwrap_or(0);
        let later =
            (2..=most).flat_map(|n| ["guess", "right", "truth"].map(|it| format!("{it}_{n}")));
        let header = Vec::from_iter(COLUMNS.map(str::to_owned).into_iter().chain(later));
        let mut rows = vec![header.clone()];
        for pupil in self.pupils() {
            for (number, (topic, record)) in (1..).zip(&pupil.answers) {
                let mut row = row(pupil.name.as_str(), number, topic, record);
                row.resize(header.len(), String::new());
                rows.push(row);
            }
        }
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for row in rows {
            sheet
                .write_record(row)
                .expect("rows of one length fit in memory");
        }
        String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
    }
}

fn row(name: &str, number: usize, topic: &Topic, record: &QuestionRecord) -> Vec<String> {
    let chance = |thousandths| Prediction::chance(thousandths).to_string();
    let first = record.predictions.first();
    let task = match topic {
        Topic::Task(task) => task.to_string(),
        Topic::Table(table) => format!("table{table}"),
        Topic::Predict(..) | Topic::Build(_) => format!("own{number}"),
    };
    let mut row = vec![
        as_text(name),
        task,
        record.solved.to_string(),
        first.map(|it| chance(it.guess)).unwrap_or_default(),
        first
            .map_or(record.shows_understanding(), |it| it.is_right)
            .to_string(),
        record.hints.to_string(),
        record.tries.to_string(),
        first.map(|it| chance(it.truth)).unwrap_or_default(),
        number.to_string(),
    ];
    for later in record.predictions.iter().skip(1) {
        row.extend([
            chance(later.guess),
            later.is_right.to_string(),
            chance(later.truth),
        ]);
    }
    row
}

/// Puts an apostrophe before a name that a spreadsheet would run as a formula, or would turn into
/// another number or a date. A plain whole number comes out as it went in.
fn as_text(name: &str) -> String {
    // A spreadsheet that parts cells at semicolons would find a formula after one.
    let is_formula = name.split(';').any(|cell| {
        cell.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
    });
    let is_figure = |symbol: char| symbol.is_ascii_digit() || ".,:/-+%eE ".contains(symbol);
    let is_plain = name.parse::<u32>().is_ok_and(|it| it.to_string() == name);
    let is_numeric = name.contains(|it: char| it.is_ascii_digit()) && name.chars().all(is_figure);
    match is_formula || (is_numeric && !is_plain) {
        true => format!("'{}", name.replace(';', ";'")),
        false => name.to_owned(),
    }
}
