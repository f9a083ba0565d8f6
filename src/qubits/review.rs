//! What each move was worth, with luck kept apart from play.

use super::{Chance, Entry, Match, Solution, Step};
use crate::fair::Token;
use crate::game::Side;

/// A take, a look, or the tiles of one turn. Its chances are those of whoever made it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Move {
    pub side: Side,
    /// The index of its first step in the history.
    pub start: usize,
    pub steps: Vec<Step>,
    pub before: Chance,
    /// After the choice, and before any luck.
    pub after: Chance,
    /// For a look: the chance once its result was seen.
    pub drawn: Option<Chance>,
}

impl Move {
    pub fn is_best(&self) -> bool {
        self.after == self.before
    }

    /// One of its chances, as the first player sees it.
    pub fn for_first_player(&self, chance: Chance) -> Chance {
        match self.side {
            Side::Player => chance,
            _ => chance.opposite(),
        }
    }

    /// How much chance it gave away, from 0 to 1.
    pub fn cost(&self) -> f64 {
        self.before.share() - self.after.share()
    }

    /// The index in the history of the step that follows it.
    pub fn end(&self) -> usize {
        self.start + self.steps.len()
    }
}

impl Match {
    /// The finished moves, oldest first.
    pub fn moves(&self, solution: &Solution) -> Vec<Move> {
        let is_last = |entry: &Entry| entry.step.tile().is_none();
        let mut moves: Vec<Move> = Vec::new();
        for entries in self.history().split_inclusive(is_last) {
            if let (Some(first), Some(last)) = (entries.first(), entries.last())
                && is_last(last)
            {
                moves.push(Move {
                    side: first.side,
                    start: moves.last().map_or(0, Move::end),
                    steps: entries.iter().map(|entry| entry.step).collect(),
                    before: solution.chance(first.before),
                    after: solution.worth(last.before, last.step),
                    drawn: last.is_look().then(|| solution.chance(last.after())),
                });
            }
        }
        moves
    }

    /// The move with which `side` gave away the most, and the earliest of equals.
    pub fn costliest_move(&self, side: Side, solution: &Solution) -> Option<Move> {
        let slips = self.moves(solution).into_iter().rev();
        let slips = slips.filter(|played| played.side == side && !played.is_best());
        slips.max_by(|one, other| one.cost().total_cmp(&other.cost()))
    }

    /// What beating the machine has earned. Gold takes only best moves, and no help.
    pub fn token(&self, solution: &Solution) -> Option<Token> {
        let has_won = self.winner() == Some(Side::Player) && !self.setup.two_people;
        let has_slipped = || self.costliest_move(Side::Player, solution).is_some();
        has_won.then(|| match self.helped() || has_slipped() {
            true => Token::Silver,
            false => Token::Gold,
        })
    }
}
