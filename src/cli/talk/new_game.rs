//! The set-up that `new` and its words ask for: `new wythoff 7,10 easy`.

use crate::choice::excerpt;
use crate::cli::boards;
use crate::cli::failure::{Failure, Result};
use crate::game::{First, Opponent, Setup};
use crate::player::{CircuitKind, Level, Options};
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
    let mut setup = current.clone();
    let (mut rule, mut level, mut circuit) = (None, None, None);
    let mut named_board = None;
    let mut rows = Vec::new();
    for word in words.split_whitespace() {
        let name = word.trim_matches([',', ';']);
        if !word.contains(char::is_alphabetic) {
            rows.push(word.to_owned());
        } else if [RANDOM, CLASSIC].contains(&name) {
            named_board = Some(name);
        } else if let Ok(game) = name.parse() {
            setup.game = game;
        } else if let Ok(opponent) = name.parse() {
            setup.opponent = opponent;
        } else if let Ok(first) = name.parse() {
            setup.first = first;
        } else if let Ok(chosen) = name.parse() {
            rule = Some(chosen);
        } else if let Ok(chosen) = name.parse() {
            level = Some(chosen);
        } else if let Ok(chosen) = name.parse() {
            circuit = Some(chosen);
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

    // A level or a circuit drops the old figures, which may not suit it.
    if level.is_some() || circuit.is_some() {
        setup.brain = Options {
            level: level.or(current.brain.level),
            circuit: circuit.or(current.brain.circuit),
            ..Options::default()
        };
    }
    if named_board == Some(CLASSIC) {
        setup.game = Game::Nim;
    }
    let is_other_game = setup.game != current.game;
    let usual_rule = if is_other_game {
        setup.game.default_rule()
    } else {
        current.rule
    };
    setup.rule = rule.unwrap_or(usual_rule);
    setup.board = match (boards::from_words(&rows)?, named_board) {
        (Some(board), _) => board,
        (None, Some(CLASSIC)) => rules::classic_start(),
        (None, Some(_)) => rules::random_start(setup.game, setup.rule, generator),
        (None, None) if is_other_game => rules::default_start(setup.game, setup.rule),
        (None, None) => setup.board,
    };
    Ok(setup)
}
