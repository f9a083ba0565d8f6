//! The cube's own window, full screen on another monitor. It comes and goes with that monitor.

use bevy::window::{
    CursorOptions, Monitor, MonitorSelection, Window, WindowMode, WindowPosition, WindowResolution,
};

use crate::gui::model::Scene;
use crate::gui::platform::camera::crowd_camera;
use crate::gui::prelude::*;
use crate::gui::views::cabinet::Crowd;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_monitor.in_set(Step::Report));
}

fn follow_monitor(
    mut commands: Commands,
    scene: Res<Scene>,
    monitors: Query<(Entity, &Monitor)>,
    parts: Query<Entity, With<Crowd>>,
    mut shown_on: Local<Option<Entity>>,
) {
    let Some(number) = scene.room.cube_monitor else {
        return;
    };
    // Monitors are numbered from left to right. With only one, the game needs it.
    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|(_, monitor)| monitor.physical_position.to_array());
    let wanted = monitors
        .get(number.wrapping_sub(1))
        .filter(|_| monitors.len() > 1);
    if std::mem::replace(&mut *shown_on, wanted.map(|&(entity, _)| entity)) == *shown_on {
        return;
    }
    parts
        .iter()
        .for_each(|part| commands.entity(part).despawn());
    let Some(&(entity, monitor)) = wanted else {
        return;
    };
    let window = Window {
        title: "Overhead cube".into(),
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Entity(entity)),
        position: WindowPosition::At(monitor.physical_position),
        resolution: WindowResolution::new(monitor.physical_width, monitor.physical_height),
        focused: false,
        ..Default::default()
    };
    let window = commands
        .spawn((
            window,
            CursorOptions {
                visible: false,
                ..Default::default()
            },
            Crowd,
            super::home::Home(entity),
        ))
        .id();
    commands.spawn(crowd_camera(window));
}
