//! The simulator's state after any gate of a plan, for stepping and scrubbing.

use std::sync::OnceLock;

use super::{Plan, Registers, Snapshot, Stage};
use crate::quantum::{Gate, SparseState};

/// The state before the first gate and after each one, without noise or early measurement.
///
/// Only the states between stages are kept from the start. Any other is worked out from the
/// stage's beginning when it is first asked for.
#[derive(Debug, Clone)]
pub struct Trace {
    registers: Registers,
    /// Each gate, and whether it negates the whole state.
    gates: Vec<(Gate, bool)>,
    /// Before the first stage, and after each.
    checkpoints: Vec<Checkpoint>,
    snapshots: Vec<OnceLock<Box<Snapshot>>>,
}

#[derive(Debug, Clone)]
struct Checkpoint {
    gates_done: usize,
    state: SparseState,
    sign: f64,
}

impl Checkpoint {
    fn run_to(&self, gates_done: usize, gates: &[(Gate, bool)]) -> Self {
        let (mut state, mut sign) = (self.state.clone(), self.sign);
        for &(gate, negates) in &gates[self.gates_done..gates_done] {
            state.apply(gate);
            sign = if negates { -sign } else { sign };
        }
        Self {
            gates_done,
            state,
            sign,
        }
    }
}

impl Trace {
    pub fn of(plan: &Plan) -> Self {
        let mut gates = Vec::new();
        let mut checkpoints = vec![Checkpoint {
            gates_done: 0,
            state: SparseState::zero(),
            sign: 1.0,
        }];
        for (index, block) in plan.blocks().iter().enumerate() {
            // The diffusion's one controlled gate negates the whole state. Nothing can
            // observe that, but drawn it would turn every bar upside down.
            let negates =
                |gate: &Gate| block.stage == Stage::Amplify && gate.controls().next().is_some();
            let own = plan.circuit().gates()[block.gates.clone()].iter();
            gates.extend(own.map(|gate| (*gate, negates(gate))));
            checkpoints.push(checkpoints[index].run_to(gates.len(), &gates));
        }
        Self {
            registers: plan.registers(),
            snapshots: vec![OnceLock::new(); gates.len() + 1],
            gates,
            checkpoints,
        }
    }

    /// The state once this many gates have acted, or the final state if there are fewer.
    pub fn after(&self, gates_done: usize) -> &Snapshot {
        let done = gates_done.min(self.gates.len());
        self.snapshots[done].get_or_init(|| {
            let passed = self.checkpoints.partition_point(|at| at.gates_done <= done);
            let now = self.checkpoints[passed - 1].run_to(done, &self.gates);
            Box::new(Snapshot::of(&now.state, now.sign, self.registers))
        })
    }
}

/// Which states have been asked for makes no difference.
impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        (self.registers, &self.gates) == (other.registers, &other.gates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::CircuitKind;
    use crate::rules::{Game, Position, Rule, classic_start};

    #[test]
    fn only_the_states_that_are_asked_for_are_kept() {
        let position = Position::new(Game::Nim, Rule::Misere, classic_start()).unwrap();
        let plan = Plan::new(&position, CircuitKind::Unaided.into()).unwrap();
        let trace = Trace::of(&plan);
        trace.after(100);
        let kept = trace.snapshots.iter().filter_map(OnceLock::get).count();
        assert!(trace.gates.len() > 900);
        assert_eq!((kept, trace.checkpoints.len()), (1, 9));
    }
}
