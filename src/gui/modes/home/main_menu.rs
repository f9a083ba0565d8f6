//! The main menu: the one thing to do next, a card for each place to go, and then the rest.

use super::keys::KeysPage;
use super::pages::HomePage;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Compose, Control, Emblem, Form, Menu, Mode, Row, Scene, Sheet, Wording, Write,
};
use crate::gui::prelude::*;

const CARD_HEIGHT: f32 = 1.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<MainMenu>()
        .init_resource::<Entrances>()
        .add_systems(Compose, write.run_if(is_open).in_set(Write::Page));
}

pub fn is_open(menu: Res<Menu>) -> bool {
    menu.page() == Some(HomePage::Main)
}

/// The part of the main menu that the mode that is on fills, in [`Write::Mode`].
#[derive(Resource, Default)]
pub struct MainMenu {
    /// In place of a plain Continue.
    pub lead: Option<Control>,
    pub rows: Vec<Row>,
    pub footnote: Option<String>,
}

struct Entrance {
    /// It is not offered while this mode is on.
    mode: Option<Mode>,
    key: &'static str,
    enter: Action,
    /// The key of a line about it, and its picture. Without them it is a small button.
    card: Option<(&'static str, Emblem)>,
}

#[derive(Resource, Default)]
struct Entrances(Vec<Entrance>);

pub trait ListMode {
    /// Offers `enter` in every main menu.
    fn list_page(&mut self, key: &'static str, enter: impl Into<Action>) -> &mut Self;

    /// Offers `mode` in the main menu of every other.
    fn list_mode(&mut self, mode: Mode, key: &'static str, enter: impl Into<Action>) -> &mut Self;

    /// Gives what was listed last a card.
    fn on_card(&mut self, about: &'static str, emblem: Emblem) -> &mut Self;
}

fn change_last(app: &mut App, change: impl FnOnce(&mut Entrance)) -> &mut App {
    let mut entrances = app.world_mut().resource_mut::<Entrances>();
    if let Some(last) = entrances.0.last_mut() {
        change(last);
    }
    app
}

impl ListMode for App {
    fn list_page(&mut self, key: &'static str, enter: impl Into<Action>) -> &mut Self {
        let mut entrances = self.world_mut().resource_mut::<Entrances>();
        entrances.0.push(Entrance {
            mode: None,
            key,
            enter: enter.into(),
            card: None,
        });
        self
    }

    fn list_mode(&mut self, mode: Mode, key: &'static str, enter: impl Into<Action>) -> &mut Self {
        change_last(self.list_page(key, enter), |last| last.mode = Some(mode))
    }

    fn on_card(&mut self, about: &'static str, emblem: Emblem) -> &mut Self {
        change_last(self, |last| last.card = Some((about, emblem)))
    }
}

fn write(
    mut scene: ResMut<Scene>,
    mut own: ResMut<MainMenu>,
    (entrances, now): (Res<Entrances>, Res<State<Mode>>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let own = std::mem::take(&mut *own);
    let (mut cards, mut buttons) = (Vec::new(), Vec::new());
    for entrance in (entrances.0.iter()).filter(|entrance| entrance.mode != Some(*now.get())) {
        let button = text.button(entrance.key, entrance.enter.clone());
        match entrance.card {
            Some((about, emblem)) => {
                cards.push((emblem, button.detail(text.get(about)).art(emblem)))
            }
            None => buttons.push(button),
        }
    }
    cards.sort_by_key(|&(emblem, _)| emblem);
    let cards = Vec::from_iter(cards.into_iter().map(|(_, card)| card.tall(CARD_HEIGHT)));
    let resume = || {
        text.button("menu-continue", Action::Close)
            .detail(String::new())
    };
    let lead = own.lead.unwrap_or_else(resume);
    let mut rows = vec![Row::of([lead.primary().tall(CARD_HEIGHT)])];
    let across = if layout.phone && layout.portrait {
        1
    } else {
        2
    };
    rows.extend(cards.chunks(across).map(|line| Row::of(line.to_vec())));
    rows.extend(own.rows);
    let open = |key, page| text.button(key, Action::open(page));
    let export = text.button("menu-export", Action::Export);
    buttons.push(export.enabled(scene.can_export()));
    // Quit is away from the foot, where the pointer that opened this page still is.
    let common = vec![
        open("menu-settings", HomePage::Settings).wide(1.3),
        text.button("menu-keys", Action::open(KeysPage::Game)),
        open("menu-about", HomePage::About),
        text.quit_or_copy_link(),
    ];
    rows.extend([buttons, common].map(|row| Row::of(row.into_iter().map(Control::quiet))));
    rows.extend([Row::Gap, Row::Note(own.footnote.unwrap_or_default(), 1.1)]);
    scene.sheet = Sheet::new(Form::Column, text.get("menu-title"), rows);
}
