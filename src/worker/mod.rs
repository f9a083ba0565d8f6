//! Slow output, kept from stalling a frame.

#[cfg(target_family = "wasm")]
mod inline;
#[cfg(not(target_family = "wasm"))]
mod thread;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(target_family = "wasm")]
pub(crate) use inline::Worker;
#[cfg(not(target_family = "wasm"))]
pub(crate) use thread::Worker;

/// Locks a mutex whose data stays usable even if another thread panicked while holding it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
