//! The scene of the class mode: the screen that is on, with its dock.

mod parts;
mod pupils;
mod teachers;

use super::commands::{MODE, OpenScreen, Screen, ScreenCommand};
use super::pupil::SetRun;
use super::results::Results;
use super::teacher::Draft;
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Address, Compose, Icon, Menu, Row, Scene, Sheet, Wording, Write};
use crate::gui::modes::home::{self, HomePage};
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::class::{ClassScene, Content};

pub fn plugin(app: &mut App) {
    let systems = (compose, teachers::fill_main_menu.run_if(home::is_open));
    app.add_systems(Compose, systems.run_if(in_state(MODE)).in_set(Write::Mode));
}

fn compose(
    mut scene: ResMut<Scene>,
    (view, run): (Res<OpenScreen>, Option<Res<SetRun>>),
    (draft, results): (Res<Draft>, Res<Results>),
    (text, layout, menu): (Res<Wording>, Res<Layout>, Res<Menu>),
) {
    scene.address = Address::of("class").with_some("tasks", draft.set());
    let mut page = match (view.screen, run, &draft.qr) {
        (screen @ (Screen::Questions | Screen::Code), Some(run), _) => {
            scene.address = run.address();
            match screen {
                Screen::Code => pupils::code(&run, &text),
                _ => pupils::questions(&run, view.cursor, &text),
            }
        }
        (Screen::Qr, _, Some(qr)) => teachers::qr(qr, &text),
        (Screen::Table | Screen::Guesses, ..) => teachers::class(&results, &view, &text),
        _ => teachers::set(&draft, view.cursor, &text),
    };
    let leaves = page.content.leaves(&layout);
    let leaf = view.leaf.min(leaves - 1);
    let mut controls = vec![
        text.button("dock-menu", Action::open(HomePage::Main))
            .quiet(),
    ];
    if leaves > 1 {
        let turn = |key, icon, to: Option<usize>| {
            let button = text.button(key, ScreenCommand::Leaf(to.unwrap_or(0)));
            button
                .icon(icon)
                .enabled(to.is_some_and(|to| to < leaves))
                .wide(0.5)
        };
        controls.push(turn("class-leaf-back", Icon::GateBack, leaf.checked_sub(1)));
        controls.push(turn("class-leaf-on", Icon::GateOn, Some(leaf + 1)));
        if !matches!(page.content, Content::Guesses(..)) {
            page.title = say!(
                text,
                "class-leaf",
                title = page.title,
                number = leaf + 1,
                count = leaves
            );
        }
    }
    controls.extend(page.controls);
    let most_across = match (layout.phone, layout.portrait) {
        (true, true) if controls.len() > 4 => 3,
        (_, true) => 4,
        (true, false) => 6,
        (false, false) => 9,
    };
    let across = controls
        .len()
        .div_ceil(controls.len().div_ceil(most_across));
    let rows = Vec::from_iter(controls.chunks(across).map(|row| Row::of(row.to_vec())));
    let picture = ClassScene {
        content: page.content,
        leaf,
        dock_rows: rows.len(),
    };
    let (title, body) = (page.title, page.body);
    // A page would cut the caption in two.
    let caption = (!menu.is_open()).then_some(Caption { title, body });
    scene.show(picture, caption.unwrap_or_default());
    scene.sheet = Sheet::dock(rows);
}
