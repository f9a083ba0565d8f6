//! Finds the outcomes in a table, by giving every one of its columns a meaning.

use std::collections::HashSet;

use super::keys::Key;
use super::literal::plain_name;
use super::numbers::{Column, is_number};
use super::rows::{Parts, Row};
use super::{CountsError, Found, Reader, Result, names};
use crate::choice::excerpt;

struct Columns {
    parts: Parts,
    /// The columns that have no meaning yet.
    left: Vec<usize>,
}

pub(super) fn find(rows: Vec<Row>, reader: Reader) -> Result<Found> {
    let parts = Parts::of(rows, reader.registers.measured())?;
    let lines: Vec<usize> = parts.data.iter().filter_map(|row| row.line).collect();
    let reader = Reader {
        lines: &lines,
        ..reader
    };
    let is_used = |&column: &usize| {
        !parts.heading[column].is_empty()
            || parts.data.iter().any(|row| !row.cells[column].is_empty())
    };
    let left = (0..parts.heading.len()).filter(is_used).collect();
    let mut table = Columns { parts, left };

    let keys = table.take_outcomes(reader)?;
    let number = table.number_column()?;
    let total = |row: &Row| {
        let under_numbers = number.map(|column| &row.cells[column]);
        let mut cells = under_numbers.into_iter().chain(&row.cells);
        let total = cells.find(|cell| is_number(cell));
        let total = total.ok_or_else(|| row.not_understood())?;
        Ok((row.line, total.clone()))
    };
    Ok(Found {
        keys,
        numbers: number.map(|column| Column {
            cells: table.cells(column).map(str::to_owned).collect(),
            name: table.name(column).to_owned(),
            is_in_table: true,
        }),
        totals: (table.parts.totals.iter().map(total)).collect::<Result<_>>()?,
        lines,
    })
}

impl Columns {
    fn name(&self, column: usize) -> &str {
        &self.parts.heading[column]
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        (self.parts.data.iter()).map(move |row| row.cells[column].as_str())
    }

    fn take_outcomes(&mut self, reader: Reader) -> Result<Vec<u32>> {
        let (keys, columns) = match self.by_register(reader)? {
            Some(found) => found,
            None => {
                let columns = self.outcome_columns(reader.registers.measured())?;
                let key = |row: &Row| columns.iter().map(|&column| &*row.cells[column]).collect();
                let keys: Vec<String> = self.parts.data.iter().map(key).collect();
                (reader.outcomes(&keys)?, columns)
            }
        };
        // Row numbers stand to the left of the outcomes.
        if columns.first() > self.left.first() && self.is_numbering(self.left[0]) {
            self.left.remove(0);
        }
        self.left.retain(|column| !columns.contains(column));
        Ok(keys)
    }

    /// The outcomes of a table with a column for each register or for each of their bits, and
    /// those columns.
    fn by_register(&self, reader: Reader) -> Result<Option<(Vec<u32>, Vec<usize>)>> {
        let names: Vec<String> = (self.parts.heading.iter().map(|name| plain_name(name))).collect();
        let called = |name: &str| names.iter().position(|known| known == name);
        let read = |name: &str, width| {
            Some(reader.register(&Vec::from_iter(self.cells(called(name)?)), width))
        };
        let registers = reader.named_registers();
        let (keys, are_bits) = match registers.map(|(name, width)| read(name, width)) {
            [Some(address), Some(amount)] => (reader.join(&address?, &amount?)?, false),
            _ if called("address0").is_some() => {
                let bit = |name: &str, index| read(&format!("{name}{index}"), 1);
                (reader.join_bits(bit)?, true)
            }
            [Some(_), None] => return Err(CountsError::Unpaired),
            _ => return Ok(None),
        };
        let taken = registers
            .into_iter()
            .flat_map(|(name, width)| match are_bits {
                true => Vec::from_iter((0..width).map(|index| format!("{name}{index}"))),
                false => vec![name.to_owned()],
            });
        let mut columns: Vec<usize> = taken.filter_map(|name| called(&name)).collect();
        columns.sort_unstable();
        Ok(Some((keys, columns)))
    }

