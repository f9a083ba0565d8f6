//! What the exhibit writes over the scene of the mode that it wraps.

use super::commands::{KioskCommand, VisitorPage};
use super::invitation::Invitations;
use super::pages::offers;
use super::staff::StaffPage;
use super::state::{Kiosk, KioskState};
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Address, Arcade, Compose, Form, GameSession, KeyUse, Menu, RoomRequest, Row, Scene,
    Settings, Sheet, Wording, Write,
};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::play::{self, helper_button};
use crate::gui::prelude::*;

/// More would be too narrow for their words.
const DOCK_BUTTONS: usize = 6;

pub fn plugin(app: &mut App) {
    let in_game = (wrap_game.run_if(in_state(KioskState::Visit))).run_if(in_state(play::MODE));
    app.add_systems(
        Compose,
        (in_game, replace_menu_button, wrap, request_room)
            .chain()
            .in_set(Write::Wrap),
    );
}

fn wrap_game(
    mut scene: ResMut<Scene>,
    (kiosk, session, menu): (Res<Kiosk>, Res<GameSession>, Res<Menu>),
    invitations: Res<Invitations>,
    (settings, layout, text): (Res<Settings>, Res<Layout>, Res<Wording>),
) {
    if scene.sheet.form == Form::Cards {
        return;
    }
    if session.over_for().is_some() {
        scene.cabinet.wide_button = "dock-next";
    } else if session.machine_is_moving() && !session.is_introducing() {
        scene.cabinet.wide_button = "dock-skip";
    } else if session.awaits_person() && session.game().draft().is_none() {
        scene.cabinet.wide_button = "card-try";
    }
    if menu.is_open() {
        return;
    }
    let open = |key, page| text.button(key, Action::open(page));
    let helper = helper_button(&session, settings.hints, settings.hints, &text);
    let mut buttons = vec![open("guide-heading", VisitorPage::HowToPlay), helper];
    // A phone has room for the offers only behind the wide button.
    if !layout.phone {
        buttons.extend(
            offers(&kiosk, &text)
                .into_iter()
                .map(|(offer, _)| offer.wide(1.15)),
        );
    }
    if invitations.all.len() > 1 {
        buttons.push(open("settings-language", VisitorPage::Languages(0)));
    }
    if layout.phone || buttons.len() < DOCK_BUTTONS {
        buttons.push(open("dock-new-game", VisitorPage::AnotherGame));
    }
    scene.sheet = Sheet::dock(vec![Row::of(buttons)]);
}

/// Another mode's dock may lead to pages that visitors cannot open. It leads back to the game instead.
fn replace_menu_button(mut scene: ResMut<Scene>, text: Res<Wording>) {
    let main_menu = Action::open(HomePage::Main);
    for row in &mut scene.sheet.rows {
        let Row::Controls(_, controls) = row else {
            continue;
        };
        for control in controls
            .iter_mut()
            .filter(|it| it.action() == Some(&main_menu))
        {
            *control = text.button("lectern-leave", KioskCommand::BackToGame);
        }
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
        (None, KioskState::Attract) => invitations.dock(&layout),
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
