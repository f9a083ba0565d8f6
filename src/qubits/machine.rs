//! Choosing among the best moves: the machine's turn, a hint's, and a thousand games of best play.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Position, Solution, Step};
use crate::quantum::Generator;

/// How many games a tally plays.
pub const RUNS: u32 = 1000;

/// How hard it is to find the best answer to a move. Greater is harder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    /// The fewest tiles in any best answer.
    tiles_needed: usize,
    cyan_lamps: usize,
    /// Of a thousand first steps picked blindly, how many are not best.
    wrong_steps: usize,
}

impl Solution {
    /// Every best way to go on, as far as the end of the turn or a look.
    fn best_moves(&self, position: Position) -> Vec<Vec<Step>> {
        let moves_from = |step| match step {
            Step::Tile(_) => (self.best_moves(self.after(position, step, true)).iter())
                .map(|rest| [&[step], &rest[..]].concat())
                .collect(),
            _ => vec![vec![step]],
        };
        self.best(position).flat_map(moves_from).collect()
    }

    fn after_all(&self, position: Position, steps: &[Step]) -> Position {
        (steps.iter()).fold(position, |before, &step| self.after(before, step, true))
    }

    /// The best move that is easiest to explain: a short one, and not one that leaves a won board
    /// of Nim only to gamble later. It is empty once the game is over.
    pub(crate) fn plainest_move(&self, position: Position) -> Vec<Step> {
        let rank = |steps: &Vec<Step>| {
            let is_won = self.after_all(position, steps).lamps.is_lost_in_nim() == Some(false);
            (
                is_won && steps.last().is_some_and(|step| step.ends_turn()),
                steps.len(),
            )
        };
        let moves = self.best_moves(position).into_iter();
        moves.min_by_key(rank).unwrap_or_default()
    }

    /// One of the best moves that are hardest to answer, and that spend the fewest tiles on it.
    pub(crate) fn machine_move(&self, position: Position, generator: &mut Generator) -> Vec<Step> {
        let rank = |steps: &Vec<Step>| {
            let after = self.after_all(position, steps);
            let is_answered = steps.last().is_some_and(|step| step.ends_turn());
            let difficulty = is_answered.then(|| self.difficulty(after));
            (after.is_over(), difficulty, std::cmp::Reverse(steps.len()))
        };
        let moves = self.best_moves(position).into_iter();
        let mut moves: Vec<_> = moves.map(|steps| (rank(&steps), steps)).collect();
        let highest = moves.iter().map(|(rank, _)| *rank).max();
        moves.retain(|(rank, _)| Some(*rank) == highest);
        let chosen = moves.choose(generator);
        chosen.map(|(_, steps)| steps.clone()).unwrap_or_default()
    }

    fn difficulty(&self, position: Position) -> Difficulty {
        let (all, best) = (position.steps().count(), self.best(position).count());
        Difficulty {
            tiles_needed: self.tiles_needed(position),
            cyan_lamps: position.lamps.cyan_rows().count(),
            wrong_steps: 1000 * (all - best) / all.max(1),
        }
    }

    fn tiles_needed(&self, position: Position) -> usize {
        let mut tiles = Vec::new();
        for step in self.best(position) {
            if step.tile().is_none() {
                return 0;
            }
            tiles.push(step);
        }
        let needed = |step| 1 + self.tiles_needed(self.after(position, step, true));
        tiles.into_iter().map(needed).min().unwrap_or(0)
    }

    /// Plays one game on with best moves and real looks, and says whether the mover wins it.
    pub(crate) fn play_out(&self, mut position: Position, generator: &mut Generator) -> bool {
        let mut is_mover = true;
        while let Some(step) = self.best(position).next() {
            let lit = position.draw(step, generator);
            position = self.after(position, step, lit);
            is_mover ^= step.ends_turn();
        }
        !is_mover
    }
}

impl Position {
    /// Whether `step`, if it is a look, finds its lamp lit this time.
    pub(super) fn draw(self, step: Step, generator: &mut Generator) -> bool {
        match step {
            Step::Look(row) => generator.random_bool(self.lamps.chances()[row]),
            _ => false,
        }
    }
}
