//! One run of the machine, with everything that the instruments need to show it.

use std::ops::Range;
use std::sync::Arc;

use futures_lite::future::yield_now;

use crate::player::{
    self, CircuitKind, Outcome, Plan, PlayerError, Recipe, Settings, Snapshot, Stage, Trace, Turn,
    Verdict, Watch,
};
use crate::quantum::generator;
use crate::rules::{Move, Position};

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub turn: Turn,
    pub seed: u64,
    trace: Arc<Trace>,
    /// The turn's shots, or a teacher's own series.
    shots: Vec<Outcome>,
    /// The shots are taken after this many gates.
    end: usize,
    /// How often each outcome came up in all the shots.
    counts: Vec<u32>,
    /// Each outcome's chance at `end` with the machine's noise, if it has any.
    noisy: Option<Vec<f64>>,
    /// The outcome that these shots chose.
    played: Option<Outcome>,
    /// What the circuit is after: its candidates, or the winning moves that `unaided` seeks.
    targets: Vec<(Outcome, Move)>,
    /// The two-qubit gates of the lowered circuit.
    pub cx: usize,
    /// For `unaided`, the chance of a winning move after each number of rounds.
    pub chance_by_rounds: Vec<f64>,
    /// The targets' chance with no stage left out.
    pub complete_share: f64,
}

impl Run {
    pub async fn new(
        position: &Position,
        settings: Settings,
        seed: u64,
        watch: &Watch,
    ) -> Result<Arc<Self>, PlayerError> {
        let turn =
            player::think_in_steps(position, settings, &mut generator(Some(seed)), watch).await?;
        Self::of(turn, seed).await
    }

    pub async fn of(turn: Turn, seed: u64) -> Result<Arc<Self>, PlayerError> {
        let mut run = Self {
            trace: Arc::new(Trace::of(turn.plan())),
            shots: turn.shots().to_vec(),
            end: turn.plan().circuit().gates().len(),
            counts: Vec::new(),
            noisy: None,
            played: turn.played().map(|(outcome, _)| outcome),
            targets: Vec::new(),
            cx: turn.plan().circuit().cx_count(),
            chance_by_rounds: Vec::new(),
            complete_share: 0.0,
            turn,
            seed,
        };
        let (plan, recipe) = (run.turn.plan(), run.turn.plan().recipe());
        let sought = |outcome: &Outcome| {
            plan.candidates().contains(outcome) || plan.verdict(*outcome) == Verdict::Winning
        };
        run.targets = run
            .outcomes()
            .filter(sought)
            .filter_map(|outcome| Some((outcome, plan.decode(outcome)?)))
            .collect();
        run.counts = run.count_all(&run.shots);
        run.complete_share = run.noiseless_share();
        yield_now().await;
        if run.has_simulated_noise() {
            run.noisy = Some(run.noisy_chances(run.end)?);
            yield_now().await;
        }
        if !run.is_complete() {
            let complete = Recipe {
                skip_mark: false,
                skip_amplify: false,
                ..recipe
            };
            let trace = Trace::of(&Plan::new(run.position(), complete)?);
            run.complete_share = run.target_chance_in(trace.after(usize::MAX));
            yield_now().await;
        }
        if run.is_unaided() {
            run.chance_by_rounds = run.chances_by_rounds()?;
            yield_now().await;
        }
        Ok(Arc::new(run))
    }

    fn noisy_chances(&self, end: usize) -> Result<Vec<f64>, PlayerError> {
        let chance = self.plan().until(end).noisy_chances(self.turn.settings())?;
        Ok(self.outcomes().map(chance).collect())
    }

    fn chances_by_rounds(&self) -> Result<Vec<f64>, PlayerError> {
        let recipe = Recipe {
            rounds: Recipe::MAX_ROUNDS,
            ..self.plan().recipe()
        };
        let longest = Plan::new(self.position(), recipe)?;
        let last = match recipe.skip_amplify {
            true => Stage::Mark,
            false => Stage::Amplify,
        };
        let (trace, blocks) = (Trace::of(&longest), longest.blocks().iter());
        let ends = blocks.filter(|block| [Stage::Spread, last].contains(&block.stage));
        Ok(Vec::from_iter(ends.map(|block| {
            self.target_chance_in(trace.after(block.gates.end))
        })))
    }

    /// The same circuit, measured after `end` gates, with another series of shots.
    pub fn stopped_at(&self, end: usize, shots: Vec<Outcome>) -> Result<Arc<Self>, PlayerError> {
        let noisy = match &self.noisy {
            Some(_) if end != self.end => Some(self.noisy_chances(end)?),
            same => same.clone(),
        };
        Ok(Arc::new(Self {
            noisy,
            counts: self.count_all(&shots),
            played: None,
            shots,
            end,
            ..self.clone()
        }))
    }

    pub fn end(&self) -> usize {
        self.end
    }

    pub fn played(&self) -> Option<Outcome> {
        self.played
    }

