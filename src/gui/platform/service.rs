//! What an unattended exhibit owes its host: a screen kept awake, and a heartbeat for systemd.

use std::time::{Duration, Instant};

use crate::gui::model::Scene;
use crate::gui::prelude::*;

const HEARTBEAT: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let unattended = |scene: Res<Scene>| scene.house.unattended;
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

/// Sent from the frame loop, so that a hung frame gets the exhibit restarted.
fn beat(mut last: Local<Option<Instant>>) {
    if last.is_none_or(|last| last.elapsed() >= HEARTBEAT) {
        *last = Some(Instant::now());
        // Outside systemd there is nobody to tell.
        #[cfg(target_os = "linux")]
        let _ = sd_notify::notify(&[
            sd_notify::NotifyState::Ready,
            sd_notify::NotifyState::Watchdog,
        ]);
    }
}
