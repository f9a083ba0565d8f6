//! Records the demo on a fixed clock, so that the result is the same on any machine.

mod film;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitSettings;
use indicatif::{ProgressBar, ProgressStyle};

use film::{Film, Frame};

use super::failure::Failure;
use crate::gui::model::{Ready, Scene, Showing};
use crate::gui::platform::GuiError;
use crate::gui::prelude::*;

/// A GIF counts time in hundredths of a second.
const FRAME_HUNDREDTHS: u16 = 5;

#[derive(Resource)]
pub struct Recorder {
    path: PathBuf,
    film: Option<Film>,
    asked: u32,
    written: u32,
    /// Frames that came back from the renderer ahead of their turn.
    early: BTreeMap<u32, Frame>,
    progress: ProgressBar,
    /// The last tenth of the progress that was printed, where there is no terminal for a bar.
    tenths: u64,
}

impl Recorder {
    /// Fails now, not minutes later, if `path` cannot be written.
    pub fn prepare(path: &Path) -> Result<Self, GuiError> {
        let style = ProgressStyle::with_template("recording {wide_bar} {percent}% {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let mut recorder = Self {
            path: path.to_owned(),
            film: None,
            asked: 0,
            written: 0,
            early: BTreeMap::new(),
            progress: ProgressBar::new(1000).with_style(style),
            tenths: 0,
        };
        recorder.film = Some(Film::create(path).map_err(|cause| recorder.error(&cause))?);
        Ok(recorder)
    }

    fn error(&self, cause: &std::io::Error) -> GuiError {
        GuiError::CannotRecord {
            path: self.path.clone(),
            cause: cause.to_string(),
        }
    }

    fn show_progress(&mut self, share: f64) {
        self.progress.set_position((share * 1000.0) as u64);
        self.progress
            .set_message(format!("{} frames", self.written));
        let tenths = (share * 10.0) as u64;
        if self.progress.is_hidden() && tenths > self.tenths {
            use std::io::Write;
            self.tenths = tenths;
            let _ = writeln!(
                std::io::stderr(),
                "recording: {}%, {} frames",
                tenths * 10,
                self.written
            );
        }
    }

    /// Writes the frames that are due, and closes the film after the last. Returns whether it has.
    fn write(&mut self, finished: bool) -> std::io::Result<bool> {
        while let (Some(frame), Some(film)) = (self.early.remove(&self.written), &mut self.film) {
            film.add(frame)?;
            self.written += 1;
        }
        let done = finished && self.written == self.asked;
        self.film.take_if(|_| done).map_or(Ok(()), Film::finish)?;
        Ok(done)
    }
}

pub fn start(app: &mut App, recorder: Recorder) {
    app.insert_resource(recorder)
        .insert_resource(WinitSettings::continuous())
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            10 * u64::from(FRAME_HUNDREDTHS),
        )))
        .add_systems(Update, (shoot, develop).chain().in_set(Step::Upload))
        .add_systems(Last, refuse_early_exit.run_if(on_message::<AppExit>));
}

fn shoot(
    mut commands: Commands,
    mut recorder: ResMut<Recorder>,
    scene: Res<Scene>,
    ready: Res<Ready>,
) {
    if let (true, &Some(Showing::Running(share))) = (ready.0, &scene.showing) {
        let number = recorder.asked;
        recorder.asked += 1;
        recorder.show_progress(share);
        commands.spawn(Screenshot::primary_window()).observe(
            move |shot: On<ScreenshotCaptured>, mut recorder: ResMut<Recorder>| {
                recorder.early.insert(number, Frame::of(&shot.image));
            },
        );
    }
}

fn develop(
    mut recorder: ResMut<Recorder>,
    scene: Res<Scene>,
    failure: Res<Failure>,
    mut exit: MessageWriter<AppExit>,
) {
    if let Some(Showing::Failed(cause)) = &scene.showing {
        exit.write(failure.stop(GuiError::RecordingFailed(cause.clone())));
        return;
    }
    match recorder.write(scene.showing == Some(Showing::Finished)) {
        Ok(false) => {}
        Ok(true) => {
            recorder.show_progress(1.0);
            recorder.progress.finish();
            exit.write(AppExit::Success);
        }
        Err(cause) => _ = exit.write(failure.stop(recorder.error(&cause))),
    }
}

fn refuse_early_exit(recorder: Res<Recorder>, failure: Res<Failure>) {
    if recorder.film.is_some() {
        failure.stop(GuiError::RecordingCut);
    }
}
