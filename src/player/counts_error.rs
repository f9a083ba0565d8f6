//! What can be wrong with a counts file.

use crate::quantum::Sampler;
use crate::rules::Board;

const EXAMPLE: &str = r#"{"001 100": 303, "010 100": 288}"#;

/// What a file is that holds no counts at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileKind {
    #[error("it is a picture; save the numbers behind it as JSON or CSV")]
    Picture,
    #[error("it is a workbook or a document; save its table as CSV")]
    Document,
    #[error("it is a circuit; run it, and give the counts that come back")]
    Circuit,
    #[error("it is a ZIP with no job-…-result.json in it; download the job once it has finished")]
    Archive,
    #[error("it is not text; save the counts as JSON or CSV")]
    Binary,
}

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
    #[error("{0:?} stands twice in the counts; save one run, with each outcome once")]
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
    #[error("the packed shots in the file unpack to more than the limit of 1 MB")]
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
    #[error("line {line}: {cause}")]
    OnLine { line: usize, cause: Box<Self> },
    #[error(
        "{0:?} is not an outcome and its count, written like the others; correct it, or put # \
         before a line that is a note"
    )]
    NotUnderstood(String),
    #[error(
        "the columns {0:?} and {1:?} could both be the counts; save only the one that was measured"
    )]
    SeveralColumns(String, String),
    #[error("the total is given as {total}, but the counts add up to {sum}")]
    WrongTotal { total: String, sum: u64 },
    #[error(
        "the job flipped its bits at random before it measured them (twirling); save \
         result[0].join_data().get_counts(), in which the flips are undone"
    )]
    Twirled,
    #[error(transparent)]
    OtherFile(FileKind),
    #[error("the ZIP cannot be unpacked: {0}")]
    BadArchive(String),
    #[error("it is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("it is larger than the limit of 1 MB")]
    FileTooLarge,
}

impl CountsError {
    /// Programs match on the causes that have always come without a line, so those still do.
    pub(super) fn as_released(&self) -> Self {
        use CountsError::*;
        match self {
            OnLine { cause, .. } if !matches!(**cause, NotUnderstood(_) | WrongTotal { .. }) => {
                (**cause).clone()
            }
            other => other.clone(),
        }
    }

    pub(super) fn on_line(self, line: impl Into<Option<usize>>) -> Self {
        match line.into() {
            Some(line) => Self::OnLine {
                line,
                cause: Box::new(self),
            },
            None => self,
        }
    }
}
