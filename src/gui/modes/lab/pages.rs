//! The lab's pages, and its part of the main menu.

use super::commands::{LabCommand, LabPage};
use super::controls::{clear_button, has_edits};
use super::errand::FreePlayOffers;
use super::minute::is_full_lab;
use super::state::Lab;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Clicker, Compose, Control, Menu, Row, Scene, Sheet, Wording, Write,
};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::prelude::*;
use crate::lab::{TASKS, Track};

pub fn plugin(app: &mut App) {
    let fill = fill_main_menu.run_if(home::is_open).run_if(is_full_lab);
    app.add_systems(
        Compose,
        (fill.in_set(Write::Mode), write.in_set(Write::Page)),
    );
}

fn fill_main_menu(
    mut main: ResMut<MainMenu>,
    (lab, offers): (Res<Lab>, Res<FreePlayOffers>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let (mut places, mut here) = (Vec::new(), Vec::new());
    if lab.errand.is_none() {
        places.push(text.button("lab-tasks", Action::open(LabPage::Tasks)));
        match lab.number() {
            Some(_) => {
                // The card above with the same name is Nim's.
                places.push(text.button("lab-free-enter", LabCommand::FreePlay));
                here.push(text.button("lab-restart", LabCommand::Restart));
            }
            None if layout.phone => places.extend(offers.buttons(&text)),
            None => {}
        }
    } else if lab.number().is_some() {
        // A worksheet sends pupils there in the middle of a lesson's set.
        places.push(text.button("lab-free-enter", LabCommand::FreePlay));
    }
    let present = text.button("lectern-present", Action::Clicker(Clicker::Present));
    here.extend((lab.can_present() && !layout.phone).then_some(present));
    here.extend((layout.phone && has_edits(&lab.attempt)).then(|| clear_button(&lab, &text)));
    let rows = match lab.number() {
        Some(_) => vec![places, here],
        None => vec![[places, here].concat()],
    };
    main.rows = Vec::from_iter(rows.into_iter().filter(|row| !row.is_empty()).map(Row::of));
}

fn write(mut scene: ResMut<Scene>, menu: Res<Menu>, lab: Res<Lab>, text: Res<Wording>) {
    let (title, rows) = match menu.page() {
        Some(LabPage::Tasks) => ("lab-map-title", task_rows(&lab, &text)),
        Some(LabPage::Lamps) => ("lab-lamps-title", lamp_rows(lab.track(), &text)),
        None => return,
    };
    scene.sheet = Sheet::page(text.get(title), rows, &text);
}

fn task_rows(lab: &Lab, text: &Text) -> Vec<Row> {
    let task = |number: usize| {
        let title = text.get(&format!("lab-task-{number}-title"));
        let is_solved = lab.progress.has_solved(number);
        let key = if is_solved {
            "lab-map-solved"
        } else {
            "lab-map-task"
        };
        let label = say!(text, key, number = number, title = title);
        match lab.first_unsolved() == Some(number) {
            true => Control::button(label, LabCommand::Task(number)).primary(),
            false => Control::choice(label, is_solved, LabCommand::Task(number)),
        }
    };
    let mut buttons = Vec::from_iter((1..=TASKS.len()).map(task));
    buttons.push(text.button("lab-free-enter", LabCommand::FreePlay));
    let rows = buttons.chunks(2).map(|pair| Row::of(pair.to_vec()));
    rows.collect()
}

/// A number of lamps that would lose a tile cannot be chosen.
fn lamp_rows(track: &Track, text: &Text) -> Vec<Row> {
    let fits = |lamps| Track::new(lamps, track.tiles()).is_ok();
    let choice = |lamps: usize| {
        let is_on = lamps == track.lamps();
        Control::choice(lamps.to_string(), is_on, LabCommand::Lamps(lamps)).enabled(fits(lamps))
    };
    let mut rows = vec![Row::of((1..=Track::MAX_LAMPS).map(choice))];
    rows.extend((!fits(1)).then(|| Row::Words(text.get("lab-lamps-in-use"))));
    rows
}
