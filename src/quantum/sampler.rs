//! From a circuit to shots, by the cheapest method that is right for it.

use super::alias::AliasTable;
use super::circuit::{Note, check_width};
use super::coherence::{self, Step};
use super::{Circuit, DenseState, Generator, Noise, QuantumError, SparseState, Watch};
use super::{mask_of, pauli, trajectory};

/// Wider circuits are simulated sparsely.
const DENSE_QUBITS: usize = 14;
/// The widest noisy circuit, and the most qubits measured.
const MAX_TRACKED_QUBITS: usize = 20;
/// The most Pauli strings held at once: 256 MB.
const MAX_STRINGS: u64 = 1 << 25;
/// Work is counted in amplitudes that a gate passes over, a little under a nanosecond each.
const MAX_WORK: u64 = 5_000_000_000;
/// A Pauli string's value is real and its place is known, so it costs less than an amplitude.
const STRINGS_PER_WORK: u64 = 2;
/// Up to this much work the exact method is used even where trajectories would be quicker.
const SMALL_WORK: u64 = 2_000_000;
/// What a gate costs a trajectory however few amplitudes there are.
const GATE_WORK: u64 = 16;
/// A smaller chance is rounding error.
const LEAST_CHANCE: f64 = 1e-14;

/// A circuit made ready to be measured again and again.
#[derive(Debug, Clone)]
pub struct Sampler {
    ideal: Vec<f64>,
    source: Source,
    measured: usize,
    noise: Noise,
    shots: u32,
}

#[derive(Debug, Clone)]
enum Source {
    /// Every result's chance is known, noise included.
    Table(AliasTable),
    Trajectories(Vec<Step>),
}

enum Method {
    Ideal,
    Exact(Vec<Step>),
    Trajectories(Vec<Step>),
}

impl Sampler {
    pub const MAX_SHOTS: u32 = 1_000_000;

    /// Prepares batches of `shots` that measure the `measured` lowest qubits.
    ///
    /// A noisy run that would take more than a few seconds is refused at once.
    pub fn new(
        circuit: &Circuit,
        measured: usize,
        noise: Noise,
        shots: u32,
        watch: &Watch,
    ) -> Result<Self, QuantumError> {
        let method = Method::choose(circuit, noise, shots)?;
        let ideal = circuit.chances(measured)?;
        let source = match method {
            Method::Ideal => Source::table(ideal.clone(), noise),
            Method::Exact(steps) => {
                let chances = pauli::chances(&steps, circuit.qubits, measured, noise.cx, watch)?;
                Source::table(chances, noise)
            }
            Method::Trajectories(steps) => Source::Trajectories(steps),
        };
        Ok(Self {
            ideal,
            source,
            measured,
            noise,
            shots,
        })
    }

    /// Whether [`new`](Self::new) would accept this much noisy work, without doing any.
    pub(crate) fn check(circuit: &Circuit, noise: Noise, shots: u32) -> Result<(), QuantumError> {
        Method::choose(circuit, noise, shots).map(drop)
    }

    /// The chance of each result if there were no noise.
    pub fn ideal_chances(&self) -> &[f64] {
        &self.ideal
    }

    /// One batch of shots, in the order measured.
    pub fn batch(
        &self,
        generator: &mut Generator,
        watch: &Watch,
    ) -> Result<Vec<u32>, QuantumError> {
        let batch = match &self.source {
            Source::Table(table) => table.draw(self.shots, generator),
            Source::Trajectories(steps) => (0..self.shots)
                .map(|done| {
                    watch.report(done.into(), self.shots.into())?;
                    let all = trajectory::shot(steps, self.noise.cx, generator);
                    let bits = all & mask_of(0..self.measured);
                    Ok(self.noise.misread(bits, self.measured, generator))
                })
                .collect::<Result<_, _>>()?,
        };
        watch.report(1, 1)?;
        Ok(batch)
    }
}

impl Source {
    fn table(mut chances: Vec<f64>, noise: Noise) -> Self {
        noise.blur(&mut chances);
        let possible = (0..).zip(chances).filter(|&(_, p)| p > LEAST_CHANCE);
        let (results, weights): (Vec<_>, Vec<_>) = possible.unzip();
        Self::Table(AliasTable::new(&results, &weights).expect("a state's chances add up to 1"))
    }
}

impl Method {
    fn choose(circuit: &Circuit, noise: Noise, shots: u32) -> Result<Self, QuantumError> {
        if !(1..=Sampler::MAX_SHOTS).contains(&shots) {
            let limit = Sampler::MAX_SHOTS;
            return Err(QuantumError::BadShots { shots, limit });
        }
        if noise.cx == 0.0 {
            return Ok(Self::Ideal);
        }
        let qubits = circuit.qubits;
        check_width(qubits, MAX_TRACKED_QUBITS)?;
        let steps = coherence::steps(&circuit.lowered());
        let works = || steps.iter().map(|step| step.work);
        let strings = works().max().unwrap_or(1) << qubits;
        let exact_work = works().sum::<u64>().saturating_mul(1 << qubits) / STRINGS_PER_WORK;
        let shot_work = works().map(|work| work + GATE_WORK).sum::<u64>();
        let batch_work = shot_work.saturating_mul(shots.into());

        if strings <= MAX_STRINGS && exact_work <= batch_work.clamp(SMALL_WORK, MAX_WORK) {
            Ok(Self::Exact(steps))
        } else if batch_work <= MAX_WORK {
            Ok(Self::Trajectories(steps))
        } else {
            Err(QuantumError::TooMuchNoise {
                shots,
                qubits,
                cx: circuit.cx_count(),
                limit: (MAX_WORK / shot_work) as u32,
            })
        }
    }
}

impl Circuit {
    /// The exact chance of each result with `noise`. It is for circuits that fit a window.
    #[cfg(feature = "gui")]
    pub(crate) fn noisy_chances(
        &self,
        measured: usize,
        noise: Noise,
    ) -> Result<Vec<f64>, QuantumError> {
        check_width(self.qubits, MAX_STRINGS.ilog2() as usize / 2)?;
        let steps = coherence::steps(&self.lowered());
        let watch = Watch::default();
        let mut chances = pauli::chances(&steps, self.qubits, measured, noise.cx, &watch)?;
        noise.blur(&mut chances);
        let dust = chances.iter_mut().filter(|chance| **chance <= LEAST_CHANCE);
        dust.for_each(|chance| *chance = 0.0);
        Ok(chances)
    }

    /// The chance of each result when the `measured` lowest qubits are read without noise.
    pub fn chances(&self, measured: usize) -> Result<Vec<f64>, QuantumError> {
        check_width(measured, self.qubits.min(MAX_TRACKED_QUBITS))?;
        let mut chances = vec![0.0; 1 << measured];
        let mask = chances.len() - 1;
        if self.qubits <= DENSE_QUBITS && self.early_measurements().next().is_none() {
            for (basis, amplitude) in DenseState::of(self)?.amplitudes().iter().enumerate() {
                chances[basis & mask] += amplitude.norm_sqr();
            }
            return Ok(chances);
        }

        let mut branches = vec![SparseState::zero()];
        for (gates, note) in self.sections() {
            branches.iter_mut().try_for_each(|state| state.run(gates))?;
            if let Some(Note::Measure(qubits)) = note {
                branches = branches.iter().flat_map(|s| s.branches(qubits)).collect();
            }
        }
        for (basis, amplitude) in branches.iter().flat_map(SparseState::amplitudes) {
            chances[basis as usize & mask] += amplitude.norm_sqr();
        }
        Ok(chances)
    }
}
