//! The tour's pages, and its part of the main menu.

use super::chapters::{CHAPTERS, Subject};
use super::commands::TourCommand;
use super::opening::MODE;
use super::state::Tour;
use crate::gui::model::{
    Action, Compose, Control, Menu, ModePage, Row, Scene, Sheet, Wording, Write,
};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TourPage {
    Chapters,
    Seed,
}

impl ModePage for TourPage {}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Compose,
        (
            fill_main_menu
                .run_if(home::is_open)
                .run_if(in_state(MODE))
                .in_set(Write::Mode),
            write.in_set(Write::Page),
        ),
    );
}

fn fill_main_menu(mut main: ResMut<MainMenu>, text: Res<Wording>) {
    let chapters = text.button("lectern-chapters", Action::open(TourPage::Chapters));
    main.rows = vec![Row::of([chapters])];
}

fn write(mut scene: ResMut<Scene>, menu: Res<Menu>, tour: Res<Tour>, text: Res<Wording>) {
    let chapter = |number: usize| {
        let label = text.numbered(number, &text.get(&format!("chapter-{number}")));
        let lit = tour.subject == Subject::Chapter(number);
        Row::of([Control::choice(label, lit, TourCommand::Chapter(number))])
    };
    scene.sheet = match menu.page() {
        Some(TourPage::Chapters) => {
            let rows = (1..=CHAPTERS).map(chapter).collect();
            Sheet::page(text.get("lectern-chapters"), rows, &text)
        }
        Some(TourPage::Seed) => Sheet::keypad(
            text.get("seed-title"),
            text.get("seed-help"),
            &menu.digits,
            &text,
        ),
        None => return,
    };
}
