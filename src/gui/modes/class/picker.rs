//! A teacher's pages: the way in, and choosing and ordering the questions of a set.

use super::commands::{ClassPage, Screen, ScreenCommand, SetCommand};
use super::teacher::Draft;
use crate::class::{Item, last_table};
use crate::fair::Pavilion;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Compose, Control, Emblem, Form, Menu, Row, Scene, Sheet, Wording, Write,
};
use crate::gui::modes::lab::LabCommand;
use crate::gui::prelude::*;
use crate::lab::TASKS;

/// The tables stand in rows of this many, as in the fair's pavilions.
const ACROSS: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, write.in_set(Write::Page));
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, draft): (Res<Menu>, Res<Draft>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    let Some(page) = menu.page() else { return };
    let toggle = |label: String, item: Item| {
        Control::choice(
            label,
            draft.items().contains(&item),
            SetCommand::Toggle(item),
        )
    };
    scene.sheet = match page {
        ClassPage::Teachers => teachers(&text),
        ClassPage::Tasks => {
            let task = |number| {
                toggle(
                    text.numbered(number, &text.task_title(number)),
                    Item::Task(number),
                )
            };
            let tasks = Vec::from_iter((1..=TASKS.len()).map(task));
            let rows = tasks.chunks(2).map(|pair| Row::of(pair.to_vec()));
            adding(page, rows.collect(), &draft, &text)
        }
        ClassPage::Tables => {
            let mut names = Pavilion::ALL.map(|it| text.pavilion_name(it)).to_vec();
            names.resize(
                usize::from(last_table()).div_ceil(ACROSS),
                text.get("class-qubit-tables"),
            );
            let table = |number: u8| toggle(number.to_string(), Item::Table(number));
            let tables = Vec::from_iter((1..=last_table()).map(table));
            // A phone has no room for the pavilions' names.
            let row = |(line, name): (&[Control], String)| {
                Row::Controls((!layout.phone).then_some(name), line.to_vec())
            };
            adding(
                page,
                tables.chunks(ACROSS).zip(names).map(row).collect(),
                &draft,
                &text,
            )
        }
        ClassPage::Own => {
            let free_play = Row::of([text
                .button("lab-free-title", LabCommand::FreePlay)
                .tall(1.3)]);
            adding(
                page,
                vec![Row::Words(text.get("class-own-how")), free_play],
                &draft,
                &text,
            )
        }
        ClassPage::Question(place) => question(place, draft.items(), &text),
        ClassPage::Site => {
            let mut rows = vec![Row::Words(text.get("class-site-body"))];
            rows.extend(
                draft
                    .typed_site
                    .as_ref()
                    .map(|site| Row::Words(site.to_string())),
            );
            rows.push(Row::of([text
                .button("class-site-type", SetCommand::AskSite)
                .primary()]));
            let copy = text.button("class-copy-command", SetCommand::CopyCommand);
            rows.push(Row::of([copy.enabled(draft.set().is_some())]));
            Sheet::page(text.get("class-site"), rows, &text)
        }
        ClassPage::Maker | ClassPage::NextPupil | ClassPage::Remarks(_) => return,
    };
}

fn teachers(text: &Text) -> Sheet {
    let card = |key: &str, action: Action, emblem: Emblem| {
        let about = text.get(&format!("{key}-about"));
        Row::of([text.button(key, action).detail(about).art(emblem).tall(1.7)])
    };
    let rows = vec![
        card(
            "class-lessons",
            SetCommand::Lessons.into(),
            Emblem::OppositeBars,
        ),
        card(
            "class-set",
            ScreenCommand::Show(Screen::Set).into(),
            Emblem::Lamps,
        ),
        card(
            "class-results",
            ScreenCommand::Show(Screen::Table).into(),
            Emblem::Bars,
        ),
        Row::Words(text.get("class-private")),
    ];
    Sheet::page(text.get("class-teachers"), rows, text)
}

fn adding(open: ClassPage, body: Vec<Row>, draft: &Draft, text: &Text) -> Sheet {
    let tabs = [
        ("class-tab-tasks", ClassPage::Tasks),
        ("class-tab-tables", ClassPage::Tables),
        ("class-tab-own", ClassPage::Own),
    ];
    let tab = |(key, page): (&str, ClassPage)| {
        Control::choice(text.get(key), page == open, Action::Switch(page.into())).quiet()
    };
    let done = Control::button(
        say!(text, "class-chosen", count = draft.items().len()),
        Action::Close,
    );
    let rows = [
        vec![Row::of(tabs.map(tab))],
        body,
        vec![Row::Gap, Row::of([done.primary()])],
    ];
    Sheet::new(Form::Column, text.get("class-add"), rows.concat())
}

fn question(place: usize, items: &[Item], text: &Text) -> Sheet {
    let [title, detail] = items
        .get(place)
        .map(|it| text.item_words(it))
        .unwrap_or_default();
    let earlier = text.button(
        "class-earlier",
        SetCommand::Swap(place, place.saturating_sub(1)),
    );
    let later = text.button("class-later", SetCommand::Swap(place, place + 1));
    let rows = vec![
        Row::Words(text.named(&title, &detail)),
        Row::of([
            earlier.enabled(place > 0),
            later.enabled(place + 1 < items.len()),
        ]),
        Row::of([text.button("class-remove", SetCommand::Remove(place))]),
    ];
    let title = say!(
        text,
        "class-question-of",
        number = place + 1,
        count = items.len()
    );
    Sheet::page(title, rows, text)
}
