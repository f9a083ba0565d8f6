//! What can be wrong with a counts file.

use crate::quantum::Sampler;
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
    #[error(
        "no outcomes were found in {0:?}; the counts should be JSON such as {EXAMPLE}, or a table \
         with the columns outcome and count"
    )]
    NoOutcomes(String),
    #[error("the counts are empty: at least one shot is needed")]
    Empty,
    #[error("the outcome {0:?} in the counts is not made of the bits 0 and 1")]
    NotBits(String),
    #[error(
        "the outcome {label:?} in the counts has the wrong width: this circuit measures \
         {address_bits} address bits and then {amount_bits} amount bits; if the counts are of \
         this board but of every qubit, give --bit-order q0-first or q0-last"
    )]
    WrongWidth {
        label: String,
        address_bits: usize,
        amount_bits: usize,
    },
    #[error(
        "the outcome {0:?} in the counts could be a decimal number, or bits that have lost their \
         leading zeros; give --keys decimal or --keys bits"
    )]
    AmbiguousKeys(String),
    #[error(
        "the list of {0} numbers could be single shots, or a count for each outcome; give --keys \
         decimal for single shots, or save the counts with their outcomes"
    )]
    AmbiguousList(usize),
    #[error(
        "the mark in the count {0} could be a decimal point or separate thousands; save the \
         counts as plain numbers"
    )]
    AmbiguousNumber(String),
    #[error("{0:?} stands twice in one object of the counts, so one of its values would be lost")]
    Repeated(String),
    #[error(
        "the address and the amount were counted separately, and cannot be paired again; save \
         result[0].join_data().get_counts()"
    )]
    Unpaired,
    #[error("the file holds {0} results; save only the one for this board's circuit")]
    SeveralResults(usize),
    #[error("the packed shots in the counts cannot be read: {0}")]
    BadPacking(String),
    #[error("the packed shots in the counts unpack to more than the limit of 1 MB")]
    TooLarge,
    #[error("the count {count} for {label:?} is negative: a count is a whole number, 0 or more")]
    Negative { label: String, count: String },
    #[error(
        "the count {count} for {label:?} is not a whole number of shots, and the counts are not \
         shares that add up to 1 or 100%"
    )]
    NotWhole { label: String, count: String },
    #[error(
        "the counts add up to more than the limit of {} shots",
        Sampler::MAX_SHOTS
    )]
    TooManyShots,
    #[error("no outcome in the counts is a legal move on {0}; were they measured for this board?")]
    NoLegalOutcome(Board),
}
