//! The end of a visit: one sentence to take home, and a link if there is one.

use super::commands::VisitorPage;
use super::state::{Kiosk, KioskState};
use crate::gui::canvas::FloorPlan;
use crate::gui::model::{Compose, GameSession, Menu, Scene, SiteAddress, Wording, Write};
use crate::gui::modes::play;
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Picture, StoryPage};
use crate::gui::views::pieces::QrCode;
use crate::gui::views::placard::{OnePicture, Placard};

/// A game's result has this long to be read.
const RESULT_SECONDS: f32 = 12.0;

/// The address that visitors take home, and its code.
#[derive(Resource)]
struct HomeLink(Option<(String, QrCode)>);

pub fn plugin(app: &mut App) {
    let in_game = in_state(KioskState::Visit).and_then(in_state(play::MODE));
    let show = show.run_if(in_state(KioskState::Visit));
    app.insert_resource(HomeLink(None))
        .add_systems(OnEnter(KioskState::Visit), find_link)
        .add_systems(Update, open.run_if(in_game).in_set(Step::Advance))
        .add_systems(Compose, show.in_set(Write::Page));
}

/// The staff's address, or else that of the site which the exhibit runs on.
fn find_link(mut link: ResMut<HomeLink>, kiosk: Res<Kiosk>, site: Res<SiteAddress>) {
    if link.0.is_none() {
        let address = kiosk.config.address.as_ref().or(site.0.as_ref());
        link.0 = address.and_then(|address| Some((address.clone(), QrCode::of(address)?)));
    }
}

/// The page opens once after a game, and once after anything else that was seen to its end.
fn open(
    (mut kiosk, session, mut menu): (ResMut<Kiosk>, Res<GameSession>, ResMut<Menu>),
    mut was_read: Local<bool>,
) {
    let is_read = session.over_for() > Some(RESULT_SECONDS);
    let is_due = std::mem::take(&mut kiosk.visit.has_finished_something) || (is_read && !*was_read);
    *was_read = is_read;
    if is_due && !menu.is_open() {
        menu.open(VisitorPage::Farewell);
    }
}

/// It also stands beside the question whether anyone is there, for a visitor who stops early in any mode.
fn show(
    mut scene: ResMut<Scene>,
    (kiosk, menu): (Res<Kiosk>, Res<Menu>),
    (link, text): (Res<HomeLink>, Res<Wording>),
) {
    if menu.page() != Some(VisitorPage::Farewell) && kiosk.countdown().is_none() {
        return;
    }
    let caption = Caption {
        title: text.get("farewell-title"),
        body: text.get("farewell-body"),
    };
    match link.0.clone() {
        None => {
            let picture = StoryPage::Qubit.picture(kiosk.visit.elapsed() as f32, &text);
            scene.picture = Picture { caption, ..picture };
            scene.own_picture = None;
        }
        link => {
            let words = text.get("farewell-scan");
            scene.show(Placard { words, link }, caption);
        }
    }
    scene.layout.floor_plan = Some(FloorPlan::new(OnePicture));
}
