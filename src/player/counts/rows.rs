//! Text as rows of cells, and what each row is: a title, the heading, data, a total or a note.

use super::keys::Key;
use super::literal::is_remark;
use super::names::{self, is_total};
use super::numbers::is_number;
use super::{CountsError, Result};
use crate::choice::excerpt;

/// Enough for a column for every qubit of the widest circuit.
pub(super) const MOST_COLUMNS: usize = 32;
/// The comma comes late because it may also stand inside numbers.
const SEPARATORS: [char; 6] = ['\t', ';', '|', ',', ':', '='];

#[derive(Clone, Default)]
pub(super) struct Row {
    /// Its line in the file. The rows that JSON is laid out in have none.
    pub line: Option<usize>,
    pub cells: Vec<String>,
}

/// A table's rows by their part in it. All have the same number of cells.
pub(super) struct Parts {
    pub heading: Vec<String>,
    pub data: Vec<Row>,
    pub totals: Vec<Row>,
}

impl From<Vec<String>> for Row {
    fn from(cells: Vec<String>) -> Self {
        Self { line: None, cells }
    }
}

impl Row {
    pub fn blame(&self, error: CountsError) -> CountsError {
        error.on_line(self.line)
    }

    pub fn not_understood(&self) -> CountsError {
        let text = Vec::from_iter(self.filled()).join(", ");
        self.blame(CountsError::NotUnderstood(excerpt(&text)))
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        (self.cells.iter().map(String::as_str)).filter(|cell| !cell.is_empty())
    }

    fn has_data(&self) -> bool {
        let is_key = |cell: &str| Key::new(cell).is_plausible();
        let is_datum = |cell: &str| is_number(cell) || is_key(cell) && has_digit(cell);
        self.filled().any(is_datum) || self.filled().all(is_key)
    }

    fn is_prose(&self, width: usize) -> bool {
        is_prose(&self.cells.join(","), width)
    }

