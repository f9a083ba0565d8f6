//! The exact chance of every position that a game can reach.

use futures_lite::future::{block_on, yield_now};
use rustc_hash::FxHashMap;

use super::bars::{Bars, Physics};
use super::{Chance, Hand, MAX_ROWS, Position, Stage, Step, Tile};

/// How many positions are begun between two yields: about a millisecond's work.
const BATCH: u32 = 4000;

/// A position without the lengths of its rows.
type Layer = (Bars, [Hand; 2], Stage);

/// The mover's chance with best play by both sides, in every position that follows from one.
#[derive(Debug)]
pub struct Solution {
    physics: Physics,
    /// No row ever grows, so these bound every later board.
    rows: [u8; MAX_ROWS],
    /// A place for each board, because nearly every board occurs in every layer.
    layers: FxHashMap<Layer, Box<[Option<Chance>]>>,
    /// What the simulator has answered, since the same few states come up again and again.
    gates: FxHashMap<(Bars, Tile), Bars>,
}

impl Solution {
    /// Searches every game that can follow from `start`.
    pub fn of(start: Position) -> Self {
        block_on(Self::search(start, Physics::Qubits))
    }

    /// The same search, which yields now and then.
    pub(crate) async fn search(start: Position, physics: Physics) -> Self {
        let mut solution = Self {
            physics,
            rows: start.lamps.rows,
            layers: FxHashMap::default(),
            gates: FxHashMap::default(),
        };
        while solution.fill(start, &mut { BATCH }).is_none() {
            yield_now().await;
        }
        solution
    }

    /// The mover's chance. A position that cannot follow from the start is searched afresh.
    pub fn chance(&self, position: Position) -> Chance {
        self.known(position)
            .unwrap_or_else(|| block_on(Self::search(position, self.physics)).chance(position))
    }

    /// The mover's chance if they take this step, before any look has been drawn.
    pub(crate) fn worth(&self, position: Position, step: Step) -> Chance {
        let chance = |lit| Some(self.chance(self.after(position, step, lit)));
        worth(step, chance).unwrap_or(Chance::NONE)
    }

    /// Every step that keeps the mover's chance.
    pub(crate) fn best(&self, position: Position) -> impl Iterator<Item = Step> {
        let chance = self.chance(position);
        (position.steps()).filter(move |&step| self.worth(position, step) == chance)
    }

    pub(super) fn after(&self, position: Position, step: Step, lit: bool) -> Position {
        position.after_using(step, lit, |bars, tile| {
            let bars = self.plain(bars);
            let known = self.gates.get(&(bars, tile)).copied();
            known.unwrap_or_else(|| bars.after(tile, self.physics))
        })
    }

    /// The bars without what makes no difference to the game.
    fn plain(&self, bars: Bars) -> Bars {
        match self.physics {
            Physics::Qubits => bars.upright(),
            Physics::Coins => bars.unsigned(),
        }
    }

    fn layer(&self, position: Position) -> Layer {
        let bars = self.plain(position.lamps.bars);
        (bars, position.hands, position.stage)
    }

    /// Where a board's chance stands in its layer.
    fn cell(&self, rows: [u8; MAX_ROWS]) -> Option<usize> {
        std::iter::zip(rows, self.rows).try_fold(0, |cell, (lamps, most)| {
            (lamps <= most).then(|| cell * (usize::from(most) + 1) + usize::from(lamps))
        })
    }

    fn known(&self, position: Position) -> Option<Chance> {
        self.layers.get(&self.layer(position))?[self.cell(position.lamps.rows)?]
    }

    /// Gives up when the `budget` is spent. What is finished stays, so the next try gets further.
    fn fill(&mut self, position: Position, budget: &mut u32) -> Option<Chance> {
        if let Some(chance) = self.known(position) {
            return Some(chance);
        }
        *budget = budget.checked_sub(1)?;
        let mut best = Chance::NONE;
        for step in position.steps() {
            let chance = |lit| {
                let after = position.after_using(step, lit, |bars, tile| self.run(bars, tile));
                self.fill(after, budget)
            };
            best = best.max(worth(step, chance)?);
        }
        let (cell, last) = (self.cell(position.lamps.rows)?, self.cell(self.rows)?);
        let layer = self.layers.entry(self.layer(position));
        layer.or_insert_with(|| vec![None; last + 1].into())[cell] = Some(best);
        Some(best)
    }

    fn run(&mut self, bars: Bars, tile: Tile) -> Bars {
        let (bars, physics) = (self.plain(bars), self.physics);
        *(self.gates.entry((bars, tile))).or_insert_with(|| bars.after(tile, physics))
    }
}

/// What a step is worth to whoever takes it, given the chance of the next to move if it finds a
/// lamp lit, or dark.
fn worth(step: Step, mut chance: impl FnMut(bool) -> Option<Chance>) -> Option<Chance> {
    Some(match step {
        Step::Tile(_) => chance(true)?,
        Step::Look(_) => chance(true)?.or(chance(false)?),
        Step::End | Step::Take { .. } => chance(true)?.opposite(),
    })
}
