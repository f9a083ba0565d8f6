//! The set-up that `new` and its words ask for: `new wythoff 7,10 easy`.

use crate::choice::excerpt;
use crate::cli::boards;
use crate::cli::failure::{Failure, Result};
use crate::game::{First, Opponent, Setup, SetupEdit};
use crate::player::{CircuitKind, Level};
use crate::quantum::Generator;
use crate::rules::{self, Game, Rule};
use crate::text::{Text, say};

const RANDOM: &str = "random";
const CLASSIC: &str = "classic";

/// Every word that `new` takes. They are the command line's, whatever the language.
pub fn choices() -> String {
    let groups = [
        Game::NAMES,
        Rule::NAMES,
        Opponent::NAMES,
        Level::NAMES,
        CircuitKind::NAMES,
        First::NAMES,
        &[RANDOM, CLASSIC],
    ];
    groups.map(|names| names.join("/")).join(", ")
}

/// `current`, changed by `words`. The result still has to be checked as a whole.
pub fn setup(
    text: &Text,
    current: &Setup,
    words: &str,
    generator: &mut Generator,
) -> Result<Setup> {
    let (mut game, mut board) = (None, None);
    let (mut edits, mut rows) = (Vec::new(), Vec::new());
    let mut is_classic = false;
    for word in words.split_whitespace() {
        let name = word.trim_matches([',', ';']);
        if !word.contains(char::is_alphabetic) {
            rows.push(word.to_owned());
        } else if name == RANDOM {
            board = Some(SetupEdit::RandomBoard);
        } else if name == CLASSIC {
            is_classic = true;
            board = Some(SetupEdit::Board(rules::classic_start()));
        } else if let Ok(named) = name.parse() {
            game = Some(named);
        } else if let Some(edit) = choice_named(name) {
            edits.push(edit);
        } else {
            let complaint = say!(
                text,
                "talk-bad-new",
                word = excerpt(word),
                choices = choices()
            );
            return Err(Failure::BadInput(complaint));
        }
    }

    // The game comes first, because it resets the rule, and the board last, because it suits both.
    let game = is_classic.then_some(Game::Nim).or(game);
    let board = boards::from_words(&rows)?.map(SetupEdit::Board).or(board);
    let mut setup = current.clone();
    for edit in (game.map(SetupEdit::Game).into_iter().chain(edits)).chain(board) {
        edit.apply(&mut setup, generator);
    }
    Ok(setup)
}

fn choice_named(name: &str) -> Option<SetupEdit> {
    (name.parse().map(SetupEdit::Rule))
        .or_else(|_| name.parse().map(SetupEdit::Opponent))
        .or_else(|_| name.parse().map(SetupEdit::First))
        .or_else(|_| name.parse().map(SetupEdit::Level))
        .or_else(|_| name.parse().map(SetupEdit::Circuit))
        .ok()
}
