//! A small quantum computer simulator: gates, circuits, states, noise, lowering and OpenQASM.
//!
//! Qubit `n` is bit `n` of a basis state's number. Nothing here knows about games.
//!
//! ```
//! use nimatron::quantum::{Circuit, GateKind, Noise, Sampler, Watch, generator};
//!
//! let mut bell = Circuit::new(2)?;
//! bell.push(GateKind::H, 0, [])?;
//! bell.push(GateKind::X, 1, [0])?;
//!
//! let watch = Watch::default();
//! let sampler = Sampler::new(&bell, 2, Noise::default(), 100, &watch)?;
//! let shots = sampler.batch(&mut generator(Some(1)), &watch)?;
//! assert!(shots.iter().all(|&bits| bits == 0b00 || bits == 0b11));
//! # Ok::<(), nimatron::quantum::QuantumError>(())
//! ```

mod alias;
mod circuit;
mod coherence;
mod dense;
mod error;
mod fourier;
mod gate;
mod lower;
mod noise;
mod parity;
mod pauli;
mod qasm;
mod sampler;
mod sparse;
mod trajectory;
mod watch;

use rand::SeedableRng;

pub use circuit::Circuit;
pub use dense::DenseState;
pub use error::QuantumError;
pub use gate::{Gate, GateKind};
pub(crate) use gate::{bits_of, mask_of};
pub use noise::Noise;
pub use qasm::QasmVersion;
pub(crate) use qasm::Readout;
pub use sampler::Sampler;
pub use sparse::SparseState;
pub use watch::Watch;

/// The source of all chance. Its sequence for a seed is the same on every platform.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// A generator that repeats for a given seed, or one seeded by the system.
pub fn generator(seed: Option<u64>) -> Generator {
    seed.map_or_else(rand::make_rng, Generator::seed_from_u64)
}
