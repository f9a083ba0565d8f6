//! The desktop's clipboard, and the teachers' pages in the desktop's own browser.

use arboard::Clipboard;

use crate::gui::model::{
    AskPaste, CopyText, Notices, OpenTeachersPages, Storage, TextPasted, Wording,
};
use crate::gui::prelude::*;
use crate::teachers;

/// On X11 what was copied lasts only as long as this does.
#[derive(Resource, Default)]
struct OpenClipboard(Option<Clipboard>);

impl OpenClipboard {
    fn get(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenClipboard>()
        .add_observer(copy)
        .add_observer(paste)
        .add_observer(open_pages);
}

fn copy(
    copied: On<CopyText>,
    mut clipboard: ResMut<OpenClipboard>,
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
) {
    notices.post(
        match clipboard.get().and_then(|it| it.set_text(&copied.0)) {
            Ok(()) => text.get("class-copied"),
            Err(cause) => say!(text, "class-no-clipboard", cause = cause.to_string()),
        },
    );
}

fn paste(
    _: On<AskPaste>,
    mut clipboard: ResMut<OpenClipboard>,
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    match clipboard.get().and_then(Clipboard::get_text) {
        Ok(pasted) => commands.trigger(TextPasted(pasted)),
        Err(arboard::Error::ContentNotAvailable) => commands.trigger(TextPasted(String::new())),
        Err(cause) => notices.post(say!(text, "class-no-clipboard", cause = cause.to_string())),
    }
}

/// The pages are written afresh, so they are there however the program was installed.
fn open_pages(
    wanted: On<OpenTeachersPages>,
    storage: Res<Storage>,
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
) {
    let folder = storage.folder().join("teachers");
    let written = teachers::write(
        &folder,
        wanted.site.as_deref(),
        Some(&storage.languages_folder()),
    );
    let page = folder.join(text.language()).join("index.html");
    let folder = folder.display().to_string();
    notices.post(match written {
        Ok(()) => {
            // The notice names the folder, which is all that can be done without a browser.
            let _ = open::that_detached(page);
            say!(text, "class-lessons-written", folder = folder)
        }
        Err(cause) => say!(
            text,
            "notice-export-failed",
            folder = folder,
            cause = cause.to_string()
        ),
    });
}
