//! Reading boards from text, and refusing those that do not fit.

use nimatron::rules::{Board, Game, Position, Rule};

#[test]
fn boards_are_read_as_people_type_them() {
    let spellings = "1,3,4,7|1 3 4 7|1-3-4-7|1;3;4;7|[1, 3, 4, 7]|(1,3,4,7)| 1 , 3 ,4,7 \r|1\t3\t4\t7|\
        1 - 3 - 4 - 7|1–3–4–7|\u{FEFF}1,3,4,7|\"1 3 4 7\"|'[1,3,4,7]'|1,3,4,7,|[1,3,4,7],|01,03,04,07|1,\u{A0}3 4;7";
    for spelling in spellings.split('|') {
        let board = spelling.parse::<Board>().map(|board| board.to_string());
        assert_eq!(board, Ok("1,3,4,7".to_owned()), "{spelling:?}");
    }
}

#[test]
fn bad_boards_are_refused_with_the_value_and_the_limit() {
    for (text, expected) in [
        ("", "no rows"),
        ("[ ]", "no rows"),
        ("\"", "row 1 is"),
        ("1,,3", "row 2 of the board is missing"),
        ("1,-3", "row 2 is \"-3\""),
        ("1 -3", "row 2 is \"-3\""),
        ("-1-3", "row 1 is \"-1-3\""),
        ("1.5", "whole number"),
        (
            "1,256",
            "\"256\"; a row is a whole number of lamps from 0 to 255",
        ),
        ("1347", "looks like 1,3,4,7"),
        ("[1,3", "row 1 is \"[1\""),
        (&"1,".repeat(17), "17 rows; the limit is 16"),
        (&"9".repeat(100_000), "9…"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(
            message.contains(expected) && message.len() < 200,
            "{message}"
        );
    }
    assert!(serde_json::from_str::<Board>("[]").is_err());
}

#[test]
fn boards_that_do_not_fit_are_refused_with_the_reason() {
    let start = |game, text: &str| {
        let position = Position::new(game, Rule::Normal, text.parse()?)?;
        position.check_start().and(position.check_fits_window())
    };
    for (game, text, expected) in [
        (Game::Wythoff, "1,2,3", "exactly 2 rows"),
        (Game::Odds, "3,5", "exactly 1 pile"),
        (Game::Odds, "14", "odd number"),
        (Game::Odds, "29", "up to 27"),
        (Game::Nim, "0,0", "at least 1"),
        (Game::Nim, "16", "8 rows of 15"),
        (Game::Nim, "1,1,1,1,1,1,1,1,1", "8 rows of 15"),
    ] {
        let message = start(game, text).unwrap_err().to_string();
        assert!(
            message.contains(text) && message.contains(expected),
            "{message}"
        );
    }
    assert_eq!(start(Game::Nim, &"15,".repeat(8)), Ok(()));
}

#[test]
fn only_odds_has_held_pebbles_and_only_so_many() {
    let held = |game, held| Position::new(game, Rule::Normal, "3".parse()?)?.with_held(held);
    assert!(held(Game::Nim, 0).is_ok() && held(Game::Odds, 12).is_ok());
    assert!(held(Game::Nim, 1).is_err() && held(Game::Odds, u32::MAX).is_err());
}
