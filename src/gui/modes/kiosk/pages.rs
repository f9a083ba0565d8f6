//! The visitors' pages: up to four cards, which sit above the four row buttons.

use super::commands::{KioskCommand, VisitorPage};
use super::invitation::Invitations;
use super::state::Kiosk;
use crate::gui::model::{
    Action, Compose, Control, Desk, Emblem, Form, GameSession, Menu, Panel, Row, Scene, Settings,
    Sheet, Wording, Write,
};
use crate::gui::modes::lab::LabCommand;
use crate::gui::modes::play::hint_button;
use crate::gui::modes::qubits::QubitCommand;
use crate::gui::modes::story::StoryCommand;
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Picture};
use crate::rules::{Game, classic_start};

const CARDS: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, write.in_set(Write::Page));
}

fn what_happened(session: &GameSession, text: &Text) -> Control {
    text.button("dock-what-happened", Action::Why)
        .enabled(session.last_turn().is_some())
}

/// What there is besides the game, as far as the staff allow it, and the picture of each.
pub fn offers(kiosk: &Kiosk, text: &Text) -> Vec<(Control, Emblem)> {
    let story = text.button("story-name", StoryCommand::Enter);
    let lab = text.button("lab-minute-name", LabCommand::Minute);
    let qubits = text.button("qubits-name", QubitCommand::Minute);
    let mut offers = vec![(story, Emblem::Token)];
    offers.extend(kiosk.config.lab.then_some((lab, Emblem::OppositeBars)));
    offers.extend(kiosk.config.qubits.then_some((qubits, Emblem::Qubit)));
    offers
}

fn illustrated((card, emblem): (Control, Emblem)) -> Control {
    card.detail(String::new()).art(emblem)
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, kiosk, session): (Res<Menu>, Res<Kiosk>, Res<GameSession>),
    (settings, invitations, text): (Res<Settings>, Res<Invitations>, Res<Wording>),
) {
    let Some(page) = menu.page() else { return };
    let (title, cards) = match page {
        VisitorPage::Short => {
            let key = match invitations.all.len() {
                ..=1 => "card-more-one-language",
                _ => "card-more",
            };
            let more = text.button(key, Action::open(VisitorPage::More));
            let cards = offers(&kiosk, &text).into_iter().map(illustrated);
            ("card-try", cards.chain([more]).collect())
        }
        VisitorPage::More => ("menu-title", more_cards(&invitations, &text)),
        VisitorPage::Farewell => {
            let play = match session.over_for() {
                Some(_) => text.button("desk-play-again", Action::NewGame),
                None => text.button("door-play", Action::Close),
            };
            let mut cards = offers(&kiosk, &text);
            cards.insert(0, (play.primary(), Emblem::Lamps));
            ("card-next", cards.into_iter().map(illustrated).collect())
        }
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

fn more_cards(invitations: &Invitations, text: &Text) -> Vec<Control> {
    let open = |key, page| text.button(key, Action::open(page));
    let mut cards = vec![
        open("guide-heading", VisitorPage::HowToPlay),
        open("dock-new-game", VisitorPage::AnotherGame),
    ];
    if invitations.all.len() > 1 {
        // This card is written in every language, for visitors who cannot read the current one.
        let headings = invitations.all.iter().take(CARDS);
        let words = Vec::from_iter(headings.map(|each| &*each.heading)).join("\n");
        cards.push(Control::button(
            words,
            Action::open(VisitorPage::Languages(0)),
        ));
    }
    cards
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
    let config = &kiosk.config;
    let cards = [
        (true, text.button("setup-start", Action::NewGame).primary()),
        (
            config.visitor_levels,
            Control::button(level, KioskCommand::NextLevel),
        ),
        (
            config.games.len() > 1,
            Control::button(game, KioskCommand::NextGame),
        ),
        (
            config.games.contains(&Game::Nim),
            text.button("card-relay", KioskCommand::FaceRelay),
        ),
    ];
    (cards.into_iter())
        .filter_map(|(is_a_choice, card)| is_a_choice.then_some(card))
        .collect()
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
