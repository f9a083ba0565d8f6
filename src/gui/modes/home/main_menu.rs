//! The main menu: the one thing to do next, a card for each place to go, and then the rest.

use super::entrances::{Entrances, Offer};
use super::keys::KeysPage;
use super::pages::HomePage;
use crate::fair::Table;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Compose, Control, Emblem, Form, GameSession, Menu, Mode, Row, Scene, Sheet, Wording,
    Write,
};
use crate::gui::prelude::*;

/// Heights, in ordinary controls. The door has no title to make room for.
const LEAD: f32 = 2.0;
const DOOR_LEAD: f32 = 2.9;
const NIM_CARD: f32 = 1.45;
const POSTER: f32 = 3.5;
const DOOR_POSTER: f32 = 4.1;
/// The width that a link needs for each of its letters, and for its margins.
const LETTER: f32 = 11.5;
const LINK_MARGINS: f32 = 32.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<MainMenu>()
        .init_resource::<Entrances>()
        .add_systems(Compose, write.run_if(is_open).in_set(Write::Page));
}

/// Whether a page that shows any of [`MainMenu`] is open.
pub fn is_open(menu: Res<Menu>) -> bool {
    matches!(
        menu.page(),
        Some(HomePage::Main | HomePage::Door | HomePage::More)
    )
}

/// The part of the main menu that the mode that is on fills, in [`Write::Mode`].
#[derive(Resource, Default)]
pub struct MainMenu {
    /// In place of a plain Continue.
    pub lead: Option<Control>,
    pub rows: Vec<Row>,
    /// For the foot of the page More.
    pub footnote: Option<String>,
}

fn write(
    mut scene: ResMut<Scene>,
    mut own: ResMut<MainMenu>,
    (entrances, now, menu): (Res<Entrances>, Res<State<Mode>>, Res<Menu>),
    (text, session, layout): (Res<Wording>, Res<GameSession>, Res<Layout>),
) {
    let own = std::mem::take(&mut *own);
    let offered = entrances.offered(*now.get(), &text);
    let resume = || (text.button("menu-continue", Action::Close)).detail(String::new());
    let lead = own.lead.unwrap_or_else(resume).primary();
    scene.sheet = match menu.page() {
        Some(HomePage::More) => more(&offered, scene.can_export(), own.footnote, &text),
        Some(HomePage::Door) => {
            let is_new = Table::of(session.game()) == Some(Table::FIRST);
            let play = Control {
                label: text.get("door-play"),
                detail: match is_new && session.game().winner().is_none() {
                    true => Some(text.get("door-play-about")),
                    false => lead.detail.clone(),
                },
                ..lead.tall(DOOR_LEAD)
            };
            let links = links(&offered, &text);
            let (poster, links) = match in_one_line(&links, &layout) {
                Some(line) => (DOOR_POSTER, vec![line]),
                None => (POSTER, links),
            };
            let rows = [vec![Row::of([play])], cards(&offered, poster, &text), links];
            Sheet::new(Form::Door, String::new(), rows.concat())
        }
        _ => {
            // Quit is away from the foot, where the pointer that opened this page still is.
            let close = text.button("menu-close", Action::Close).quiet();
            let rows = [
                vec![Row::of([lead.tall(LEAD)])],
                cards(&offered, POSTER, &text),
                own.rows,
                links(&offered, &text),
                vec![Row::Gap, Row::of([close])],
            ];
            Sheet::new(Form::Column, text.get("menu-title"), rows.concat())
        }
    };
}

fn offered_as(offered: &[(Offer, Control)], wanted: Offer) -> impl Iterator<Item = Control> {
    let alike = offered.iter().filter(move |(offer, _)| *offer == wanted);
    alike.map(|(_, button)| button.clone())
}

/// The other ways to play Nim come straight under the lead, and the rest stand upright below.
fn cards(offered: &[(Offer, Control)], poster: f32, text: &Text) -> Vec<Row> {
    let mut cards = Vec::from_iter(offered.iter().filter_map(|(offer, button)| match *offer {
        Offer::Card(about, emblem) => Some((emblem, button.clone().detail(text.get(about)))),
        _ => None,
    }));
    cards.sort_by_key(|&(emblem, _)| emblem);
    let is_nim = |emblem| matches!(emblem, Emblem::Token | Emblem::Lamps);
    let row = |line: &[(Emblem, Control)]| {
        Row::of(line.iter().map(|(emblem, card)| {
            let height = if is_nim(*emblem) { NIM_CARD } else { poster };
            card.clone().art(*emblem).tall(height)
        }))
    };
    let lines = cards.chunk_by(|one, next| is_nim(one.0) == is_nim(next.0));
    lines.map(row).collect()
}

fn links(offered: &[(Offer, Control)], text: &Text) -> Vec<Row> {
    let open = |key, page| text.button(key, Action::open(page));
    let mut places = vec![open("guide-heading", HomePage::HowToPlay)];
    places.extend(offered_as(offered, Offer::Link));
    let spoken = text
        .available()
        .into_iter()
        .find(|it| it.tag == text.language());
    let language = spoken.map_or_else(|| text.get("settings-language"), |it| it.name);
    let common = vec![
        open("menu-settings", HomePage::Settings).wide(1.2),
        Control::button(language, Action::open(HomePage::Language)),
        open("menu-more", HomePage::More).wide(0.8),
        text.quit_or_copy_link(),
    ];
    Vec::from([places, common].map(|row| Row::of(row.into_iter().map(Control::quiet))))
}

/// The links side by side, if the door is wide enough for their words.
fn in_one_line(links: &[Row], layout: &Layout) -> Option<Row> {
    let width = |link: &Control| link.label.chars().count() as f32 * LETTER + LINK_MARGINS;
    let all = || links.iter().flat_map(Row::controls);
    let fits = !layout.phone && all().map(width).sum::<f32>() <= layout.dock.width();
    fits.then(|| Row::of(all().map(|link| link.clone().wide(width(link)).tall(1.15))))
}

fn more(
    offered: &[(Offer, Control)],
    can_export: bool,
    note: Option<String>,
    text: &Text,
) -> Sheet {
    let mut buttons = vec![
        text.button("menu-keys", Action::open(KeysPage::Game)),
        text.button("menu-about", Action::open(HomePage::About)),
        (text.button("menu-export", Action::Export)).enabled(can_export),
    ];
    buttons.extend(offered_as(offered, Offer::UnderMore));
    let mut rows = Vec::from_iter(buttons.chunks(2).map(|pair| Row::of(pair.to_vec())));
    rows.extend(note.map(Row::Words));
    Sheet::page(text.get("menu-more"), rows, text)
}
