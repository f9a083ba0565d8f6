//! The main window and its camera.

use bevy::camera::{CameraMainTextureUsages, CameraOutputMode, CompositingSpace};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::{Camera, Camera2d, ClearColorConfig, Msaa};
use bevy::render::render_resource::TextureUsages;
use bevy::window::{
    CursorOptions, Monitor, MonitorSelection, OnMonitor, PrimaryMonitor, PrimaryWindow, Window,
    WindowCloseRequested, WindowMode, WindowResolution,
};
use bevy_egui::PrimaryEguiContext;

use super::home::Home;
use crate::gui::flow::Settings;
use crate::gui::input::Device;
use crate::gui::kiosk::Kiosk;
use crate::gui::paint::Shows;
use crate::gui::prelude::*;
use crate::gui::{Launch, Mode};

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

pub fn camera_plugin(app: &mut App) {
    // The backdrop covers every pixel, so nothing needs clearing.
    app.add_systems(PreStartup, |mut commands: Commands| {
        _ = commands.spawn((
            camera(ClearColorConfig::None),
            CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
            PrimaryEguiContext,
            Shows::Game,
        ))
    });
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
    if matches!(
        launch.mode,
        Mode::Demo {
            record: Some(_),
            ..
        }
    ) {
        // A recording has the size asked for, whatever the screen's scale factor.
        window.resolution.set_scale_factor_override(Some(1.0));
        (window.resizable, window.present_mode) = (false, bevy::window::PresentMode::AutoNoVsync);
    }
    window
}

/// No multisampling, tone mapping or dithering: the art is smooth already, and exhibits have weak graphics.
pub fn camera(clear_color: ClearColorConfig) -> impl Bundle {
    let camera = Camera {
        clear_color,
        output_mode: CameraOutputMode::Write {
            blend_state: None,
            clear_color: ClearColorConfig::None,
        },
        ..Default::default()
    };
    (
        Camera2d,
        camera,
        Msaa::Off,
        CompositingSpace::Srgb,
        Tonemapping::None,
        DebandDither::Disabled,
    )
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

/// Gives an exhibit the main monitor. With no window manager, nobody else would make it large.
fn fill_bare_screen(
    settings: Res<Settings>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    window: Single<(Entity, &mut Window, Option<&Home>), With<PrimaryWindow>>,
    kiosk: Option<Res<Kiosk>>,
    mut commands: Commands,
) {
    let (id, mut window, home) = window.into_inner();
    let main = monitors
        .iter()
        .max_by_key(|&(entity, _, primary)| (primary, entity));
    if let Some((entity, monitor, _)) = main.filter(|_| settings.fullscreen && kiosk.is_some())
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
    kiosk: Option<Res<Kiosk>>,
    device: Res<Device>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
) {
    let visible = *device == Device::Mouse
        || kiosk.map_or(*device != Device::Touch, |kiosk| kiosk.config.cursor);
    if cursor.visible != visible {
        cursor.visible = visible;
    }
}

/// An exhibit closes only from its staff panel.
fn close_on_request(
    mut requests: MessageReader<WindowCloseRequested>,
    kiosk: Option<Res<Kiosk>>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() > 0 && kiosk.is_none() {
        exit.write(AppExit::Success);
    }
}
