//! The worker in a browser, which has no threads and no output that can block.

use std::fmt;
use std::sync::Mutex;
use std::time::Duration;

use super::lock;

/// Does each batch of work as it is posted, so a tab may be closed at any moment.
pub(crate) struct Worker<Batch>(Mutex<Box<dyn FnMut(Batch) + Send>>);

impl<Batch: Default> Worker<Batch> {
    pub(crate) fn spawn(_patience: Duration, work: impl FnMut(Batch) + Send + 'static) -> Self {
        Self(Mutex::new(Box::new(work)))
    }

    pub(crate) fn post(&self, add: impl FnOnce(&mut Batch)) {
        let mut batch = Batch::default();
        add(&mut batch);
        lock(&self.0)(batch);
    }

    /// Nothing is ever waiting.
    pub(crate) fn drain(&self) {}
}

impl<Batch> fmt::Debug for Worker<Batch> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Worker")
    }
}
