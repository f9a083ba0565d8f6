//! Keeps the address bar on what is on screen, and copies a link to it.

use super::page;
use crate::gui::model::{Action, Dispatch, Handle, Notices, Pending, Scene, Wording};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Dispatch, copy.in_set(Handle::Common))
        .add_systems(Update, (show, confirm).in_set(Step::Report));
}

fn query(scene: &Scene, text: &Text) -> String {
    let address = scene.address.clone();
    address.with("language", text.language()).to_string()
}

fn copy(mut pending: ResMut<Pending>, scene: Res<Scene>, text: Res<Wording>) {
    if pending.take(&Action::CopyLink) {
        let [invitation, confirmation] =
            ["link-copy-by-hand", "link-copied"].map(|key| text.get(key));
        page::copy_link(&query(&scene, &text), &invitation, &confirmation);
    }
}

/// The clipboard answers after the frame is over.
fn confirm(mut notices: ResMut<Notices>) {
    if let Some(notice) = page::take_notice() {
        notices.post(notice);
    }
}

/// An exhibit's address is its settings, and stays whatever a visitor opens.
fn show(scene: Res<Scene>, text: Res<Wording>, mut shown: Local<String>) {
    let query = query(&scene, &text);
    if !scene.room.unattended && query != *shown {
        page::show_address(&query);
        *shown = query;
    }
}
