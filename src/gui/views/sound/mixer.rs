//! The endless audio source, and the mixer through which the game controls it.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};
use std::sync::{Arc, Mutex};

use bevy::prelude::{Deref, Resource};

use super::synth::{Sound, hum};
use crate::worker::lock;

pub const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
const MOST_VOICES: usize = 12;

#[derive(Default)]
pub struct Knobs {
    /// From 0 to 100.
    pub volume: AtomicU8,
    pub humming: AtomicBool,
    waiting: Mutex<Vec<Sound>>,
}

#[derive(Resource, Clone, Default, Deref)]
pub struct Mixer(Arc<Knobs>);

impl Mixer {
    pub fn gain(&self) -> f32 {
        (f32::from(self.volume.load(Relaxed)) / 100.0).powi(2)
    }

    #[cfg(target_family = "wasm")]
    pub fn take_waiting(&self) -> Vec<Sound> {
        std::mem::take(&mut *lock(&self.waiting))
    }

    /// With no device nothing empties the queue, so it stops at its limit.
    pub fn play(&self, sound: Sound) {
        if let Ok(mut waiting) = self.waiting.lock()
            && waiting.len() < MOST_VOICES
        {
            waiting.push(sound);
        }
    }
}

pub struct MixedStream {
    mixer: Mixer,
    /// Each sound that is playing, and how many samples of it have gone.
    voices: Vec<(Sound, u32)>,
    /// The sample within the current second.
    clock: u32,
    hum: f32,
    gain: f32,
}

impl MixedStream {
    /// Sounds that waited while there was no device are stale.
    pub fn new(mixer: &Mixer) -> MixedStream {
        lock(&mixer.waiting).clear();
        MixedStream {
            mixer: mixer.clone(),
            voices: Vec::with_capacity(MOST_VOICES),
            clock: 0,
            hum: 0.0,
            gain: 0.0,
        }
    }
}

impl Iterator for MixedStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.clock.is_multiple_of(105)
            && let Ok(mut waiting) = self.mixer.waiting.try_lock()
        {
            let room = MOST_VOICES - self.voices.len();
            self.voices
                .extend(waiting.drain(..).take(room).map(|sound| (sound, 0)));
        }
        self.clock = (self.clock + 1) % RATE.get();
        // The volume changes gradually, because a sudden change is heard as a click.
        let glide =
            |level: f32, target: f32, rate: f32| level + (target - level).clamp(-rate, rate);
        self.gain = glide(self.gain, self.mixer.gain(), 1e-3);
        self.hum = glide(self.hum, f32::from(self.mixer.humming.load(Relaxed)), 1e-4);

        let seconds = |samples: u32| samples as f32 / RATE.get() as f32;
        let mut mix = if self.hum > 0.0 {
            self.hum * hum(seconds(self.clock))
        } else {
            0.0
        };
        self.voices.retain_mut(|(sound, samples)| {
            mix += sound.sample(seconds(*samples));
            *samples += 1;
            seconds(*samples) < sound.seconds()
        });
        Some((mix * self.gain).clamp(-1.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_do_not_pile_up_without_a_device() {
        let mixer = Mixer::default();
        (0..10_000).for_each(|_| mixer.play(Sound::Tick));
        assert_eq!(mixer.waiting.lock().unwrap().len(), MOST_VOICES);
    }

    #[test]
    fn the_volume_scales_the_mix_down_to_silence() {
        let peak = |volume| {
            let mixer = Mixer::default();
            mixer.volume.store(volume, Relaxed);
            let stream = MixedStream::new(&mixer);
            mixer.play(Sound::Bell);
            stream.take(20_000).fold(0.0, f32::max)
        };
        assert_eq!(peak(0), 0.0);
        assert!(peak(100) > 3.0 * peak(50) && peak(50) > 0.05);
    }
}
