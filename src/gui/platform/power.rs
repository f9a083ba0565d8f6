//! Draws only when somebody can see the difference. No mode has to help: the window sleeps when
//! the canvas stops changing, and any input wakes it.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::input::gamepad::{Gamepad, GamepadEvent};
use bevy::time::Virtual;
use bevy::window::{PrimaryWindow, Window, WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::gui::canvas::{Canvas, Layer};
use crate::gui::model::{FileGiven, Ready, Scene};
use crate::gui::prelude::*;

/// Between frames while asleep. Signals and the storage's notices wait this long at most.
/// A browser has neither to wait for.
const SLEEP: Duration = Duration::from_secs(if cfg!(target_family = "wasm") { 60 } else { 2 });
/// For a screen reader's requests and a browser's gamepads, which cannot wake the window.
const DOZE: Duration = Duration::from_millis(100);
/// A dark exhibit still polls its gamepad, feeds its watchdog and reads the clock.
const DARK: Duration = Duration::from_millis(250);

/// Longer than any pause within an animation.
const STILL_SECONDS: f32 = 1.0;
/// After this long with nothing happening, the cube comes to rest.
const QUIET_SECONDS: f32 = 20.0;
/// Whatever still moves by now is decoration, and stops where it is.
const LATEST_SLEEP_SECONDS: f32 = 25.0;

/// The renderer reports the time a frame or two late, so a sleep shows in this many frames.
const WAKING_FRAMES: u8 = 3;
const WAKING_FRAME: Duration = Duration::from_millis(16);

pub fn plugin(app: &mut App) {
    // A file is input too, though it comes with no event of the window's.
    let stir = |_: On<FileGiven>, mut calm: ResMut<Calm>| {
        calm.quiet = 0.0;
        calm.still = 0.0;
    };
    app.init_resource::<Calm>().add_observer(stir).add_systems(
        Update,
        (measure_calm, choose_pace).chain().in_set(Step::Upload),
    );
}

#[derive(Resource, Default)]
struct Calm {
    /// Seconds since the last input, show, job or notice.
    quiet: f32,
    /// Seconds since the last of those, or since the picture changed.
    still: f32,
    hidden: bool,
}

fn measure_calm(
    (time, ready, canvas): (Res<Time>, Res<Ready>, Res<Canvas>),
    (mut scene, mut calm): (ResMut<Scene>, ResMut<Calm>),
    window: Single<&Window, With<PrimaryWindow>>,
    (mut events, mut pads): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    mut requests: MessageReader<ActionRequest>,
) {
    let mut inputs = pads.read().count() + requests.read().count();
    for event in events.read() {
        match *event {
            WindowEvent::WindowOccluded(WindowOccluded { occluded, .. }) => calm.hidden = occluded,
            // This event arrives wherever the pointer is on the screen.
            WindowEvent::MouseMotion(_) => {}
            _ => inputs += 1,
        }
    }
    let happening = inputs > 0
        || scene.activity.moving
        || scene.activity.working
        || scene.notice.is_some()
        || scene.room.unattended
        || !ready.0;
    let changed = Layer::ALL.iter().any(|&layer| canvas.has_changed(layer));
    let count = |seconds, reset| {
        if reset {
            0.0
        } else {
            seconds + time.delta_secs()
        }
    };
    calm.quiet = count(calm.quiet, happening);
    calm.still = count(calm.still, happening || changed);
    scene.at_rest = calm.quiet > if window.focused { QUIET_SECONDS } else { 1.0 };
}

fn choose_pace(
    (ready, scene, calm): (Res<Ready>, Res<Scene>, Res<Calm>),
    window: Single<&Window, With<PrimaryWindow>>,
    (screen_reader, pads): (Res<AccessibilityRequested>, Query<(), With<Gamepad>>),
    (mut winit, mut clock): (ResMut<WinitSettings>, ResMut<Time<Virtual>>),
    mut waking: Local<u8>,
) {
    let unseen = ready.0 && (calm.hidden || window.physical_size().min_element() == 0);
    let idle = calm.still > STILL_SECONDS || calm.quiet > LATEST_SLEEP_SECONDS;
    let sleeps = !scene.room.unattended && (unseen || idle);
    let must_poll =
        screen_reader.get() || (cfg!(target_family = "wasm") && !pads.is_empty() && !unseen);
    let mode = if scene.room.unattended && !scene.room.lights_on {
        UpdateMode::reactive_low_power(DARK)
    } else if sleeps {
        UpdateMode::reactive_low_power(if must_poll { DOZE } else { SLEEP })
    } else {
        UpdateMode::Continuous
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;

    // Time slept is not counted, or the animation that a press begins would be half over.
    if sleeps {
        *waking = WAKING_FRAMES;
        clock.set_max_delta(WAKING_FRAME);
    } else if let Some(left) = waking.checked_sub(1) {
        *waking = left;
        if left == 0 {
            clock.set_max_delta(Time::<Virtual>::default().max_delta());
        }
    }
}

/// Bevy reads gamepads only in a frame, so a second reader wakes the window for them.
#[cfg(not(target_family = "wasm"))]
pub fn wake_for_gamepads(app: &mut App) {
    use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let listen = move || {
        // Where this fails, Bevy has no gamepads either.
        let Ok(mut pads) = gilrs::Gilrs::new() else {
            return;
        };
        loop {
            if pads.next_event_blocking(None).is_some() {
                let _ = window.send_event(WinitUserEvent::WakeUp);
            }
        }
    };
    let _ = std::thread::Builder::new()
        .name("gamepads".into())
        .spawn(listen);
}
