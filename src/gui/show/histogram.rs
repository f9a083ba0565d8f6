//! Outcomes gathered into a few bars.

use std::sync::Arc;

use super::Run;
use crate::player::Outcome;
use crate::text::{Text, say};

/// More outcomes than this are shown as the full set, without a label each.
const MOST_LABELLED: usize = 16;

/// How outcomes are shared out among the bars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Binning {
    /// At most eight bars.
    Pooled,
    /// For a game: the ringed moves and few others, with all misfires in one bar.
    Plain,
    /// At most five, beside another histogram.
    Narrow,
    /// A bar for every outcome.
    Every,
}

/// What a bar stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bin {
    One(Outcome),
    /// A row, in a run that stops before the amounts are ready.
    Address(u8),
    NoRow,
    /// The legal moves that have no bar of their own. Votes for different moves do not add up,
    /// so this bar is as tall as the tallest of them.
    OtherMoves,
    Misfires,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    pub bin: Bin,
    pub members: Vec<Outcome>,
    pub predicted: f64,
    /// The bar, as a share of all runs.
    pub share: f64,
    /// The shots of all its members.
    pub count: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reading {
    /// Chances for one run; `collapsed` is how far they have given way to the highlighted outcome.
    Chances { collapsed: f64 },
    /// Counts after this many shots.
    Counts(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Histogram {
    pub run: Arc<Run>,
    pub columns: Vec<Column>,
    pub reading: Reading,
    /// It speaks of looks, and keeps misfires, verdicts and kets to itself.
    pub is_plain: bool,
    /// The share at the top of the scale. Only the misfires and the predictions may pass it.
    pub top: f64,
    /// The outcome measured, or the one played.
    pub highlight: Option<Outcome>,
    /// The outcome that the chances have wholly given way to.
    pub measured: Option<Outcome>,
    /// The shot that has just come in.
    pub latest: Option<Outcome>,
    /// How far the highlighted bar is on its way to the lamps.
    pub flight: f32,
}

impl Column {
    fn new(bin: Bin, members: Vec<Outcome>, run: &Run) -> Self {
        let mut column = Self {
            bin,
            members,
            predicted: 0.0,
            share: 0.0,
            count: 0,
        };
        column.predicted = column.height(|outcome| run.predicted(outcome));
        column
    }

    fn height(&self, share: impl Fn(Outcome) -> f64) -> f64 {
        let shares = self.members.iter().map(|&outcome| share(outcome));
        match self.bin {
            Bin::OtherMoves => shares.fold(0.0, f64::max),
            _ => shares.fold(0.0, |sum, share| sum + share),
        }
    }

    pub fn holds(&self, outcome: Option<Outcome>) -> bool {
        outcome.is_some_and(|outcome| self.members.contains(&outcome))
    }

    /// Its name, in two short lines.
    pub fn words(&self, histogram: &Histogram, text: &Text) -> [String; 2] {
        let run = &histogram.run;
        let alone = |words| [words, String::new()];
        match self.bin {
            Bin::One(outcome) => text.outcome_words(run.plan(), outcome),
            Bin::Address(address) => alone(text.address_words(run.plan(), address)),
            Bin::NoRow => alone(text.get("bar-no-row")),
            Bin::OtherMoves => [
                say!(text, "pool-others", count = self.members.len()),
                text.get("pool-moves"),
            ],
            Bin::Misfires if histogram.is_plain => {
                [text.get("plain-pool-not"), text.get("plain-pool-move")]
            }
            Bin::Misfires => alone(text.get("pool-misfires")),
        }
    }
}

/// The bars for `run`, chosen by all its shots so that they stay put while those come in.
fn columns(run: &Run, binning: Binning, measured: Option<Outcome>) -> Vec<Column> {
    let occurs = |outcome: &Outcome| run.observed(*outcome) > 0.0 || run.predicted(*outcome) > 0.0;
    let occurring = Vec::from_iter(run.outcomes().filter(occurs));
    let one = |outcome: Outcome| (Bin::One(outcome), vec![outcome]);
    let is_few = occurring.len() <= 8 && !run.is_noisy();
    let bins = match binning {
        Binning::Every if occurring.len() > MOST_LABELLED => run.outcomes().map(one).collect(),
        Binning::Every => occurring.into_iter().map(one).collect(),
        _ if run.names_rows_only() => by_address(run),
        Binning::Pooled if is_few => occurring.into_iter().map(one).collect(),
        Binning::Pooled => pooled(run, occurring, 7, &[run.played(), measured]),
        Binning::Narrow => pooled(run, occurring, 4, &[run.played(), measured]),
        Binning::Plain => {
            let mut picked = vec![run.played(), run.shots().first().copied()];
            picked.extend(run.targets().iter().map(|&(target, _)| Some(target)));
            pooled(run, occurring, (picked.len() + 1).min(7), &picked)
        }
    };
    let filled = bins.into_iter().filter(|(_, members)| !members.is_empty());
    Vec::from_iter(filled.map(|(bin, members)| Column::new(bin, members, run)))
}

type Bins = Vec<(Bin, Vec<Outcome>)>;

fn by_address(run: &Run) -> Bins {
    let has_bar = |address: u8| run.addresses() <= 8 || run.plan().source(address).is_some();
    let members = |address| run.outcomes().filter(move |each| each.address == address);
    let rest = run.outcomes().filter(|outcome| !has_bar(outcome.address));
    (0..run.addresses())
        .filter(|&address| has_bar(address))
        .map(|address| (Bin::Address(address), members(address).collect()))
        .chain([(Bin::NoRow, rest.collect())])
        .collect()
}

/// At most `room` bars of legal moves, and one of misfires. The `picked` come first, in order.
fn pooled(run: &Run, occurring: Vec<Outcome>, room: usize, picked: &[Option<Outcome>]) -> Bins {
    let (mut legal, misfires): (Vec<_>, Vec<_>) =
        (occurring.into_iter()).partition(|&outcome| run.plan().decode(outcome).is_some());
    let noisy = run.is_noisy();
    legal.sort_by_key(|&outcome| {
        let place = picked.iter().position(|&each| each == Some(outcome));
        let picked = place.map(std::cmp::Reverse);
        let expected = (run.predicted(outcome) * 1e9) as u32;
        let lead = if noisy { 0 } else { expected };
        std::cmp::Reverse((picked, lead, run.observed(outcome).to_bits(), expected))
    });
    let leaders = if legal.len() > room { room - 1 } else { room };
    let others = legal.split_off(leaders.min(legal.len()));
    legal.sort_unstable();
    (legal.into_iter())
        .map(|outcome| (Bin::One(outcome), vec![outcome]))
        .chain([(Bin::OtherMoves, others), (Bin::Misfires, misfires)])
        .collect()
}

/// The top of the scale. Under heavy noise the moves would vanish beside the misfires and the
/// predictions, so those get only a little more room than the tallest move.
fn scale(columns: &[Column], binning: Binning) -> f64 {
    let moves = columns.iter().filter(|column| column.bin != Bin::Misfires);
    let height = |column: &Column| match binning {
        // A game's few shots can fall far short, and the prediction must still be seen.
        Binning::Plain => column.share.max(column.predicted / 1.4),
        _ => column.share,
    };
    let tallest_move = moves.map(height).fold(0.0, f64::max);
    let all = columns
        .iter()
        .flat_map(|column| [column.share, column.predicted]);
    let is_capped = matches!(binning, Binning::Pooled | Binning::Plain) && tallest_move > 0.0;
    let cap = if is_capped { tallest_move * 1.5 } else { 1.0 };
    all.fold(0.01, f64::max).min(cap)
}

impl Histogram {
    pub fn counts(run: &Arc<Run>, shots: usize, binning: Binning) -> Self {
        let all = run.shots().len().max(1) as f64;
        let mut columns = columns(run, binning, None);
        for column in &mut columns {
            column.share = column.height(|outcome| run.observed(outcome));
        }
        let (top, count) = (scale(&columns, binning), run.tally(shots));
        for column in &mut columns {
            if shots < run.shots().len() {
                column.share = column.height(|outcome| f64::from(count(outcome)) / all);
            }
            column.count = column.members.iter().map(|&outcome| count(outcome)).sum();
        }
        let latest = run.shots().get(shots.wrapping_sub(1)).copied();
        Self {
            run: run.clone(),
            columns,
            reading: Reading::Counts(shots),
            is_plain: binning == Binning::Plain,
            top,
            highlight: None,
            measured: None,
            latest: latest.filter(|_| shots < run.shots().len()),
            flight: 0.0,
        }
    }

    /// All the shots, with the outcome that was played picked out.
    pub fn finished(run: &Arc<Run>) -> Self {
        Self {
            highlight: run.played(),
            ..Self::counts(run, run.shots().len(), Binning::Plain)
        }
    }

    /// The chances for one run, collapsing onto `measured`.
    pub fn chances(
        run: &Arc<Run>,
        measured: Option<Outcome>,
        collapsed: f64,
        binning: Binning,
    ) -> Self {
        let mut columns = columns(run, binning, measured);
        for column in &mut columns {
            let certain = f64::from(column.holds(measured));
            column.share = column.predicted + (certain - column.predicted) * collapsed;
        }
        Self {
            run: run.clone(),
            top: scale(&columns, Binning::Every),
            columns,
            reading: Reading::Chances { collapsed },
            is_plain: binning == Binning::Plain,
            highlight: measured.filter(|_| collapsed > 0.0),
            measured: None,
            latest: None,
            flight: 0.0,
        }
    }

    /// The chances, `progress` of the way from those without noise to those with it. Their figures
    /// are those without until they have `arrived`.
    pub fn with_noise_arriving(mut self, progress: f64, arrived: bool) -> Self {
        for column in &mut self.columns {
            let noiseless = column.height(|outcome| self.run.noiseless(outcome));
            column.share = noiseless + (column.predicted - noiseless) * progress;
            if !arrived {
                column.predicted = noiseless;
            }
        }
        self
    }

    /// Its bars are so many shots, and not chances or a file's shares.
    pub fn is_counted(&self) -> bool {
        matches!(self.reading, Reading::Counts(_)) && self.run.turn.shares().is_empty()
    }

    /// Whether a move in this bar had as many votes as the one that was played, and it had a rival.
    pub fn is_tied(&self, column: &Column) -> bool {
        let tied = match (self.reading, self.highlight) {
            (Reading::Counts(_), Some(_)) => self.run.leaders(),
            _ => return false,
        };
        tied.len() > 1 && tied.iter().any(|&each| column.holds(Some(each)))
    }
}
