//! Qiskit's counts files: a JSON object from outcome labels to numbers of shots.

use serde_json::{Map, Value};

use super::{Outcome, Registers, Settings};
use crate::choice::excerpt;
use crate::rules::Board;

const EXAMPLE: &str = r#"{"001 100": 303, "010 100": 288}"#;

/// What is wrong with a counts file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountsError {
    #[error("the counts are not JSON ({0}); they should look like {EXAMPLE}")]
    NotJson(String),
    #[error("the counts are {0}, which is not one JSON object such as {EXAMPLE}")]
    NotAnObject(String),
    #[error("the counts are empty: at least one shot is needed")]
    Empty,
    #[error("the outcome {0:?} in the counts is not made of the bits 0 and 1")]
    NotBits(String),
    #[error(
        "the outcome {label:?} in the counts has the wrong width: this circuit measures \
         {address_bits} address bits and then {amount_bits} amount bits"
    )]
    WrongWidth {
        label: String,
        address_bits: usize,
        amount_bits: usize,
    },
    #[error("the count {count} for {label:?} is negative: a count is a whole number, 0 or more")]
    Negative { label: String, count: String },
    #[error("the count {count} for {label:?} is not a whole number of shots")]
    NotWhole { label: String, count: String },
    #[error(
        "the counts add up to more than the limit of {} shots",
        Settings::MAX_SHOTS
    )]
    TooManyShots,
    #[error("no outcome in the counts is a legal move on {0}; were they measured for this board?")]
    NoLegalOutcome(Board),
}

pub(super) fn write(counts: &[(Outcome, u32)], registers: Registers) -> String {
    let entry = |&(outcome, count): &(Outcome, u32)| (registers.label(outcome), count.into());
    Value::Object(counts.iter().map(entry).collect()).to_string()
}

/// The measured bits of every shot in the file.
pub(super) fn read(json: &str, registers: Registers) -> Result<Vec<u32>, CountsError> {
    let json = json.trim_start_matches('\u{feff}');
    if json.trim().is_empty() {
        return Err(CountsError::Empty);
    }
    // `print(counts)` in Python gives single quotes.
    let value = serde_json::from_str(json)
        .or_else(|error| serde_json::from_str(&json.replace('\'', "\"")).or(Err(error)))
        .map_err(|error| CountsError::NotJson(error.to_string()))?;

    let mut shots = Vec::new();
    for (label, count) in table(&value)? {
        let bits = read_label(label, registers)?;
        let total = shots.len() as f64 + read_count(label, count)?;
        if total > Settings::MAX_SHOTS.into() {
            return Err(CountsError::TooManyShots);
        }
        shots.resize(total as usize, bits);
    }
    if shots.is_empty() {
        return Err(CountsError::Empty);
    }
    Ok(shots)
}

/// Finds the counts, which may be under a `counts` key or alone in a list.
fn table(value: &Value) -> Result<&Map<String, Value>, CountsError> {
    match value {
        Value::Object(object) => object.get("counts").map_or(Ok(object), table),
        Value::Array(list) if list.len() == 1 => table(&list[0]),
        other => Err(CountsError::NotAnObject(excerpt(&other.to_string()))),
    }
}

fn read_label(label: &str, registers: Registers) -> Result<u32, CountsError> {
    let groups: Vec<&str> = label.split_whitespace().collect();
    let digits = groups.concat();
    if digits.contains(|digit| digit != '0' && digit != '1') {
        return Err(CountsError::NotBits(excerpt(label)));
    }
    let (address_bits, amount_bits) = (registers.address_bits(), registers.amount_bits());
    let split_elsewhere = groups.len() == 2 && groups[0].len() != address_bits;
    if digits.len() != registers.measured() || split_elsewhere {
        return Err(CountsError::WrongWidth {
            label: excerpt(label),
            address_bits,
            amount_bits,
        });
    }
    let (address, amount) = digits.split_at(address_bits);
    let highest_qubit_first = amount.bytes().rev().chain(address.bytes());
    Ok(highest_qubit_first.fold(0, |bits, digit| bits << 1 | u32::from(digit - b'0')))
}

fn read_count(label: &str, count: &Value) -> Result<f64, CountsError> {
    let number = count.as_f64();
    let (label, count) = (excerpt(label), excerpt(&count.to_string()));
    match number {
        Some(number) if number < 0.0 => Err(CountsError::Negative { label, count }),
        Some(number) if number.fract() == 0.0 => Ok(number),
        _ => Err(CountsError::NotWhole { label, count }),
    }
}
