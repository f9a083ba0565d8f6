//! What an unattended exhibit owes its host: a screen kept awake, and a heartbeat for systemd.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use bevy::render::view::window::{ExtractedWindows, prepare_windows};
use bevy::render::{Render, RenderApp, RenderSystems};

use crate::gui::model::Scene;
use crate::gui::prelude::*;

const HEARTBEAT: Duration = Duration::from_secs(1);

/// Set by the renderer in each frame for which the main window gave it a surface.
#[derive(Resource, Clone, Default)]
struct Drawn(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let drawn = Drawn::default();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let note = note_surface
            .after(prepare_windows)
            .in_set(RenderSystems::PrepareViews);
        renderer
            .insert_resource(drawn.clone())
            .add_systems(Render, note);
    }
    app.insert_resource(drawn);
    let unattended = |scene: Res<Scene>| scene.room.unattended;
    app.add_systems(
        Update,
        (keep_awake.run_if(run_once), beat)
            .run_if(unattended)
            .in_set(Step::Input),
    );
}

/// On its own thread, because the desktop's bus may be slow or absent. A bare exhibit has none,
/// and turns blanking off in its X server instead.
fn keep_awake() {
    let _ = std::thread::Builder::new()
        .name("keep awake".into())
        .spawn(|| {
            let request = keepawake::Builder::default()
                .display(true)
                .reason("An exhibit is running")
                .app_name("Nimatron")
                .create();
            while request.is_ok() {
                std::thread::park();
            }
        });
}

fn note_surface(windows: Res<ExtractedWindows>, drawn: Res<Drawn>) {
    let main = windows.primary.and_then(|entity| windows.get(&entity));
    if main.is_some_and(|window| window.swap_chain_texture.is_some()) {
        drawn.0.store(true, Relaxed);
    }
}

/// Sent only while frames reach the screen, so that a hang or a lost surface gets the exhibit restarted.
fn beat(drawn: Res<Drawn>, mut last: Local<Option<Instant>>) {
    if last.is_none_or(|last| last.elapsed() >= HEARTBEAT) && drawn.0.swap(false, Relaxed) {
        *last = Some(Instant::now());
        // This fails when systemd is not running the program, and that does no harm.
        #[cfg(target_os = "linux")]
        let _ = sd_notify::notify(&[
            sd_notify::NotifyState::Ready,
            sd_notify::NotifyState::Watchdog,
        ]);
    }
}
