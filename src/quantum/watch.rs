//! Progress and cancellation, shared between a long run and whoever waits for it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::QuantumError;

/// Lets another thread follow a run and stop it. Share it through an `Arc`.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    progress_bits: AtomicU32,
}

impl Watch {
    /// Makes the run return [`QuantumError::Cancelled`] after the gate or shot in hand.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// How much of the run is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress_bits.load(Relaxed))
    }

    /// Records the progress, and fails if the run should stop.
    pub(super) fn report(&self, done: u64, total: u64) -> Result<(), QuantumError> {
        if self.cancelled.load(Relaxed) {
            return Err(QuantumError::Cancelled);
        }
        let share = done as f32 / total.max(1) as f32;
        self.progress_bits.store(share.to_bits(), Relaxed);
        Ok(())
    }
}
