//! One row of the totals, and the things that add to it.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// One thing to count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occurrence {
    Arrived,
    Left {
        seconds: u32,
    },
    /// A game has had its first move.
    Started,
    Finished {
        won: bool,
        seconds: u32,
    },
    Abandoned {
        seconds: u32,
    },
    Lab,
}

/// A row's numbers, in the order of [`Counts::COLUMNS`].
type Figures = [u64; 9];

/// What happened on one day, or in one hour, language, level or game of a month.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(from = "Figures", into = "Figures")]
pub struct Counts {
    pub started: u64,
    pub finished: u64,
    /// The finished games that the visitor won.
    pub won: u64,
    pub finished_seconds: u64,
    pub abandoned_seconds: u64,
    pub visits: u64,
    pub visit_seconds: u64,
    pub labs: u64,
    /// Version 1 counted the abandoned games apart, and missed those cut off by a kill or by
    /// midnight. This keeps its figures as they were.
    unclosed: i128,
}

impl Counts {
    pub const COLUMNS: [&str; 9] = [
        "started",
        "finished",
        "abandoned",
        "won",
        "finished_seconds",
        "abandoned_seconds",
        "visits",
        "visit_seconds",
        "labs",
    ];

    /// A game is abandoned unless it is finished, so not even a power cut can leave one open.
    pub fn abandoned(&self) -> u64 {
        let unfinished = i128::from(self.started) - i128::from(self.finished) - self.unclosed;
        unfinished.clamp(0, u64::MAX.into()) as u64
    }

    pub(super) fn add(&mut self, more: &Counts) {
        for (sum, more) in [
            (&mut self.started, more.started),
            (&mut self.finished, more.finished),
            (&mut self.won, more.won),
            (&mut self.finished_seconds, more.finished_seconds),
            (&mut self.abandoned_seconds, more.abandoned_seconds),
            (&mut self.visits, more.visits),
            (&mut self.visit_seconds, more.visit_seconds),
            (&mut self.labs, more.labs),
        ] {
            *sum = sum.saturating_add(more);
        }
        self.unclosed += more.unclosed;
    }
}

impl From<Occurrence> for Counts {
    fn from(occurrence: Occurrence) -> Counts {
        let mut counts = Counts::default();
        match occurrence {
            Occurrence::Arrived => counts.visits = 1,
            Occurrence::Left { seconds } => counts.visit_seconds = seconds.into(),
            Occurrence::Started => counts.started = 1,
            Occurrence::Finished { won, seconds } => {
                counts.finished = 1;
                counts.won = won.into();
                counts.finished_seconds = seconds.into();
            }
            Occurrence::Abandoned { seconds } => counts.abandoned_seconds = seconds.into(),
            Occurrence::Lab => counts.labs = 1,
        }
        counts
    }
}

impl From<Figures> for Counts {
    fn from(figures: Figures) -> Counts {
        let [started, finished, abandoned] = [0, 1, 2].map(|column| i128::from(figures[column]));
        Counts {
            started: figures[0],
            finished: figures[1],
            unclosed: started - finished - abandoned,
            won: figures[3],
            finished_seconds: figures[4],
            abandoned_seconds: figures[5],
            visits: figures[6],
            visit_seconds: figures[7],
            labs: figures[8],
        }
    }
}

impl From<Counts> for Figures {
    fn from(counts: Counts) -> Figures {
        [
            counts.started,
            counts.finished,
            counts.abandoned(),
            counts.won,
            counts.finished_seconds,
            counts.abandoned_seconds,
            counts.visits,
            counts.visit_seconds,
            counts.labs,
        ]
    }
}

impl<'a> Sum<&'a Counts> for Counts {
    fn sum<Rows: Iterator<Item = &'a Counts>>(rows: Rows) -> Counts {
        let mut sum = Counts::default();
        rows.for_each(|row| sum.add(row));
        sum
    }
}
