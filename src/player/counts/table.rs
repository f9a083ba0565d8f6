//! Finds the outcomes in a table: a spreadsheet's, a printed one, or one shot a line.

use super::keys::Key;
use super::literal::plain_name;
use super::numbers::{self, Column};
use super::{CountsError, Found, Reader, Result};
use crate::choice::excerpt;

/// Enough for a column for every qubit of the widest circuit.
pub(super) const MOST_COLUMNS: usize = 32;
/// The comma comes late because it may also stand inside numbers.
const SEPARATORS: [char; 6] = ['\t', ';', '|', ',', ':', '='];
const OUTCOME_WORDS: [&str; 9] = [
    "outcome",
    "bit",
    "state",
    "key",
    "result",
    "résultat",
    "ergebnis",
    "zustand",
    "basis",
];
const COUNT_WORDS: [&str; 9] = [
    "count", "freq", "fréq", "frec", "shots", "occur", "häufig", "anzahl", "times",
];
const TOTAL_WORDS: [&str; 9] = [
    "total",
    "totals",
    "grandtotal",
    "totalshots",
    "shots",
    "sum",
    "summe",
    "gesamt",
    "suma",
];

type Row = Vec<String>;

pub(super) fn find(text: &str, reader: Reader) -> Result<Found> {
    let is_content = |line: &&str| !line.trim_start().starts_with('#') && !line.trim().is_empty();
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_content).collect();
    let Some(separator) = separator(&lines) else {
        return in_rows(split_at_spaces(&lines, reader), reader);
    };
    let text = lines.join("\n");
    let records = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records();
    let row = |record: csv::StringRecord| {
        record
            .iter()
            .map(|cell| cell.trim().trim_matches('"').to_owned())
            .collect()
    };
    let rows = records
        .map(|record| record.map(row))
        .collect::<csv::Result<_>>();
    in_rows(
        rows.map_err(|error| CountsError::NoOutcomes(error.to_string()))?,
        reader,
    )
}

/// The first separator that at least half of the lines with numbers have.
fn separator(lines: &[&str]) -> Option<char> {
    let has_digit = |line: &&&str| line.contains(|symbol: char| symbol.is_ascii_digit());
    let lines: Vec<&&str> = lines.iter().filter(has_digit).collect();
    SEPARATORS.into_iter().find(|&separator| {
        let is_ket = |line: &str| separator == '|' && line.contains(['>', '⟩']);
        let parted = lines
            .iter()
            .filter(|line| line.contains(separator) && !is_ket(line));
        !lines.is_empty() && 2 * parted.count() >= lines.len()
    })
}

/// A space may stand inside an outcome too, so only a line's last one parts it.
fn split_at_spaces(lines: &[&str], reader: Reader) -> Vec<Row> {
    let width = reader.registers.measured();
    let mut keys = lines
        .iter()
        .map(|line| Key::new(line))
        .filter(Key::is_plausible)
        .peekable();
    let are_shots = keys.peek().is_some() && keys.all(|key| key.is_bits(width));
    let row = |line: &&str| match line.trim().rsplit_once(char::is_whitespace) {
        Some((key, number)) if !are_shots => vec![key.trim().to_owned(), number.to_owned()],
        _ => vec![line.trim().to_owned()],
    };
    lines.iter().map(row).collect()
}

pub(super) fn is_total(cell: &str) -> bool {
    TOTAL_WORDS.contains(&plain_name(cell).as_str())
}

fn column_named(heading: &[String], words: &[&str]) -> Option<usize> {
    let has_word = |name: &String| words.iter().any(|word| plain_name(name).contains(word));
    heading.iter().position(has_word)
}

fn column_called(heading: &[String], name: &str) -> Option<usize> {
    heading.iter().position(|cell| plain_name(cell) == name)
}

pub(super) fn names_outcomes(heading: &[String]) -> bool {
    let registers = column_called(heading, "address").or(column_called(heading, "address0"));
    registers
        .or(column_named(heading, &OUTCOME_WORDS))
        .is_some()
}

