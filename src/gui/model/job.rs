//! Work on a Bevy background task. Dropping the job cancels it, and its result goes with it,
//! so an old move can never reach a new game.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::player::Watch;

/// Whatever a job can fail with; only its words are kept.
pub type JobError = Box<dyn std::error::Error>;

pub struct Job<T> {
    task: task::Task<Result<T, String>>,
    watch: Arc<Watch>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Watch) -> Result<T, JobError> + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let shared = watch.clone();
        let task = task::spawn(
            move || match catch_unwind(AssertUnwindSafe(|| work(&shared))) {
                Ok(result) => result.map_err(|error| error.to_string()),
                Err(panic) => Err(panic_message(&*panic)),
            },
        );
        Self { task, watch }
    }

    /// The result, once. With `wait` it blocks, which only a fixed clock may do.
    pub fn poll(&mut self, wait: bool) -> Option<Result<T, String>> {
        task::poll(&mut self.task, wait)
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

#[cfg(not(target_family = "wasm"))]
mod task {
    use bevy::tasks::futures::check_ready;
    use bevy::tasks::{AsyncComputeTaskPool, TaskPool, block_on};

    pub use bevy::tasks::Task;

    pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(async move { work() })
    }

    pub fn poll<T>(task: &mut Task<T>, wait: bool) -> Option<T> {
        match wait {
            true => Some(block_on(task)),
            false => check_ready(task),
        }
    }
}

/// A browser has no threads and cannot wait, so the work is done at once. The window offers only
/// circuits that fit in a frame.
#[cfg(target_family = "wasm")]
mod task {
    pub type Task<T> = Option<T>;

    pub fn spawn<T>(work: impl FnOnce() -> T) -> Task<T> {
        Some(work())
    }

    pub fn poll<T>(task: &mut Task<T>, _wait: bool) -> Option<T> {
        task.take()
    }
}
