//! Every sound as a formula in time: struck metal is a few decaying partials, and a contact is a burst of noise.

use std::f32::consts::TAU;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Relay,
    /// Several relays, one after another.
    Clatter,
    LampOn,
    LampOff,
    Tick,
    Ping,
    Buzz,
    Bell,
    Coin,
}

/// Partials as (hertz, loudness, seconds to fall to a third).
fn struck(time: f32, partials: &[(f32, f32, f32)]) -> f32 {
    if time < 0.0 {
        return 0.0;
    }
    partials
        .iter()
        .map(|&(pitch, loudness, decay)| {
            loudness * (TAU * pitch * time).sin() * (-time / decay).exp()
        })
        .sum()
}

fn click(time: f32, decay: f32) -> f32 {
    let hiss = (time.to_bits().wrapping_mul(2_654_435_761) >> 16) as f32 / 32_768.0 - 1.0;
    if time < 0.0 {
        0.0
    } else {
        hiss * (-time / decay).exp()
    }
}

/// The armature strikes the core, and the contacts bounce once.
fn relay(time: f32) -> f32 {
    0.3 * click(time, 0.003)
        + 0.16 * click(time - 0.014, 0.002)
        + struck(
            time,
            &[
                (165.0, 0.26, 0.018),
                (1180.0, 0.13, 0.008),
                (2730.0, 0.07, 0.005),
            ],
        )
}

/// Mains hum at 60 Hz with its harmonics; `time` may wrap at any whole second.
pub fn hum(time: f32) -> f32 {
    [(60.0, 0.02), (120.0, 0.03), (181.0, 0.012), (240.0, 0.008)]
        .into_iter()
        .map(|(pitch, loudness)| loudness * (TAU * pitch * time).sin())
        .sum()
}

impl Sound {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Tick => 0.03,
            Self::Relay => 0.12,
            Self::Clatter | Self::LampOn | Self::LampOff | Self::Buzz => 0.35,
            Self::Ping | Self::Coin => 1.6,
            Self::Bell => 4.0,
        }
    }

    pub fn sample(self, time: f32) -> f32 {
        let coin = |delay: f32| {
            struck(
                time - delay,
                &[
                    (3140.0, 0.12, 0.09),
                    (4790.0, 0.08, 0.06),
                    (6930.0, 0.05, 0.04),
                ],
            )
        };
        match self {
            Self::Relay => relay(time),
            Self::Clatter => [(0.0, 1.0), (0.05, 0.6), (0.13, 0.8), (0.19, 0.5)]
                .into_iter()
                .map(|(delay, loudness)| loudness * relay(time - delay))
                .sum(),
            Self::LampOn => struck(time, &[(120.0, 0.14, 0.05), (3520.0, 0.05, 0.04)]),
            Self::LampOff => {
                struck(time, &[(82.0, 0.22, 0.05), (2350.0, 0.05, 0.05)]) + 0.1 * click(time, 0.004)
            }
            Self::Tick => 0.1 * click(time, 0.0012) + struck(time, &[(2100.0, 0.09, 0.003)]),
            Self::Ping => struck(time, &[(784.0, 0.15, 0.25), (1568.0, 0.05, 0.12)]),
            Self::Buzz => struck(
                time,
                &[(110.0, 0.16, 0.06), (220.0, 0.1, 0.06), (330.0, 0.08, 0.05)],
            ),
            Self::Bell => struck(
                time,
                &[
                    (880.0, 0.26, 0.7),
                    (883.0, 0.1, 0.7),
                    (2429.0, 0.13, 0.35),
                    (4752.0, 0.06, 0.15),
                ],
            ),
            Self::Coin => coin(0.0) + 0.6 * coin(0.57) + 0.3 * coin(1.12),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_heard_does_not_clip_and_has_died_away_when_it_is_cut() {
        for sound in [
            Relay, Clatter, LampOn, LampOff, Tick, Ping, Buzz, Bell, Coin,
        ] {
            let levels: Vec<f32> = (0..(sound.seconds() * 44_100.0) as u32)
                .map(|sample| sound.sample(sample as f32 / 44_100.0).abs())
                .collect();
            let peak = |levels: &[f32]| levels.iter().copied().fold(0.0, f32::max);
            assert!((0.05..0.9).contains(&peak(&levels)), "{sound:?}");
            assert!(peak(&levels[levels.len() - 200..]) < 0.003, "{sound:?}");
        }
    }
}
