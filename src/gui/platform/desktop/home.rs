//! Keeps each of an exhibit's windows on its own monitor. A window manager moves a window away
//! when its monitor goes, never moves it back, and X11 may not tell us of either change.

use bevy::ecs::system::NonSendMarker;
use bevy::window::{Monitor, Window, WindowLevel, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::gui::prelude::*;
use crate::gui::views::cabinet::Crowd;

const SECONDS_BETWEEN_TRIES: f32 = 3.0;

/// The monitor that a window belongs on.
#[derive(Component)]
pub struct Home(pub Entity);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, return_home);
}

fn return_home(
    time: Res<Time>,
    monitors: Query<&Monitor>,
    mut windows: Query<(Entity, &mut Window, &Home, Has<Crowd>)>,
    mut waited: Local<f32>,
    _main_thread: NonSendMarker,
) {
    *waited += time.delta_secs();
    if *waited < SECONDS_BETWEEN_TRIES {
        return;
    }
    *waited = 0.0;
    WINIT_WINDOWS.with_borrow(|natives| {
        for (entity, mut window, home, is_cube) in &mut windows {
            if let (Some(native), Ok(monitor)) = (natives.get_window(entity), monitors.get(home.0))
                && let Ok(mut place) = native.inner_position()
                && ([place.x, place.y] != monitor.physical_position.to_array()
                    || <[u32; 2]>::from(native.inner_size()) != monitor.physical_size().to_array())
            {
                if is_cube {
                    // While its monitor is unplugged, this window must not cover the game.
                    window.window_level = WindowLevel::AlwaysOnBottom;
                }
                // A full-screen window cannot be moved, but a bare one of the same size can.
                window.mode = WindowMode::Windowed;
                window.decorations = false;
                window
                    .resolution
                    .set_physical_resolution(monitor.physical_width, monitor.physical_height);
                [place.x, place.y] = monitor.physical_position.to_array();
                native.set_outer_position(place);
            }
        }
    });
}