    /// pandas heads unnamed columns with their numbers, and leaves the index without a name.
    fn is_pandas_heading(&self) -> bool {
        let is_numbered = |(index, cell): (usize, &String)| *cell == index.to_string();
        matches!(&self.cells[..], [index, names @ ..]
            if index.is_empty() && names.iter().enumerate().all(is_numbered))
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Whether text is words, as a title or a note is, and cannot be a damaged row of counts.
pub(super) fn is_prose(text: &str, width: usize) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    let has_word = words.any(|word| word.len() >= 3);
    let is_in_bits = |symbol: char| matches!(symbol, '0' | '1' | ' ' | '_');
    let mut runs = text.split(|symbol| !is_in_bits(symbol));
    let has_bits = runs.any(|run| run.matches(['0', '1']).count() + 1 >= width);
    let mut tokens = text.split(|symbol: char| !symbol.is_alphanumeric());
    let has_prefixed = tokens.any(|token| Key::new(token).has_prefix());
    let is_words = has_word || !has_digit(text) && text.contains(char::is_alphabetic);
    is_words && !has_bits && !has_prefixed
}

/// The rows of a text, without its comments, empty rows and ruled lines.
pub(super) fn split(text: &str, width: usize) -> Result<Vec<Row>> {
    let is_rule = |symbol: char| symbol.is_whitespace() || "-=+|:;,_\"─".contains(symbol);
    let is_content = |(_, line): &(usize, &str)| !is_remark(line) && !line.chars().all(is_rule);
    let (numbers, lines): (Vec<usize>, Vec<&str>) =
        (1..).zip(text.split('\n')).filter(is_content).unzip();
    let cells = match separator(&lines) {
        Some(separator) => split_at(separator, &lines),
        None => split_at_spaces(&lines, width),
    };
    let row = |(line, cells): (usize, Vec<String>)| {
        let line = Some(line);
        let row = Row { line, cells };
        // A quotation mark that is not closed swallows the lines after it.
        match row.cells.iter().any(|cell| cell.contains('\n')) {
            true => Err(row.not_understood()),
            false => Ok(row),
        }
    };
    numbers.into_iter().zip(cells).map(row).collect()
}

/// The first separator that at least half of the lines with numbers have.
fn separator(lines: &[&str]) -> Option<char> {
    let lines: Vec<&&str> = lines.iter().filter(|line| has_digit(line)).collect();
    SEPARATORS.into_iter().find(|&separator| {
        let is_ket = |line: &str| separator == '|' && line.contains(['>', '⟩']);
        let parted = lines
            .iter()
            .filter(|line| line.contains(separator) && !is_ket(line));
        !lines.is_empty() && 2 * parted.count() >= lines.len()
    })
}

fn split_at(separator: char, lines: &[&str]) -> Vec<Vec<String>> {
    let text = lines.join("\n");
    let records = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_byte_records();
    let cell = |bytes| {
        let is_padding = |symbol: char| symbol == '"' || symbol.is_whitespace() && symbol != '\n';
        (String::from_utf8_lossy(bytes).trim_matches(is_padding)).to_owned()
    };
    // Bytes in memory, in rows of any length, give no error.
    let records: Vec<csv::ByteRecord> = records.flatten().collect();
    (records
        .iter()
        .map(|record| record.iter().map(cell).collect()))
    .collect()
}

/// A space may stand inside an outcome too, so only a line's last one parts it.
fn split_at_spaces(lines: &[&str], width: usize) -> Vec<Vec<String>> {
    let keys = lines.iter().map(|line| Key::new(line));
    let (shots, others): (Vec<Key>, Vec<Key>) =
        (keys.filter(Key::is_plausible)).partition(|key| key.is_bits(width));
    let are_shots = !shots.is_empty() && shots.len() >= others.len();
    let row = |line: &&str| match line.trim().rsplit_once(char::is_whitespace) {
        Some((key, number)) if !are_shots => vec![key.trim().to_owned(), number.to_owned()],
        _ => vec![line.trim().to_owned()],
    };
    lines.iter().map(row).collect()
}

/// Turns a table whose outcomes run along its first row.
fn upright(rows: Vec<Row>, width: usize) -> Vec<Row> {
    let is_outcome = |cell: &&String| Key::new(cell).is_unmistakable(width);
    let is_sideways = matches!(&rows[..], [first, rest @ ..]
        if first.cells.iter().filter(is_outcome).count() > 1
            && rest.len() < 2
            && !rest.iter().any(|row| row.cells.first().is_some_and(|cell| is_outcome(&cell))));
    if !is_sideways {
        return rows;
    }
    let column = |index: usize| {
        let cell = |row: &Row| row.cells.get(index).cloned().unwrap_or_default();
        Row::from(Vec::from_iter(rows.iter().map(cell)))
    };
    let longest = rows.iter().map(|row| row.cells.len()).max();
    let columns = (0..longest.unwrap_or(0)).map(column);
    columns.filter(|row| row.filled().count() > 0).collect()
}

impl Parts {
    /// Words may stand above the data and below it. Every row between is data or a total.
    pub fn of(rows: Vec<Row>, width: usize) -> Result<Self> {
        let mut rows = upright(rows, width);
        for row in &mut rows {
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        }
        rows.retain(|row| !row.cells.is_empty());
        let first = rows.first().ok_or(CountsError::Empty)?;
        let is_heading = |row: &Row| names::names_counts(&row.cells) && !row.has_data();
        let named = rows.iter().position(is_heading);
        let is_data = |&index: &usize| rows[index].has_data();
        let start = (named.unwrap_or(0)..rows.len()).find(is_data);
        let has_digits = rows.iter().any(|row| row.filled().any(has_digit));
        let Some(mut start) = start.filter(|_| has_digits) else {
            return Err(match named {
                Some(heading) => {
                    (rows.get(heading + 1)).map_or(CountsError::Empty, Row::not_understood)
                }
                None => CountsError::NoOutcomes(excerpt(&first.cells.join(", "))),
            });
        };
        if let Some(row) = rows[..start].iter().find(|row| !row.is_prose(width)) {
            return Err(row.not_understood());
        }
        let is_numbered = named.is_none() && rows[start].is_pandas_heading();
        start += usize::from(is_numbered);
        let mut heading = match named.or(start.checked_sub(1)) {
            Some(index) => rows[index].cells.clone(),
            None => Vec::new(),
        };
        let is_note = |row: &mut Row| !row.has_data() && row.is_prose(width);
        let mut rows = rows.split_off(start);
        while rows.pop_if(is_note).is_some() {}

        let starts_again = |row: &&Row| is_heading(row) || row.cells == heading;
        let further = rows.iter().filter(starts_again).count();
        if further > 0 {
            return Err(CountsError::SeveralResults(further + 1));
        }
        let is_odd = |row: &&Row| row.cells.len() > MOST_COLUMNS || !row.has_data();
        if let Some(row) = rows.iter().find(is_odd) {
            return Err(row.not_understood());
        }
        let widest = rows.iter().map(|row| row.cells.len()).max();
        let widest = widest.ok_or(CountsError::Empty)?;
        // A title is no heading.
        if named.is_none() && heading.len() == 1 && widest > 1 {
            heading.clear();
        }
        let columns = match named {
            Some(_) => widest.max(heading.len().min(MOST_COLUMNS)),
            None => widest,
        };
        for cells in (rows.iter_mut().map(|row| &mut row.cells)).chain([&mut heading]) {
            cells.resize(columns, String::new());
        }
        let (totals, data): (Vec<Row>, Vec<Row>) =
            (rows.into_iter()).partition(|row| row.filled().any(is_total));
        match data.is_empty() {
            true => Err(CountsError::Empty),
            false => Ok(Self {
                heading,
                data,
                totals,
            }),
        }
    }
}
