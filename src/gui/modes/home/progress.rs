//! Saving progress to a file, loading it from one, and starting afresh.

use super::commands::ProgressCommand;
use super::pages::HomePage;
use crate::gui::model::{
    Action, Compose, Control, Dispatch, ExportFiles, FileGiven, Form, GLANCE_SECONDS, Handle,
    LeaveMode, Menu, ModePage, Notices, Pending, PickFile, ProgressReplaced, Row, Scene, Sheet,
    Storage, Wording, Write,
};
use crate::gui::prelude::*;
use crate::store::{PROGRESS_FILE, ProgressFile};

pub fn plugin(app: &mut App) {
    app.add_systems(Dispatch, (apply, load).in_set(Handle::Mode))
        .add_systems(Compose, ask.in_set(Write::Page));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AfreshPage;

impl ModePage for AfreshPage {}

/// What starting afresh would remove, and when that was asked.
#[derive(Resource)]
struct Question {
    progress: ProgressFile,
    asked: std::time::Duration,
}

/// Whether `file` is for Load progress. One that says so may be dropped on any screen.
fn is_progress(file: &FileGiven, menu: &Menu) -> bool {
    menu.page() == Some(HomePage::Settings)
        || (file.bytes.as_deref()).is_ok_and(ProgressFile::is_meant_by)
}

fn apply(
    (mut pending, mut menu, mut notices): (ResMut<Pending>, ResMut<Menu>, ResMut<Notices>),
    (storage, text, time): (Res<Storage>, Res<Wording>, Res<Time>),
    question: Option<Res<Question>>,
    mut commands: Commands,
) {
    let (Some(command), Some(store)) = (pending.take_command(), storage.personal()) else {
        return;
    };
    let failed = |error: std::io::Error| say!(text, "progress-failed", cause = error.to_string());
    let is_read =
        |question: Res<Question>| (time.elapsed() - question.asked).as_secs_f32() >= GLANCE_SECONDS;
    match command {
        ProgressCommand::Save => match store.progress_file().text() {
            Ok(contents) => commands.trigger(ExportFiles {
                name: "progress".to_owned(),
                files: vec![(PROGRESS_FILE, contents)],
            }),
            Err(error) => notices.answer(failed(error)),
        },
        ProgressCommand::Load => commands.trigger(PickFile),
        ProgressCommand::AskAfresh => {
            commands.insert_resource(Question {
                progress: store.progress_file(),
                asked: time.elapsed(),
            });
            menu.open(AfreshPage);
        }
        ProgressCommand::StartAfresh if !question.is_some_and(is_read) => {}
        ProgressCommand::StartAfresh => {
            let done = store
                .start_afresh()
                .map(|()| text.get("progress-afresh-done"));
            notices.answer(done.unwrap_or_else(failed));
            menu.close();
            commands.trigger(ProgressReplaced);
            commands.trigger(LeaveMode);
        }
    }
}

fn ask(
    mut scene: ResMut<Scene>,
    (menu, question): (Res<Menu>, If<Res<Question>>),
    (text, time): (Res<Wording>, Res<Time>),
) {
    if menu.page() != Some(AfreshPage) {
        return;
    }
    // Time stands still in a window that sleeps.
    scene.activity.moving |= (time.elapsed() - question.asked).as_secs_f32() < GLANCE_SECONDS;
    let tall = |control: Control| Row::of([control.tall(1.2)]);
    let rows = vec![
        Row::Words(text.get("progress-afresh-warning")),
        Row::Words(text.progress_summary(&question.progress)),
        tall(text.button("progress-afresh-no", Action::Back).primary()),
        tall(text.button("progress-save", ProgressCommand::Save)),
        tall(text.button("progress-afresh-yes", ProgressCommand::StartAfresh)),
        Row::Gap,
    ];
    scene.sheet = Sheet::new(Form::Column, text.get("progress-afresh-title"), rows);
}

fn load(
    mut pending: ResMut<Pending>,
    (storage, text): (Res<Storage>, Res<Wording>),
    (mut menu, mut notices): (ResMut<Menu>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(store) = storage.personal() else {
        return;
    };
    let is_ours =
        |action: &mut Action| matches!(action, Action::File(file) if is_progress(file, &menu));
    let Some(Action::File(given)) = pending.0.take_if(is_ours) else {
        return;
    };
    let loaded = match &given.bytes {
        Ok(bytes) => ProgressFile::parse(bytes),
        Err(cause) => return notices.answer(say!(text, "progress-failed", cause = cause.as_str())),
    };
    notices.answer(match loaded.map(|file| store.load_progress(&file)) {
        Ok(Ok(is_news)) => {
            if is_news {
                menu.close();
                commands.trigger(ProgressReplaced);
            }
            text.progress_loaded(is_news, &store.progress_file())
        }
        Ok(Err(error)) => say!(text, "progress-failed", cause = error.to_string()),
        Err(error) => text.progress_refused(&given.name, &error),
    });
}
