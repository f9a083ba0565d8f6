//! One turn of the machine: run the circuit, count the shots, play the most frequent legal one.

use futures_lite::future::{block_on, yield_now};
use rand::seq::{IndexedRandom, SliceRandom};

use super::{CountsError, Imported, Outcome, Plan, PlayerError, Reading, Settings, Watch, counts};
use crate::quantum::{Generator, Sampler};
use crate::rules::{Move, Position};

/// With no legal shot in its first batch, the machine tries this many more before it resigns.
const PATIENCE: u32 = 10_000;
/// Probabilities are rounded to 12 places, which clears the dust from 0 and from 9/32 alike.
const PRECISION: f64 = 1e12;

/// All that happened in one turn of the machine.
#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    plan: Plan,
    settings: Settings,
    probabilities: Vec<(Outcome, f64)>,
    shots: Vec<Outcome>,
    counts: Vec<(Outcome, u32)>,
    shares: Vec<(Outcome, f64)>,
    is_imported: bool,
    played: Option<(Outcome, Move)>,
    batches: u32,
}

/// Builds the circuit for a position, runs it, and picks the move from what was measured.
pub fn think(
    position: &Position,
    settings: Settings,
    generator: &mut Generator,
    watch: &Watch,
) -> Result<Turn, PlayerError> {
    block_on(think_in_steps(position, settings, generator, watch))
}

/// [`think`], yielding after the simulation and after each batch, for a caller with no spare thread.
pub(crate) async fn think_in_steps(
    position: &Position,
    settings: Settings,
    generator: &mut Generator,
    watch: &Watch,
) -> Result<Turn, PlayerError> {
    let noise = settings.checked_noise()?;
    let plan = Plan::new(position, settings.recipe)?;
    let measured = plan.registers().measured();
    let sampler = Sampler::new(plan.circuit(), measured, noise, settings.shots, watch)?;
    let mut turn = Turn::new(plan, settings, sampler.ideal_chances());
    yield_now().await;
    turn.run(&sampler, generator, watch).await?;
    Ok(turn)
}

impl Turn {
    /// The turn that a counts file decides, in any form of `docs/hardware.md`. Few files keep the
    /// order of their shots, so they are shuffled. A file of [`shares`](Self::shares) gives none.
    pub fn from_counts(
        plan: Plan,
        json: &str,
        generator: &mut Generator,
    ) -> Result<Self, PlayerError> {
        let imported = Imported::read(json, &plan, Reading::default());
        let imported = imported.map_err(|error| match error {
            PlayerError::Counts(error) => error.as_released().into(),
            other => other,
        })?;
        Self::from_imported(plan, &imported, generator)
    }

    pub(crate) fn from_imported(
        plan: Plan,
        imported: &Imported,
        generator: &mut Generator,
    ) -> Result<Self, PlayerError> {
        let settings = Settings {
            recipe: plan.recipe(),
            ..Settings::default()
        };
        let chances = plan.circuit().chances(plan.registers().measured())?;
        let mut turn = Self::new(plan, settings, &chances);
        if imported.are_shares {
            turn.shares.clone_from(&imported.weights);
        } else {
            for &(outcome, count) in &imported.weights {
                turn.counts.push((outcome, count as u32));
                turn.shots
                    .extend(std::iter::repeat_n(outcome, count as usize));
            }
            turn.shots.shuffle(generator);
        }
        turn.is_imported = true;
        turn.batches = 1;
        turn.settings.shots = turn.shots.len() as u32;
        turn.play_tallest(generator);
        if turn.played.is_none() {
            return Err(CountsError::NoLegalOutcome(turn.plan.position().board().clone()).into());
        }
        Ok(turn)
    }

    fn new(plan: Plan, settings: Settings, chances: &[f64]) -> Self {
        let probabilities = (plan.registers().outcomes())
            .filter(|&(_, bits)| chances[bits] * PRECISION >= 0.5)
            .map(|(outcome, bits)| (outcome, (chances[bits] * PRECISION).round() / PRECISION))
            .collect();
        Self {
            plan,
            settings,
            probabilities,
            shots: Vec::new(),
            counts: Vec::new(),
            shares: Vec::new(),
            is_imported: false,
            played: None,
            batches: 0,
        }
    }

