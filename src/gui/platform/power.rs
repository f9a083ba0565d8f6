//! Draws only when somebody can see the difference.

use std::time::Duration;

use bevy::window::{PrimaryWindow, Window, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::gui::cabinet::Pushed;
use crate::gui::demo::Demo;
use crate::gui::flow::{HouseLights, Notices, Ready, Table};
use crate::gui::input::Device;
use crate::gui::kiosk::Kiosk;
use crate::gui::menus::Menu;
use crate::gui::prelude::*;
use crate::gui::scene::Scene;

const DOZE: Duration = Duration::from_secs(4);
/// A dark exhibit still polls its gamepad, feeds its watchdog and reads the clock.
const DARK: Duration = Duration::from_millis(250);
/// Long enough for a lamp to cool.
const WIND_DOWN_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose_pace.in_set(Step::Report));
}

fn choose_pace(
    (table, demo, menu, kiosk): (Res<Table>, Res<Demo>, Res<Menu>, Option<Res<Kiosk>>),
    (ready, lights, notices, pushed): (Res<Ready>, Res<HouseLights>, Res<Notices>, Res<Pushed>),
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
    let playing = menu.page.is_none()
        && if demo.is_on() {
            demo.is_lively()
        } else {
            table.is_lively()
        };
    let stirring = playing
        || !ready.0
        || pushed.any()
        || notices.on_screen().is_some()
        || device.is_changed()
        || scene.cabinet.preview.is_some();
    *calm = if stirring {
        0.0
    } else {
        *calm + time.delta_secs()
    };
    let doze = UpdateMode::reactive_low_power(DOZE);
    (winit.focused_mode, winit.unfocused_mode) = match kiosk {
        Some(_) if lights.on => (UpdateMode::Continuous, UpdateMode::Continuous),
        Some(_) => (
            UpdateMode::reactive_low_power(DARK),
            UpdateMode::reactive_low_power(DARK),
        ),
        None if ready.0 && (*hidden || window.physical_size().min_element() == 0) => (doze, doze),
        None if *calm > WIND_DOWN_SECONDS => (UpdateMode::Continuous, doze),
        None => (UpdateMode::Continuous, UpdateMode::Continuous),
    };
}
