//! `play --text`, typed at as a person would.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::{Run, User};

impl User {
    /// Plays with these options, typing the lines that `|` separates.
    pub(super) fn play(&self, options: &str, lines: &str) -> Run {
        self.type_in(
            &format!("play --text --data-dir data {options}"),
            lines.replace('|', "\n"),
        )
    }
}

fn play(options: &str, lines: &str) -> Run {
    User::new().play(options, lines).ok()
}

#[test]
fn a_win_shows_the_histogram_drops_a_token_and_is_recorded() {
    let user = User::new();
    user.play("--board 1,3", "take 3 from row 2").ok().says(&[
        "Winner with best play: You",
        "row 2: 3 ● ● ●",
        "You: Row 2, take 3.",
        "row 1, take 1 001 100 1,024 100%",
        "The machine: Row 1, take 1.",
        "You win!",
        "NIM CHAMP, without help",
        "Goodbye",
    ]);
    user.play("", "record")
        .ok()
        .says(&["machine: 1. Won: 1. Won without help: 1."]);
}

#[test]
fn nonsense_and_illegal_moves_are_answered_and_change_nothing() {
    play(
        "--board 0,3",
        "dance||9 1|0 1|1 1|2 4|2 0|2 300|both 1|2|undo|redo|back|moves|quit|2 1",
    )
    .says(&[
        "did not understand “dance”",
        "no row 9",
        "no row 0",
        "No lamp is left",
        "cannot take 4 there. Take 1 to 3.",
        "cannot take 0",
        "cannot take 300",
        "Only in Wythoff",
        "did not understand “2”",
        "nothing to undo",
        "nothing to redo",
        "after losing",
        "No move has been made yet.\nYour move> \nGoodbye",
    ]);
}

#[test]
fn hints_teach_before_they_tell_and_count_as_help() {
    play("--board 1,3 --rule normal", "hint|h|HINT|2 2|1 1|2 1").says(&[
        "Hint 1 of 3: Split each row",
        "Odd column: 2.",
        "Hint 2 of 3",
        "Hint 3 of 3: Row 2, take 2.",
        "with help",
    ]);
    let user = User::new();
    user.write("data/settings.toml", "hints = false\nlanguage = \"fr\"\n");
    user.play("", "indice")
        .ok()
        .says(&["indices sont désactivés"]);
}

#[test]
fn a_loss_names_its_turning_point_and_can_be_replayed_but_counts_once() {
    let run = play("--board 1,3", "2 1|1 1|1 1|back|2 3|record").says(&[
        "The machine wins.",
        "turned at move 1 (Row 2, take 1), on 1,3",
        "The game is over.",
        "Taken back",
        "You win!",
        "machine: 1. Won: 0.",
    ]);
    assert!(!run.out.contains("NIM CHAMP"));
}

#[test]
fn undo_and_redo_take_the_machines_reply_along() {
    play("--board 5,5", "1 1|undo|moves|redo|moves").says(&[
        "Taken back",
        "row 1: 5",
        "No move has been made",
        "1. 5,5 You: Row 1, take 1.\n 2. 4,5 The machine: Row 2, take 1.",
    ]);
}

#[test]
fn a_killed_game_resumes() {
    let user = User::new();
    let mut command = user.command("play --text --data-dir data --board 5,5");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "1 2").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("The machine: Row 2, take 2")));
    child.kill().unwrap();
    child.wait().unwrap();
    user.play("", "")
        .ok()
        .says(&["Carrying on", "row 1: 3", "row 2: 3"]);
}

