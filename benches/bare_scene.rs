//! The yardstick for the window's frame rate: 29 sprites and one egui window, at 1280×720 with no
//! multisampling. `scripts/bench-window` runs it beside the game.

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const WARM_UP_SECONDS: f32 = 3.0;
const TIMED_SECONDS: f32 = 10.0;

fn main() {
    if std::env::var_os("DISPLAY")
        .or(std::env::var_os("WAYLAND_DISPLAY"))
        .is_none()
    {
        return eprintln!("bare_scene needs a display: run scripts/bench-window");
    }
    App::new()
        .add_plugins((
            DefaultPlugins.build().disable::<LogPlugin>(),
            EguiPlugin::default(),
        ))
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Startup, spawn)
        .add_systems(EguiPrimaryContextPass, show_window)
        .add_systems(Update, count_frames)
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    for lamp in 0..29u8 {
        let place = Vec2::new(f32::from(lamp % 7), f32::from(lamp / 7)) * 60.0 - 180.0;
        commands.spawn((
            Sprite::from_color(Color::WHITE, Vec2::splat(44.0)),
            Transform::from_translation(place.extend(0.0)),
        ));
    }
}

fn show_window(mut contexts: EguiContexts) -> Result {
    egui::Window::new("").show(contexts.ctx_mut()?, |ui| {
        ui.allocate_space(egui::vec2(200.0, 60.0))
    });
    Ok(())
}

fn count_frames(time: Res<Time<Real>>, mut frames: Local<u16>, mut exit: MessageWriter<AppExit>) {
    let timed = time.elapsed_secs() - WARM_UP_SECONDS;
    *frames = frames.saturating_add(u16::from(timed > 0.0));
    if timed > TIMED_SECONDS {
        println!("{:.1}", f32::from(*frames) / timed);
        exit.write(AppExit::Success);
    }
}
