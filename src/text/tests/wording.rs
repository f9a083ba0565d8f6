//! Numbers, labels and hints say what is true.

use crate::player::{Outcome, Plan, Recipe};
use crate::rules::{Board, Game, Position, Rule};
use crate::text::built_in::BUILT_IN;
use crate::text::{Text, say};

fn english() -> Text {
    Text::new(Some("en"), None)
}

fn position(game: Game, rule: Rule, board: &str) -> Position {
    Position::new(game, rule, board.parse().unwrap()).unwrap()
}

#[test]
fn numbers_take_each_languages_marks() {
    for (tag, count, decimal) in [
        ("en", "1,234,567", "-1,234.50"),
        ("de", "1.234.567", "-1.234,50"),
        ("fr", "1\u{A0}234\u{A0}567", "-1\u{A0}234,50"),
    ] {
        let text = Text::new(Some(tag), None);
        assert_eq!(text.count(1_234_567), count);
        assert_eq!(text.decimal(-1234.5, 2), decimal);
    }
    assert_eq!(english().decimal(-0.0001, 2), "0.00");
    assert_eq!(english().decimal(-123.0, 0), "-123");
}

#[test]
fn only_certainty_reads_as_all_or_nothing() {
    let chances = [0.0, 1e-17, 0.004, 0.28125, 0.996, 1.0 - 1e-15];
    let expected = ["0%", "0%", "<1%", "28%", ">99%", "100%"];
    assert_eq!(chances.map(|chance| english().percent(chance)), expected);
}

#[test]
fn integers_choose_plurals_and_strings_stay_as_they_are() {
    let run = |shots: u32| {
        say!(
            english(),
            "cli-run",
            circuit = "{ $x } 1000",
            qubits = 7,
            shots = shots
        )
    };
    assert_eq!(run(1), "{ $x } 1000 circuit · 7 qubits · 1 shot");
    assert_eq!(run(1024), "{ $x } 1000 circuit · 7 qubits · 1,024 shots");
}

#[test]
fn a_bar_is_labelled_with_what_its_bits_say() {
    for (game, board, address, amount, expected) in [
        (Game::Nim, "1,3,4,7", 2, 3, ["row 2", "take 3"]),
        (Game::Nim, "1,3,4,7", 0, 0, ["no row", "no move"]),
        (Game::Nim, "1,3,4,7", 3, 0, ["row 3", "no move"]),
        (Game::Wythoff, "4,5", 3, 3, ["both", "take 3"]),
        (Game::Odds, "15", 2, 2, ["pile", "take 2"]),
        (Game::Odds, "15", 6, 2, ["no move", "amount 2"]),
    ] {
        let plan = Plan::new(&position(game, Rule::Normal, board), Recipe::default()).unwrap();
        assert_eq!(
            english().outcome_words(&plan, Outcome { address, amount }),
            expected
        );
    }
}

#[test]
fn hints_give_the_reason_that_fits_the_position() {
    use {Game::*, Rule::*};
    for (game, rule, board, reason, advice) in [
        (
            Nim,
            Normal,
            "4,9,15",
            "odd here: 2.",
            "Row 3, take 2. That leaves 4,9,13",
        ),
        (
            Nim,
            Normal,
            "1,6",
            "4, 2, 1. Pick a row with a group of 4",
            "Row 2, take 5.",
        ),
        (Nim, Misere, "1,3,5,7", "already even", "No move wins"),
        (
            Nim,
            Misere,
            "1,1,4,1",
            "must go completely",
            "Row 3, take 4.",
        ),
        (
            Nim,
            Misere,
            "1,1,2,0",
            "one more single lamp",
            "Row 3, take 1.",
        ),
        (Nim, Misere, "1,1,1", "will be yours", "No move can change"),
        (
            Nim,
            Misere,
            "1,1",
            "leaves an odd number",
            "take 1. That leaves",
        ),
        (
            Wythoff,
            Normal,
            "8,11",
            "safe pair 4,7 is",
            "Both rows, take 4.",
        ),
        (
            Wythoff,
            Misere,
            "2,2",
            "already a safe pair",
            "No move wins",
        ),
        (
            Odds,
            Normal,
            "15",
            "even number and leaves 5 spare",
            "Take 2.",
        ),
        (
            Odds,
            Normal,
            "9",
            "odd number and leaves 0 spare",
            "Take 1.",
        ),
        (Odds, Normal, "13", "No move fits", "No move wins"),
    ] {
        let [_, here, play] = english().hint_steps(&position(game, rule, board));
        assert!(here.contains(reason), "{board}: {here}");
        assert!(play.contains(advice), "{board}: {play}");
    }
}

#[test]
fn every_hint_is_whole_and_short_in_every_language() {
    let mut positions = Vec::new();
    for (a, b) in (0..12).flat_map(|a| (0..12).map(move |b| (a, b))) {
        let at = |game, rule, rows| Position::new(game, rule, Board::new(rows).unwrap()).unwrap();
        for rule in Rule::ALL {
            positions.push(at(Game::Nim, rule, vec![1, a, b * 23]));
            positions.push(at(Game::Wythoff, rule, vec![a, b]));
        }
        positions.push(
            at(Game::Odds, Rule::Normal, vec![a])
                .with_held(b.into())
                .unwrap(),
        );
    }
    for language in &BUILT_IN {
        let text = Text::new(Some(language.tag), None);
        for step in positions
            .iter()
            .flat_map(|position| text.hint_steps(position))
        {
            let words = step
                .split(' ')
                .filter(|word| word.contains(char::is_alphanumeric));
            assert!((3..=40).contains(&words.count()), "{step}");
            assert!(!step.contains(['{', '$', '\n']), "{step}");
        }
    }
}
