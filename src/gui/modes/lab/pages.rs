//! The page of the twelve tasks, and the lab's part of the main menu.

use super::commands::{LabCommand, LabPage};
use super::controls::clear_button;
use super::minute::is_full_lab;
use super::state::Lab;
use crate::gui::model::{Action, Compose, Control, Menu, Row, Scene, Sheet, Wording, Write};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::prelude::*;
use crate::lab::TASKS;

pub fn plugin(app: &mut App) {
    let fill = fill_main_menu.run_if(home::is_open).run_if(is_full_lab);
    app.add_systems(
        Compose,
        (fill.in_set(Write::Mode), write.in_set(Write::Page)),
    );
}

fn fill_main_menu(mut main: ResMut<MainMenu>, lab: Res<Lab>, text: Res<Wording>) {
    let tasks = text.button("lab-tasks", Action::open(LabPage::Tasks));
    main.rows = vec![Row::of([tasks, clear_button(&lab, &text)])];
}

fn write(mut scene: ResMut<Scene>, menu: Res<Menu>, lab: Res<Lab>, text: Res<Wording>) {
    if menu.page() != Some(LabPage::Tasks) {
        return;
    }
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
    let tasks = Vec::from_iter((1..=TASKS.len()).map(task));
    let mut rows = Vec::from_iter(tasks.chunks(2).map(|pair| Row::of(pair.to_vec())));
    rows.push(Row::of([
        text.button("lab-free-title", LabCommand::FreePlay)
    ]));
    scene.sheet = Sheet::page(text.get("lab-map-title"), rows, &text);
}
