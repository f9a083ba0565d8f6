//! Keeps each of an exhibit's windows on its own monitor. A window manager moves a window away
//! when its monitor goes, never moves it back, and X11 may not tell us of either change.

use bevy::window::{Monitor, Window, WindowMode, WindowPosition};

use crate::gui::prelude::*;

const SECONDS_BETWEEN_TRIES: f32 = 3.0;

/// The monitor that a window belongs on.
#[derive(Component)]
pub struct Home(pub Entity);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, return_home.in_set(Step::Report));
}

fn return_home(
    time: Res<Time>,
    monitors: Query<&Monitor>,
    mut windows: Query<(&mut Window, &Home)>,
    mut waited: Local<f32>,
) {
    *waited += time.delta_secs();
    if *waited < SECONDS_BETWEEN_TRIES {
        return;
    }
    *waited = 0.0;
    for (mut window, home) in &mut windows {
        if let (WindowPosition::At(place), Ok(monitor)) = (window.position, monitors.get(home.0))
            && place != monitor.physical_position
        {
            // A full-screen window cannot be moved, but a bare one of the same size can.
            (window.mode, window.decorations) = (WindowMode::Windowed, false);
            window.position = WindowPosition::At(monitor.physical_position);
            window
                .resolution
                .set_physical_resolution(monitor.physical_width, monitor.physical_height);
        }
    }
}
