//! The bench: a track, a cursor that moves along it, and what has been measured.

use std::sync::Arc;

use rand::RngExt;

use super::{Branch, Tile, Trace, Track};
use crate::quantum::Generator;

/// Seconds for a tile, and for a Spread whose pieces meet, which is the one to watch.
const TILE_SECONDS: f32 = 0.9;
const MEETING_SECONDS: f32 = 3.0;
/// A quick replay takes this long for a tile, and no longer than the second figure in all.
const QUICK_SECONDS: [f32; 2] = [0.45, 2.5];
/// How long the lamps are seen to be dark before a replay.
const DARK_SECONDS: f32 = 0.5;
/// How long a tile that was shown at leisure stays, with its figures, before the next acts.
const DWELL_SECONDS: f32 = 1.3;
const COLLAPSE_SECONDS: f32 = 0.5;
const TALLY_SECONDS: f32 = 0.8;
/// A tally that would pass this starts again.
const MOST_RUNS: u32 = 1_000_000;

/// A track and its simulation. Whatever is shown is read from here, so it is one experiment.
#[derive(Debug, Clone, PartialEq)]
pub struct Bench {
    track: Track,
    exact: Arc<Trace>,
    /// One run of the track, shown in place of `exact`.
    run: Option<Arc<Trace>>,
    /// How many tiles have acted. Between whole numbers, one is acting.
    cursor: f32,
    target: usize,
    /// Tiles from this one on are passed quickly.
    quick_from: usize,
    pause: f32,
    collapse: Option<Collapse>,
    tally: Option<RunCounts>,
}

/// The result of one run. It stays until the lamps are prepared again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Collapse {
    pub pattern: usize,
    /// From 0, while the track is still replaying, to 1.
    pub progress: f32,
    /// How often the lamps have been looked at since they were prepared.
    pub looks: u32,
}

/// Fresh runs of the track, counted by pattern.
#[derive(Debug, Clone, PartialEq)]
pub struct RunCounts {
    patterns: usize,
    /// Each pattern's count, and then, with coins, how often they said no and yes.
    before: Vec<u32>,
    counts: Vec<u32>,
    progress: f32,
}

impl RunCounts {
    /// The counts so far, while the latest runs are coming in.
    pub fn counts(&self) -> Vec<u32> {
        self.arrived()[..self.patterns].to_vec()
    }

    /// The same for tails and heads, or for coins that differ and agree. Empty without coins.
    pub fn coin(&self) -> Vec<u32> {
        self.arrived().split_off(self.patterns)
    }

    fn arrived(&self) -> Vec<u32> {
        let arrived = |(&before, &after): (&u32, &u32)| {
            before + ((after - before) as f32 * self.progress).round() as u32
        };
        self.before.iter().zip(&self.counts).map(arrived).collect()
    }
}