    /// One column of whole outcomes, or a column for each bit.
    fn outcome_columns(&self, width: usize) -> Result<Vec<usize>> {
        let is_bit = |column: &usize| {
            let is_row_number = *column == self.left[0] && self.is_numbering(*column);
            !(is_row_number || names::is_over_numbers(self.name(*column)))
                && self.cells(*column).all(|cell| matches!(cell, "0" | "1"))
        };
        let columns = || self.left.iter().copied();
        let bits = columns().skip_while(|column| !is_bit(column));
        let bits: Vec<usize> = bits.take_while(is_bit).collect();
        if bits.len() >= width {
            return Ok(bits);
        }
        let is_sure = |column: &usize| {
            (self.cells(*column)).all(|cell| Key::new(cell).is_unmistakable(width))
        };
        let is_named = |column: &usize| {
            let name = self.name(*column);
            names::is_over_outcomes(name) && !names::is_over_numbers(name)
        };
        let is_free = |column: &usize| {
            let name = self.name(*column);
            !names::is_over_numbers(name) || plain_name(name) == "shots" && self.left.len() == 1
        };
        let numbering = usize::from(self.left.len() > 2 && self.is_numbering(self.left[0]));
        let column = (columns().find(is_sure))
            .or_else(|| columns().find(is_named))
            .or_else(|| columns().skip(numbering).find(is_free));
        let nothing = || CountsError::NoOutcomes(excerpt(&self.parts.heading.join(", ")));
        Ok(vec![column.ok_or_else(nothing)?])
    }

    /// Whether a column counts the rows. Under a heading that says so they may have been sorted.
    fn is_numbering(&self, column: usize) -> bool {
        let numbers = self.cells(column).map(|cell| cell.parse().ok());
        let Some(numbers) = numbers.collect::<Option<Vec<usize>>>() else {
            return false;
        };
        let (name, rows) = (self.name(column), numbers.len());
        let is_headed = self.parts.heading.iter().any(|name| !name.is_empty());
        let is_named = is_headed && names::is_over_row_numbers(name);
        let counts_from = |first| numbers.iter().copied().eq(first..first + rows);
        match counts_from(0) || counts_from(1) {
            true => is_named || rows > 3 && !names::is_over_numbers(name),
            false => {
                is_named && self.left.len() > 2 && HashSet::<_>::from_iter(&numbers).len() == rows
            }
        }
    }

    /// The one column of numbers, or `None` if each row is a single shot. A named column of words
    /// is a remark, and shares beside a column of plain counts say the same again.
    fn number_column(&self) -> Result<Option<usize>> {
        let is_remark =
            |column: usize| !self.name(column).is_empty() && !self.cells(column).any(is_number);
        let columns = || self.left.iter().copied();
        let numeric: Vec<usize> = columns().filter(|&column| !is_remark(column)).collect();
        let is_named = |column: &usize| names::is_over_numbers(self.name(*column));
        match numeric[..] {
            [] => return Ok(columns().find(is_named).or(columns().next())),
            [only] if is_named(&only) => return Ok(Some(only)),
            // A column that is named for the numbers has to hold them.
            [only] => return Ok(columns().find(is_named).or(Some(only))),
            _ => {}
        }
        for &column in &numeric {
            let (numbers, others): (Vec<&Row>, Vec<&Row>) =
                (self.parts.data.iter()).partition(|row| is_number(&row.cells[column]));
            // A cell too many, as an unquoted 1,054 makes, or a cell too few.
            let is_surplus = |row: &&Row| !row.cells[column].is_empty();
            let surplus =
                (self.parts.data.iter().find(is_surplus)).filter(|_| numbers.len() <= others.len());
            if let Some(row) = surplus.or(others.first().copied()) {
                return Err(row.not_understood());
            }
        }
        let (shares, counts): (Vec<usize>, Vec<usize>) =
            (numeric.iter()).partition(|&&column| names::is_over_shares(self.name(column)));
        let is_plain =
            |name: &str| names::is_over_counts(name) && name.chars().all(char::is_alphabetic);
        match counts[..] {
            [only] if is_plain(self.name(only)) => Ok(Some(only)),
            _ => {
                let label = |column: usize| match self.name(column) {
                    "" => format!("#{}", column + 1),
                    name => excerpt(name),
                };
                let rivals = [counts, shares].concat();
                Err(CountsError::SeveralColumns(
                    label(rivals[0]),
                    label(rivals[1]),
                ))
            }
        }
    }
}
