//! The words that head a table's columns, in the product's languages.

use super::literal::plain_name;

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
const SHARE_WORDS: [&str; 9] = [
    "prob", "share", "quasi", "percent", "%", "fraction", "prozent", "anteil", "porcent",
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

fn has_one_of(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}

pub(super) fn is_total(cell: &str) -> bool {
    TOTAL_WORDS.contains(&plain_name(cell).as_str())
}

pub(super) fn is_over_outcomes(name: &str) -> bool {
    has_one_of(name, &OUTCOME_WORDS)
}

pub(super) fn is_over_counts(name: &str) -> bool {
    has_one_of(name, &COUNT_WORDS)
}

pub(super) fn is_over_shares(name: &str) -> bool {
    has_one_of(name, &SHARE_WORDS)
}

pub(super) fn is_over_numbers(name: &str) -> bool {
    is_over_counts(name) || is_over_shares(name)
}

pub(super) fn is_over_row_numbers(name: &str) -> bool {
    ["", "index", "shot", "row", "id"].contains(&plain_name(name).as_str())
}

pub(super) fn names_outcomes(heading: &[String]) -> bool {
    let is_register = |name: &str| matches!(plain_name(name).as_str(), "address" | "address0");
    (heading.iter()).any(|name| is_over_outcomes(name) || is_register(name))
}

/// Whether a heading has a column for outcomes and one for their numbers.
pub(super) fn names_counts(heading: &[String]) -> bool {
    heading.len() > 1 && names_outcomes(heading) && heading.iter().any(|name| is_over_numbers(name))
}
