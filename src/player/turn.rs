//! One turn of the machine: run the circuit, count the shots, play the most frequent legal one.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{CountsError, Outcome, Plan, PlayerError, Settings, Watch, counts};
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
    let noise = settings.checked_noise()?;
    let plan = Plan::new(position, settings.recipe)?;
    let measured = plan.registers().measured();
    let sampler = Sampler::new(plan.circuit(), measured, noise, settings.shots, watch)?;
    let mut turn = Turn::new(plan, settings, sampler.ideal_chances());
    turn.run(&sampler, generator, watch)?;
    Ok(turn)
}

impl Turn {
    /// The turn that a Qiskit counts file decides. The file keeps no order, so its shots are
    /// shuffled.
    pub fn from_counts(
        plan: Plan,
        json: &str,
        generator: &mut Generator,
    ) -> Result<Self, PlayerError> {
        let mut batch = counts::read(json, plan.registers())?;
        batch.shuffle(generator);
        let settings = Settings {
            recipe: plan.recipe(),
            shots: batch.len() as u32,
            ..Settings::default()
        };
        let chances = plan.circuit().chances(plan.registers().measured())?;
        let mut turn = Self::new(plan, settings, &chances);
        turn.decide(&batch, generator);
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
            played: None,
            batches: 0,
        }
    }

    fn run(
        &mut self,
        sampler: &Sampler,
        generator: &mut Generator,
        watch: &Watch,
    ) -> Result<(), PlayerError> {
        let most_batches = 1 + PATIENCE.div_ceil(self.settings.shots);
        while self.played.is_none() && self.batches < most_batches {
            let batch = sampler.batch(generator, watch)?;
            self.decide(&batch, generator);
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

        let most = self.most_shots(true);
        let tallest: Vec<(Outcome, Move)> = (self.counts.iter())
            .filter(|&&(_, count)| Some(count) == most)
            .filter_map(|&(outcome, _)| Some((outcome, self.plan.decode(outcome)?)))
            .collect();
        self.played = tallest.choose(generator).copied();
    }

    /// The highest count among the legal outcomes, or among the misfires.
    fn most_shots(&self, legal: bool) -> Option<u32> {
        (self.counts.iter())
            .filter(|&&(outcome, _)| self.plan.decode(outcome).is_some() == legal)
            .map(|&(_, count)| count)
            .max()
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

    /// The outcome played and its move, or `None` if the machine resigns.
    pub fn played(&self) -> Option<(Outcome, Move)> {
        self.played
    }

    /// Whether a misfire came up more often than any legal move.
    pub fn top_misfired(&self) -> bool {
        self.most_shots(false) > self.most_shots(true)
    }

    /// How many batches were run: more than one if the first had no legal shot.
    pub fn batches(&self) -> u32 {
        self.batches
    }

    /// The counts as Qiskit writes them, which [`from_counts`](Self::from_counts) reads back.
    pub fn counts_json(&self) -> String {
        counts::write(&self.counts, self.plan.registers())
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
        turn.run(&sampler, &mut generator(Some(1)), &watch).unwrap();
        assert_eq!((turn.played(), turn.batches()), (None, 101));
        assert_eq!(turn.counts(), [(Outcome::default(), 100)]);
    }
}
