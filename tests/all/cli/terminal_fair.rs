//! The fair in the terminal.

use nimatron::game::Match;
use nimatron::rules::{Move, Source};

use super::{Run, User, run};

/// Plays winning moves, a launch for each, and returns the last launch.
fn win(user: &User) -> Run {
    let saved = std::fs::read_to_string(user.path("data/game.json")).unwrap();
    let game: Match = serde_json::from_str(&saved).unwrap();
    let Move {
        from: Source::Row(row),
        take,
    } = game.position().winning_moves()[0]
    else {
        panic!("this is Nim");
    };
    let run = user.play("", &format!("{} {take}", row + 1)).ok();
    match run.out.contains("You win!") {
        true => run.says(&["Carrying on"]),
        false => win(user),
    }
}

#[test]
fn the_fair_begins_at_table_one_and_later_launches_open_the_next() {
    let user = User::new();
    let first = user.play("--seed 1", "next").ok();
    first.says(&[
        "Type next",
        "Table 1 · Pairs",
        "(Perfect)",
        "row 1: 2",
        "row 2: 3",
    ]);
    win(&user).says(&["gold", "Table 2 · Pairs"]);
    let second = user.play("", "tables").ok();
    second.says(&[
        "Table 2 · Pairs",
        "row 1: 5",
        "Table 1 · Pairs 2,3",
        "Gold",
        "1 of 30",
    ]);
}

#[test]
fn a_slip_is_pointed_out_at_a_forgiving_table_only() {
    let slip = "gave the win away";
    assert!(User::new().play("--table 1", "1 1").out.contains(slip));
    assert!(!User::new().play("--table 5", "1 1").out.contains(slip));
}

#[test]
fn hints_at_a_table_say_who_wins_then_the_row_then_the_move() {
    User::new()
        .play("--table 15", "hint|hint|hint")
        .ok()
        .says(&[
            "Hint 1 of 3: You can win",
            "row 1 (2) (1)",
            "row 2 [4] [1]",
            "Hint 2 of 3: Take from row 2",
            "Hint 3 of 3: Row 2, take 3.",
        ]);
}

#[test]
fn a_win_after_going_back_is_silver_and_says_why() {
    let lose = "1 5|2 1|moves|back";
    let user = User::new();
    user.play("--table 5 --seed 2", lose).ok().says(&[
        "The machine wins",
        "Row 1, take 5. Blunder Better: Row 2, take 2",
        "Row 2, take 7. Good",
    ]);
    win(&user).says(&["silver, because you won after a Retry"]);
}

#[test]
fn the_first_move_can_be_passed_only_where_the_table_offers_it() {
    let user = User::new();
    let lines = "pass|table 28|pass|pass|table 31";
    let run = user.play("--table 1", lines).ok();
    assert!(!run.out.contains("Winner with best play"));
    run.says(&[
        "cannot pass",
        "Type pass",
        "The machine: Row",
        "cannot pass",
        "no table 31",
    ]);
}

#[test]
fn a_table_takes_no_option_that_defines_a_game() {
    run("play --text --table 31").fails(2, &["31", "1 to 30"]);
    run("play --text --table 2 --level easy").fails(2, &["--table", "--level"]);
}

#[test]
fn a_free_game_after_a_table_does_not_take_its_machine() {
    let run = User::new().play("--table 2", "new 3,4,5|new 3,4,6").ok();
    assert_eq!(run.out.matches("(Easy)").count(), 1, "{}", run.out);
}

#[test]
fn going_back_to_a_table_finds_it_as_it_was_left() {
    let user = User::new();
    user.play("--table 5", "2 2|table 5|table 3|table 5").ok();
    let saved = std::fs::read_to_string(user.path("data/game.json")).unwrap();
    let game: Match = serde_json::from_str(&saved).unwrap();
    assert_eq!(game.history().len(), 2);
}
