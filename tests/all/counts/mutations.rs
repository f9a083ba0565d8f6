//! Seeded damage to counts files. A damaged file is refused, or gives the counts it was made from.

use std::collections::BTreeMap;

use nimatron::quantum::{Generator, generator};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{TEN_SHOTS, read};

type Counts = BTreeMap<u32, u32>;

/// What comes first, an entry, what parts the entries, and what comes last. In an entry, `B` is
/// the outcome in bits, `S` in bits with a space, `X` in hexadecimal, and `N` its count.
const LAYOUTS: [[&str; 4]; 11] = [
    ["{", "\"S\": N", ", ", "}"],
    ["{\"counts\": {\n", "\"X\": N", ",\n", "\n}}"],
    ["Counter({", "'B': np.int64(N)", ", ", "})"],
    ["[", "('S', N)", ", ", "]"],
    ["[", "{\"state\": \"B\", \"count\": N}", ", ", "]"],
    ["outcome,count\n", "B,N", "\n", "\n"],
    ["My run\n\nshots;state\n", "N;S", "\n", "\nSaved today"],
    ["", "B,N", "\n", ""],
    ["", "X\tN", "\n", "\n"],
    ["", "S N", "\n", "\n"],
    ["| state | count |\n|---|---|\n", "| B | N |", "\n", "\n"],
];

/// Four or more outcomes, one of them a legal move.
fn some_counts(generator: &mut Generator) -> Counts {
    let mut counts = Counts::from([(0b010110, generator.random_range(2..3000))]);
    while counts.len() < generator.random_range(4..9) {
        counts.insert(
            generator.random_range(0..64),
            generator.random_range(2..3000),
        );
    }
    counts
}

fn label(key: u32) -> String {
    format!("{:03b} {:03b}", key >> 3, key & 7)
}

fn written(counts: &Counts, [first, entry, between, last]: [&str; 4]) -> String {
    let entry = |(&key, count): (&u32, &u32)| {
        (entry.replace('B', &format!("{key:06b}")))
            .replace('S', &label(key))
            .replace('X', &format!("{key:#x}"))
            .replace('N', &count.to_string())
    };
    let entries: Vec<String> = counts.iter().map(entry).collect();
    format!("{first}{}{last}", entries.join(between))
}

/// The counts as `Turn::counts_json` gives them.
fn expected(counts: &Counts) -> String {
    written(counts, ["{", "\"S\":N", ",", "}"])
}

fn counts_in(text: &str) -> Option<String> {
    read(text).ok().map(|turn| turn.counts_json())
}

/// Runs `check` on many files of every layout, with the counts that each was made from.
fn for_many_files(rounds: usize, mut check: impl FnMut(&str, &str, &mut Generator)) {
    let mut generator = generator(Some(23));
    for &layout in LAYOUTS.iter().cycle().take(rounds * LAYOUTS.len()) {
        let counts = some_counts(&mut generator);
        let (text, right) = (written(&counts, layout), expected(&counts));
        assert_eq!(counts_in(&text).as_ref(), Some(&right), "{text}");
        check(&text, &right, &mut generator);
    }
}

#[test]
fn a_slip_of_the_hand_never_changes_a_count_or_loses_an_outcome() {
    // A digit, a decimal point or a `#` would make another good file, so none is typed or lost.
    let symbols: Vec<char> = "{}[]()<>'\",;:|=\\\n\t é⟩zO".chars().collect();
    let (mut refused, mut harmless) = (0, 0);
    for_many_files(12, |text, right, generator| {
        for _ in 0..60 {
            let mut slipped: Vec<char> = text.chars().collect();
            let at = generator.random_range(0..slipped.len());
            let typed = symbols.choose(generator).copied();
            match generator.random_range(0..3) {
                0 if !slipped[at].is_ascii_hexdigit() => _ = slipped.remove(at),
                1 if !slipped[at].is_ascii_hexdigit() => _ = slipped.splice(at..=at, typed),
                _ => _ = slipped.splice(at..at, typed),
            }
            let slipped = String::from_iter(slipped);
            match counts_in(&slipped) {
                Some(counts) => {
                    assert_eq!(counts, right, "{slipped}");
                    harmless += 1;
                }
                None => refused += 1,
            }
        }
    });
    assert!(refused > 3000 && harmless > 500, "{refused} {harmless}");
}

#[test]
fn a_file_that_was_written_twice_is_refused() {
    for_many_files(5, |text, _, _| {
        let twice = format!("{text}\n{text}");
        assert_eq!(counts_in(&twice), None, "{twice}");
    });
}

#[test]
fn brackets_that_were_cut_short_are_refused() {
    for_many_files(1, |text, _, _| {
        for end in (0..text.len()).filter(|_| text.contains(['{', '['])) {
            assert_eq!(counts_in(&text[..end]), None, "{}", &text[..end]);
        }
    });
}

#[test]
fn any_damage_is_refused_or_played_and_never_a_crash() {
    let mut generator = generator(Some(7));
    let symbols: Vec<char> = "{}[]()<>'\",;:|=#\\\n\t 01.%-é⟩x".chars().collect();
    let mut refused = 0;
    for text in TEN_SHOTS.iter().cycle().take(8000) {
        let mut text: Vec<char> = text.chars().collect();
        for _ in 0..generator.random_range(1..4) {
            let start = generator.random_range(0..text.len());
            let end = text.len().min(start + generator.random_range(0..6));
            text.splice(start..end, symbols.choose(&mut generator).copied());
        }
        match read(&String::from_iter(text)) {
            Ok(turn) => assert!(turn.played().is_some()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 4000, "{refused}");
}
