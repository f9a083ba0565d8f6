//! Takes a file from the desktop: dropped on the window, or chosen in the system's dialog.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use bevy::ecs::system::NonSendMarker;
use bevy::tasks::IoTaskPool;
use bevy::window::{FileDragAndDrop, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::gui::model::{FileGiven, PickFile};
use crate::gui::prelude::*;

/// The dialog that is open, and its answer once it has one.
#[derive(Resource, Default)]
struct Dialog(Option<Arc<OnceLock<Option<PathBuf>>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(open_dialog)
        .add_systems(Update, take_files.in_set(Step::Input));
}

fn open_dialog(
    _: On<PickFile>,
    mut dialog: ResMut<Dialog>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    _main_thread: NonSendMarker,
) {
    if dialog.0.is_some() {
        return;
    }
    let picker = rfd::AsyncFileDialog::new();
    let (choice, event_loop) = (
        picker.pick_file(),
        event_loop.map(|proxy| (**proxy).clone()),
    );
    let answer = dialog.0.insert(Arc::default()).clone();
    let wait = async move {
        let _ = answer.set(choice.await.map(|file| file.path().to_owned()));
        // The window dozes behind the dialog, and must find the answer when it wakes.
        let _ = event_loop.map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    };
    IoTaskPool::get().spawn(wait).detach();
}

fn take_files(
    mut events: MessageReader<WindowEvent>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    let chosen = dialog.0.as_ref().and_then(|answer| answer.get().cloned());
    dialog.0.take_if(|_| chosen.is_some());
    let dropped = events.read().filter_map(|event| match event {
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(path_buf.clone())
        }
        _ => None,
    });
    for path in dropped.chain(chosen.flatten()) {
        commands.trigger(read(&path));
    }
}

fn read(path: &Path) -> FileGiven {
    let name = path.file_name().unwrap_or(path.as_os_str());
    let mut bytes = Vec::new();
    let most = FileGiven::MOST_BYTES as u64 + 1;
    let outcome = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    FileGiven {
        name: name.display().to_string(),
        bytes: outcome.map(|_| bytes).map_err(|cause| cause.to_string()),
    }
}
