//! Hands whole sounds to the page, which plays them. A stream would be fed from the thread that
//! draws: it would stutter in a slow frame, and never let the page rest.

use std::sync::atomic::Ordering::Relaxed;

use wasm_bindgen::prelude::wasm_bindgen;

use super::mixer::{Mixer, RATE};
use super::synth::hum;
use crate::gui::prelude::Res;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn lacks(name: &str) -> bool;
    fn load(name: &str, samples: &[f32], rate: u32);
    fn play(name: &str, repeats: bool);
    #[wasm_bindgen(js_name = stopLoop)]
    fn stop_loop();
    #[wasm_bindgen(js_name = setGain)]
    fn set_gain(gain: f32);
}

pub fn connect(mixer: Res<Mixer>) {
    set_gain(mixer.gain());
    for sound in mixer.take_waiting() {
        let name = format!("{sound:?}");
        prepare(&name, sound.seconds(), &|time| sound.sample(time));
        play(&name, false);
    }
    if mixer.humming.load(Relaxed) && mixer.gain() > 0.0 {
        prepare("hum", 1.0, &hum);
        play("hum", true);
    } else {
        stop_loop();
    }
}

fn prepare(name: &str, seconds: f32, wave: &dyn Fn(f32) -> f32) {
    if lacks(name) {
        let rate = RATE.get() as f32;
        let samples = (0..(seconds * rate) as u32).map(|sample| wave(sample as f32 / rate));
        load(name, &Vec::from_iter(samples), RATE.get());
    }
}
