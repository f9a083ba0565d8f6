//! Keeps the address bar on what is on screen, copies a link to it, and follows the Back button.

use wasm_bindgen::prelude::wasm_bindgen;

use super::page;
use crate::gui::model::{
    Action, ActionQueue, Address, AddressBar, Dispatch, Handle, Menu, Notices, Pending, Scene,
    Settings, Wording,
};
use crate::gui::prelude::*;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = showAddress)]
    fn show_address(query: &str, open_pages: usize);
    #[wasm_bindgen(js_name = takeBacks)]
    fn take_backs() -> usize;
}

#[derive(Resource)]
struct History {
    bar: AddressBar,
    /// Pages that have been open since the start, such as the door. Back leaves the site from them.
    first_pages: usize,
    /// The address and the number of open pages, as the browser was last told them.
    shown: Option<(Address, usize)>,
}

pub fn plugin(app: &mut App) {
    let bar = AddressBar::new(&page::query());
    app.insert_resource(History {
        bar,
        first_pages: usize::MAX,
        shown: None,
    })
    .add_systems(Dispatch, copy.in_set(Handle::Common))
    .add_systems(Update, go_back.in_set(Step::Input))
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

fn go_back(menu: Res<Menu>, mut history: ResMut<History>, mut queue: ResMut<ActionQueue>) {
    let backs = take_backs();
    if backs > 0 {
        // With no page open, Back would open the menu.
        queue.extend(vec![Action::Back; backs.min(menu.depth())]);
        history.shown = None;
    }
}

/// An exhibit's address is its settings, and stays whatever a visitor opens.
fn show(
    (scene, menu, settings): (Res<Scene>, Res<Menu>, Res<Settings>),
    mut history: ResMut<History>,
) {
    if scene.room.unattended {
        return;
    }
    let address = (history.bar).showing(&scene.address, &settings, settings.stored());
    history.first_pages = history.first_pages.min(menu.depth());
    let now = (address, menu.depth() - history.first_pages);
    if history.shown.as_ref() != Some(&now) {
        show_address(&now.0.to_string(), now.1);
        history.shown = Some(now);
    }
}