/// Whether a heading names both outcomes and their numbers.
pub(super) fn names_counts(heading: &[String]) -> bool {
    names_outcomes(heading) && number_column(heading).is_some()
}

/// Counts are preferred to shares.
fn number_column(heading: &[String]) -> Option<usize> {
    let shares = || heading.iter().position(|name| numbers::names_shares(name));
    column_named(heading, &COUNT_WORDS).or_else(shares)
}

/// The rows of data under their heading, all of one length.
struct Table {
    heading: Row,
    rows: Vec<Row>,
}

pub(super) fn in_rows(rows: Vec<Row>, reader: Reader) -> Result<Found> {
    let table = Table::new(upright(rows, reader))?;
    let named = number_column(&table.heading);
    if let Some(keys) = table.by_register(reader)? {
        // Whatever its name, a column to the right of the registers holds their numbers.
        let last = table.heading.len() - 1;
        let name = plain_name(&table.heading[last]);
        let is_spare =
            !name.is_empty() && !name.starts_with("address") && !name.starts_with("amount");
        return Ok(table.found(keys, named.or(is_spare.then_some(last))));
    }
    let width = reader.registers.measured();
    let all =
        |column: usize, test: &dyn Fn(&str) -> bool| table.column(column).into_iter().all(test);
    let mut columns: Vec<usize> = (0..table.heading.len())
        .filter(|&column| !all(column, &str::is_empty))
        .collect();

    let bits: Vec<usize> = (columns.iter().copied())
        .filter(|&column| Some(column) != named && !table.is_numbering(column))
        .filter(|&column| all(column, &|cell| matches!(cell, "0" | "1")))
        .collect();
    if bits.len() >= width {
        let key = |row: &Row| bits.iter().map(|&column| row[column].as_str()).collect();
        let keys: Vec<String> = table.rows.iter().map(key).collect();
        let number = named.or(columns.last().copied().filter(|last| !bits.contains(last)));
        return Ok(table.found(reader.outcomes(&keys)?, number));
    }

    let sure = (columns.iter().copied())
        .find(|&column| all(column, &|cell| Key::new(cell).is_unmistakable(width)));
    let outcomes = sure.or(column_named(&table.heading, &OUTCOME_WORDS)
        .filter(|column| columns.contains(column) && Some(*column) != named));
    // Row numbers stand to the left of the outcomes.
    if table.is_numbering(columns[0])
        && outcomes.map_or(columns.len() > 2, |outcomes| outcomes > columns[0])
    {
        columns.remove(0);
    }
    let outcomes = outcomes.unwrap_or(columns[0]);
    columns.retain(|&column| column != outcomes);
    let number = match (named.filter(|&named| named != outcomes), &columns[..]) {
        (Some(column), _) | (None, &[column]) => Some(column),
        (None, []) => None,
        (None, _) => return Err(CountsError::NoOutcomes(excerpt(&table.rows[0].join(", ")))),
    };
    Ok(table.found(reader.outcomes(&table.column(outcomes))?, number))
}

