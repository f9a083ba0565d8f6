//! A job in a browser, which has no threads: each frame does a slice of it.

use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::platform::time::Instant;
use bevy::tasks::futures::check_ready;
use futures_lite::FutureExt;
use futures_lite::future::Boxed;

/// A frame starts no further step after this long. An ordinary turn fits in one slice.
const SLICE: Duration = Duration::from_millis(8);

pub struct Task<T>(SyncCell<Boxed<T>>);

impl<T> Task<T> {
    pub fn spawn(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(SyncCell::new(work.boxed()))
    }

    pub fn poll(&mut self, wait: bool) -> Option<T> {
        self.work_for(if wait { Duration::MAX } else { SLICE })
    }

    /// Always takes one step, so that the slowest computer finishes too.
    fn work_for(&mut self, slice: Duration) -> Option<T> {
        let began = Instant::now();
        loop {
            let result = check_ready(self.0.get());
            if result.is_some() || began.elapsed() >= slice {
                return result;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_lite::future::yield_now;

    use super::*;

    fn three_steps() -> Task<&'static str> {
        Task::spawn(async {
            yield_now().await;
            yield_now().await;
            "done"
        })
    }

    #[test]
    fn a_frame_with_no_time_to_spare_takes_one_step() {
        let mut task = three_steps();
        let frames = [(); 3].map(|()| task.work_for(Duration::ZERO));
        assert_eq!(frames, [None, None, Some("done")]);
    }

    #[test]
    fn waiting_takes_every_step() {
        assert_eq!(three_steps().poll(true), Some("done"));
    }
}
