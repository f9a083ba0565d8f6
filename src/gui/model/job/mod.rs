//! Work that must not hold up a frame. Dropping the job cancels it, and its result goes with it,
//! so an old move can never reach a new game.

#[cfg(any(target_family = "wasm", test))]
mod sliced;
#[cfg(not(target_family = "wasm"))]
mod threaded;

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_lite::FutureExt;

use crate::player::Watch;
#[cfg(target_family = "wasm")]
use sliced::Task;
#[cfg(not(target_family = "wasm"))]
use threaded::Task;

/// Whatever a job can fail with; only its words are kept.
pub type JobError = Box<dyn std::error::Error + Send + Sync>;

pub struct Job<T> {
    task: Task<Result<T, String>>,
    watch: Arc<Watch>,
}

impl<T: Send + 'static> Job<T> {
    /// The work should yield between its long steps, which is where a browser draws its frames.
    pub fn start<Work>(work: impl FnOnce(Arc<Watch>) -> Work) -> Self
    where
        Work: Future<Output = Result<T, JobError>> + Send + 'static,
    {
        let watch = Arc::new(Watch::default());
        let work = AssertUnwindSafe(work(watch.clone()));
        let task = Task::spawn(async move {
            match work.catch_unwind().await {
                Ok(result) => result.map_err(|error| error.to_string()),
                Err(panic) => Err(panic_message(&*panic)),
            }
        });
        Self { task, watch }
    }

    /// The result, once. With `wait` it blocks, which only a fixed clock may do.
    pub fn poll(&mut self, wait: bool) -> Option<Result<T, String>> {
        self.task.poll(wait)
    }

    pub fn progress(&self) -> f32 {
        self.watch.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let literal = panic
        .downcast_ref::<&str>()
        .map(|&message| message.to_owned());
    literal
        .or_else(|| panic.downcast_ref::<String>().cloned())
        .unwrap_or_default()
}
