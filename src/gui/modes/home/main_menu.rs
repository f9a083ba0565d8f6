//! The main menu: what the mode that is on offers, then the other modes, then the rest.

use super::pages::HomePage;
use crate::gui::model::{Action, Compose, Form, Menu, Mode, Row, Scene, Sheet, Wording, Write};
use crate::gui::prelude::*;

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
    pub rows: Vec<Row>,
    pub footnote: Option<String>,
}

/// Each mode, the key of its name, and the action that enters it.
#[derive(Resource, Default)]
struct Entrances(Vec<(Mode, &'static str, Action)>);

pub trait ListMode {
    /// Offers `mode` in the main menu of every other.
    fn list_mode(&mut self, mode: Mode, key: &'static str, enter: impl Into<Action>) -> &mut Self;
}

impl ListMode for App {
    fn list_mode(&mut self, mode: Mode, key: &'static str, enter: impl Into<Action>) -> &mut Self {
        let mut entrances = self.world_mut().resource_mut::<Entrances>();
        entrances.0.push((mode, key, enter.into()));
        self
    }
}

fn write(
    mut scene: ResMut<Scene>,
    mut own: ResMut<MainMenu>,
    (entrances, now): (Res<Entrances>, Res<State<Mode>>),
    text: Res<Wording>,
) {
    let own = std::mem::take(&mut *own);
    let open = |key, page| text.button(key, Action::open(page));
    let others = (entrances.0.iter())
        .filter(|(mode, ..)| mode != now.get())
        .map(|(_, key, enter)| text.button(key, enter.clone()));
    let export = text.button("menu-export", Action::Export);
    let mut rows = vec![Row::of([text
        .button("menu-continue", Action::Close)
        .primary()])];
    rows.extend(own.rows);
    rows.extend([
        Row::of(others.chain([export.enabled(scene.run.is_some())])),
        Row::of([
            open("menu-settings", HomePage::Settings),
            open("menu-keys", HomePage::Keys),
        ]),
        // Away from the foot, where the pointer that opened this page still is.
        Row::of([
            open("menu-about", HomePage::About),
            text.quit_or_copy_link(),
        ]),
        Row::Gap,
    ]);
    rows.extend(own.footnote.map(Row::Words));
    scene.sheet = Sheet::new(Form::Panel, text.get("menu-title"), rows);
}
