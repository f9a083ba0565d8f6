//! The simulator's state after every gate of a plan, for stepping and scrubbing.

use super::{Plan, Snapshot, Stage};
use crate::quantum::SparseState;

/// The state before the first gate and after each one, without noise or early measurement.
#[derive(Debug, Clone, PartialEq)]
pub struct Trace {
    snapshots: Vec<Snapshot>,
}

impl Trace {
    pub fn of(plan: &Plan) -> Self {
        let mut state = SparseState::zero();
        let mut sign = 1.0;
        let mut snapshots = vec![Snapshot::of(&state, sign, plan.registers())];
        for block in plan.blocks() {
            for &gate in &plan.circuit().gates()[block.gates.clone()] {
                state.apply(gate);
                // The diffusion's one controlled gate negates the whole state. Nothing can
                // observe that, but drawn it would turn every bar upside down.
                if block.stage == Stage::Amplify && gate.controls().next().is_some() {
                    sign = -sign;
                }
                snapshots.push(Snapshot::of(&state, sign, plan.registers()));
            }
        }
        Self { snapshots }
    }

    /// The state once this many gates have acted, or the final state if there are fewer.
    pub fn after(&self, gates_done: usize) -> &Snapshot {
        &self.snapshots[gates_done.min(self.snapshots.len() - 1)]
    }
}
