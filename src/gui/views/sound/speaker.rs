//! Keeps the mix playing on the default device, which may be absent, unplugged and plugged in again.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rodio::cpal::StreamError;
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, SampleRate, Source};

use super::mixer::{MixedStream, Mixer, RATE};

/// A stream that takes no sample for this long is dead, whether or not it has said so.
const SILENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_secs(2);
/// Streams that keep dying sooner than this are opened ever less often, up to this far apart.
const STEADY: Duration = Duration::from_secs(30);

pub fn start(mixer: Mixer) {
    let thread = std::thread::Builder::new().name("speaker".into());
    if let Err(cause) = thread.spawn(move || keep_playing(&mixer)) {
        crate::log::note(&format!("there is no sound: {cause}"));
    }
}

/// ALSA prints its complaints, unless the thread has a buffer for them. Each call empties that.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn keep_playing(mixer: &Mixer) -> Infallible {
    let (mut pause, mut has_told) = (PAUSE / 2, false);
    loop {
        hush_alsa();
        let opened = Instant::now();
        match play_until_dead(mixer) {
            Ok(()) if opened.elapsed() < STEADY => {
                pause = (pause * 2).min(STEADY);
                has_told = false;
            }
            Ok(()) => {
                pause = PAUSE;
                has_told = false;
            }
            Err(_) => {
                pause = PAUSE;
                if !std::mem::replace(&mut has_told, true) {
                    crate::log::note(
                        "no sound device can be opened; sound starts when there is one",
                    );
                }
            }
        }
        sleep(pause);
    }
}

fn play_until_dead(mixer: &Mixer) -> Result<(), DeviceSinkError> {
    let failed = Arc::new(AtomicBool::new(false));
    let failure = failed.clone();
    let slow_down = move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            failure.store(true, Relaxed);
            hush_alsa();
            // The stream's thread tries again at once, which would take a whole core.
            sleep(Duration::from_millis(100));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(slow_down);
    let mut sink = builder.open_sink_or_fallback()?;
    sink.log_on_drop(false);
    let taken = Arc::new(AtomicBool::new(true));
    sink.mixer().add(Feed {
        mixer: MixedStream::new(mixer),
        taken: taken.clone(),
    });
    while taken.swap(false, Relaxed) && !failed.load(Relaxed) {
        sleep(SILENCE);
    }
    Ok(())
}

struct Feed {
    mixer: MixedStream,
    /// Set by every sample.
    taken: Arc<AtomicBool>,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.taken.store(true, Relaxed);
        self.mixer.next()
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
