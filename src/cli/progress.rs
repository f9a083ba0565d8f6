//! Lets the machine think, with a progress bar if that takes a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::player::{self, PlayerError, Settings, Turn, Watch};
use crate::quantum::Generator;
use crate::rules::Position;
use crate::text::Text;

/// The wait before the bar first appears, and between its updates.
const TICK: Duration = Duration::from_millis(200);
const STEPS: u16 = 1000;

pub fn think(
    position: &Position,
    settings: Settings,
    generator: &mut Generator,
    text: &Text,
) -> Result<Turn, PlayerError> {
    let watch = &Watch::default();
    // Only noise is ever slow, and a thread for each of thousands of quick boards would show.
    if !settings.is_noisy() || !io::stderr().is_terminal() {
        return player::think(position, settings, generator, watch);
    }
    thread::scope(|scope| {
        let (_thinking, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut bar = None;
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.get_or_insert_with(|| new_bar(text))
                    .set_position((watch.progress() * f32::from(STEPS)) as u64);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        player::think(position, settings, generator, watch)
    })
}

fn new_bar(text: &Text) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent}% {eta}");
    ProgressBar::new(STEPS.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(text.get("cli-measuring"))
}
