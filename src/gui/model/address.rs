//! The address of what is on screen: the command line that would open it, as a web page's query.

use std::fmt::{self, Display};

use super::action::Action;
use super::sheet::Control;
use crate::game::{First, Opponent, Setup};
use crate::gui::prelude::*;
use crate::player::Options;
use crate::rules::{Board, Game, Rule};

/// Options by the command line's names. The default is the game, as it was left.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Address(Vec<(&'static str, String)>);

impl Address {
    /// The command `demo`, `lab` or `kiosk`.
    pub fn of(command: &str) -> Self {
        Self::default().with("mode", command)
    }

    /// A fresh game like this one.
    pub fn of_game(setup: &Setup) -> Self {
        Self::default()
            .with_board(setup.game, setup.rule, &setup.board)
            .with_unusual("first", setup.first, First::default())
            .with_unusual("opponent", setup.opponent, Opponent::default())
            .with_machine(setup.brain)
    }

    /// The options of a query as people and mail programs write it.
    pub fn options_in(query: &str) -> impl Iterator<Item = (String, String)> {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        pairs.map(|(name, value)| {
            let name = name.trim().to_lowercase();
            // A link that was copied out of a page's source has `&amp;` for `&`.
            let name = match name.trim_start_matches("amp;").trim_start_matches('-') {
                "lang" => "language",
                name => name,
            };
            (name.to_owned(), value.trim().to_owned())
        })
    }

    pub fn options(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|&(option, _)| option)
    }

    pub fn with(mut self, option: &'static str, value: impl Display) -> Self {
        self.0.push((option, value.to_string()));
        self
    }

    pub fn with_some(self, option: &'static str, value: Option<impl Display>) -> Self {
        (value.into_iter()).fold(self, |address, value| address.with(option, value))
    }

    fn with_unusual<T: Display + PartialEq>(
        self,
        option: &'static str,
        value: T,
        usual: T,
    ) -> Self {
        self.with_some(option, (value != usual).then_some(value))
    }

    pub fn with_board(self, game: Game, rule: Rule, board: &Board) -> Self {
        self.with_unusual("game", game, Game::default())
            .with_unusual("rule", rule, game.default_rule())
            .with("board", board)
    }

    pub fn with_machine(self, brain: Options) -> Self {
        self.with_some("level", brain.level)
            .with_some("circuit", brain.circuit)
            .with_some("rounds", brain.rounds)
            .with_some("shots", brain.shots)
            .with_some("noise", brain.noise)
            .with_some("readout", brain.readout)
    }
}

impl Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        // A query may hold commas, and a board is easier to read with them.
        formatter.write_str(&query.extend_pairs(&self.0).finish().replace("%2C", ","))
    }
}

impl Text {
    /// Quit on a desktop. A web page cannot quit, and has Copy link in its place.
    pub fn quit_or_copy_link(&self) -> Control {
        match cfg!(target_family = "wasm") {
            true => self.button("menu-copy-link", Action::CopyLink),
            false => self.button("menu-quit", Action::Quit),
        }
    }
}
