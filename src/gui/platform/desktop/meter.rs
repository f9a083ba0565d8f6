//! With `NIMATRON_METER=1`, prints a line of figures each second, for the benchmarks and the soak.

use std::io::Write;
use std::time::{Duration, Instant};

use bevy::prelude::{Assets, Image};

use crate::gui::canvas::Canvas;
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    if std::env::var_os("NIMATRON_METER").is_some() {
        let now = Instant::now();
        app.insert_resource(Meter {
            since: now,
            entered: now,
            own: Duration::ZERO,
            frames: Vec::new(),
        })
        .add_systems(
            Update,
            (enter.before(Step::Input), leave.after(Step::Upload)),
        )
        .add_systems(
            bevy_egui::EguiPrimaryContextPass,
            (
                enter.before(Step::DrawNotices),
                leave.after(Step::DrawNotices),
            ),
        )
        .add_systems(Last, print);
    }
}

#[derive(Resource)]
struct Meter {
    since: Instant,
    entered: Instant,
    /// Time in our own systems: in this frame, and in each earlier one of this second.
    own: Duration,
    frames: Vec<Duration>,
}

fn enter(mut meter: ResMut<Meter>) {
    meter.entered = Instant::now();
}

fn leave(mut meter: ResMut<Meter>) {
    let spent = meter.entered.elapsed();
    meter.own += spent;
}

fn print(
    mut meter: ResMut<Meter>,
    entities: Query<()>,
    images: Res<Assets<Image>>,
    canvas: Res<Canvas>,
) {
    let own = std::mem::take(&mut meter.own);
    meter.frames.push(own);
    let seconds = meter.since.elapsed().as_secs_f64();
    if seconds >= 1.0 {
        let mut frames = std::mem::take(&mut meter.frames);
        // The median, because a software renderer's threads often take the core in mid-system.
        frames.sort_unstable();
        let _ = writeln!(
            std::io::stderr(),
            "meter: {:.1} frames/s, {:.3} ms own, {} entities, {} assets, {} KB of glyphs",
            frames.len() as f64 / seconds,
            frames[frames.len() / 2].as_secs_f64() * 1000.0,
            entities.iter().count(),
            images.len(),
            canvas.glyph_bytes() / 1024
        );
        meter.since = Instant::now();
    }
}