    async fn run(
        &mut self,
        sampler: &Sampler,
        generator: &mut Generator,
        watch: &Watch,
    ) -> Result<(), PlayerError> {
        let most_batches = 1 + PATIENCE.div_ceil(self.settings.shots);
        while self.played.is_none() && self.batches < most_batches {
            let batch = sampler.batch(generator, watch)?;
            self.decide(&batch, generator);
            yield_now().await;
        }
        Ok(())
    }

    /// Replaces the last batch with this one, and plays from it if it can.
    fn decide(&mut self, batch: &[u32], generator: &mut Generator) {
        let registers = self.plan.registers();
        let mut tally = vec![0; 1 << registers.measured()];
        batch.iter().for_each(|&bits| tally[bits as usize] += 1);
        self.batches += 1;
        self.shots = batch.iter().map(|&bits| registers.outcome(bits)).collect();
        self.counts = (registers.outcomes())
            .map(|(outcome, bits)| (outcome, tally[bits]))
            .filter(|&(_, count)| count > 0)
            .collect();
        self.play_tallest(generator);
    }

    fn play_tallest(&mut self, generator: &mut Generator) {
        let most = self.tallest(true);
        let tallest: Vec<(Outcome, Move)> = (self.heights())
            .filter(|&(_, height)| height == most && height > 0.0)
            .filter_map(|(outcome, _)| Some((outcome, self.plan.decode(outcome)?)))
            .collect();
        self.played = tallest.choose(generator).copied();
    }

    /// Each outcome's count, or its share where there are only shares.
    pub(crate) fn heights(&self) -> impl Iterator<Item = (Outcome, f64)> {
        let counts = self
            .counts
            .iter()
            .map(|&(outcome, count)| (outcome, count.into()));
        counts.chain(self.shares.iter().copied())
    }

    /// The greatest height among the legal outcomes, or among the misfires.
    fn tallest(&self, legal: bool) -> f64 {
        (self.heights())
            .filter(|&(outcome, _)| self.plan.decode(outcome).is_some() == legal)
            .fold(0.0, |most, (_, height)| height.max(most))
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Each possible outcome's chance without noise, sorted by outcome.
    pub fn probabilities(&self) -> &[(Outcome, f64)] {
        &self.probabilities
    }

    /// The batch that decided the move, in the order measured.
    pub fn shots(&self) -> &[Outcome] {
        &self.shots
    }

    /// How often each outcome came up in that batch, sorted by outcome.
    pub fn counts(&self) -> &[(Outcome, u32)] {
        &self.counts
    }

    /// Each outcome's share of 1, sorted by outcome, if the turn came from a file of shares. Such a
    /// turn has no shots and no counts, and any other turn has no shares.
    pub fn shares(&self) -> &[(Outcome, f64)] {
        &self.shares
    }

    /// Whether a counts file decided the turn, and not our own simulator.
    pub fn is_imported(&self) -> bool {
        self.is_imported
    }

    /// The outcome played and its move, or `None` if the machine resigns.
    pub fn played(&self) -> Option<(Outcome, Move)> {
        self.played
    }

    /// Whether a misfire came up more often than any legal move.
    pub fn top_misfired(&self) -> bool {
        self.tallest(false) > self.tallest(true)
    }

    /// How many batches were run: more than one if the first had no legal shot.
    pub fn batches(&self) -> u32 {
        self.batches
    }

    /// The counts as Qiskit writes them, which [`from_counts`](Self::from_counts) reads back.
    pub fn counts_json(&self) -> String {
        match self.shares.is_empty() {
            true => counts::write(&self.counts, self.plan.registers()),
            false => counts::write(&self.shares, self.plan.registers()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quantum::{Circuit, Noise, generator};
    use crate::rules::{Game, Rule, classic_start};

    #[test]
    fn it_resigns_after_ten_thousand_further_misfires() {
        let position = Position::new(Game::Nim, Rule::Misere, classic_start()).unwrap();
        let settings = Settings {
            shots: 100,
            ..Settings::default()
        };
        let plan = Plan::new(&position, settings.recipe).unwrap();
        // A circuit with no gates always reads address 0, which names no row.
        let (dead, watch) = (Circuit::new(7).unwrap(), Watch::default());
        let sampler = Sampler::new(&dead, 6, Noise::default(), 100, &watch).unwrap();

        let mut turn = Turn::new(plan, settings, sampler.ideal_chances());
        block_on(turn.run(&sampler, &mut generator(Some(1)), &watch)).unwrap();
        assert_eq!((turn.played(), turn.batches()), (None, 101));
        assert_eq!(turn.counts(), [(Outcome::default(), 100)]);
    }
}
