//! The worker on a desktop: a background thread.

use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::lock;

/// Hands batches of work to a thread. Whatever is posted while the thread is busy piles into one
/// batch, and the poster decides how, so the backlog can be coalesced and bounded.
#[derive(Debug)]
pub(crate) struct Worker<Batch> {
    shared: Arc<Shared<Batch>>,
    patience: Duration,
}

#[derive(Debug, Default)]
struct Shared<Batch> {
    state: Mutex<State<Batch>>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State<Batch> {
    waiting: Option<Batch>,
    busy: bool,
    closed: bool,
}

impl<Batch: Default + Send + 'static> Worker<Batch> {
    /// Starts the thread. Draining, and so dropping, waits at most `patience` for it.
    pub(crate) fn spawn(patience: Duration, mut work: impl FnMut(Batch) + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let inbox = Arc::clone(&shared);
        std::thread::spawn(move || {
            while let Some(batch) = inbox.next_batch() {
                work(batch);
            }
        });
        Worker { shared, patience }
    }

    /// Adds to the next batch.
    pub(crate) fn post(&self, add: impl FnOnce(&mut Batch)) {
        add(lock(&self.shared.state).waiting.get_or_insert_default());
        self.shared.changed.notify_all();
    }
}

impl<Batch> Worker<Batch> {
    /// Waits until everything posted has been dealt with, or patience runs out.
    pub(crate) fn drain(&self) {
        let has_work = |state: &mut State<Batch>| state.busy || state.waiting.is_some();
        let state = lock(&self.shared.state);
        drop(
            self.shared
                .changed
                .wait_timeout_while(state, self.patience, has_work),
        );
    }
}

impl<Batch> Drop for Worker<Batch> {
    fn drop(&mut self) {
        self.drain();
        lock(&self.shared.state).closed = true;
        self.shared.changed.notify_all();
    }
}

impl<Batch> Shared<Batch> {
    fn next_batch(&self) -> Option<Batch> {
        let mut state = lock(&self.state);
        state.busy = false;
        self.changed.notify_all();
        let is_idle = |state: &mut State<Batch>| state.waiting.is_none() && !state.closed;
        let mut state = self.changed.wait_while(state, is_idle).ok()?;
        state.busy = state.waiting.is_some();
        state.waiting.take()
    }
}
