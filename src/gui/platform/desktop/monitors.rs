//! Keeps each `Monitor` true to its place and size. Bevy reads them only when it first meets one.

use bevy::ecs::system::NonSendMarker;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow};
use bevy::winit::{WINIT_WINDOWS, WinitMonitors};

use crate::gui::model::Scene;
use crate::gui::prelude::*;

const SECONDS_BETWEEN_LOOKS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    let unattended = |scene: Res<Scene>| scene.house.unattended;
    app.add_systems(Last, refresh.run_if(unattended));
}

fn refresh(
    (time, known): (Res<Time>, Res<WinitMonitors>),
    window: Single<Entity, With<PrimaryWindow>>,
    mut monitors: Query<(Entity, &mut Monitor)>,
    (mut commands, mut waited): (Commands, Local<f32>),
    _main_thread: NonSendMarker,
) {
    *waited += time.delta_secs();
    if *waited < SECONDS_BETWEEN_LOOKS {
        return;
    }
    *waited = 0.0;
    WINIT_WINDOWS.with_borrow(|natives| {
        let Some(native) = natives.get_window(*window) else {
            return;
        };
        let (current, primary) = (
            Vec::from_iter(native.available_monitors()),
            native.primary_monitor(),
        );
        for (entity, mut monitor) in &mut monitors {
            let handle = known.find_entity(entity);
            if let Some(now) = current.iter().find(|&now| Some(now) == handle.as_ref()) {
                monitor.physical_position = <[i32; 2]>::from(now.position()).into();
                (monitor.physical_width, monitor.physical_height) = now.size().into();
                match primary == handle {
                    true => commands.entity(entity).try_insert(PrimaryMonitor),
                    false => commands.entity(entity).try_remove::<PrimaryMonitor>(),
                };
            }
        }
    });
}
