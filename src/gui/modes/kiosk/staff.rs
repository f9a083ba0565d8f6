//! The staff panel, and the PIN before it.

use super::staff_totals;
use super::state::{Kiosk, KioskState};
use super::totals::KioskTotals;
use crate::choice::shortened;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Compose, Control, Dispatch, Form, Handle, InputLog, Menu, ModeCommand, ModePage,
    Notices, Pending, Row, Scene, Settings, Sheet, Wording, Write,
};
use crate::gui::modes::home::volume_row;
use crate::gui::prelude::*;
use crate::store::By;

/// Letters that fit on a page.
const LONGEST_PROBLEM: usize = 700;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StaffPage {
    Pin,
    Overview,
    InputTest,
    Totals(By),
    /// One notice at a time, so that a long one leaves the buttons their size.
    Problem(usize),
}

impl ModePage for StaffPage {}

impl StaffPage {
    pub fn is_unlocked(self) -> bool {
        self != Self::Pin
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct TestInputs;

impl ModeCommand for TestInputs {
    fn keeps_page_open(&self) -> bool {
        true
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Dispatch, apply.in_set(Handle::Wrap))
        .add_systems(Compose, write.in_set(Write::Page));
}

fn apply(
    mut pending: ResMut<Pending>,
    (mut kiosk, mut menu, mut inputs): (ResMut<Kiosk>, ResMut<Menu>, ResMut<InputLog>),
    (state, mut next): (Res<State<KioskState>>, ResMut<NextState<KioskState>>),
) {
    let Kiosk {
        config,
        lock,
        visit,
        ..
    } = &mut *kiosk;
    let page = menu.page::<StaffPage>();
    if pending.take(&Action::CallStaff) && config.pin.is_some() {
        if !state.is_attended() {
            next.set(KioskState::Staff);
        }
        menu.open_alone(StaffPage::Pin);
    } else if page == Some(StaffPage::Pin) && pending.take(&Action::Submit) {
        let guess = std::mem::take(&mut menu.digits);
        if guess.is_empty() {
            // Enter may be End Turn, and the only way out for someone with five buttons.
            menu.close();
        } else if lock.opens(config.pin.as_deref(), &guess) {
            visit.note_progress();
            menu.open_alone(StaffPage::Overview);
        }
    } else if page == Some(StaffPage::Overview) && pending.take_command::<TestInputs>().is_some() {
        // The latest inputs include the PIN.
        inputs.0.clear();
        menu.open(StaffPage::InputTest);
    }
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, kiosk, totals, inputs): (Res<Menu>, Res<Kiosk>, Res<KioskTotals>, Res<InputLog>),
    (settings, notices): (Res<Settings>, Res<Notices>),
    (layout, text): (Res<Layout>, Res<Wording>),
) {
    let Some(page) = menu.page() else { return };
    scene.sheet = match page {
        StaffPage::Pin => {
            let help = match kiosk.lock.seconds_to_wait() {
                0 => text.get("staff-pin"),
                seconds => say!(text, "staff-wait", seconds = seconds),
            };
            Sheet::keypad(
                text.get("staff-title"),
                help,
                &"•".repeat(menu.digits.len()),
                &text,
            )
        }
        StaffPage::Overview => Sheet::new(
            Form::Column,
            text.get("staff-title"),
            panel_rows(&settings, &notices, &text),
        ),
        StaffPage::InputTest => {
            let mut rows = vec![Row::Words(text.get("staff-inputs-help"))];
            let line = |(age, input): (usize, &String)| Control {
                primary: age == 0,
                ..Control::readout(input.clone())
            };
            rows.extend(
                inputs
                    .0
                    .iter()
                    .enumerate()
                    .map(|input| Row::of([line(input)])),
            );
            Sheet::page(text.get("staff-inputs"), rows, &text)
        }
        StaffPage::Totals(by) => {
            let is_narrow = layout.phone && layout.portrait;
            let rows = staff_totals::rows(&totals.sums, by, is_narrow, &text, |by| {
                Action::Switch(StaffPage::Totals(by).into())
            });
            Sheet::page(text.get("staff-totals"), rows, &text)
        }
        StaffPage::Problem(place) => Sheet::page(
            text.get("staff-problems"),
            problem_rows(&notices, place, &text),
            &text,
        ),
    };
    scene.sheet.one_column = matches!(page, StaffPage::Totals(_) | StaffPage::Problem(_));
}

fn panel_rows(settings: &Settings, notices: &Notices, text: &Text) -> Vec<Row> {
    let mut rows = vec![
        volume_row(settings, text),
        Row::of([
            text.button("staff-inputs", TestInputs),
            text.button("staff-totals", Action::open(StaffPage::Totals(By::Day))),
        ]),
        Row::Words(say!(
            text,
            "staff-version",
            version = env!("CARGO_PKG_VERSION")
        )),
    ];
    if let count @ 1.. = notices.all().count() {
        let label = say!(text, "staff-problem-count", count = count);
        let button = Control::button(label, Action::open(StaffPage::Problem(0)));
        rows.push(Row::of([button.primary()]));
    }
    rows.extend([
        Row::Gap,
        Row::of([
            text.quit_or_copy_link(),
            text.button("menu-close", Action::Close).primary(),
        ]),
    ]);
    rows
}

fn problem_rows(notices: &Notices, place: usize, text: &Text) -> Vec<Row> {
    // The log keeps the whole notice.
    let opening = |notice: &String| shortened(notice, LONGEST_PROBLEM);
    let count = notices.all().count();
    let words = notices.all().nth(place % count.max(1)).map(opening);
    let mut rows = vec![Row::Words(
        words.unwrap_or_else(|| text.get("staff-no-problem")),
    )];
    if count > 1 {
        let next = Action::Switch(StaffPage::Problem((place + 1) % count).into());
        rows.push(Row::of([text.button("dock-next", next)]));
    }
    rows
}
