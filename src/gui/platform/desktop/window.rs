//! The main window.

use bevy::window::{
    CursorOptions, Monitor, MonitorSelection, OnMonitor, PrimaryMonitor, PrimaryWindow, Window,
    WindowCloseRequested, WindowMode, WindowResolution,
};

use super::home::Home;
use crate::gui::app::Launch;
use crate::gui::model::{Device, Scene, Settings};
use crate::gui::prelude::*;

const USUAL_SIZE: (u32, u32) = (1280, 720);

pub fn plugin(app: &mut App) {
    app.add_observer(outlive_monitors).add_systems(
        Update,
        (
            follow_settings,
            fill_bare_screen,
            show_cursor,
            close_on_request,
        )
            .in_set(Step::Input),
    );
}

pub fn describe(launch: &Launch) -> Window {
    let (width, height) = launch.size.unwrap_or(USUAL_SIZE);
    let mut window = Window {
        title: "Nimatron".into(),
        name: Some("nimatron".into()),
        resolution: WindowResolution::new(width, height),
        ..Default::default()
    };
    window.resize_constraints.min_width = 1.0;
    window.resize_constraints.min_height = 1.0;
    if launch.record.is_some() {
        // A recording has the size asked for, whatever the screen's scale factor.
        window.resolution.set_scale_factor_override(Some(1.0));
        window.resizable = false;
        window.present_mode = bevy::window::PresentMode::AutoNoVsync;
    }
    window
}

/// Bevy despawns a window together with the monitor it is on. Cutting that link lets a screen
/// be switched off and on.
pub fn outlive_monitors(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

fn follow_settings(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut applied: Local<bool>,
) {
    // Borderless, because Bevy's exclusive mode cannot cope without a monitor.
    if std::mem::replace(&mut *applied, settings.fullscreen) != settings.fullscreen {
        window.mode = if settings.fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

/// Gives an exhibit the main monitor, unless the cube has it. With no window manager, nobody else
/// would make it large.
fn fill_bare_screen(
    settings: Res<Settings>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    window: Single<(Entity, &mut Window, Option<&Home>), With<PrimaryWindow>>,
    cubes: Query<&Home, Without<PrimaryWindow>>,
    scene: Res<Scene>,
    mut commands: Commands,
) {
    let is_free = |monitor| cubes.iter().all(|home| home.0 != monitor);
    let (id, mut window, home) = window.into_inner();
    let main = monitors
        .iter()
        .max_by_key(|&(entity, _, primary)| (is_free(entity), primary, entity));
    if let Some((entity, monitor, _)) =
        main.filter(|_| settings.fullscreen && scene.room.unattended)
        && home.is_none_or(|home| home.0 != entity)
    {
        commands.entity(id).insert(Home(entity));
        window
            .resolution
            .set_physical_resolution(monitor.physical_width, monitor.physical_height);
        window.focused = true;
    }
}

fn show_cursor(
    scene: Res<Scene>,
    device: Res<Device>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
) {
    let visible = *device == Device::Mouse || scene.room.cursor.unwrap_or(*device != Device::Touch);
    if cursor.visible != visible {
        cursor.visible = visible;
    }
}

/// An exhibit closes only from its staff panel.
fn close_on_request(
    mut requests: MessageReader<WindowCloseRequested>,
    scene: Res<Scene>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() > 0 && !scene.room.unattended {
        exit.write(AppExit::Success);
    }
}
