//! Play it 1,000 times: best play from one position, with qubits and with coins.

use std::sync::Arc;

use futures_lite::future::yield_now;

use crate::game::Side;
use crate::gui::model::job::Job;
use crate::gui::prelude::*;
use crate::gui::views::qubits::WinCount;
use crate::quantum::generator;
use crate::qubits::{Physics, Position, RUNS, Solution};

const COUNTING_SECONDS: f32 = 3.0;

/// The exact chance of one kind of game, and who won each run of it.
struct Runs {
    chance: f64,
    wins: Vec<bool>,
}

pub struct Tallies {
    /// The index in the history of the step that they start before.
    pub start: usize,
    /// Whose wins are counted.
    pub side: Side,
    job: Option<Job<Vec<Runs>>>,
    runs: Vec<Runs>,
    seconds: f32,
}

impl Tallies {
    pub fn start(
        qubits: Arc<Solution>,
        (start, position): (usize, Position),
        side: Side,
        seed: u64,
    ) -> Self {
        let job = Job::start(|_| async move {
            let coins = Solution::search(position, Physics::Coins).await;
            let mut generator = generator(Some(seed));
            let mut both = Vec::new();
            for solution in [&*qubits, &coins] {
                let mut wins = Vec::new();
                for _ in 0..RUNS {
                    wins.push(solution.play_out(position, &mut generator));
                    yield_now().await;
                }
                let chance = solution.chance(position).share();
                both.push(Runs { chance, wins });
            }
            Ok(both)
        });
        Self {
            start,
            side,
            job: Some(job),
            runs: Vec::new(),
            seconds: 0.0,
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some(result) = self.job.as_mut().and_then(|job| job.poll(false)) {
            self.job = None;
            self.runs = result.unwrap_or_default();
        }
        if self.job.is_none() {
            self.seconds += seconds;
        }
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_counting(&self) -> bool {
        self.seconds < COUNTING_SECONDS
    }

    /// The games with qubits and those with coins, as far as they have been counted.
    pub fn counted(&self, text: &Text) -> [WinCount; 2] {
        let games = (span(self.seconds, 0.0, COUNTING_SECONDS).powi(2) * RUNS as f32) as usize;
        [(0, "qubits-tally-qubits"), (1, "qubits-tally-coins")].map(|(kind, name)| {
            let runs = self.runs.get(kind);
            let wins = runs.iter().flat_map(|runs| runs.wins.iter().take(games));
            WinCount {
                name: text.get(name),
                won: wins.clone().filter(|&&won| won).count() as u32,
                lost: wins.filter(|&&won| !won).count() as u32,
                chance: runs.map_or(0.0, |runs| runs.chance),
            }
        })
    }
}
