//! One move wins: positions with exactly one winning move, as a streak or as the day's five.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Progress, search};
use crate::quantum::{Generator, generator};
use crate::rules::{Board, Game, Move, Position, Rule};

pub const DAILY_PUZZLES: usize = DAILY_RUNGS.len();
const DAILY_RUNGS: [usize; 5] = [1, 3, 4, 5, 7];
const PUZZLES_A_RUNG: u32 = 2;

/// Rows, the longest row, and the lamps in all. A streak climbs these and stays on the last.
/// Crowded rows always have several winning moves, so a rung must leave room in its rows.
const RUNGS: [(u8, u8, RangeInclusive<u32>); 9] = [
    (2, 5, 5..=8),
    (3, 5, 8..=9),
    (3, 7, 10..=11),
    (3, 7, 12..=13),
    (4, 7, 14..=17),
    (4, 7, 18..=22),
    (4, 11, 23..=27),
    (4, 15, 28..=35),
    (5, 15, 36..=44),
];
/// From this rung on, the last lamp loses in half of the puzzles.
const FIRST_MISERE_RUNG: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Question", into = "Question")]
pub struct Puzzle {
    pub position: Position,
    /// The only move that wins.
    pub answer: Move,
}

/// A puzzle as it is stored. Its answer is worked out again.
#[derive(Serialize, Deserialize)]
struct Question {
    rule: Rule,
    board: Board,
}

impl From<Puzzle> for Question {
    fn from(Puzzle { position, .. }: Puzzle) -> Question {
        Question {
            rule: position.rule(),
            board: position.board().clone(),
        }
    }
}

impl TryFrom<Question> for Puzzle {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Question { rule, board }: Question) -> Result<Puzzle, Self::Error> {
        let position = Position::new(Game::Nim, rule, board)?;
        position.check_fits_window()?;
        match position.winning_moves()[..] {
            [answer] => Ok(Puzzle { position, answer }),
            _ => Err("a puzzle has exactly one winning move".into()),
        }
    }
}

/// Greater for a later day.
pub fn day_number(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 1000 + u64::from(day.day_of_year().unsigned_abs())
}

impl Puzzle {
    fn generate(rung: usize, generator: &mut Generator) -> Puzzle {
        let (rows, longest, lamps) = &RUNGS[rung.min(RUNGS.len() - 1)];
        let rule = match rung >= FIRST_MISERE_RUNG && generator.random() {
            true => Rule::Misere,
            false => Rule::Normal,
        };
        loop {
            let rows = (0..*rows).map(|_| generator.random_range(1..=*longest));
            let position = Board::new(rows.collect())
                .and_then(|board| Position::new(Game::Nim, rule, board))
                .ok()
                .filter(|position| lamps.contains(&position.board().lamps()))
                // The theory only spares the search the boards that it would refuse.
                .filter(|position| position.winning_moves().len() == 1);
            if let Some(position) = position
                && let [answer] = search::winning_moves(&position)[..]
            {
                return Puzzle { position, answer };
            }
        }
    }
}

/// A sitting of puzzles.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Puzzles {
    /// `None` for a streak.
    day: Option<Date>,
    /// Makes the next puzzle of a streak.
    seed: u64,
    current: Puzzle,
    waiting: VecDeque<Puzzle>,
    /// Solved in a row, or of the day's five.
    solved: u32,
    /// The move that was tried on the current puzzle.
    tried: Option<Move>,
}

impl Puzzles {
    pub fn streak(seed: u64) -> Puzzles {
        Puzzles::on_rungs(None, seed, &[0])
    }

    /// The same five for everyone on this date.
    pub fn daily(day: Date) -> Puzzles {
        Puzzles::on_rungs(Some(day), day_number(day), &DAILY_RUNGS)
    }

    fn on_rungs(day: Option<Date>, seed: u64, rungs: &[usize]) -> Puzzles {
        let mut generator = generator(Some(seed));
        let mut generate = |&rung| Puzzle::generate(rung, &mut generator);
        Puzzles {
            current: generate(&rungs[0]),
            waiting: rungs[1..].iter().map(generate).collect(),
            day,
            seed: generator.next_u64(),
            solved: 0,
            tried: None,
        }
    }

    pub fn day(&self) -> Option<Date> {
        self.day
    }

    pub fn current(&self) -> &Puzzle {
        &self.current
    }

    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// The move that was tried, once the current puzzle has been answered.
    pub fn tried(&self) -> Option<Move> {
        self.tried
    }

    /// Whether the current puzzle was solved or missed, once it has been answered.
    pub fn was_right(&self) -> Option<bool> {
        self.tried.map(|tried| tried == self.current.answer)
    }

    pub fn day_is_solved(&self) -> bool {
        self.day.is_some() && self.solved as usize == DAILY_PUZZLES
    }

    /// Takes the one answer that a puzzle gets, and returns what it adds to the progress.
    pub fn answer(&mut self, tried: Move) -> Progress {
        if self.tried.is_none() {
            self.tried = Some(tried);
            self.solved = (self.solved).saturating_add((tried == self.current.answer).into());
        }
        match self.day {
            Some(day) => Progress::of_puzzles(0, self.day_is_solved().then_some(day)),
            None => Progress::of_puzzles(self.solved, None),
        }
    }

    /// Goes on from an answered puzzle. A miss ends a streak; one of the day's comes back last.
    pub fn advance(&mut self) {
        let Some(was_right) = self.was_right().filter(|_| !self.day_is_solved()) else {
            return;
        };
        match (self.day, was_right) {
            (_, true) => {}
            (Some(_), false) => self.waiting.push_back(self.current.clone()),
            (None, false) => self.solved = 0,
        }
        let rung = (self.solved / PUZZLES_A_RUNG) as usize;
        let mut generator = generator(Some(self.seed));
        self.seed = generator.next_u64();
        self.current =
            (self.waiting.pop_front()).unwrap_or_else(|| Puzzle::generate(rung, &mut generator));
        self.tried = None;
    }
}
