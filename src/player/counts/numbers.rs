//! Whether a file's numbers are shots or shares, and how they are punctuated.

use super::{CountsError, Reader, Result, names};
use crate::choice::excerpt;

/// How far from 1 rounded shares may add up: this much, and a little for each of them.
const SLACK: f64 = 0.02;
const SLACK_EACH: f64 = 0.002;
const MOST_SLACK: f64 = 0.1;

/// The numbers beside a file's outcomes, as written.
pub(super) struct Column {
    pub cells: Vec<String>,
    /// The heading or the key that they stand under.
    pub name: String,
    /// A table may use the decimal comma, where JSON has only the point.
    pub is_in_table: bool,
}

/// Whether this is a number with either decimal mark.
pub(super) fn is_number(cell: &str) -> bool {
    parse(cell, '.').or(parse(cell, ',')).is_some()
}

/// Whether this is `number` with either decimal mark.
pub(super) fn can_be(cell: &str, number: f64) -> bool {
    [parse(cell, '.'), parse(cell, ',')].contains(&Some(number))
}

impl Column {
    /// The numbers, and whether they are shares of 1. `label` names a cell's outcome.
    pub fn read(
        &self,
        label: &dyn Fn(usize) -> String,
        reader: Reader,
    ) -> Result<(Vec<f64>, bool)> {
        let with_point = self.read_with('.', label, reader);
        if !self.is_in_table {
            return with_point;
        }
        match (with_point, self.read_with(',', label, reader)) {
            (Ok(point), Ok(comma)) if point != comma => {
                // A column that is shown with decimals has them in every cell.
                let has_mark = |cell: &&String| cell.contains(['.', ',']);
                let marked: Vec<&String> = self.cells.iter().filter(has_mark).collect();
                if marked.len() == self.cells.len() {
                    return Err(CountsError::AmbiguousNumber(excerpt(marked[0])));
                }
                let total = |(numbers, _): &(Vec<f64>, bool)| numbers.iter().sum::<f64>();
                Ok(if total(&point) > total(&comma) {
                    point
                } else {
                    comma
                })
            }
            (Err(_), Ok(comma)) => Ok(comma),
            (with_point, _) => with_point,
        }
    }

    fn read_with(
        &self,
        mark: char,
        label: &dyn Fn(usize) -> String,
        reader: Reader,
    ) -> Result<(Vec<f64>, bool)> {
        let blame = |index: usize| (label(index), excerpt(&self.cells[index]));
        let not_whole = |index| {
            let (label, count) = blame(index);
            let count = if count.is_empty() {
                "(none)".to_owned()
            } else {
                count
            };
            reader.blame(index, CountsError::NotWhole { label, count })
        };
        let numbers: Vec<f64> = (self.cells.iter().enumerate())
            .map(|(index, cell)| parse(cell, mark).ok_or_else(|| not_whole(index)))
            .collect::<Result<_>>()?;
        let total: f64 = numbers.iter().sum();
        let fraction = numbers.iter().position(|number| number.fract() != 0.0);
        let percent = self.cells.iter().position(|cell| cell.contains('%'));
        // A certain outcome's share is 1.0, where a single shot is 1.
        let is_certainty = total == 1.0 && self.cells.iter().any(|cell| cell.contains(mark));

        if fraction.or(percent).is_some() || is_certainty || names::is_over_shares(&self.name) {
            let slack = (SLACK + SLACK_EACH * numbers.len() as f64).min(MOST_SLACK);
            let wholes: &[f64] = if percent.is_some() {
                &[100.0]
            } else {
                &[1.0, 100.0]
            };
            let fits = |whole: &&f64| {
                (total / *whole - 1.0).abs() <= slack
                    && numbers.iter().all(|n| n.abs() < 2.0 * *whole)
            };
            if let Some(whole) = wholes.iter().find(fits) {
                return Ok((numbers.iter().map(|share| share / whole).collect(), true));
            }
        }
        if let Some(index) = numbers.iter().position(|&number| number < 0.0) {
            let (label, count) = blame(index);
            return Err(reader.blame(index, CountsError::Negative { label, count }));
        }
        fraction
            .or(percent)
            .map_or(Ok((numbers, false)), |index| Err(not_whole(index)))
    }
}

/// A number whose decimal mark is `mark`. Any other mark has to stand between thousands.
fn parse(cell: &str, mark: char) -> Option<f64> {
    let cell = cell
        .trim()
        .trim_end_matches('%')
        .trim_end()
        .replace('−', "-");
    let (whole, fraction) = cell.split_once(mark).unwrap_or((&cell, ""));
    let is_separator = |symbol: char| symbol.is_whitespace() || ".,'’_".contains(symbol);
    let groups: Vec<&str> = whole.split(is_separator).collect();
    let first = groups[0].trim_start_matches('-');
    // A leading zero marks bits, or the tail of a number that was cut in two.
    let in_thousands = groups.len() == 1 && !matches!(first.as_bytes(), [b'0', b'0'..=b'9', ..])
        || (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
    let plain = match fraction {
        "" => groups.concat(),
        _ => format!("{}.{fraction}", groups.concat()),
    };
    (plain.parse().ok()).filter(|number: &f64| in_thousands && number.is_finite())
}
