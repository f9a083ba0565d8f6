//! The three booths: Mermin's form of the Greenberger-Horne-Zeilinger game, with real amplitudes.
//!
//! The friends' answers are a pattern of three lamps, with friend 1 as lamp 1.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::trace::draw;
use super::{Lamp, State, Tile, Trace, Track};
use crate::quantum::Generator;

pub const FRIENDS: usize = 3;
/// How long one round takes to be dealt, answered and scored.
const ROUND_SECONDS: f32 = 1.6;
/// A score that would pass this starts again.
const MOST_ROUNDS: u32 = 1_000_000;

/// Who gets a star in one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deal(usize);

impl Deal {
    pub const ALL: [Self; 4] = [Self(0b100), Self(0b010), Self(0b001), Self(0b111)];

    pub fn has_star(self, friend: Lamp) -> bool {
        friend.is_lit_in(self.0, FRIENDS)
    }

    pub fn starred(self) -> impl Iterator<Item = Lamp> {
        Lamp::all(FRIENDS).filter(move |&friend| self.has_star(friend))
    }

    /// Three stars ask for an odd number of lit answers, and one star for an even number.
    pub fn wants_odd(self) -> bool {
        self.starred().count() == FRIENDS
    }

    pub fn is_won_by(self, answers: usize) -> bool {
        (answers.count_ones() % 2 == 1) == self.wants_odd()
    }

    /// The lamps once each friend with a star has Spread their own.
    pub fn spread(self, shared: &State) -> State {
        let spread = |state: State, friend| state.after(Tile::Spread(friend));
        self.starred().fold(shared.clone(), spread)
    }

    /// The chance of each set of answers, from the lamps at the end of `trace`.
    pub fn chances(self, trace: &Trace) -> Vec<f64> {
        let mut chances = vec![0.0; 1 << FRIENDS];
        for branch in trace.branches(trace.tiles()) {
            for (sum, chance) in chances.iter_mut().zip(self.spread(&branch.state).chances()) {
                *sum += branch.chance * chance;
            }
        }
        chances
    }

    pub fn chance_of_winning(self, trace: &Trace) -> f64 {
        let chances = self.chances(trace).into_iter().enumerate();
        let winning = chances.filter(|&(answers, _)| self.is_won_by(answers));
        winning.map(|(_, chance)| chance).sum()
    }
}

/// Answers agreed in advance: whether each friend says lit without a star, and with one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheatSheet([[bool; 2]; FRIENDS]);

impl CheatSheet {
    pub fn all() -> impl Iterator<Item = Self> {
        let sheet = |bits: usize| {
            let friend = |friend: usize| [0, 1].map(|star| bits >> (2 * friend + star) & 1 == 1);
            Self(std::array::from_fn(friend))
        };
        (0..1 << (2 * FRIENDS)).map(sheet)
    }

    /// One that no other beats.
    pub fn best() -> Self {
        let best = Self::all().max_by_key(|sheet| sheet.wins());
        best.expect("there are 64 sheets")
    }

    pub fn says_lit(self, friend: Lamp, has_star: bool) -> bool {
        self.0[friend.0 - 1][usize::from(has_star)]
    }

    pub fn switched(mut self, friend: Lamp, has_star: bool) -> Self {
        self.0[friend.0 - 1][usize::from(has_star)] ^= true;
        self
    }

    pub fn answers(self, deal: Deal) -> usize {
        let digits = Lamp::all(FRIENDS).map(|friend| self.says_lit(friend, deal.has_star(friend)));
        digits.fold(0, |pattern, lit| 2 * pattern + usize::from(lit))
    }

    pub fn wins_at(self, deal: Deal) -> bool {
        deal.is_won_by(self.answers(deal))
    }

    /// How many of the four deals it wins.
    pub fn wins(self) -> usize {
        Deal::ALL.iter().filter(|&&deal| self.wins_at(deal)).count()
    }

    pub fn chance_of_winning(self) -> f64 {
        self.wins() as f64 / Deal::ALL.len() as f64
    }
}

/// One round as it was played.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Round {
    pub deal: Deal,
    pub by_sheet: usize,
    /// What the looks found, where the friends had lamps.
    pub by_lamps: Option<usize>,
    /// From 0, as the stars are dealt, to 1.
    pub progress: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Score {
    pub rounds: u32,
    pub by_sheet: u32,
    pub by_lamps: u32,
}

/// The game in hand: a sheet, the round on show, and the score.
#[derive(Debug, Clone, PartialEq)]
pub struct Booths {
    sheet: CheatSheet,
    round: Option<Round>,
    /// Without the round on show, until that has ended.
    score: Score,
}

impl Default for Booths {
    /// Everyone always says lit, which is one of the worst sheets.
    fn default() -> Self {
        Self::new(CheatSheet([[true; 2]; FRIENDS]), Score::default())
    }
}

impl Booths {
    pub fn new(sheet: CheatSheet, score: Score) -> Self {
        let is_possible = score.rounds <= MOST_ROUNDS
            && score.by_sheet <= score.rounds
            && score.by_lamps <= score.rounds;
        Self {
            sheet,
            round: None,
            score: if is_possible { score } else { Score::default() },
        }
    }

    pub fn sheet(&self) -> CheatSheet {
        self.sheet
    }

    pub fn round(&self) -> Option<Round> {
        self.round
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// Deals so many rounds, and shows the last. The sheet and any lamps get the same deals.
    pub fn deal(&mut self, rounds: u32, lamps: Option<&Track>, generator: &mut Generator) {
        let trace = lamps.map(Trace::of);
        let deals = Deal::ALL.map(|deal| (deal, trace.as_ref().map(|it| deal.chances(it))));
        if self.score.rounds + rounds >= MOST_ROUNDS {
            *self = Self::new(self.sheet, Score::default());
        }
        for _ in 0..rounds {
            self.advance(f32::INFINITY);
            let (deal, chances) = deals.choose(generator).expect("there are four deals");
            self.round = Some(Round {
                deal: *deal,
                by_sheet: self.sheet.answers(*deal),
                by_lamps: chances.as_ref().map(|chances| draw(chances, generator)),
                progress: 0.0,
            });
        }
        if rounds > 1 {
            self.advance(f32::INFINITY);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.round.is_some_and(|round| round.progress < 1.0)
    }

    pub fn advance(&mut self, seconds: f32) {
        let Some(round) = self.round.as_mut().filter(|round| round.progress < 1.0) else {
            return;
        };
        round.progress = (round.progress + seconds / ROUND_SECONDS).min(1.0);
        if round.progress == 1.0 {
            let is_won = |answers| round.deal.is_won_by(answers);
            self.score.rounds += 1;
            self.score.by_sheet += u32::from(is_won(round.by_sheet));
            self.score.by_lamps += u32::from(round.by_lamps.is_some_and(is_won));
        }
    }
}
