//! Counts files: what another tool measured, in whichever of the usual forms it wrote it.
//!
//! `document` and `table` find the outcomes and their numbers in a file. `keys` decides how the
//! outcomes are spelt, `numbers` whether they hold shots or shares, and `fit` whether they can
//! have come from this circuit.

mod document;
mod fit;
mod keys;
mod literal;
mod numbers;
mod packed;
mod table;

use std::collections::BTreeMap;

use serde_json::Value;

use super::{CountsError, Outcome, Plan, PlayerError, Registers, Settings};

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
struct Reader {
    registers: Registers,
    reading: Reading,
}

/// A file's outcomes and numbers, before the bits are put in order and the numbers are read.
struct Found {
    /// Each outcome's bits as written, the leftmost highest.
    keys: Vec<u32>,
    /// One for each key, or `None` if each key is a single shot.
    numbers: Option<numbers::Column>,
}

impl Imported {
    pub(crate) fn read(
        text: &str,
        plan: &Plan,
        reading: Reading,
    ) -> std::result::Result<Self, PlayerError> {
        let registers = plan.registers();
        let reader = Reader { registers, reading };
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let found = match literal::parse(text)? {
            Some(root) => document::find(&root, reader)?,
            None => table::find(text, reader)?,
        };
        let label = |index: usize| keys::label(found.keys[index], registers);
        let (numbers, are_shares) = match &found.numbers {
            Some(column) => column.read(label)?,
            None => (vec![1.0; found.keys.len()], false),
        };
        let mut written = BTreeMap::new();
        for (&key, number) in found.keys.iter().zip(numbers) {
            *written.entry(key).or_insert(0.0) += number;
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
