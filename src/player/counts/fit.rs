//! Whether counts can have come from this circuit.
//!
//! Noise flattens the predicted peaks, and decay piles shots on the outcome of all zeros. Neither
//! raises a peak anywhere else, so only such a peak is a reason for doubt.

use std::collections::BTreeMap;

use super::{BitOrder, Reader};
use crate::player::Outcome;

/// A peak in the wrong place holds at least this share of the shots.
const LEAST_PEAK: f64 = 0.12;
/// In standard deviations.
const SURE: f64 = 4.5;
/// Shares do not say how many shots they come from, and are judged as if from this many.
const SHOTS_BEHIND_SHARES: f64 = 400.0;

/// A reason to think that a file was misread, or is of another circuit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    /// In this order `fit` of the counts are on the predicted peaks, against `as_read`.
    OtherOrder {
        order: BitOrder,
        fit: f64,
        as_read: f64,
    },
    /// This outcome has `share` of the counts, which the circuit cannot explain.
    OtherCircuit { outcome: Outcome, share: f64 },
}

/// `written` holds each key's weight, and `chances` the prediction by measured qubits.
pub(super) fn doubt(
    written: &BTreeMap<u32, f64>,
    are_shares: bool,
    chances: &[f64],
    reader: Reader,
) -> Option<Doubt> {
    let (registers, reading) = (reader.registers, reader.reading);
    let scale = if are_shares { SHOTS_BEHIND_SHARES } else { 1.0 };
    let shots = || {
        written
            .iter()
            .map(|(&key, weight)| (key, weight.max(0.0) * scale))
    };
    let shots_where = |test: &dyn Fn(u32) -> bool| -> f64 {
        shots()
            .filter(|&(key, _)| test(key))
            .fold(0.0, |sum, (_, shots)| sum + shots)
    };
    let total = shots_where(&|_| true);
    // The square root of a count has a standard deviation of one half, whatever the count.
    let towers = |peak: f64, over: f64| {
        peak >= LEAST_PEAK * total && 2.0 * (peak.sqrt() - over.sqrt()) > SURE
    };
    let chance = |key, order: BitOrder| chances[order.qubits(key, registers) as usize];
    let least_peak = chances.iter().copied().fold(0.0, f64::max) / 2.0;
    let is_peak = |key, order| chance(key, order) > least_peak;
    let fit = |order| shots_where(&|key| is_peak(key, order)) / total;

    let only_in = |one, other| shots_where(&|key| is_peak(key, one) && !is_peak(key, other));
    let better = (BitOrder::ALL.into_iter().rev())
        .filter(|&order| {
            towers(
                only_in(order, reading.order),
                3.0 * only_in(reading.order, order),
            )
        })
        .max_by(|&one, &other| fit(one).total_cmp(&fit(other)));

    let peaks = chances
        .iter()
        .filter(|&&chance| chance > least_peak)
        .count();
    let stray = |order| {
        let mean_peak = fit(order) * total / peaks as f64;
        shots()
            .filter(|&(key, shots)| key != 0 && shots > 4.0 * chance(key, order) * total)
            .filter(|&(_, shots)| towers(shots, 2.0 * mean_peak))
            .max_by(|one, other| one.1.total_cmp(&other.1))
    };
    // Another board's counts can share one peak with another order by luck, but not all of them.
    if let Some(order) = better.filter(|&order| stray(order).is_none()) {
        return Some(Doubt::OtherOrder {
            order,
            fit: fit(order),
            as_read: fit(reading.order),
        });
    }
    stray(reading.order).map(|(key, shots)| Doubt::OtherCircuit {
        outcome: registers.outcome(reading.order.qubits(key, registers)),
        share: shots / total,
    })
}

impl std::fmt::Display for Doubt {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::OtherOrder {
                order,
                fit,
                as_read,
            } => write!(
                f,
                "the counts fit another bit order far better: with --bit-order {order}, {:.0}% of \
                 them are outcomes that this circuit favours, against {:.0}% as read. Give that \
                 option, unless they were measured for another board",
                100.0 * fit,
                100.0 * as_read
            ),
            Self::OtherCircuit { outcome, share } => write!(
                f,
                "the counts do not fit this board's circuit: {:.0}% of them are address {} with \
                 amount {}, which noise does not explain. They were probably measured for another \
                 board, game or rule",
                100.0 * share,
                outcome.address,
                outcome.amount
            ),
        }
    }
}

#[cfg(feature = "gui")]
impl super::Imported {
    /// Whether the counts are clearly of `rival`, a circuit that favours the same moves as `plan`.
    pub(crate) fn are_of(&self, rival: &super::Plan, plan: &super::Plan) -> bool {
        /// The rival must explain at least this many more shots.
        const LEAST_SHOTS: f64 = 12.0;
        let total: f64 = self.weights.iter().map(|&(_, weight)| weight).sum();
        // The share of the counts that would have to move to match the prediction.
        let distance = |plan: &super::Plan| {
            let chances = plan.circuit().chances(plan.registers().measured()).ok()?;
            let mut gaps: BTreeMap<Outcome, f64> = (plan.registers().outcomes())
                .map(|(outcome, bits)| (outcome, chances[bits]))
                .collect();
            for &(outcome, weight) in &self.weights {
                *gaps.entry(outcome).or_default() -= weight / total;
            }
            Some(gaps.values().map(|gap| gap.abs()).sum::<f64>() / 2.0)
        };
        let shots = if self.are_shares {
            SHOTS_BEHIND_SHARES
        } else {
            total
        };
        (distance(rival).zip(distance(plan)))
            .is_some_and(|(near, far)| 2.0 * near < far && (far - near) * shots >= LEAST_SHOTS)
    }
}