    /// The legal outcomes that came up as often as the one played, itself among them.
    pub fn leaders(&self) -> Vec<Outcome> {
        let most = self.played.map(|played| self.observed(played));
        self.outcomes()
            .filter(|&each| Some(self.observed(each)) == most && self.plan().decode(each).is_some())
            .collect()
    }

    /// Neither Mark nor Amplify is left out.
    pub fn is_complete(&self) -> bool {
        let recipe = self.plan().recipe();
        !recipe.skip_mark && !recipe.skip_amplify
    }

    /// It stops before the adder has finished, so only the address says anything.
    pub fn names_rows_only(&self) -> bool {
        !self.is_unaided() && self.end < self.gates()
    }

    /// Without noise, any outcome but a target is a misfire.
    pub fn only_targets_are_legal(&self) -> bool {
        let mut possible = self.turn.probabilities().iter();
        possible.all(|&(each, _)| self.is_target(each) || self.plan().decode(each).is_none())
    }

    /// The gates of Add, which is the last stage where there is one.
    pub fn adder(&self) -> Range<usize> {
        let last = self.plan().blocks().last();
        last.map_or(0..0, |block| block.gates.clone())
    }

    /// The gates of each Amplify.
    pub fn rounds(&self) -> impl Iterator<Item = &Range<usize>> {
        let blocks = self.plan().blocks().iter();
        blocks.filter_map(|block| (block.stage == Stage::Amplify).then_some(&block.gates))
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

    /// It searches for a winning move where there is none.
    pub fn is_fruitless(&self) -> bool {
        self.is_unaided() && self.targets.is_empty()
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

    /// The chance of `outcome` on the machine that took the shots. Of a real one, whose noise is
    /// not known, it is the chance without noise.
    pub fn predicted(&self, outcome: Outcome) -> f64 {
        match &self.noisy {
            Some(chances) => chances[self.index(outcome)],
            None => self.noiseless(outcome),
        }
    }

    pub fn noiseless(&self, outcome: Outcome) -> f64 {
        if self.end < self.gates() {
            let chance = self.after(self.end).chance(outcome);
            return if chance > 1e-12 { chance } else { 0.0 };
        }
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

    /// Whether a shot counts for the targets.
    pub fn is_hit(&self, outcome: Outcome) -> bool {
        (self.targets.iter()).any(|&(target, _)| self.points_at(outcome, target))
    }

    pub fn points_at(&self, outcome: Outcome, target: Outcome) -> bool {
        outcome == target || (self.names_rows_only() && outcome.address == target.address)
    }

    pub fn noiseless_share(&self) -> f64 {
        let hits = self.outcomes().filter(|&outcome| self.is_hit(outcome));
        hits.fold(0.0, |sum, hit| sum + self.noiseless(hit))
    }

    pub fn predicted_share(&self) -> f64 {
        let hits = self.outcomes().filter(|&outcome| self.is_hit(outcome));
        hits.fold(0.0, |sum, hit| sum + self.predicted(hit))
    }

    /// The share of the first `shots` shots that hit a target.
    pub fn measured_share(&self, shots: usize) -> f64 {
        let hits = self.outcomes().filter(|&outcome| self.is_hit(outcome));
        f64::from(hits.map(self.tally(shots)).sum::<u32>()) / shots.max(1) as f64
    }

    fn index(&self, outcome: Outcome) -> usize {
        usize::from(outcome.address) * usize::from(self.amounts()) + usize::from(outcome.amount)
    }

    fn count_all(&self, shots: &[Outcome]) -> Vec<u32> {
        let mut counts = vec![0; usize::from(self.addresses()) * usize::from(self.amounts())];
        shots.iter().for_each(|&shot| counts[self.index(shot)] += 1);
        counts
    }

    /// How often `outcome` came up in all the shots.
    pub fn count(&self, outcome: Outcome) -> u32 {
        self.counts[self.index(outcome)]
    }

    /// The share of all the shots that gave `outcome`, or its share in a file that had no shots.
    pub fn observed(&self, outcome: Outcome) -> f64 {
        match self.turn.shares().iter().find(|(each, _)| *each == outcome) {
            Some(&(_, share)) => share,
            None => f64::from(self.count(outcome)) / self.shots.len().max(1) as f64,
        }
    }

    pub fn has_simulated_noise(&self) -> bool {
        self.turn.settings().is_noisy()
    }

    /// It ran with noise: ours, or that of a real machine.
    pub fn is_noisy(&self) -> bool {
        self.has_simulated_noise() || self.turn.is_imported()
    }

    /// How often each outcome came up in the first `shots` shots.
    pub fn tally(&self, shots: usize) -> impl Fn(Outcome) -> u32 {
        let counts = match shots < self.shots.len() {
            true => self.count_all(&self.shots[..shots]),
            false => self.counts.clone(),
        };
        move |outcome| counts[self.index(outcome)]
    }
}
