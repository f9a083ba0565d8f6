//! Sound follows the scene. One endless source mixes it all, so nothing is spawned for a sound
//! and nothing is left behind when there is no audio device.

mod mixer;
#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(target_family = "wasm")]
mod web_audio;

use std::sync::atomic::Ordering::Relaxed;

use mixer::Mixer;
use synth::Sound;
#[cfg(target_family = "wasm")]
use web_audio::connect;

use crate::gui::model::{Legend, OwnPicture, Scene};
use crate::gui::prelude::*;
use crate::gui::show::{Chart, Reading, Strip};

pub fn plugin(app: &mut App) {
    app.init_resource::<Mixer>()
        .add_systems(Update, (listen, connect).chain().in_set(Step::Report));
}

/// A muted run leaves the sound card alone.
#[cfg(not(target_family = "wasm"))]
fn connect(scene: Res<Scene>, mixer: Res<Mixer>, mut connected: Local<bool>) {
    if scene.volume > 0 && !std::mem::replace(&mut *connected, true) {
        speaker::start(mixer.clone());
    }
}

/// The parts of a scene that can be heard changing.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
struct Audible {
    lamps: u32,
    pushes: u32,
    relays: Option<u32>,
    stage: Option<crate::player::Stage>,
    /// How many tiles there are, and which one is acting.
    tiles: [usize; 2],
    shots: usize,
    collapsed: bool,
    refused: bool,
    over: bool,
    token_landed: bool,
    volume: u8,
}

impl Audible {
    fn of(scene: &Scene) -> Self {
        let cabinet = &scene.cabinet;
        let mut heard = Self {
            lamps: cabinet.lit.lamps(),
            refused: cabinet.refusal.as_ref().is_some_and(|(_, age)| *age < 0.3),
            over: matches!(cabinet.legend, Some(Legend::PlayerWins | Legend::OtherWins)),
            pushes: scene.pushed.count(),
            volume: scene.volume,
            ..Self::default()
        };
        match &scene.picture.strip {
            Strip::Relays(clack) => heard.relays = Some(*clack),
            Strip::Circuit { stage, .. } => heard.stage = *stage,
            _ => {}
        }
        match &scene.picture.chart {
            Chart::Token { seconds, .. } => heard.token_landed = *seconds > 0.55,
            Chart::Histogram(histogram)
                if matches!(scene.picture.strip, Strip::Circuit { .. } | Strip::Steps(_)) =>
            {
                match histogram.reading {
                    Reading::Counts(shots) => heard.shots = shots,
                    Reading::Chances { collapsed } => heard.collapsed = collapsed > 0.5,
                }
            }
            _ => {}
        }
        if let Some(cues) = scene.own_picture.as_deref().and_then(OwnPicture::sounds) {
            heard.tiles = cues.tiles;
            heard.shots = cues.shots;
            heard.collapsed = cues.collapsed;
            heard.refused = cues.refused;
            heard.over = cues.over;
        }
        heard
    }

    fn sounds_since(self, before: Self) -> impl Iterator<Item = Sound> {
        [
            (self.lamps < before.lamps, Sound::LampOff),
            (self.lamps > before.lamps, Sound::LampOn),
            (
                self.pushes != before.pushes || self.volume != before.volume,
                Sound::Relay,
            ),
            (
                self.stage.is_some() && self.stage != before.stage,
                Sound::Relay,
            ),
            (
                self.relays.is_some() && self.relays != before.relays,
                Sound::Clatter,
            ),
            (self.tiles != before.tiles, Sound::Relay),
            (self.shots > before.shots, Sound::Tick),
            (self.collapsed && !before.collapsed, Sound::Ping),
            (self.refused && !before.refused, Sound::Buzz),
            (self.over && !before.over, Sound::Bell),
            (self.token_landed && !before.token_landed, Sound::Coin),
        ]
        .into_iter()
        .filter_map(|(due, sound)| due.then_some(sound))
    }
}

fn listen(scene: Res<Scene>, mixer: Res<Mixer>, mut before: Local<Option<Audible>>) {
    let audible = scene.room.audible && scene.volume > 0;
    mixer
        .volume
        .store(if audible { scene.volume } else { 0 }, Relaxed);
    mixer.humming.store(scene.activity.performing, Relaxed);
    let now = Audible::of(&scene);
    if let Some(before) = before.replace(now).filter(|_| audible) {
        now.sounds_since(before).for_each(|sound| mixer.play(sound));
    }
}
