//! A job on a desktop: one of Bevy's background tasks.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, TaskPool, block_on};

pub struct Task<T>(bevy::tasks::Task<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(work))
    }

    pub fn poll(&mut self, wait: bool) -> Option<T> {
        match wait {
            true => Some(block_on(&mut self.0)),
            false => check_ready(&mut self.0),
        }
    }
}
