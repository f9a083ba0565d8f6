//! What the instruments are given is the simulator's state, gate by gate.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use nimatron::player::{CircuitKind, Outcome, Plan, Recipe, Snapshot, Stage, Trace};
use nimatron::quantum::GateKind;
use num_complex::Complex64;

use crate::circuits::{TOLD, nim, quiet, run};
use crate::reference::{self, assert_near, assert_same_state};

fn outcomes() -> impl Iterator<Item = Outcome> {
    (0..64).map(|bits| Outcome {
        address: bits & 7,
        amount: bits >> 3,
    })
}

fn after_stage<'a>(plan: &Plan, trace: &'a Trace, stage: Stage) -> &'a Snapshot {
    let block = plan.blocks().iter().find(|block| block.stage == stage);
    trace.after(block.unwrap().gates.end)
}

#[test]
fn every_snapshot_times_its_flag_is_the_reference_state() {
    for rows in [
        [1, 3, 4, 5],
        [2, 2, 0, 0],
        [1, 3, 4, 7],
        [3, 5, 7, 6],
        [1, 3, 5, 7],
    ] {
        for kind in TOLD {
            let plan = Plan::new(&nim(&rows), kind.into()).unwrap();
            let (trace, gates) = (Trace::of(&plan), plan.circuit().gates());
            let amplify = plan
                .blocks()
                .iter()
                .find(|block| block.stage == Stage::Amplify);
            let reflection = amplify.map(|block| block.gates.start + block.gates.len() / 2);
            for done in 0..=gates.len() {
                let snapshot = trace.after(done);
                let sign = if reflection.is_some_and(|gate| done > gate) {
                    -1.0
                } else {
                    1.0
                };
                let whole = snapshot.flag().unwrap().into_iter().flat_map(|flag| {
                    outcomes().map(move |outcome| snapshot.amplitude(outcome) * flag * sign)
                });
                assert_same_state(
                    &whole.collect::<Vec<_>>(),
                    &reference::run(7, &gates[..done]),
                );
            }
            assert_eq!(trace.after(usize::MAX), trace.after(gates.len()));
        }
    }
}

#[test]
fn mark_flips_signs_and_amplify_reflects_over_the_mean() {
    let plan = Plan::new(&nim(&[1, 3, 4, 7]), Recipe::default()).unwrap();
    let trace = Trace::of(&plan);
    let unit = 8f64.sqrt().recip();
    let stages = [
        (Stage::Spread, 1.0, 1.0),
        (Stage::Mark, -1.0, 1.0),
        (Stage::Amplify, 1.5, -0.5),
    ];
    for (stage, marked, other) in stages {
        let snapshot = after_stage(&plan, &trace, stage);
        let expected = [other, marked, marked, other, marked, other, other, other];
        let expected = expected.map(|height| Complex64::from(height * unit));
        assert_same_state(&snapshot.address_amplitudes().unwrap(), &expected);
        let minus = [FRAC_1_SQRT_2, -FRAC_1_SQRT_2].map(Complex64::from);
        assert_same_state(&snapshot.flag().unwrap(), &minus);
    }
    assert_eq!(
        after_stage(&plan, &trace, Stage::Add).address_amplitudes(),
        None
    );
}

#[test]
fn the_adders_hands_point_at_each_addresss_own_amount() {
    let plan = Plan::new(&nim(&[3, 5, 7, 6]), Recipe::default()).unwrap();
    let trace = Trace::of(&plan);
    // The inverse QFT opens with the last H on the amount's low bit.
    let mut gates = plan.circuit().gates().iter();
    let turned = gates.rposition(|gate| (gate.kind(), gate.target()) == (GateKind::H, 3));
    for (address, amount) in [(1, 0), (2, 3), (3, 7), (4, 5)] {
        for bit in 0..3 {
            let (hand, one) = trace.after(turned.unwrap()).hand(address, bit);
            let expected = Complex64::cis(TAU * f64::from(amount) / f64::from(2 << bit));
            assert_same_state(&[hand, one.into()], &[expected, 0.5.into()]);

            let (hand, one) = trace.after(usize::MAX).hand(address, bit);
            assert_near(hand.norm(), 0.0);
            assert_near(one, f64::from(amount >> bit & 1));
        }
    }
    assert_eq!(trace.after(0).hand(200, 0), (Complex64::ZERO, 0.0));
    assert_eq!(trace.after(0).hand(0, 99), (Complex64::ZERO, 0.0));
}

#[test]
fn unaided_is_entangled_only_inside_its_oracle() {
    let turn = run(&nim(&[1, 3, 4, 5]), quiet(CircuitKind::Unaided), 1);
    let (plan, trace) = (turn.plan(), Trace::of(turn.plan()));
    let winner = Outcome {
        address: 2,
        amount: 3,
    };
    for block in plan.blocks() {
        let middle = trace.after(block.gates.start + block.gates.len() / 2);
        assert_eq!(middle.is_separable(), block.stage != Stage::Mark);
        assert_near(outcomes().map(|outcome| middle.chance(outcome)).sum(), 1.0);
        assert!(trace.after(block.gates.end).is_separable());
    }
    assert_near(
        after_stage(plan, &trace, Stage::Mark).amplitude(winner).re,
        -0.125,
    );
    assert_near(
        trace.after(usize::MAX).amplitude(winner).re,
        (7.0 * 0.125f64.asin()).sin(),
    );
    for &(outcome, chance) in turn.probabilities() {
        assert_near(trace.after(usize::MAX).chance(outcome), chance);
    }
}
