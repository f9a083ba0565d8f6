//! The simulator's states, made ready to draw and eased from one to the next.

use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use num_complex::Complex64;

use super::{Dial, PhaseDials, Run, State, Term};
use crate::player::{Outcome, Snapshot};

const DUST: f64 = 1e-9;

impl State {
    /// The state `progress` of the way from after `gates.start` gates to after `gates.end`.
    /// Its figures are those of the end once it has `arrived`.
    pub fn between(run: &Arc<Run>, gates: Range<usize>, progress: f64, arrived: bool) -> Self {
        let (from, to) = (run.after(gates.start), run.after(gates.end));
        let shown = if arrived { gates.end } else { gates.start };
        Self::morph(
            run,
            shown,
            from,
            |outcome| to.amplitude(outcome),
            progress,
            arrived,
        )
    }

    /// The state at the run's end, giving way to `measured`.
    pub fn collapsing(run: &Arc<Run>, measured: Outcome, progress: f64, arrived: bool) -> Self {
        let certain = |outcome| Complex64::from(f64::from(outcome == measured));
        Self::morph(
            run,
            run.end(),
            run.after(run.end()),
            certain,
            progress,
            arrived,
        )
        .with(|state| state.measured = arrived.then_some(measured))
    }

    fn morph(
        run: &Arc<Run>,
        gates: usize,
        from: &Snapshot,
        to: impl Fn(Outcome) -> Complex64,
        progress: f64,
        arrived: bool,
    ) -> Self {
        let ends = || {
            run.outcomes()
                .map(|outcome| (outcome, from.amplitude(outcome), to(outcome)))
        };
        let present = |before: Complex64, after: Complex64| {
            before.norm_sqr() + after.norm_sqr() > DUST * DUST
        };
        let real = ends().all(|(_, before, after)| before.im.abs() < DUST && after.im.abs() < DUST);
        let by_address = !run.is_unaided()
            && ends()
                .all(|(outcome, before, after)| outcome.amount == 0 || !present(before, after));
        let terms = ends()
            .filter(|&(outcome, before, after)| {
                if by_address {
                    outcome.amount == 0
                } else {
                    present(before, after)
                }
            })
            .map(|(outcome, before, after)| Term {
                outcome,
                before,
                drawn: if real {
                    before + (after - before) * progress
                } else {
                    turn_towards(before, after, progress)
                },
                exact: if arrived { after } else { before },
            });
        Self {
            run: run.clone(),
            gates,
            terms: terms.collect(),
            by_address,
            real,
            separable: run.after(gates).is_separable(),
            flag: run.after(gates).flag(),
            mean: None,
            measured: None,
        }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// The average of the amplitudes as drawn. Reflecting over it leaves it where it is.
    pub fn average(&self) -> Option<f64> {
        (self.real && self.by_address).then(|| {
            self.terms.iter().map(|term| term.drawn.re).sum::<f64>() / self.terms.len() as f64
        })
    }
}

/// A hand that keeps its length turns forwards; any other goes straight.
fn turn_towards(before: Complex64, after: Complex64, progress: f64) -> Complex64 {
    if progress >= 1.0 {
        after
    } else if before.norm() > DUST && (before.norm() - after.norm()).abs() < DUST {
        let angle = ((after / before).arg() + DUST).rem_euclid(TAU) - DUST;
        before * Complex64::cis(angle * progress)
    } else {
        before + (after - before) * progress
    }
}

impl PhaseDials {
    /// The adder in three parts: the QFT, the turning of the hands, and the inverse QFT.
    pub fn during(run: &Arc<Run>, gates: Range<usize>, progress: f64) -> Self {
        let bits = run.plan().registers().amount_bits();
        let dials =
            |gate: usize, address: u8| (0..bits).map(move |bit| run.after(gate).hand(address, bit));
        // Every dial shows its hand from the end of the QFT until its inverse begins.
        let reach = |gate: usize| {
            dials(
                gate,
                run.targets()
                    .first()
                    .map_or(0, |(target, _)| target.address),
            )
            .map(|(hand, _)| hand.norm())
            .sum::<f64>()
        };
        let reaches: Vec<f64> = (gates.start..=gates.end).map(reach).collect();
        let longest = reaches.iter().copied().fold(0.0, f64::max);
        let is_out = |reach: &f64| *reach > longest - 1e-6;
        let out = gates.start + reaches.iter().position(is_out).unwrap_or(0);
        let back = gates.start + reaches.iter().rposition(is_out).unwrap_or(0);
        let stops = if longest > DUST {
            [gates.start, out, back, gates.end]
        } else {
            [gates.start, gates.start, gates.end, gates.end]
        };

        let (part, from, to) = [(0, 0.0, 0.2), (1, 0.2, 0.8), (2, 0.8, 1.0)]
            .into_iter()
            .rfind(|&(_, from, _)| progress >= from)
            .unwrap_or((0, 0.0, 0.2));
        let within = f64::from(crate::gui::ease::ease(
            ((progress - from) / (to - from)) as f32,
        ));
        let blend = |((hand, one), (next_hand, next_one)): (Dial, Dial)| {
            (
                turn_towards(hand, next_hand, within),
                one + (next_one - one) * within,
            )
        };

        let end = run.after(gates.end);
        let bystander = run
            .outcomes()
            .find(|&outcome| !run.is_target(outcome) && end.chance(outcome) > DUST);
        let groups = run
            .targets()
            .iter()
            .map(|&(outcome, _)| outcome)
            .filter(|&outcome| end.chance(outcome) > DUST)
            .chain(bystander);
        let groups = groups.map(|outcome| {
            (
                outcome,
                dials(stops[part], outcome.address)
                    .zip(dials(stops[part + 1], outcome.address))
                    .map(blend)
                    .collect(),
            )
        });
        Self {
            run: run.clone(),
            gates: stops[part + usize::from(within >= 0.5)],
            groups: groups.collect(),
            part,
        }
    }
}
