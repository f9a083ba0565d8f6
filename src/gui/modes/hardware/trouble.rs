//! Why a file was not played, and the ways in which the user can settle it.

use crate::player::{
    BitOrder, CircuitKind, CountsError, Doubt, FileKind, Plan, PlayerError, Reading, Settings,
    Spelling,
};
use crate::text::{Text, say};

/// What the user has said about a file.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Answer {
    pub reading: Reading,
    /// It is to be played even if it does not fit the circuit.
    pub is_sure: bool,
    /// It was measured on this circuit, and not on the one that the page shows.
    pub circuit: Option<CircuitKind>,
}

pub struct Trouble {
    pub reason: String,
    /// Other ways to read the file, the likeliest first, each with the key of its button.
    pub answers: Vec<(&'static str, Answer)>,
    /// How to play it in spite of the trouble, if it can be played.
    pub anyway: Option<Answer>,
}

fn trying(key: &'static str, reading: Reading) -> (&'static str, Answer) {
    let answer = Answer {
        reading,
        ..Answer::default()
    };
    (key, answer)
}

fn anyway(reading: Reading) -> Option<Answer> {
    Some(Answer {
        reading,
        is_sure: true,
        circuit: None,
    })
}

impl Trouble {
    pub fn unreadable(cause: &str, text: &Text) -> Self {
        Self {
            reason: say!(text, "counts-unreadable", cause = cause),
            answers: Vec::new(),
            anyway: None,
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
        let cause = match error {
            CountsError::OnLine { cause, .. } => cause,
            other => other,
        };
        let answers = match cause {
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
        Self {
            reason: reason(error, text),
            answers,
            anyway: None,
        }
    }

    /// The counts fit `circuit` far better than they fit `plan`.
    pub fn rival(circuit: CircuitKind, plan: &Plan, reading: Reading, text: &Text) -> Self {
        let answer = Answer {
            reading,
            is_sure: false,
            circuit: Some(circuit),
        };
        Self {
            reason: say!(
                text,
                "counts-rival",
                likely = text.circuit_name(circuit),
                chosen = text.circuit_name(plan.recipe().circuit)
            ),
            answers: vec![("counts-change-circuit", answer)],
            anyway: anyway(reading),
        }
    }

    pub fn doubt(doubt: Doubt, plan: &Plan, reading: Reading, text: &Text) -> Self {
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
                answers: vec![trying("counts-reorder", Reading { order, ..reading })],
                anyway: anyway(reading),
            },
            Doubt::OtherCircuit { outcome, share } => Self {
                reason: say!(
                    text,
                    "counts-other-circuit",
                    share = text.percent(share),
                    bits = plan.registers().label(outcome),
                    board = plan.position().board().to_string()
                ),
                answers: Vec::new(),
                anyway: anyway(reading),
            },
        }
    }
}

fn reason(error: &CountsError, text: &Text) -> String {
    use CountsError::*;
    let about = |key, value: &String| say!(text, key, value = value.as_str());
    match error {
        NotJson(cause) | BadPacking(cause) | BadArchive(cause) => about("counts-damaged", cause),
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
        TooLarge | FileTooLarge | TooManyShots => {
            say!(text, "counts-too-many", limit = Settings::MAX_SHOTS)
        }
        Negative { label, count } | NotWhole { label, count } => say!(
            text,
            "counts-bad-number",
            value = count.as_str(),
            bits = label.as_str()
        ),
        NoLegalOutcome(board) => about("counts-no-move", &board.to_string()),
        OnLine { line, cause } => say!(
            text,
            "counts-on-line",
            line = *line,
            reason = reason(cause, text)
        ),
        NotUnderstood(words) => about("counts-not-understood", words),
        SeveralColumns(one, other) => say!(
            text,
            "counts-two-columns",
            one = one.as_str(),
            other = other.as_str()
        ),
        WrongTotal { total, sum } => say!(
            text,
            "counts-wrong-total",
            value = total.as_str(),
            sum = sum.to_string()
        ),
        Twirled => text.get("counts-twirled"),
        NotUtf8 => text.get("counts-not-utf8"),
        OtherFile(kind) => text.get(match kind {
            FileKind::Picture => "counts-is-picture",
            FileKind::Document => "counts-is-document",
            FileKind::Circuit => "counts-is-circuit",
            FileKind::Archive => "counts-is-archive",
            FileKind::Binary => "counts-is-binary",
        }),
    }
}
