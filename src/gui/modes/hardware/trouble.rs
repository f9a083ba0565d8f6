//! Why a file was not played, and the ways in which the user can settle it.

use crate::player::{BitOrder, CountsError, Doubt, Plan, PlayerError, Reading, Settings, Spelling};
use crate::text::{Text, say};

/// What the user has said about a file.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Answer {
    pub reading: Reading,
    /// It is to be played even if it does not fit the circuit.
    pub is_sure: bool,
}

pub struct Trouble {
    pub reason: String,
    /// Each with the key of its button.
    pub answers: Vec<(&'static str, Answer)>,
}

fn trying(key: &'static str, reading: Reading) -> (&'static str, Answer) {
    let is_sure = false;
    (key, Answer { reading, is_sure })
}

impl Trouble {
    pub fn unreadable(cause: &str, text: &Text) -> Self {
        Self {
            reason: say!(text, "counts-unreadable", cause = cause),
            answers: Vec::new(),
        }
    }

    pub fn refusal(error: &PlayerError, plan: &Plan, reading: Reading, text: &Text) -> Self {
        let PlayerError::Counts(error) = error else {
            return Self::unreadable(&error.to_string(), text);
        };
        let spelt = |key, spelling| {
            let spelling = Some(spelling);
            trying(
                key,
                Reading {
                    spelling,
                    ..reading
                },
            )
        };
        let ordered = |key, order| trying(key, Reading { order, ..reading });
        let answers = match error {
            CountsError::AmbiguousKeys(_) => vec![
                spelt("counts-as-bits", Spelling::Bits),
                spelt("counts-as-decimal", Spelling::Decimal),
            ],
            CountsError::AmbiguousList(_) => vec![spelt("counts-as-shots", Spelling::Decimal)],
            CountsError::WrongWidth { label, .. }
                if label.matches(['0', '1']).count() == plan.circuit().qubits() =>
            {
                vec![
                    ordered("counts-qubit-last", BitOrder::FirstQubitLast),
                    ordered("counts-qubit-first", BitOrder::FirstQubitFirst),
                ]
            }
            _ => Vec::new(),
        };
        let reason = reason(error, text);
        Self { reason, answers }
    }

    pub fn doubt(doubt: Doubt, plan: &Plan, reading: Reading, text: &Text) -> Self {
        let is_sure = true;
        let anyway = ("counts-anyway", Answer { reading, is_sure });
        match doubt {
            Doubt::OtherOrder {
                order,
                fit,
                as_read,
            } => Self {
                reason: say!(
                    text,
                    "counts-other-order",
                    fit = text.percent(fit),
                    as_read = text.percent(as_read)
                ),
                answers: vec![
                    trying("counts-reorder", Reading { order, ..reading }),
                    anyway,
                ],
            },
            Doubt::OtherCircuit { outcome, share } => Self {
                reason: say!(
                    text,
                    "counts-other-circuit",
                    share = text.percent(share),
                    bits = plan.registers().label(outcome),
                    board = plan.position().board().to_string()
                ),
                answers: vec![anyway],
            },
        }
    }
}

fn reason(error: &CountsError, text: &Text) -> String {
    use CountsError::*;
    let about = |key, value: &String| say!(text, key, value = value.as_str());
    match error {
        NotJson(cause) | BadPacking(cause) => about("counts-damaged", cause),
        NotAnObject(start) | NoOutcomes(start) => about("counts-none", start),
        Empty => text.get("counts-empty"),
        NotBits(label) => about("counts-not-bits", label),
        WrongWidth {
            label,
            address_bits,
            amount_bits,
        } => say!(
            text,
            "counts-wrong-width",
            value = label.as_str(),
            bits = address_bits + amount_bits
        ),
        AmbiguousKeys(label) => about("counts-ambiguous-keys", label),
        AmbiguousList(_) => text.get("counts-ambiguous-list"),
        AmbiguousNumber(count) => about("counts-ambiguous-number", count),
        Repeated(label) => about("counts-repeated", label),
        Unpaired => text.get("counts-unpaired"),
        SeveralResults(results) => say!(text, "counts-several", results = *results),
        TooLarge | TooManyShots => say!(text, "counts-too-many", limit = Settings::MAX_SHOTS),
        Negative { label, count } | NotWhole { label, count } => say!(
            text,
            "counts-bad-number",
            value = count.as_str(),
            bits = label.as_str()
        ),
        NoLegalOutcome(board) => about("counts-no-move", &board.to_string()),
    }
}
