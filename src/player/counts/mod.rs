//! Counts files: what another tool measured, in whichever of the usual forms it wrote it.
//!
//! `file` finds the text. `literal` and `document` find the outcomes and their numbers in JSON,
//! and `rows` and `table` in a table. `keys` decides how the outcomes are spelt, `numbers` whether
//! they hold shots or shares, and `fit` whether they can have come from this circuit.
//!
//! Nothing that could be a count is passed over: what is not understood is refused.

mod document;
mod file;
mod fit;
mod keys;
mod literal;
mod names;
mod numbers;
mod packed;
mod rows;
mod table;

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{CountsError, Outcome, Plan, PlayerError, Registers, Settings};
use crate::choice::excerpt;

pub(crate) use fit::Doubt;
pub(crate) use keys::{BitOrder, Spelling};

type Result<T> = std::result::Result<T, CountsError>;

/// What a person has said about a file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    /// Decided from the file when `None`.
    pub spelling: Option<Spelling>,
    pub order: BitOrder,
}

/// What a file says was measured.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Imported {
    /// Shots or shares, sorted by outcome and without zeros. Error mitigation can leave a share
    /// below zero.
    pub weights: Vec<(Outcome, f64)>,
    pub are_shares: bool,
    pub doubt: Option<Doubt>,
}

/// The circuit's registers and the person's word, which every step of reading needs.
#[derive(Clone, Copy)]
struct Reader<'a> {
    registers: Registers,
    reading: Reading,
    /// The line of each outcome, if they stand in a table.
    lines: &'a [usize],
}

/// A file's outcomes and numbers, before the bits are put in order and the numbers are read.
#[derive(Default)]
struct Found {
    /// Each outcome's bits as written, the leftmost highest. Above them are the bits of any
    /// qubits that the circuit does not measure.
    keys: Vec<u32>,
    /// One for each key, or `None` if each key is a single shot.
    numbers: Option<numbers::Column>,
    /// What the file says that its shots add up to, and on which line.
    totals: Vec<(Option<usize>, String)>,
    lines: Vec<usize>,
}

impl Reader<'_> {
    /// Names the line of the outcome with this index.
    fn blame(self, index: usize, error: CountsError) -> CountsError {
        error.on_line(self.lines.get(index).copied())
    }

    fn find(self, text: &str) -> Result<Found> {
        let width = self.registers.measured();
        let Some(start) = literal::start_of(text) else {
            return table::find(rows::split(text, width)?, self);
        };
        // Only a title or a label, such as `counts =`, may come first.
        for (line, words) in (1..).zip(text[..start].split('\n')) {
            let is_bare = words.trim().is_empty() || literal::is_remark(words);
            if !is_bare && !rows::is_prose(words, width) {
                return Err(CountsError::NotUnderstood(excerpt(words.trim())).on_line(line));
            }
        }
        document::find(&literal::parse(text, start)?, self)
    }
}

impl Found {
    /// The shots or share of each key, and whether they are shares.
    fn weigh(&self, reader: Reader) -> Result<(Vec<f64>, bool)> {
        let reader = Reader {
            lines: &self.lines,
            ..reader
        };
        let label = |index: usize| keys::label(self.keys[index], reader.registers);
        let (numbers, are_shares) = match &self.numbers {
            Some(column) => {
                // Two tables, one under the other, would be added up.
                let mut seen = HashSet::new();
                if let Some(index) = self.keys.iter().position(|key| !seen.insert(key))
                    && column.is_in_table
                {
                    return Err(reader.blame(index, CountsError::Repeated(label(index))));
                }
                column.read(&label, reader)?
            }
            None => (vec![1.0; self.keys.len()], false),
        };
        let sum: f64 = numbers.iter().sum();
        let is_wrong = |(_, total): &&(_, String)| !are_shares && !numbers::can_be(total, sum);
        if let Some((line, total)) = self.totals.iter().find(is_wrong) {
            let (total, sum) = (excerpt(total), sum as u64);
            return Err(CountsError::WrongTotal { total, sum }.on_line(*line));
        }
        Ok((numbers, are_shares))
    }
}

impl Imported {
    /// Reads a file's bytes, of which there may be one more than the limit.
    pub(crate) fn from_file(
        bytes: &[u8],
        plan: &Plan,
        reading: Reading,
    ) -> std::result::Result<Self, PlayerError> {
        Self::read(&file::text(bytes)?, plan, reading)
    }

    pub(crate) fn read(
        text: &str,
        plan: &Plan,
        reading: Reading,
    ) -> std::result::Result<Self, PlayerError> {
        let registers = plan.registers();
        let reader = Reader {
            registers,
            reading,
            lines: &[],
        };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let found = reader.find(text.trim_start_matches('\u{feff}').trim_end())?;
        let (numbers, are_shares) = found.weigh(reader)?;
        let mut written = BTreeMap::new();
        for (&key, number) in found.keys.iter().zip(numbers) {
            *written.entry(keys::measured(key, registers)).or_insert(0.0) += number;
        }
        written.retain(|_, weight| *weight != 0.0);
        if written.is_empty() {
            return Err(CountsError::Empty.into());
        }
        if written.values().sum::<f64>() > Settings::MAX_SHOTS.into() {
            return Err(CountsError::TooManyShots.into());
        }

        let chances = plan.circuit().chances(registers.measured())?;
        let outcome = |key| registers.outcome(reading.order.qubits(key, registers));
        let mut weights: Vec<_> = (written.iter().map(|(&key, &w)| (outcome(key), w))).collect();
        weights.sort_by_key(|&(outcome, _)| outcome);
        Ok(Self {
            weights,
            are_shares,
            doubt: fit::doubt(&written, are_shares, &chances, reader),
        })
    }
}

pub(super) fn write<T: Copy + Into<Value>>(
    counts: &[(Outcome, T)],
    registers: Registers,
) -> String {
    let entry = |&(outcome, count): &(Outcome, T)| (registers.label(outcome), count.into());
    Value::Object(counts.iter().map(entry).collect()).to_string()
}
