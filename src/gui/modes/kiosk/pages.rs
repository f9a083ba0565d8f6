//! The visitors' pages: up to four cards, which sit above the four row buttons.

use super::commands::{KioskCommand, VisitorPage};
use super::invitation::Invitations;
use super::state::Kiosk;
use crate::gui::model::{
    Action, Compose, Control, Desk, Form, GameSession, Menu, Panel, Row, Scene, Settings, Sheet,
    Wording, Write,
};
use crate::gui::modes::lab::LabCommand;
use crate::gui::modes::play::hint_button;
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Picture};
use crate::rules::{Game, classic_start};

const CARDS: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, write.in_set(Write::Page));
}

pub fn what_happened(session: &GameSession, text: &Text) -> Control {
    text.button("dock-what-happened", Action::Why)
        .enabled(session.last_turn().is_some())
}

pub fn lab_button(kiosk: &Kiosk, text: &Text) -> Option<Control> {
    (kiosk.config.lab).then(|| text.button("lab-minute-name", LabCommand::Minute))
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, kiosk, session): (Res<Menu>, Res<Kiosk>, Res<GameSession>),
    (settings, invitations, text): (Res<Settings>, Res<Invitations>, Res<Wording>),
) {
    let Some(page) = menu.page() else { return };
    let (title, cards) = match page {
        VisitorPage::Short => (
            "menu-title",
            short_cards(&kiosk, &session, &invitations, &text),
        ),
        VisitorPage::HowToPlay => {
            let caption = Caption {
                title: text.get("guide-heading"),
                body: text.get("exhibit-buttons"),
            };
            scene.picture = Picture::still(caption, Chart::Guide, session.moves());
            ("guide-heading", help_cards(&session, settings.hints, &text))
        }
        VisitorPage::Languages(leaf) => (
            "settings-language",
            language_cards(&invitations, leaf, &text),
        ),
        VisitorPage::AnotherGame => ("dock-new-game", game_cards(&kiosk, &text)),
    };
    scene.sheet = Sheet::new(Form::Cards, text.get(title), vec![Row::of(cards)]);
    scene.cabinet.desk = Desk(Panel::holding(Game::Nim, &classic_start()));
    scene.cabinet.wide_button = "menu-close";
    scene.cabinet.wide_button_invites = false;
}

fn short_cards(
    kiosk: &Kiosk,
    session: &GameSession,
    invitations: &Invitations,
    text: &Text,
) -> Vec<Control> {
    // This card is written in every language, for visitors who cannot read the current one.
    let headings = invitations
        .all
        .iter()
        .take(CARDS)
        .map(|each| &*each.heading);
    let language = Vec::from_iter(headings).join("\n");
    let open = |key, page| text.button(key, Action::open(page));
    let mut help = open("guide-heading", VisitorPage::HowToPlay);
    // The lab takes this question's card, and the first leads to it instead.
    if kiosk.config.lab && session.last_turn().is_some() {
        help.label = format!("{}\n\n{}", help.label, text.get("dock-what-happened"));
    }
    vec![
        help,
        lab_button(kiosk, text).unwrap_or_else(|| what_happened(session, text)),
        Control::button(language, Action::open(VisitorPage::Languages(0))),
        Control {
            primary: session.over_for().is_some(),
            ..open("dock-new-game", VisitorPage::AnotherGame)
        },
    ]
}

fn help_cards(session: &GameSession, may_help: bool, text: &Text) -> Vec<Control> {
    vec![
        text.button("menu-continue", Action::Close).primary(),
        hint_button(session, may_help, text),
        text.button("dock-undo", Action::Undo)
            .enabled(may_help && session.game().can_undo()),
        what_happened(session, text),
    ]
}

fn game_cards(kiosk: &Kiosk, text: &Text) -> Vec<Control> {
    let level = say!(text, "card-level", level = text.level_name(kiosk.level));
    let game = say!(text, "card-game", game = text.game_name(kiosk.game));
    vec![
        text.button("setup-start", Action::NewGame).primary(),
        Control::button(level, KioskCommand::NextLevel).enabled(kiosk.config.visitor_levels),
        Control::button(game, KioskCommand::NextGame).enabled(kiosk.config.games.len() > 1),
        text.button("menu-back", Action::Close),
    ]
}

/// With more than four languages, the fourth card turns to the next three.
fn language_cards(invitations: &Invitations, leaf: usize, text: &Text) -> Vec<Control> {
    let languages = invitations.all.iter().map(|each| each.language.clone());
    let mut cards: Vec<Control> = languages
        .map(|language| {
            let label = if language.model_translated {
                format!("{}\n({})", language.name, text.get("card-model-translated"))
            } else {
                language.name
            };
            Control::choice(
                label,
                language.tag == text.language(),
                KioskCommand::Speak(language.tag),
            )
        })
        .collect();
    if cards.len() > CARDS {
        let leaves = cards.len().div_ceil(CARDS - 1);
        cards = cards
            .into_iter()
            .skip(leaf % leaves * (CARDS - 1))
            .take(CARDS - 1)
            .collect();
        cards.push(Control::button(
            "…".to_owned(),
            Action::Switch(VisitorPage::Languages((leaf + 1) % leaves).into()),
        ));
    }
    cards
}
