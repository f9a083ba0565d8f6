//! One run of the machine, with everything that the instruments need to show it.

use std::sync::Arc;

use crate::player::{
    self, CircuitKind, Outcome, Plan, PlayerError, Recipe, Settings, Snapshot, Stage, Trace, Turn,
    Verdict, Watch,
};
use crate::quantum::generator;
use crate::rules::{Move, Position};

/// More outcomes than this are shown as the full set, without a label each.
const MOST_LABELLED: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub turn: Turn,
    pub seed: u64,
    trace: Arc<Trace>,
    /// The turn's shots, or a teacher's own series.
    shots: Vec<Outcome>,
    /// The outcomes that a histogram shows, and how often each came up in all the shots.
    columns: Vec<(Outcome, u32)>,
    /// What the circuit is after: its candidates, or the winning moves that `unaided` seeks.
    targets: Vec<(Outcome, Move)>,
    /// The two-qubit gates of the lowered circuit.
    pub cx: usize,
    /// For `unaided`, the chance of a winning move after each number of rounds.
    pub chance_by_rounds: Vec<f64>,
}

impl Run {
    pub fn new(
        position: &Position,
        settings: Settings,
        seed: u64,
        watch: &Watch,
    ) -> Result<Arc<Self>, PlayerError> {
        let turn = player::think(position, settings, &mut generator(Some(seed)), watch)?;
        Self::of(turn, seed)
    }

    pub fn of(turn: Turn, seed: u64) -> Result<Arc<Self>, PlayerError> {
        let (position, settings) = (&turn.plan().position().clone(), turn.settings());
        let mut run = Self {
            trace: Arc::new(Trace::of(turn.plan())),
            shots: turn.shots().to_vec(),
            columns: Vec::new(),
            targets: Vec::new(),
            cx: turn.plan().circuit().cx_count(),
            chance_by_rounds: Vec::new(),
            turn,
            seed,
        };
        let plan = run.turn.plan();
        let sought = |outcome: &Outcome| {
            plan.candidates().contains(outcome) || plan.verdict(*outcome) == Verdict::Winning
        };
        run.targets = run
            .outcomes()
            .filter(sought)
            .filter_map(|outcome| Some((outcome, plan.decode(outcome)?)))
            .collect();
        if run.is_unaided() {
            let longest = Plan::new(
                position,
                Recipe {
                    rounds: Recipe::MAX_ROUNDS,
                    ..settings.recipe
                },
            )?;
            let last = if settings.recipe.skip_amplify {
                Stage::Mark
            } else {
                Stage::Amplify
            };
            let trace = Trace::of(&longest);
            let ends = longest
                .blocks()
                .iter()
                .filter(|block| block.stage == Stage::Spread || block.stage == last);
            run.chance_by_rounds = ends
                .map(|block| run.target_chance_in(trace.after(block.gates.end)))
                .collect();
        }
        Ok(run.counted())
    }

    /// The same circuit with another series of shots.
    pub fn with_shots(&self, shots: Vec<Outcome>) -> Arc<Self> {
        Self {
            shots,
            ..self.clone()
        }
        .counted()
    }

    fn counted(mut self) -> Arc<Self> {
        let counts = self.count(&self.shots);
        self.columns = self.outcomes().zip(counts).collect();
        let matters =
            |&(outcome, count): &(Outcome, u32)| count > 0 || self.predicted(outcome) > 0.0;
        let fewer: Vec<_> = self.columns.iter().copied().filter(matters).collect();
        if fewer.len() <= MOST_LABELLED {
            self.columns = fewer;
        }
        Arc::new(self)
    }

    pub fn plan(&self) -> &Plan {
        self.turn.plan()
    }

    pub fn position(&self) -> &Position {
        self.plan().position()
    }

    pub fn shots(&self) -> &[Outcome] {
        &self.shots
    }

    pub fn targets(&self) -> &[(Outcome, Move)] {
        &self.targets
    }

    pub fn is_unaided(&self) -> bool {
        self.plan().recipe().circuit == CircuitKind::Unaided
    }

    pub fn has(&self, stage: Stage) -> bool {
        self.plan()
            .blocks()
            .iter()
            .any(|block| block.stage == stage)
    }

    pub fn gates(&self) -> usize {
        self.plan().circuit().gates().len()
    }

    pub fn addresses(&self) -> u8 {
        1 << self.plan().registers().address_bits()
    }

    pub fn amounts(&self) -> u8 {
        1 << self.plan().registers().amount_bits()
    }

    /// Every outcome, by address and then by amount.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> + use<> {
        let amounts = self.amounts();
        (0..self.addresses())
            .flat_map(move |address| (0..amounts).map(move |amount| Outcome { address, amount }))
    }

    pub fn after(&self, gates: usize) -> &Snapshot {
        self.trace.after(gates)
    }

    /// The chance of `outcome` without noise.
    pub fn predicted(&self, outcome: Outcome) -> f64 {
        let chances = self.turn.probabilities();
        chances
            .binary_search_by_key(&outcome, |&(outcome, _)| outcome)
            .map_or(0.0, |index| chances[index].1)
    }

    /// The chance that measuring `state` points at `target`. Until the adder has run, the
    /// address alone stands for the move.
    pub fn chance_of(&self, state: &Snapshot, target: Outcome) -> f64 {
        if self.is_unaided() {
            return state.chance(target);
        }
        (0..self.amounts())
            .map(|amount| state.chance(Outcome { amount, ..target }))
            .sum()
    }

    pub fn target_chance_in(&self, state: &Snapshot) -> f64 {
        self.targets
            .iter()
            .map(|&(target, _)| self.chance_of(state, target))
            .sum()
    }

    pub fn is_target(&self, outcome: Outcome) -> bool {
        self.targets.iter().any(|&(target, _)| target == outcome)
    }

    pub fn predicted_share(&self) -> f64 {
        self.targets
            .iter()
            .map(|&(target, _)| self.predicted(target))
            .sum()
    }

    /// The share of the shots that hit a target.
    pub fn measured_share(&self) -> f64 {
        let hits: u32 = self
            .columns
            .iter()
            .filter(|(outcome, _)| self.is_target(*outcome))
            .map(|(_, count)| count)
            .sum();
        f64::from(hits) / self.shots.len().max(1) as f64
    }

    fn index(&self, outcome: Outcome) -> usize {
        usize::from(outcome.address) * usize::from(self.amounts()) + usize::from(outcome.amount)
    }

    fn count(&self, shots: &[Outcome]) -> Vec<u32> {
        let mut counts = vec![0; usize::from(self.addresses()) * usize::from(self.amounts())];
        shots.iter().for_each(|&shot| counts[self.index(shot)] += 1);
        counts
    }

    /// The histogram's columns after the first `shots` shots.
    pub fn tally(&self, shots: usize) -> Vec<(Outcome, u32)> {
        let Some(so_far) = self
            .shots
            .get(..shots)
            .filter(|so_far| so_far.len() < self.shots.len())
        else {
            return self.columns.clone();
        };
        let counts = self.count(so_far);
        self.columns
            .iter()
            .map(|&(outcome, _)| (outcome, counts[self.index(outcome)]))
            .collect()
    }
}