/// Drops empty rows, and turns a table whose outcomes run along its first row.
fn upright(mut rows: Vec<Row>, reader: Reader) -> Vec<Row> {
    rows.retain(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    let is_outcome = |cell: &&String| Key::new(cell).is_unmistakable(reader.registers.measured());
    let outcomes_in = |row: &Row| row.iter().filter(is_outcome).count();
    match &rows[..] {
        [first, rest @ ..]
            if outcomes_in(first) > 1
                && rest.len() < 2
                && !rest.iter().any(|row| is_outcome(&&row[0])) =>
        {
            let row = |index: usize| {
                rows.iter()
                    .map(|row| row.get(index).cloned().unwrap_or_default())
                    .collect()
            };
            (0..first.len()).map(row).collect()
        }
        _ => rows,
    }
}

impl Table {
    /// Leaves out titles, totals and notes. Any other row stays, to be read or refused.
    fn new(mut rows: Vec<Row>) -> Result<Self> {
        let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
        let is_datum = |cell: &String| {
            numbers::is_number(cell)
                || Key::new(cell).is_plausible() && cell.contains(char::is_numeric)
        };
        let has_data = |row: &Row| row.iter().any(is_datum);
        let Some(first) = rows.first().map(|row| excerpt(&row.join(", "))) else {
            return Err(CountsError::Empty);
        };
        let named = rows
            .iter()
            .position(|row| names_counts(row) && !has_data(row));
        let start = named
            .map(|heading| heading + 1)
            .or_else(|| rows.iter().position(has_data));
        let mut start = start.ok_or(CountsError::NoOutcomes(first))?;
        // pandas heads unnamed columns with their numbers.
        let is_numbered =
            |row: &Row| matches!(row.join(",").as_str(), ",0" | ",0,1" | ",0,1,2,3,4,5");
        start += usize::from(rows.get(start).is_some_and(is_numbered));
        let mut heading = start
            .checked_sub(1)
            .map_or_else(Row::new, |index| rows[index].clone());
        rows.drain(..start);

        let is_note = |row: &Row| !has_data(row) && (filled(row) == 1 || *row == heading);
        let is_wide = rows.iter().any(|row| filled(row) > 1);
        rows.retain(|row| !(row.iter().any(|cell| is_total(cell)) || is_wide && is_note(row)));
        let columns = rows.iter().map(Vec::len).max().ok_or(CountsError::Empty)?;
        if let Some(row) = rows.iter().find(|row| row.len() > MOST_COLUMNS) {
            return Err(CountsError::NoOutcomes(excerpt(&row.join(", "))));
        }
        // A title is no heading.
        if filled(&heading) == 1 && heading.first().is_some_and(|cell| !cell.is_empty()) && is_wide
        {
            heading.clear();
        }
        for row in rows.iter_mut().chain([&mut heading]) {
            row.resize(columns, String::new());
        }
        Ok(Self { heading, rows })
    }

    fn column(&self, column: usize) -> Vec<&str> {
        self.rows.iter().map(|row| row[column].as_str()).collect()
    }

    /// Whether a column counts the rows, from 0 or from 1.
    fn is_numbering(&self, column: usize) -> bool {
        let counts_from = |first: usize| {
            (first..)
                .zip(&self.rows)
                .all(|(number, row)| row[column] == number.to_string())
        };
        let name = plain_name(&self.heading[column]);
        let is_likely = self.rows.len() > 3
            || ["index", "shot", "row", "id"].contains(&name.as_str())
            || name.is_empty() && self.heading.iter().any(|name| !name.is_empty());
        is_likely
            && number_column(&self.heading) != Some(column)
            && (counts_from(0) || counts_from(1))
    }

    /// The outcomes of a table with a column for each register, or for each of their bits.
    fn by_register(&self, reader: Reader) -> Result<Option<Vec<u32>>> {
        let read = |name: &str, width| {
            Some(reader.register(&self.column(column_called(&self.heading, name)?), width))
        };
        match reader
            .named_registers()
            .map(|(name, width)| read(name, width))
        {
            [Some(address), Some(amount)] => reader.join(&address?, &amount?).map(Some),
            _ if column_called(&self.heading, "address0").is_some() => reader
                .join_bits(|name, index| read(&format!("{name}{index}"), 1))
                .map(Some),
            [Some(_), None] => Err(CountsError::Unpaired),
            _ => Ok(None),
        }
    }

    fn found(&self, keys: Vec<u32>, number: Option<usize>) -> Found {
        let numbers = number.map(|column| Column {
            cells: self.rows.iter().map(|row| row[column].clone()).collect(),
            name: self.heading[column].clone(),
            may_use_comma: true,
        });
        Found { keys, numbers }
    }
}
