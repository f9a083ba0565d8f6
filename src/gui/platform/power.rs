//! Draws only when somebody can see the difference.

use std::time::Duration;

use bevy::window::{PrimaryWindow, Window, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::gui::model::{Device, Ready, Scene};
use crate::gui::prelude::*;

const DOZE: Duration = Duration::from_secs(4);
/// A dark exhibit still polls its gamepad, feeds its watchdog and reads the clock.
const DARK: Duration = Duration::from_millis(250);
/// Long enough for a lamp to cool.
const WIND_DOWN_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose_pace.in_set(Step::Report));
}

fn choose_pace(
    ready: Res<Ready>,
    (time, scene, device): (Res<Time>, Res<Scene>, Res<Device>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut winit: ResMut<WinitSettings>,
    (mut hidden, mut calm): (Local<bool>, Local<f32>),
) {
    *hidden = occlusions
        .read()
        .last()
        .map_or(*hidden, |event| event.occluded);
    let stirring = scene.activity.moving
        || scene.activity.working
        || !ready.0
        || scene.pushed.any()
        || scene.notice.is_some()
        || device.is_changed()
        || scene.cabinet.preview.is_some();
    *calm = if stirring {
        0.0
    } else {
        *calm + time.delta_secs()
    };
    let doze = UpdateMode::reactive_low_power(DOZE);
    (winit.focused_mode, winit.unfocused_mode) = match scene.house.unattended {
        true if scene.house.lights_on => (UpdateMode::Continuous, UpdateMode::Continuous),
        true => (
            UpdateMode::reactive_low_power(DARK),
            UpdateMode::reactive_low_power(DARK),
        ),
        false if ready.0 && (*hidden || window.physical_size().min_element() == 0) => (doze, doze),
        false if *calm > WIND_DOWN_SECONDS => (UpdateMode::Continuous, doze),
        false => (UpdateMode::Continuous, UpdateMode::Continuous),
    };
}