impl Bench {
    /// Dark lamps, with the cursor before the first tile.
    pub fn new(track: Track) -> Self {
        Self {
            exact: Arc::new(Trace::of(&track)),
            track,
            run: None,
            cursor: 0.0,
            target: 0,
            quick_from: 0,
            pause: 0.0,
            collapse: None,
            tally: None,
        }
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The one run that is being shown, or else every branch.
    pub fn trace(&self) -> &Trace {
        self.run.as_ref().unwrap_or(&self.exact)
    }

    pub fn exact(&self) -> &Trace {
        &self.exact
    }

    pub fn shows_one_run(&self) -> bool {
        self.run.is_some()
    }

    /// The branches at the cursor, or the likeliest two if there are more.
    pub fn likeliest(&self) -> Vec<&Branch> {
        let branches = self.trace().branches(self.cursor.ceil() as usize);
        let mut ranked: Vec<_> = branches.iter().enumerate().collect();
        ranked.sort_by_key(|(_, branch)| -(branch.chance * 1e9).round() as i64);
        ranked.truncate(2);
        ranked.sort_by_key(|&(place, _)| place);
        ranked.into_iter().map(|(_, branch)| branch).collect()
    }

    pub fn cursor(&self) -> f32 {
        self.cursor
    }

    /// Where the cursor is heading.
    pub fn target(&self) -> usize {
        self.target
    }

    /// The tile that is acting or has just acted: its index, and its progress up to 1.
    pub fn acting(&self) -> Option<(usize, Tile, f32)> {
        let index = (self.cursor.ceil() as usize).checked_sub(1)?;
        let tile = *self.track.tiles().get(index)?;
        Some((index, tile, self.cursor - index as f32))
    }

    /// The tile that will act next.
    pub fn ahead(&self) -> Option<Tile> {
        self.track.tiles().get(self.cursor.ceil() as usize).copied()
    }

    pub fn collapse(&self) -> Option<Collapse> {
        self.collapse
    }

    pub fn tally(&self) -> Option<&RunCounts> {
        self.tally.as_ref()
    }

    pub fn is_moving(&self) -> bool {
        self.cursor != self.target as f32
            || self.collapse.is_some_and(|it| it.progress < 1.0)
            || self.tally.as_ref().is_some_and(|it| it.progress < 1.0)
    }

    pub fn rests_at_end(&self) -> bool {
        !self.is_moving() && self.target == self.len()
    }

    /// Takes another track. Its first new tile is shown at leisure, and the rest quickly.
    pub fn change(&mut self, track: Track) {
        let (old, new) = (self.track.tiles(), track.tiles());
        let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (was_measured, has_grown) = (self.run.is_some(), new.len() > old.len());
        let cursor = self.cursor.min(same as f32);
        *self = Self::new(track);
        self.target = self.len();
        if was_measured {
            self.pause = DARK_SECONDS;
        } else {
            self.cursor = if has_grown {
                same as f32
            } else {
                cursor.max(same as f32 - 1.0)
            };
            self.quick_from = if has_grown { same + 1 } else { 0 };
        }
    }

    /// Sends the cursor to the place after so many tiles. Collapsed lamps refuse.
    pub fn seek(&mut self, tiles: usize) -> bool {
        if self.collapse.is_none() {
            self.target = tiles.min(self.len());
            let is_one_on = (0.0..=1.0).contains(&(self.target as f32 - self.cursor));
            self.quick_from = if is_one_on { usize::MAX } else { 0 };
        }
        self.collapse.is_none()
    }

    /// Shows the tile at `index` acting again.
    pub fn replay_tile(&mut self, index: usize) -> bool {
        self.hold_at(index as f32) && self.seek(index + 1)
    }

    /// Puts the cursor anywhere, as a hand does. Let go, it settles on the nearest place.
    pub fn hold_at(&mut self, cursor: f32) -> bool {
        if self.collapse.is_none() {
            self.cursor = cursor.clamp(0.0, self.len() as f32);
            self.target = self.cursor.round() as usize;
            self.quick_from = 0;
        }
        self.collapse.is_none()
    }

    /// The lamps go dark and the track replays: the only way back from a collapse.
    pub fn prepare(&mut self) {
        self.run = None;
        self.collapse = None;
        self.replay();
    }

    /// Plays the rest of the track at leisure.
    pub fn play_on(&mut self) {
        self.target = self.len();
        self.quick_from = usize::MAX;
        self.pause = DARK_SECONDS;
    }

    /// Ends the tile that is acting at once, and waits there. A run ends as a whole.
    pub fn finish_tile(&mut self) {
        if self.collapse.is_none() && self.cursor < self.target as f32 {
            self.target = self.cursor as usize + 1;
        }
        self.advance(f32::INFINITY);
    }

    fn replay(&mut self) {
        self.play_on();
        self.cursor = 0.0;
        self.quick_from = 0;
    }

    /// Follows one run through its Looks, and leaves the lamps unmeasured at the end.
    pub fn follow_one_run(&mut self, generator: &mut Generator) {
        self.run = Some(Arc::new(Trace::of_one_run(&self.track, generator)));
    }

    /// Measures every lamp at the end of the track. Collapsed lamps only give the same again.
    pub fn run_once(&mut self, generator: &mut Generator) {
        if let Some(collapse) = &mut self.collapse {
            collapse.looks += u32::from(collapse.progress == 1.0);
            return;
        }
        if self.run.is_none() {
            self.follow_one_run(generator);
            if self.track.count(super::TileKind::Look) > 0 {
                self.replay();
            }
        }
        self.target = self.len();
        self.quick_from = 0;
        self.collapse = Some(Collapse {
            pattern: self.trace().measure(generator),
            progress: 0.0,
            looks: 1,
        });
    }

    /// Adds fresh runs of the whole track to the tally, and sends the cursor to its end.
    /// Coins with this chance of `heads`, or of agreeing, are tossed as often.
    pub fn run_many(&mut self, runs: u32, heads: Option<f64>, generator: &mut Generator) {
        let mut fresh = self.exact.tally(runs, generator);
        let patterns = fresh.len();
        if let Some(chance) = heads {
            let heads = (0..runs).filter(|_| generator.random_bool(chance)).count() as u32;
            fresh.extend([runs - heads, heads]);
        }
        let before = (self.tally.take().map(|tally| tally.counts))
            .filter(|counts| counts[..patterns].iter().sum::<u32>() + runs <= MOST_RUNS)
            .unwrap_or_else(|| vec![0; fresh.len()]);
        self.tally = Some(RunCounts {
            counts: before
                .iter()
                .zip(fresh)
                .map(|(old, new)| old + new)
                .collect(),
            before,
            patterns,
            progress: 0.0,
        });
        if self.collapse.is_none() {
            // The tally is of every branch, so the bars beside it must be too.
            self.run = None;
        }
        self.target = self.len();
        self.quick_from = 0;
    }

    /// Lets time pass. Infinite time finishes whatever is moving.
    pub fn advance(&mut self, seconds: f32) {
        let mut left = seconds - self.pause;
        self.pause = (-left).max(0.0);
        while left > 0.0 && self.cursor != self.target as f32 {
            let is_forward = self.cursor < self.target as f32;
            let (stop, duration) = match is_forward {
                true => (
                    self.cursor.floor() + 1.0,
                    self.seconds_for(self.cursor as usize),
                ),
                false => (self.cursor.ceil() - 1.0, self.quick_seconds()),
            };
            let needed = (stop - self.cursor).abs() * duration;
            self.cursor = match left >= needed {
                true => stop,
                false => self.cursor + (stop - self.cursor) * left / needed,
            };
            left -= needed;
            let was_leisurely = is_forward && stop as usize <= self.quick_from;
            if was_leisurely && left >= 0.0 && stop < self.target as f32 {
                self.pause = (DWELL_SECONDS - left).max(0.0);
                left -= DWELL_SECONDS;
            }
        }
        let grow = |progress: &mut f32, whole: f32| {
            *progress = (*progress + left.max(0.0) / whole).min(1.0);
        };
        if let Some(collapse) = &mut self.collapse {
            grow(&mut collapse.progress, COLLAPSE_SECONDS);
        }
        if let Some(tally) = &mut self.tally {
            grow(&mut tally.progress, TALLY_SECONDS);
        }
    }

    fn seconds_for(&self, index: usize) -> f32 {
        match self.track.tiles()[index] {
            _ if index >= self.quick_from => self.quick_seconds(),
            tile @ Tile::Spread(_) => match self.trace().branches(index)[0].state.meets(tile) {
                true => MEETING_SECONDS,
                false => 2.0 * TILE_SECONDS,
            },
            Tile::Amplify | Tile::Look(_) => 2.0 * TILE_SECONDS,
            _ => TILE_SECONDS,
        }
    }

    fn quick_seconds(&self) -> f32 {
        let [each, all] = QUICK_SECONDS;
        each.min(all / self.len() as f32)
    }

    fn len(&self) -> usize {
        self.track.tiles().len()
    }
}
