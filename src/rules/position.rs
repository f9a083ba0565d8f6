//! A board that is known to fit its game, and the moves that it allows.

use super::{
    Board, Game, MAX_HELD, MAX_PEBBLES_TAKEN, Move, Rule, RulesError, Source, WINDOW_LAMPS,
    WINDOW_PEBBLES, WINDOW_ROWS,
};

/// Everything that decides how a game goes on, seen from the side that is to move.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    rule: Rule,
    board: Board,
    held: u32,
    other_held: u32,
}

impl Position {
    /// Any position of `game`, a finished one included. The game of odds ignores `rule`.
    pub fn new(game: Game, rule: Rule, board: Board) -> Result<Position, RulesError> {
        let rule = match (game, board.rows().len()) {
            (Game::Nim, _) | (Game::Wythoff, 2) => rule,
            (Game::Odds, 1) => game.default_rule(),
            (Game::Wythoff, _) => return Err(RulesError::NotTwoRows(board)),
            (Game::Odds, _) => return Err(RulesError::NotOnePile(board)),
        };
        Position {
            game,
            rule,
            board,
            held: 0,
            other_held: 0,
        }
        .with_held(0)
    }

    /// The same pile with the mover holding `held` pebbles. The other side is given one pebble
    /// or none, so that the total is odd as in every real game.
    pub fn with_held(self, held: u32) -> Result<Position, RulesError> {
        match (self.game, held) {
            (Game::Odds, ..=MAX_HELD) => {
                let other_held = (self.board.lamps() + held + 1) % 2;
                Ok(Position {
                    held,
                    other_held,
                    ..self
                })
            }
            (Game::Odds, _) => Err(RulesError::TooManyHeld(held)),
            (_, 0) => Ok(self),
            (_, _) => Err(RulesError::NothingIsHeld(held)),
        }
    }

    /// The game being played.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The lit lamps.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pebbles that the mover holds; 0 outside the game of odds.
    pub fn held(&self) -> u32 {
        self.held
    }

    /// The pebbles that the other side holds; 0 outside the game of odds.
    pub fn other_held(&self) -> u32 {
        self.other_held
    }

    /// Whether the last lamp is out.
    pub fn is_over(&self) -> bool {
        self.board.longest() == 0
    }

    /// The most that one move may take from `source`; 0 where the game has no such source.
    pub fn most_from(&self, source: Source) -> u8 {
        match (self.game, source, self.board.rows()) {
            (Game::Odds, Source::Row(0), &[pile]) => pile.min(MAX_PEBBLES_TAKEN),
            (Game::Wythoff, Source::Both, &[first, second]) => first.min(second),
            (_, Source::Row(row), rows) => rows.get(row).copied().unwrap_or(0),
            (_, Source::Both, _) => 0,
        }
    }

    /// Whether the mover may make this move.
    pub fn is_legal(&self, attempt: Move) -> bool {
        (1..=self.most_from(attempt.from)).contains(&attempt.take)
    }

    /// Every legal move, row by row and smallest first.
    pub fn legal_moves(&self) -> Vec<Move> {
        let sources = (0..self.board.rows().len())
            .map(Source::Row)
            .chain([Source::Both]);
        sources
            .flat_map(|from| (1..=self.most_from(from)).map(move |take| Move { from, take }))
            .collect()
    }

    /// The position that the other side faces after this move.
    pub fn play(&self, attempt: Move) -> Result<Position, RulesError> {
        if !self.is_legal(attempt) {
            let most = self.most_from(attempt.from);
            return Err(RulesError::IllegalMove {
                attempt,
                board: self.board.clone(),
                most,
            });
        }
        let kept = if self.game == Game::Odds {
            attempt.take
        } else {
            0
        };
        Ok(Position {
            board: self.board.without(attempt),
            held: self.other_held,
            other_held: self.held + u32::from(kept),
            ..*self
        })
    }

    /// Refuses a board that a window cannot show.
    pub fn check_fits_window(&self) -> Result<(), RulesError> {
        let longest = self.board.longest();
        match self.game {
            Game::Odds if longest > WINDOW_PEBBLES => {
                Err(RulesError::PileTooLargeForWindow(longest))
            }
            Game::Nim | Game::Wythoff
                if longest > WINDOW_LAMPS || self.board.rows().len() > WINDOW_ROWS =>
            {
                Err(RulesError::BoardTooLargeForWindow(self.board.clone()))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a position that no game can start from.
    pub fn check_start(&self) -> Result<(), RulesError> {
        if self.is_over() {
            Err(RulesError::EmptyStart(self.board.clone()))
        } else if self.game == Game::Odds && self.board.lamps().is_multiple_of(2) {
            Err(RulesError::EvenPile(self.board.longest()))
        } else {
            Ok(())
        }
    }
}
