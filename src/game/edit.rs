//! One change to a set-up, as a menu's button or a word after `new` asks for it.

use super::{First, Opponent, Setup};
use crate::player::{CircuitKind, Level, Options};
use crate::quantum::Generator;
use crate::rules::{Board, Game, Rule, default_start, random_start};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum SetupEdit {
    /// Another game brings its own rule and board.
    Game(Game),
    Rule(Rule),
    Board(Board),
    RandomBoard,
    First(First),
    Opponent(Opponent),
    Level(Level),
    Circuit(CircuitKind),
    Rounds(u8),
}

impl SetupEdit {
    /// Makes the change, whether or not a game can start from the result.
    pub fn apply(self, setup: &mut Setup, generator: &mut Generator) {
        // A level or a circuit drops the old figures, which may not suit it.
        let preset = |level, circuit| Options {
            level,
            circuit,
            ..Options::default()
        };
        match self {
            Self::Game(game) if game == setup.game => {}
            Self::Game(game) => {
                setup.game = game;
                setup.rule = game.default_rule();
                setup.board = default_start(game, setup.rule);
            }
            Self::Rule(rule) => setup.rule = rule,
            Self::Board(board) => setup.board = board,
            Self::RandomBoard => setup.board = random_start(setup.game, setup.rule, generator),
            Self::First(first) => setup.first = first,
            Self::Opponent(opponent) => setup.opponent = opponent,
            Self::Level(level) => setup.brain = preset(Some(level), setup.brain.circuit),
            Self::Circuit(circuit) => setup.brain = preset(setup.brain.level, Some(circuit)),
            Self::Rounds(rounds) => setup.brain.rounds = Some(rounds),
        }
    }

    /// `setup` with this change, kept playable in a window: a circuit or a noise that no longer
    /// suits the board is dropped, and a change that nothing suits is not made.
    pub fn applied_to(self, setup: &Setup, generator: &mut Generator) -> Setup {
        let mut edited = setup.clone();
        self.apply(&mut edited, generator);
        if !edited.fits_window() {
            edited.brain = Options {
                level: edited.brain.level,
                ..Options::default()
            };
        }
        match edited.fits_window() {
            true => edited,
            false => setup.clone(),
        }
    }
}