#[test]
fn a_displaced_game_stays_on_offer_and_changes_places_with_the_game_in_hand() {
    let user = User::new();
    user.play("--board 5,5", "1 2").ok();
    user.play("--board 7,7", "new 6,6")
        .ok()
        .says(&["put aside", "row 1: 7", "row 1: 6"]);
    user.play("", "resume|resume")
        .ok()
        .says(&["row 1: 6", "row 1: 3", "put aside", "row 1: 6"]);
    play("", "resume").says(&["No other game"]);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_the_game_goes_on() {
    let user = User::new();
    user.write("data", "a file in the folder's place");
    let run = user.play("--board 1,3", "2 3").says(&["You win!"]);
    assert_eq!(run.status, Some(0));
    assert!(run.err.contains("cannot be saved"), "{}", run.err);
}

#[test]
fn two_people_share_the_game_of_odds() {
    let run = play("--game odds --board 5 --opponent human", "4|2|take three").says(&[
        "Winner with best play: Player 2",
        "Take 1 to 3",
        "Player 1: 2 held, even",
        "Player 2>",
        "Player 2: 3 held, odd",
        "Player 2 wins.",
    ]);
    assert!(!run.out.contains("NIM CHAMP"));
}

#[test]
fn the_relay_machine_shows_its_columns() {
    play(
        "--opponent relay --first machine --board 4 9 15 --rule normal",
        "",
    )
    .says(&["Odd column: 2.", "The machine: Row 3, take 2.", "row 3: 13"]);
}

#[test]
fn new_takes_a_board_and_choices() {
    play(
        "",
        "new wythoff 4 4 relay|both 4|new 1,2,3|new chess|new classic easy quantum|starts|start 10",
    )
    .says(&[
        "Wythoff's game · Whoever puts out the last lamp wins · Opponent: 1940",
        "You win!",
        "exactly 2 rows",
        "“chess” is neither",
        "Nim · Whoever puts out the last lamp loses · Opponent: Quantum machine (Easy)",
        "Winner with best play: The machine",
        "9. ",
        "no start 10",
    ]);
}

#[test]
fn every_game_ends_against_every_opponent_and_level() {
    let small_moves = "1 1|2 1|3 1|4 1|".repeat(20);
    for game in ["nim", "wythoff", "odds"] {
        for other in [
            "--level easy",
            "--level medium --circuit lean",
            "--opponent relay",
        ] {
            let options = format!("--game {game} {other} --seed 3");
            let run = play(&options, &small_moves).says(&["The machine: ", "new, undo or quit>"]);
            assert_eq!(
                run.out,
                play(&options, &small_moves).out,
                "the seed fixes the game"
            );
        }
    }
}

#[test]
fn a_blundering_machine_owns_up() {
    // With every bit a coin toss, some seed soon misses the one winning move from 0,7.
    let confession = (0..20)
        .map(|seed| format!("--board 0,7 --first machine --readout 0.5 --seed {seed}"))
        .map(|options| play(&options, &"2 1|".repeat(7)))
        .find(|run| run.out.contains("owns up: move 1"));
    assert!(
        !confession
            .unwrap()
            .out
            .contains("The machine: Row 2, take 6.")
    );
}

#[test]
fn the_seed_that_is_typed_is_the_games_own_as_in_a_window() {
    for seed in 0..12 {
        let user = User::new();
        let options = format!("--board 2,3,4,7 --level easy --seed {seed}");
        user.play(&format!("{options} --first machine"), "").ok();
        let saved = std::fs::read_to_string(user.path("data/game.json")).unwrap();
        let game: nimatron::game::Match = serde_json::from_str(&saved).unwrap();
        assert_eq!(game.seed_for(0), seed);
        let asked = user.run(&format!("move 2,3,4,7 --level easy --seed {seed} --json"));
        let after = serde_json::json!(game.position().board());
        assert_eq!(asked.json()["after"], after);
    }
}

#[test]
fn the_last_chosen_level_is_kept() {
    let user = User::new();
    user.play("--board 1,3 --level medium", "2 3").ok();
    for _ in 0..2 {
        user.play("", "").ok().says(&["Quantum machine (Medium)"]);
    }
}

#[test]
fn lines_break_between_words_at_the_terminals_width() {
    let typed = "hint\nhelp\n1 1\n";
    let run = |columns: &str| {
        let user = User::new();
        let mut command = user.command("play --text --board 3,5,7 --seed 1 --language de");
        command.env("COLUMNS", columns);
        let mut command = assert_cmd::Command::from_std(command);
        String::from_utf8(command.write_stdin(typed).output().unwrap().stdout).unwrap()
    };
    let (narrow, whole) = (run("50"), run(""));
    let widest = |out: &str| out.lines().map(|line| line.chars().count()).max().unwrap();
    assert!(widest(&narrow) <= 50 && widest(&whole) > 150, "{narrow}");
    assert!(narrow.split_whitespace().eq(whole.split_whitespace()));
}

#[test]
fn an_ending_between_two_people_names_both() {
    play("--board 1,3 --opponent human", "2 1|2 2|1 1").says(&[
        "Player 2 wins.",
        "Player 1 could still have won at move 1 (Row 2, take 1)",
    ]);
}
