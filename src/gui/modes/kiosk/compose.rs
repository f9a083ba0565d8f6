//! What the exhibit writes over the scene of the mode that it wraps.

use super::commands::VisitorPage;
use super::invitation::Invitations;
use super::pages::{lab_button, what_happened};
use super::staff::StaffPage;
use super::state::{Kiosk, KioskState};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Address, Arcade, Compose, Form, GameSession, KeyUse, Menu, RoomRequest, Row, Scene,
    Settings, Sheet, Wording, Write,
};
use crate::gui::modes::play::{self, helper_button};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    let in_game = (wrap_game.run_if(in_state(KioskState::Visit))).run_if(in_state(play::MODE));
    app.add_systems(
        Compose,
        (in_game, wrap, request_room).chain().in_set(Write::Wrap),
    );
}

fn wrap_game(
    mut scene: ResMut<Scene>,
    (kiosk, session, menu): (Res<Kiosk>, Res<GameSession>, Res<Menu>),
    (settings, layout, text): (Res<Settings>, Res<Layout>, Res<Wording>),
) {
    if scene.sheet.form == Form::Cards {
        return;
    }
    if session.over_for().is_some() {
        scene.cabinet.wide_button = "dock-menu";
    } else if session.machine_is_moving() {
        scene.cabinet.wide_button = "dock-skip";
    }
    if !menu.is_open() {
        let open = |key, page| text.button(key, Action::open(page));
        let help = [
            open("guide-heading", VisitorPage::HowToPlay),
            helper_button(&session, settings.hints, settings.hints, &text),
        ];
        // How to play leads to it too, which has to do on a phone.
        let question = (!layout.phone).then(|| what_happened(&session, &text).wide(1.3));
        let others = [
            open("settings-language", VisitorPage::Languages(0)),
            open("dock-new-game", VisitorPage::AnotherGame),
        ];
        let buttons = help
            .into_iter()
            .chain(question)
            .chain(lab_button(&kiosk, &text).map(|lab| lab.wide(1.2)))
            .chain(others);
        scene.sheet = Sheet::dock(vec![Row::of(buttons)]);
    }
}

fn wrap(
    mut scene: ResMut<Scene>,
    (kiosk, state, menu): (Res<Kiosk>, Res<State<KioskState>>, Res<Menu>),
    (invitations, layout, text): (Res<Invitations>, Res<Layout>, Res<Wording>),
) {
    scene.sheet = match (kiosk.countdown(), state.get()) {
        (Some(seconds), _) => {
            let rows = vec![
                Row::Words(say!(text, "idle-body", seconds = seconds)),
                Row::Gap,
                Row::of([text.button("idle-stay", Action::Presence).primary()]),
            ];
            Sheet::new(Form::Question, text.get("idle-title"), rows)
        }
        (None, KioskState::Attract) => {
            scene.cabinet.plates = Default::default();
            invitations.dock(&layout)
        }
        (None, KioskState::Closed | KioskState::Staff) if !menu.is_open() => Sheet::default(),
        (None, _) => return,
    };
}

fn request_room(
    mut scene: ResMut<Scene>,
    (kiosk, state, menu): (Res<Kiosk>, Res<State<KioskState>>, Res<Menu>),
) {
    let (state, config) = (*state.get(), &kiosk.config);
    let keys = match menu.page() {
        Some(StaffPage::InputTest) => KeyUse::Testing,
        Some(_) => KeyUse::Typing,
        None => KeyUse::Buttons,
    };
    scene.address = Address::of("kiosk");
    scene.room = RoomRequest {
        lights_on: state != KioskState::Closed,
        audible: state.is_attended() || (state == KioskState::Attract && config.attract_sound),
        unattended: true,
        cursor: Some(config.cursor),
        cube_monitor: config.cube_monitor,
        arcade: Some(Arcade {
            wiring: config.clone(),
            keys,
        }),
    };
}
